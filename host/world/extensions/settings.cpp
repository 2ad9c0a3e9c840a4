#include "world/extensions/settings.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "world/api/api_guards.hpp"
#include "world/api/registration.hpp"
#include "world/objects/field.hpp"
#include "world/objects/messages.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace graft::host {
namespace {

// A Fault is thrown only when the outermost callback ends, and these run inside one.
// NOLINTBEGIN(bugprone-exception-escape)

std::span<const DeclaredSetting> settingsOfPlugin(const Runtime& runtime, std::uint32_t plugin) {
    return {std::ranges::lower_bound(runtime.settings, plugin, {}, &DeclaredSetting::plugin),
            std::ranges::upper_bound(runtime.settings, plugin, {}, &DeclaredSetting::plugin)};
}

std::string settingWords(const char* text) {
    constexpr std::size_t longest = 500;
    return text != nullptr ? printable(text, longest) : "";
}

// `0.1F` arrives as 0.10000000149, and was meant as 0.1.
double numberAsWritten(double number) {
    constexpr double largestWithFraction = 1e7;
    const bool isFloat = std::abs(number) < largestWithFraction &&
                         static_cast<double>(static_cast<float>(number)) == number;
    return isFloat ? shortestDecimal(static_cast<float>(number)) : number;
}

SettingInfo settingInfoOf(const std::string& plugin, const graft_setting& given) {
    SettingInfo info{plugin + "." + settingWords(given.name), settingWords(given.label),
                     settingWords(given.help)};
    if (given.kind == GRAFT_SETTING_SWITCH && given.reserved == 0) {
        info.defaultValue = {given.default_number != 0};
    } else if (given.kind == GRAFT_SETTING_NUMBER && given.reserved == 0) {
        info.kind = SettingInfo::Kind::number;
        info.defaultValue = settingNumber(numberAsWritten(given.default_number));
        info.least = numberAsWritten(given.least);
        info.most = numberAsWritten(given.most);
        info.step = numberAsWritten(given.step);
    } else if (given.kind == GRAFT_SETTING_CHOICE && given.reserved == 0) {
        info.kind = SettingInfo::Kind::choice;
        info.defaultValue = {settingWords(given.default_choice)};
        const std::size_t count =
            std::min<std::size_t>(given.choice_count, SettingInfo::mostChoices + 1);
        for (const graft_setting_choice& choice : std::span{given.choices, count}) {
            info.choices.push_back({settingWords(choice.name), settingWords(choice.label)});
        }
    } else {
        throw Error{"it sets what the ABI does not have"};
    }
    return info;
}

void declareSetting(Runtime& runtime, const graft_setting& given) {
    const std::uint32_t plugin = runtime.running().plugin;
    SettingInfo info = settingInfoOf(runtime.plugins[plugin], given);
    if (const std::string problem = info.problem(); !problem.empty()) {
        throw Error{problem};
    }
    const graft_name id = runtime.names.intern(info.shortName());
    const std::span<const DeclaredSetting> earlier = settingsOfPlugin(runtime, plugin);
    if (std::ranges::any_of(earlier, [&](const auto& other) { return other.id.id == id.id; })) {
        throw Error{"it is declared twice"};
    }
    if (earlier.size() == SettingInfo::mostPerPlugin) {
        throw Error{fmt::format("a plugin can have at most {}", SettingInfo::mostPerPlugin)};
    }
    runtime.settings.push_back({plugin, id, std::move(info)});
}

void addSetting(const graft_setting* theirs) noexcept {
    Runtime& runtime = Runtime::active();
    if (runtime.registration == nullptr) {
        runtime.blame("it declared a setting after its registration");
        return;
    }
    const graft_setting given = received(theirs);
    try {
        declareSetting(runtime, given);
    } catch (const Error& error) {
        runtime.registration->refusePlugin(
            fmt::format("setting '{}': {}", settingWords(given.name), error.what()));
    }
}

std::string misreadingOf(std::span<const DeclaredSetting> own, graft_name name) {
    constexpr std::array readers{"a switch: read it with isOn", "a number: read it with number",
                                 "a choice: read it with choice"};
    std::vector<std::string> names;
    for (const DeclaredSetting& setting : own) {
        if (setting.id.id == name.id) {
            return fmt::format("its setting '{}' is {}", textOf(name),
                               readers.at(static_cast<std::size_t>(setting.info.kind)));
        }
        names.emplace_back(textOf(setting.id));
    }
    return fmt::format("it has no setting '{}'{}", textOf(name), suggestion(textOf(name), names));
}

// Null, with the caller blamed, unless its plugin has such a setting.
const Value* readSettingValue(graft_name name, SettingInfo::Kind kind) {
    const World* world = reading();
    if (world == nullptr) {
        return nullptr;
    }
    Runtime& runtime = world->runtime;
    const std::span<const DeclaredSetting> own =
        settingsOfPlugin(runtime, runtime.running().plugin);
    for (const DeclaredSetting& setting : own) {
        if (setting.id.id == name.id && setting.info.kind == kind) {
            const auto index = static_cast<std::size_t>(&setting - runtime.settings.data());
            return &world->settings[index].value;
        }
    }
    runtime.blame(misreadingOf(own, name));
    return nullptr;
}

std::uint32_t readSwitchSetting(graft_name name) noexcept {
    const Value* value = readSettingValue(name, SettingInfo::Kind::onOff);
    return value != nullptr && *value == Value{true} ? 1 : 0;
}

double readNumberSetting(graft_name name) noexcept {
    const Value* value = readSettingValue(name, SettingInfo::Kind::number);
    return value != nullptr ? numberInSetting(*value).value_or(0) : 0;
}

graft_name readChoiceSetting(graft_name name) noexcept {
    const Value* value = readSettingValue(name, SettingInfo::Kind::choice);
    const auto* choice = value != nullptr ? std::get_if<std::string>(&value->data) : nullptr;
    return choice != nullptr ? Runtime::active().names.intern(*choice) : graft_name{};
}

void tellOfSetting(World& world, const DeclaredSetting& setting) {
    constexpr Name changed = GRAFT_SETTING_CHANGED;
    for (const Listener& listener : world.runtime.catalog.listeners(changed.id)) {
        if (listener.type->plugin == setting.plugin) {
            world.registry.poolOf(*listener.type).forEach([&](graft_handle handle, std::byte*) {
                graft_name name = setting.id;
                send(world, handle, {changed.id, &name, sizeof name});
            });
        }
    }
}

// NOLINTEND(bugprone-exception-escape)

} // namespace

const graft_settings settingCalls{sizeof(graft_settings), addSetting, readSwitchSetting,
                                  readNumberSetting, readChoiceSetting};

void beginSettings(World& world, const SettingValues& chosen) {
    world.settings.clear();
    for (const DeclaredSetting& setting : world.runtime.settings) {
        world.settings.push_back({setting.info.name, setting.info.valueIn(chosen)});
    }
}

void changeSettings(World& world, const SettingValues& chosen) {
    for (std::size_t i = 0; i < world.settings.size(); ++i) {
        SettingState& state = world.settings[i];
        const Value value = world.runtime.settings[i].info.valueIn(chosen);
        state.isNew = std::exchange(state.value, value) != value || state.isNew;
    }
}

bool hasSettings(const World& world, const SettingValues& chosen) {
    return std::ranges::equal(world.settings, world.runtime.settings,
                              [&](const SettingState& state, const DeclaredSetting& setting) {
                                  return state.value == setting.info.valueIn(chosen);
                              });
}

void announceSettings(World& world) {
    for (std::size_t i = 0; i < world.settings.size(); ++i) {
        if (std::exchange(world.settings[i].isNew, false)) {
            tellOfSetting(world, world.runtime.settings[i]);
        }
    }
}

std::string captureSettings(const World& world) {
    return world.settings.empty() ? "" : wire::encode(world.settings);
}

// A setting that the snapshot lacks is a new one, and keeps the value that the world began with.
void restoreSettings(World& world, std::string_view bytes) {
    const auto stored = wire::decode<std::vector<SettingState>>(bytes);
    for (std::size_t i = 0; i < world.settings.size(); ++i) {
        SettingState& state = world.settings[i];
        const auto old = i < stored.size() && stored[i].name == state.name
                             ? stored.begin() + static_cast<std::ptrdiff_t>(i)
                             : std::ranges::find(stored, state.name, &SettingState::name);
        if (old != stored.end()) {
            state.value = world.runtime.settings[i].info.fitted(old->value);
            state.isNew = old->isNew || state.value != old->value;
        }
    }
}

} // namespace graft::host
