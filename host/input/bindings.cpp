#include "input/bindings.hpp"

#include "base/text.hpp"
#include "formats/source_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace graft::host {
namespace {

constexpr auto gameActions = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"left", "Left A DpadX- StickX-"},
    {"right", "Right D DpadX+ StickX+"},
    {"up", "Up W DpadY- StickY-"},
    {"down", "Down S DpadY+ StickY+"},
    {"jump", "Space Z PadA"},
    {"rewind", "Q Backspace PadLeftShoulder"},
    {"restart", "R PadBack"},
    {"pause", "Escape P PadStart"},
    {"confirm", "Enter Space PadA"},
    {"cancel", "X PadB"},
});

// The first player's default keys, and those that stand for them in the second set.
constexpr auto secondKeys = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Left", "J"},
    {"Right", "L"},
    {"Up", "I"},
    {"Down", "K"},
    {"Space", "N"},
    {"X", "M"},
    {"C", "Comma"},
    {"V", "Period"},
    {"R", "U"},
    {"E", "O"},
    {"F", "H"},
});

void useSecondKeys(Binding& binding) {
    for (const std::string& key : std::exchange(binding.keys, {})) {
        for (const auto& [first, second] : secondKeys) {
            if (key == first) {
                binding.keys.emplace_back(second);
            }
        }
    }
}

void addKey(Binding& binding, std::string_view name) {
    const std::string key = knownKey(name);
    std::vector<std::string>& keys = binding.on(deviceOf(key));
    if (!key.empty() && std::ranges::count(keys, key) == 0) {
        keys.push_back(key);
    }
}

void addKeys(Binding& binding, std::string_view names) {
    for (auto name = takeWord(names); !name.empty(); name = takeWord(names)) {
        addKey(binding, name);
    }
}

} // namespace

std::vector<std::string> bindableActions(const std::vector<ActionInfo>& declared) {
    std::vector<std::string> names;
    const auto add = [&](std::string_view name) {
        if (name != "confirm" && std::ranges::count(names, name) == 0) {
            names.emplace_back(name);
        }
    };
    for (const auto& [name, keys] : gameActions) {
        add(name);
    }
    for (const ActionInfo& action : declared) {
        add(action.name);
    }
    return names;
}

Bindings resolveBindings(const std::vector<ActionInfo>& declared, const Bindings& own,
                         bool isFirstPlayer) {
    Bindings bindings;
    for (const auto& [name, keys] : gameActions) {
        addKeys(bindings[std::string{name}], keys);
    }
    for (const ActionInfo& action : declared) {
        addKeys(bindings[action.name], action.defaultKey);
    }
    for (auto& [action, binding] : bindings) {
        if (!isFirstPlayer) {
            useSecondKeys(binding);
        }
    }
    for (const std::string& action : bindableActions(declared)) {
        if (const auto chosen = own.find(action); chosen != own.end()) {
            Binding& binding = bindings[action] = {};
            for (const Device device : {Device::keyboard, Device::pad}) {
                for (const std::string& name : chosen->second.on(device)) {
                    addKey(binding, name);
                }
            }
        }
    }
    return bindings;
}

std::vector<std::string> unknownKeys(const std::vector<ActionInfo>& actions) {
    std::vector<std::string> messages;
    for (const ActionInfo& action : actions) {
        std::string_view keys = action.defaultKey;
        for (auto key = takeWord(keys); !key.empty(); key = takeWord(keys)) {
            if (knownKey(key).empty()) {
                messages.push_back(fmt::format("the action '{}' has an unknown key '{}'{}",
                                               action.name, key, suggestion(key, keyNames())));
            }
        }
    }
    return messages;
}

} // namespace graft::host
