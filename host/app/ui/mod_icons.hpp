// The mods' icons, decoded when they are first asked for.
#pragma once

#include "app/session_thread.hpp"

#include <future>
#include <map>

namespace graft::host {

/// The decoder is asked from the session's thread, so that no image can freeze the window.
class ModIcons {
public:
    static constexpr std::uint32_t side = 32;

    ModIcons(SessionThread& thread, fs::path gameAssets, Observer& messages)
        : sessionThread(thread), assets(std::move(gameAssets)), observer(messages) {}

    /// At most `side` wide and high. Null while it is being read, or if the mod has none.
    [[nodiscard]] const Picture* of(const PluginPtr& mod);

private:
    SessionThread& sessionThread;
    fs::path assets;
    Observer& observer;
    std::map<PluginPtr, std::shared_future<Picture>> icons;
};

} // namespace graft::host
