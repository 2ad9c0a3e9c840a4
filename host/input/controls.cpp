#include "input/controls.hpp"

#include "base/text.hpp"
#include "input/key_names.hpp"
#include "level/source_text.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <locale>
#include <string_view>

namespace graft::host {
namespace {

struct Binding {
    std::string_view action;
    std::string_view keys;
};

constexpr std::array defaultBindings{
    Binding{"left", "Left A StickX- DpadX-"}, Binding{"right", "Right D StickX+ DpadX+"},
    Binding{"up", "Up W StickY- DpadY-"},     Binding{"down", "Down S StickY+ DpadY+"},
    Binding{"jump", "Space Z PadA"},          Binding{"rewind", "Backspace Q PadLeftShoulder"},
    Binding{"restart", "R PadBack"},          Binding{"pause", "Escape P PadStart"},
    Binding{"confirm", "Enter Space PadA"},
};

std::string foldedKeyName(std::string_view name) {
    return boost::algorithm::to_lower_copy(std::string{name}, std::locale::classic());
}

} // namespace

void Controls::bind(const std::vector<ActionInfo>& pluginActions) {
    const auto add = [this](Binding binding) {
        for (auto key = takeWord(binding.keys); !key.empty(); key = takeWord(binding.keys)) {
            actionsByKey.emplace(foldedKeyName(key), binding.action);
        }
    };
    actionsByKey.clear();
    for (const Binding& binding : defaultBindings) {
        add(binding);
    }
    for (const ActionInfo& action : pluginActions) {
        add({action.name, action.defaultKey});
    }
}

void Controls::handle(const WindowEvent& event) {
    using Kind = WindowEvent::Kind;
    const std::string key = foldedKeyName(event.key);
    switch (event.kind) {
    case Kind::keyPressed:
    case Kind::keyReleased:
        setKey({event.device, key}, event.kind == Kind::keyPressed);
        break;
    case Kind::axisMoved:
        setAxisEnd({event.device, key + '-'}, -event.position);
        setAxisEnd({event.device, key + '+'}, event.position);
        break;
    case Kind::padUnplugged:
        std::erase_if(down, [&](const DeviceKey& held) { return held.first == event.device; });
        break;
    case Kind::focusLost:
        down.clear();
        break;
    case Kind::closed:
    case Kind::focusGained:
    case Kind::resized:
        break;
    }
}

Input Controls::take() {
    std::set<std::string> held = heldActions();
    held.insert(pressed.begin(), pressed.end());
    Input input;
    for (const std::string& name : held) {
        input.push_back({.name = name, .pressed = pressed.contains(name)});
    }
    pressed.clear();
    return input;
}

void Controls::setKey(const DeviceKey& key, bool isDown) {
    if (!isDown) {
        down.erase(key);
        return;
    }
    const std::set<std::string> before = heldActions();
    down.insert(key);
    for (const std::string& action : heldActions()) {
        if (!before.contains(action)) {
            pressed.insert(action);
        }
    }
}

void Controls::setAxisEnd(const DeviceKey& end, float tilt) {
    // Two thresholds, so that a stick resting on the dead zone's edge does not chatter.
    constexpr float pressTilt = 0.4F;
    constexpr float releaseTilt = 0.3F;
    setKey(end, tilt > (down.contains(end) ? releaseTilt : pressTilt));
}

std::set<std::string> Controls::heldActions() const {
    std::set<std::string> held;
    for (const auto& [device, key] : down) {
        for (auto [binding, end] = actionsByKey.equal_range(key); binding != end; ++binding) {
            held.insert(binding->second);
        }
    }
    return held;
}

std::vector<std::string> unknownKeys(const std::vector<ActionInfo>& actions) {
    const std::vector<std::string> known = keyNames();
    std::vector<std::string> messages;
    for (const ActionInfo& action : actions) {
        std::string_view keys = action.defaultKey;
        for (auto key = takeWord(keys); !key.empty(); key = takeWord(keys)) {
            if (std::none_of(known.begin(), known.end(), [&](const std::string& name) {
                    return foldedKeyName(name) == foldedKeyName(key);
                })) {
                messages.push_back(fmt::format("the action '{}' has an unknown key '{}'{}",
                                               action.name, key, suggestion(key, known)));
            }
        }
    }
    return messages;
}

} // namespace graft::host
