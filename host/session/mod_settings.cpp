#include "session/mod_settings.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {
namespace {

std::string unknownSetting(std::string_view name, const std::vector<SettingInfo>& settings) {
    std::vector<std::string> names;
    for (const SettingInfo& setting : settings) {
        if (setting.shortName() == name) {
            return fmt::format("a setting is named with its mod; did you mean '{}'?", setting.name);
        }
        names.push_back(setting.name);
    }
    const std::string nearest = suggestion(name, names);
    return fmt::format("no plugin has the setting '{}'{}", name,
                       nearest.empty() ? "; `graft plugins` lists those that exist" : nearest);
}

std::string wrongSettingValue(const SettingInfo& setting, std::string_view text) {
    std::vector<std::string> names;
    names.reserve(setting.choices.size());
    for (const SettingInfo::Choice& choice : setting.choices) {
        names.push_back(choice.name);
    }
    return fmt::format("it must be {}{}", setting.expectation(), suggestion(text, names));
}

// Null if it is loaded, or if there is none.
const PluginStatus* findLeftOut(const LoadPlan& loadPlan, std::string_view name) {
    if (findPlugin(loadPlan.loadOrder, std::string{name})) {
        return nullptr;
    }
    for (const auto* list : {&loadPlan.all, &loadPlan.switchedOff}) {
        if (const auto found = std::ranges::find(*list, name, &PluginStatus::name);
            found != list->end()) {
            return &*found;
        }
    }
    return nullptr;
}

} // namespace

std::vector<SettingInfo> settingsOf(const Connection& world, const PluginPtr& plugin) {
    const std::vector<PluginPtr>& loaded = world.plugins();
    const auto index = static_cast<std::size_t>(std::ranges::find(loaded, plugin) - loaded.begin());
    std::vector<SettingInfo> settings;
    if (index == loaded.size()) {
        return settings;
    }
    for (const SettingInfo& setting : world.declared().plugins[index].settings) {
        if (settings.size() < SettingInfo::mostPerPlugin &&
            setting.name.starts_with(plugin->manifest.name + '.') && setting.problem().empty()) {
            settings.push_back(setting);
        }
    }
    return settings;
}

Declarations declarationsOf(const Connection& world) {
    Declarations declarations;
    for (std::size_t i = 0; i < world.plugins().size(); ++i) {
        const PluginPtr& plugin = world.plugins()[i];
        PluginSummary& summary = declarations[plugin->manifest.name] = world.declared().plugins[i];
        summary.settings = settingsOf(world, plugin);
    }
    return declarations;
}

SettingValues withAssignments(SettingValues values, const std::vector<std::string>& assignments,
                              const Connection& world, const LoadPlan& loadPlan,
                              Observer& observer) {
    std::vector<SettingInfo> settings;
    for (const PluginPtr& plugin : world.plugins()) {
        std::ranges::move(settingsOf(world, plugin), std::back_inserter(settings));
    }
    for (const std::string& assignment : assignments) {
        const auto about = [&](const std::string& cause) {
            return printable(fmt::format("--set {}: {}", printable(assignment, 200), cause));
        };
        const std::string name = assignment.substr(0, assignment.find('='));
        const std::string text = assignment.substr(std::min(name.size() + 1, assignment.size()));
        if (const auto setting = std::ranges::find(settings, name, &SettingInfo::name);
            setting != settings.end()) {
            const std::optional<Value> value = setting->parse(text);
            if (!value) {
                throw Error{about(wrongSettingValue(*setting, text))};
            }
            setValue(values, name, *value);
        } else if (const PluginStatus* absent =
                       findLeftOut(loadPlan, name.substr(0, name.find('.')))) {
            observer.notice(Severity::warning,
                            about(fmt::format("it has no effect, since plugin '{}' is {}",
                                              absent->name(), nameOf(absent->status))));
        } else {
            throw Error{about(unknownSetting(name, settings))};
        }
    }
    return values;
}

} // namespace graft::host
