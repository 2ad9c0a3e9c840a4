#include "app/ui/mod_icons.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace graft::host {
namespace {

// By a whole factor, up or down, so that pixel art stays sharp.
Picture fittedIcon(const Picture& whole) {
    const std::uint32_t longest = std::max({whole.width, whole.height, 1U});
    const std::uint32_t up = std::max(ModIcons::side / longest, 1U);
    const std::uint32_t down = (longest + ModIcons::side - 1) / ModIcons::side;
    Picture icon = Picture::filled(whole.width * up / down, whole.height * up / down, 0);
    for (std::uint32_t y = 0; y < icon.height; ++y) {
        for (std::uint32_t x = 0; x < icon.width; ++x) {
            icon.at(x, y) = whole.at((x * down + down / 2) / up, (y * down + down / 2) / up);
        }
    }
    return icon;
}

} // namespace

const Picture* ModIcons::of(const PluginPtr& mod) {
    if (mod->manifest.icon.empty()) {
        return nullptr;
    }
    const auto [entry, isNew] = icons.try_emplace(mod);
    if (isNew) {
        auto decoded = std::make_shared<std::promise<Picture>>();
        entry->second = decoded->get_future();
        sessionThread.post([decoded, mod, game = assets, &listener = observer](Session&) {
            Picture icon;
            try {
                icon = fittedIcon(readImage(*mod, {game, Origin::game}, mod->manifest.icon));
            } catch (const Error& error) {
                listener.notice(Severity::warning, printable(error.what()));
            }
            decoded->set_value(std::move(icon));
        });
    }
    const bool isRead =
        entry->second.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    return isRead && !entry->second.get().pixels.empty() ? &entry->second.get() : nullptr;
}

} // namespace graft::host
