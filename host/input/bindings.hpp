// Which keys and buttons do which action: the defaults, and the player's own over them.
#pragma once

#include "input/key_names.hpp"
#include "model/input.hpp"

#include <map>
#include <string>
#include <vector>

namespace graft::host {

struct Binding {
    std::vector<std::string> keys;
    std::vector<std::string> buttons; ///< of a pad, and the ends of its axes: `StickX-`, `DpadY+`

    [[nodiscard]] std::vector<std::string>& on(Device device) {
        return device == Device::pad ? buttons : keys;
    }
    [[nodiscard]] const std::vector<std::string>& on(Device device) const {
        return device == Device::pad ? buttons : keys;
    }
    friend bool operator==(const Binding&, const Binding&) = default;
};

/// By action.
using Bindings = std::map<std::string, Binding>;

/// What a player may rebind: the game's actions, then the plugins'. `confirm` is not one, so that
/// no choice of keys can shut a player out of the menus.
[[nodiscard]] std::vector<std::string> bindableActions(const std::vector<ActionInfo>& declared);

/// The binding of each action that exists. An entry of `own` takes the place of the default, and
/// unknown keys are left out.
/// The players after the first have their own keys by default, on the right of the keyboard.
[[nodiscard]] Bindings resolveBindings(const std::vector<ActionInfo>& declared, const Bindings& own,
                                       bool isFirstPlayer = true);

/// A message for each default key that no keyboard or pad has.
[[nodiscard]] std::vector<std::string> unknownKeys(const std::vector<ActionInfo>& actions);

} // namespace graft::host
