#include "session/plugin_notifier.hpp"

#include "base/text.hpp"
#include "mods/replacements.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {
namespace {

bool hasPlugin(const std::vector<PluginStatus>& plugins, const std::string& name) {
    return std::ranges::count(plugins, name, &PluginStatus::name) > 0;
}

// The world cannot tell a misspelt type from one whose plugin is known to be off.
bool missesTypeOfIdlePlugin(const std::string& warning, const LoadPlan& loadPlan) {
    const auto isMissed = [&](const PluginStatus& entry) {
        return warning.find(fmt::format("unknown type '{}.", entry.name())) != std::string::npos;
    };
    return std::ranges::any_of(loadPlan.switchedOff, isMissed) ||
           std::ranges::any_of(loadPlan.all, [&](const PluginStatus& entry) {
               return entry.status == LoadState::quarantined && isMissed(entry);
           });
}

} // namespace

bool PluginNotifier::announce(const LoadPlan& loadPlan) {
    static const LoadPlan none;
    const LoadPlan& before = last ? *last : none;
    bool hasChanged = before.all.size() != loadPlan.all.size();
    for (const std::string& message : loadPlan.replaced) {
        if (std::count(before.replaced.begin(), before.replaced.end(), message) == 0) {
            observer.notice(Severity::info, message);
        }
    }
    for (const PluginStatus& entry : loadPlan.all) {
        if (std::none_of(before.all.begin(), before.all.end(), [&](const PluginStatus& old) {
                return old.file == entry.file && old.status == entry.status;
            })) {
            hasChanged = true;
            announceChange(entry);
        }
    }
    for (const PluginStatus& stray : loadPlan.ignored) {
        if (stray.file->isIgnored &&
            std::ranges::count(before.ignored, stray.file, &PluginStatus::file) == 0) {
            observer.notice(Severity::info, fmt::format("{} is not loaded: {}",
                                                        stray.file->path.string(), stray.reason));
        }
    }
    for (const PluginStatus& entry : loadPlan.switchedOff) {
        if (!hasPlugin(before.switchedOff, entry.name())) {
            observer.notice(Severity::info,
                            fmt::format("plugin '{}' is switched off", entry.name()));
        }
    }
    for (const PluginPtr& plugin : before.loadOrder) {
        if (!hasPlugin(loadPlan.all, plugin->manifest.name) &&
            !hasPlugin(loadPlan.switchedOff, plugin->manifest.name)) {
            const bool hadTypes =
                plugin->hasLibrary || std::ranges::any_of(plugin->rules, [](const TypeRule& rule) {
                    return !rule.name.empty();
                });
            observer.notice(Severity::info,
                            fmt::format("plugin '{}' is removed{}", plugin->manifest.name,
                                        hadTypes ? "; its objects wait as placeholders" : ""));
        }
    }
    last = loadPlan;
    return hasChanged;
}

void PluginNotifier::announceChange(const PluginStatus& entry) {
    if (entry.status == LoadState::refused) {
        observer.notice(Severity::warning,
                        fmt::format("plugin '{}' is refused: {} ({})", entry.name(), entry.reason,
                                    entry.file->path.string()));
    } else if (entry.status == LoadState::quarantined) {
        observer.notice(Severity::fault,
                        fmt::format("plugin '{}' is quarantined: {}", entry.name(), entry.reason));
    } else if (last) {
        observer.notice(Severity::info,
                        fmt::format("plugin '{}' is {}", entry.name(),
                                    hasPlugin(last->all, entry.name()) ? "reloaded" : "loaded"));
    }
    if (entry.status == LoadState::loaded) {
        static const fs::path assets = findFolders().assets;
        for (const std::string& problem : contentProblems(entry.file, assets)) {
            observer.notice(Severity::warning, problem);
        }
    }
}

void PluginNotifier::warn(const std::string& text) {
    constexpr std::size_t mostWarnings = 200;
    if (last && missesTypeOfIdlePlugin(text, *last)) {
        return;
    }
    if (warned.size() < mostWarnings && warned.insert(printable(text)).second) {
        observer.notice(Severity::warning, printable(text));
    }
}

} // namespace graft::host
