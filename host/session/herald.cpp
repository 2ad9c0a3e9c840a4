#include "session/herald.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {
namespace {

bool hasPlugin(const std::vector<Standing>& plugins, const std::string& name) {
    return std::any_of(plugins.begin(), plugins.end(),
                       [&](const Standing& standing) { return standing.name() == name; });
}

// The world cannot tell a misspelt type from one whose plugin is known to be off.
bool missesTypeOfIdlePlugin(const std::string& warning, const Lineup& lineup) {
    const auto isMissed = [&](const Standing& standing) {
        return warning.find(fmt::format("unknown type '{}.", standing.name())) != std::string::npos;
    };
    return std::ranges::any_of(lineup.switchedOff, isMissed) ||
           std::ranges::any_of(lineup.all, [&](const Standing& standing) {
               return standing.status == Status::quarantined && isMissed(standing);
           });
}

} // namespace

bool Herald::announce(const Lineup& lineup) {
    static const Lineup none;
    const Lineup& before = last ? *last : none;
    bool hasChanged = before.all.size() != lineup.all.size();
    for (const std::string& message : lineup.replaced) {
        if (std::count(before.replaced.begin(), before.replaced.end(), message) == 0) {
            observer.notice(Severity::info, message);
        }
    }
    for (const Standing& standing : lineup.all) {
        if (std::none_of(before.all.begin(), before.all.end(), [&](const Standing& old) {
                return old.file == standing.file && old.status == standing.status;
            })) {
            hasChanged = true;
            announceChange(standing);
        }
    }
    for (const Standing& stray : lineup.ignored) {
        if (stray.file->isIgnored &&
            std::ranges::count(before.ignored, stray.file, &Standing::file) == 0) {
            observer.notice(Severity::info, fmt::format("{} is not loaded: {}",
                                                        stray.file->path.string(), stray.reason));
        }
    }
    for (const Standing& standing : lineup.switchedOff) {
        if (!hasPlugin(before.switchedOff, standing.name())) {
            observer.notice(Severity::info,
                            fmt::format("plugin '{}' is switched off", standing.name()));
        }
    }
    for (const PluginPtr& plugin : before.loadOrder) {
        if (!hasPlugin(lineup.all, plugin->manifest.name) &&
            !hasPlugin(lineup.switchedOff, plugin->manifest.name)) {
            observer.notice(Severity::info,
                            fmt::format("plugin '{}' is removed; its objects wait as placeholders",
                                        plugin->manifest.name));
        }
    }
    last = lineup;
    return hasChanged;
}

void Herald::announceChange(const Standing& standing) {
    if (standing.status == Status::refused) {
        observer.notice(Severity::warning,
                        fmt::format("plugin '{}' is refused: {} ({})", standing.name(),
                                    standing.reason, standing.file->path.string()));
    } else if (standing.status == Status::quarantined) {
        observer.notice(Severity::fault, fmt::format("plugin '{}' is quarantined: {}",
                                                     standing.name(), standing.reason));
    } else if (last) {
        observer.notice(Severity::info,
                        fmt::format("plugin '{}' is {}", standing.name(),
                                    hasPlugin(last->all, standing.name()) ? "reloaded" : "loaded"));
    }
}

void Herald::warn(const std::string& text) {
    constexpr std::size_t mostWarnings = 200;
    if (last && missesTypeOfIdlePlugin(text, *last)) {
        return;
    }
    if (warned.size() < mostWarnings && warned.insert(printable(text)).second) {
        observer.notice(Severity::warning, printable(text));
    }
}

} // namespace graft::host
