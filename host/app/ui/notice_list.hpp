// The notices that the window shows for a few seconds.
#pragma once

#include "app/fixed_step.hpp"
#include "app/ui/overlay.hpp"
#include "report/console.hpp"

namespace graft::host {

/// Empty if `plugin` is.
[[nodiscard]] std::string slowPluginNotice(const std::string& plugin);

/// With a capital, unless it starts with a file's name.
[[nodiscard]] std::string asSentence(std::string text);

class NoticeList {
public:
    /// `pinned` is a fault that is shown for as long as it is given.
    void update(Seconds elapsed, const std::vector<Notice>& fresh, const std::string& pinned);
    /// At the top, clear of the hero. `status` is one more, which stays for as long as it is given.
    void drawAll(Overlay& overlay, const std::string& status) const;
    /// At the bottom, where a menu leaves room for a few lines.
    void drawMostSevere(Overlay& overlay) const;

    [[nodiscard]] bool shows(std::string_view words) const;

private:
    struct Posted {
        Notice notice;
        Seconds left;
    };

    std::vector<Posted> posted;
    std::string lastPinned;
};

} // namespace graft::host
