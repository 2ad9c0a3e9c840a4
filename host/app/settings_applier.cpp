#include "app/settings_applier.hpp"

#include "base/text.hpp"
#include "levels/level_owner.hpp"
#include "media/text/translations.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

std::vector<std::string> misspeltKeys(const Settings& settings) {
    std::vector<std::string> problems;
    for (const auto& [action, keys] : settings.keys) {
        for (const std::string& key : keys) {
            if (knownKey(key).empty()) {
                problems.push_back(
                    fmt::format("settings.toml: the action '{}' has an unknown key '{}'{}", action,
                                key, suggestion(key, keyNames())));
            }
        }
    }
    return problems;
}

std::vector<std::string> missingLanguage(const Settings& settings,
                                         const std::vector<AssetFolder>& places) {
    if (settings.language.empty()) {
        return {};
    }
    std::vector<std::string> codes;
    for (const Language& language : languagesIn(places)) {
        if (settings.language == language.code ||
            settings.language.starts_with(language.code + '_')) {
            return {};
        }
        codes.push_back(language.code);
    }
    return {fmt::format("settings.toml: there is no translation for the language '{}'{}",
                        printable(settings.language, 40), suggestion(settings.language, codes))};
}

// Of a player's actions in `Settings::keys`.
std::string keysPrefixOf(std::uint8_t player) {
    return player > 0 ? fmt::format("{}:", player + 1) : "";
}

bool isActionOf(const std::string& name, std::uint8_t player) {
    return name.substr(0, name.find(':') + 1) == keysPrefixOf(player);
}

} // namespace

WindowMode windowModeOf(const Settings& settings) {
    return {settings.isFullScreen, static_cast<unsigned>(settings.scale)};
}

Bindings bindingsOf(const Settings& settings, std::uint8_t player) {
    Bindings own;
    for (const auto& [action, keys] : settings.keys) {
        if (!isActionOf(action, player)) {
            continue;
        }
        Binding& binding = own[action.substr(action.find(':') + 1)];
        for (const std::string& key : keys) {
            binding.on(deviceOf(key)).push_back(key);
        }
    }
    return own;
}

void storeBindings(Settings& settings, const Bindings& own, std::uint8_t player) {
    std::erase_if(settings.keys,
                  [&](const auto& entry) { return isActionOf(entry.first, player); });
    for (const auto& [action, binding] : own) {
        std::vector<std::string>& keys = settings.keys[keysPrefixOf(player) + action] =
            binding.keys;
        keys.insert(keys.end(), binding.buttons.begin(), binding.buttons.end());
    }
}

std::vector<AssetFolder> textFolders(const Folders& folders,
                                     const std::vector<PluginPtr>& plugins) {
    std::vector<AssetFolder> places{{folders.assets, Origin::game}};
    for (const PluginPtr& plugin : plugins) {
        if (!isLoneLevelMod(*plugin) &&
            std::ranges::count(places, plugin->folder(), &AssetFolder::path) == 0) {
            places.push_back(plugin->files);
        }
    }
    return places;
}

void SettingsApplier::apply(const Settings& settings, const SessionView& view,
                            LocalPlayers& players, MenuControls& menuControls) {
    const bool isNewWorld = std::exchange(connection, view.connection) != view.connection;
    if (isNewWorld) {
        for (std::uint8_t player = 0; player < PlayerSet::most; ++player) {
            players.controlsOf(player).bind(view.actions);
        }
        warn(unknownKeys(view.actions));
    }
    constexpr unsigned callsBetweenLooks = 15;
    const bool hasNewText = ++calls % callsBetweenLooks == 0 && translationsInUse()->isOutdated();
    if (isNewWorld || hasNewText || !applied || applied->language != settings.language) {
        const std::vector<AssetFolder> places = textFolders(folders, view.loadPlan.loadOrder);
        Translations book = Translations::load(
            settings.language.empty() ? systemLanguage(places) : settings.language, places);
        warn(book.problems());
        warn(missingLanguage(settings, places));
        useTranslations(std::move(book));
    }
    if (applied != settings) {
        applied = settings;
        window.setMode(windowModeOf(settings));
        scaleLimit = std::clamp(static_cast<int>(window.largestScale()), 1, Settings::largestScale);
        for (std::uint8_t player = 0; player < PlayerSet::most; ++player) {
            players.controlsOf(player).setOwnBindings(bindingsOf(settings, player));
        }
        menuControls.follow(bindingsOf(settings, 0));
        warn(misspeltKeys(settings));
    }
}

void SettingsApplier::warn(const std::vector<std::string>& problems) {
    for (const std::string& problem : problems) {
        if (warned.insert(problem).second) {
            observer.notice(Severity::warning, problem);
        }
    }
}

} // namespace graft::host
