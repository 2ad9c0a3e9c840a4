#include "app/ui/mod_icons.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "media/images/fit.hpp"

namespace graft::host {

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
                icon = scaledToFit(readImage(*mod, {game, Origin::game}, mod->manifest.icon), side,
                                   side);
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
