#include "app/preferences.hpp"

#include "base/text.hpp"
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

} // namespace

WindowMode windowModeOf(const Settings& settings) {
    return {settings.isFullScreen, static_cast<unsigned>(settings.scale)};
}

Bindings bindingsOf(const Settings& settings) {
    Bindings own;
    for (const auto& [action, keys] : settings.keys) {
        Binding& binding = own[action];
        for (const std::string& key : keys) {
            binding.on(deviceOf(key)).push_back(key);
        }
    }
    return own;
}

void keepBindings(Settings& settings, const Bindings& own) {
    settings.keys.clear();
    for (const auto& [action, binding] : own) {
        std::vector<std::string>& keys = settings.keys[action] = binding.keys;
        keys.insert(keys.end(), binding.buttons.begin(), binding.buttons.end());
    }
}

void Preferences::apply(ScreenContext& context, Window& window, MenuControls& menuControls) {
    const Settings& settings = context.settings.get();
    const bool isNewWorld = std::exchange(world, context.view->world) != context.view->world;
    if (isNewWorld) {
        context.controls.bind(context.view->actions);
        warn(context, unknownKeys(context.view->actions));
    }
    if (isNewWorld || !applied || applied->language != settings.language) {
        const std::vector<AssetFolder> places =
            textFolders(context.folders, context.view->loadPlan.loadOrder);
        Translations book = Translations::load(
            settings.language.empty() ? systemLanguage(places) : settings.language, places);
        warn(context, book.problems());
        warn(context, missingLanguage(settings, places));
        useTranslations(std::move(book));
    }
    if (applied != settings) {
        applied = settings;
        window.setMode(windowModeOf(settings));
        context.largestScale =
            std::clamp(static_cast<int>(window.largestScale()), 1, Settings::largestScale);
        context.controls.setOwnBindings(bindingsOf(settings));
        menuControls.follow(bindingsOf(settings));
        warn(context, misspeltKeys(settings));
    }
}

void Preferences::warn(ScreenContext& context, const std::vector<std::string>& problems) {
    for (const std::string& problem : problems) {
        if (warned.insert(problem).second) {
            context.observer.notice(Severity::warning, problem);
        }
    }
}

} // namespace graft::host
