#include "input/controls.hpp"

#include <algorithm>

namespace graft::host {
namespace {

// `cancel` acts only in a dialog, where the hero's actions do nothing.
bool mayShareKeys(const std::string& one, const std::string& other) {
    const std::string& rest = one == "cancel" ? other : one;
    return (one == "cancel" || other == "cancel") && rest != "pause" && rest != "restart" &&
           rest != "rewind";
}

} // namespace

void Controls::bind(const std::vector<ActionInfo>& pluginActions) {
    declared = pluginActions;
    bindings = resolveBindings(declared, own, player == 0);
}

void Controls::handle(const WindowEvent& event) {
    using Kind = WindowEvent::Kind;
    switch (event.kind) {
    case Kind::keyPressed:
    case Kind::keyReleased:
        setKey({event.device, knownKey(event.key)}, event.kind == Kind::keyPressed);
        break;
    case Kind::axisMoved:
        if (const std::string trigger = knownKey(event.key); !trigger.empty()) {
            setAxisEnd({event.device, trigger}, event.position);
        } else {
            setAxisEnd({event.device, knownKey(event.key + '-')}, -event.position);
            setAxisEnd({event.device, knownKey(event.key + '+')}, event.position);
        }
        break;
    case Kind::padPlugged:
        plugged[event.device] = event.model;
        if (used != Device::pad) {
            pad = event.device;
        }
        break;
    case Kind::padUnplugged:
        unplug(event.device);
        break;
    case Kind::focusLost:
        down.clear();
        break;
    case Kind::mousePressed:
        used = Device::keyboard;
        break;
    case Kind::keyLabelled:
        labels[event.key] = event.text;
        break;
    default:
        break;
    }
}

Input Controls::take() {
    std::set<std::string> held = heldActions();
    held.insert(pressed.begin(), pressed.end());
    Input input;
    for (const std::string& name : held) {
        input.push_back({.name = name, .player = player, .pressed = pressed.contains(name)});
    }
    pressed.clear();
    return input;
}

void Controls::dropTaps() {
    const std::set<std::string> held = heldActions();
    std::erase_if(pressed, [&](const std::string& action) { return !held.contains(action); });
}

void Controls::setOwnBindings(Bindings chosen) {
    own = std::move(chosen);
    bindings = resolveBindings(declared, own, player == 0);
}

void Controls::rebind(const std::string& action, const std::string& key) {
    const std::string wanted = knownKey(key);
    if (wanted.empty() || !bindings.contains(action)) {
        return;
    }
    const Device device = deviceOf(wanted);
    Binding& changed = own[action] = bindings.at(action);
    std::vector<std::string> freed = std::exchange(changed.on(device), {wanted});
    std::erase(freed, wanted);
    for (const std::string& other : actions()) {
        Binding rest = bindings.at(other);
        if (other != action && !mayShareKeys(action, other) &&
            std::erase(rest.on(device), wanted) > 0) {
            if (rest.on(device).empty()) {
                rest.on(device) = freed;
            }
            own[other] = std::move(rest);
        }
    }
    bindings = resolveBindings(declared, own, player == 0);
}

std::vector<std::string> Controls::keysOf(const std::string& action, Device device) const {
    const auto found = bindings.find(action);
    return found != bindings.end() ? found->second.on(device) : std::vector<std::string>{};
}

bool Controls::hasKey(const std::string& key) const {
    return std::ranges::any_of(bindings, [&](const auto& entry) {
        return std::ranges::count(entry.second.on(deviceOf(key)), key) > 0;
    });
}

void Controls::beginCapture() {
    isCapturingNow = true;
    captured.reset();
}

std::string Controls::label(const std::string& key) const {
    if (const auto found = labels.find(key); found != labels.end() && !found->second.empty()) {
        return found->second;
    }
    const auto model = pad ? plugged.find(*pad) : plugged.end();
    return usualLabel(key, model != plugged.end() ? model->second : PadModel::xbox360);
}

std::string Controls::prompt(const std::string& action) const {
    for (const Device device : {used, Device::keyboard, Device::pad}) {
        if (const std::vector<std::string> keys = keysOf(action, device); !keys.empty()) {
            return label(keys.front());
        }
    }
    return {};
}

std::map<std::string, std::string> Controls::prompts() const {
    std::map<std::string, std::string> all;
    for (const auto& [action, binding] : bindings) {
        all[action] = prompt(action);
    }
    return all;
}

void Controls::unplug(int device) {
    std::erase_if(down, [&](const auto& held) { return held.first.first == device; });
    plugged.erase(device);
    if (pad == device) {
        used = Device::keyboard;
        pad = plugged.empty() ? std::nullopt : std::optional{plugged.rbegin()->first};
    }
}

void Controls::setKey(const DeviceKey& key, bool isDown) {
    if (!isDown) {
        down.erase(key);
        return;
    }
    if (key.second.empty() || down.contains(key)) {
        return;
    }
    used = deviceOf(key.second);
    if (used == Device::pad) {
        pad = key.first;
    }
    const std::set<std::string> before = heldActions();
    down[key] = !isCapturingNow;
    if (std::exchange(isCapturingNow, false)) {
        captured = key.second;
    }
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
    for (const auto& [key, counts] : down) {
        for (const auto& [action, binding] : bindings) {
            if (counts && std::ranges::count(binding.on(deviceOf(key.second)), key.second) > 0) {
                held.insert(action);
            }
        }
    }
    return held;
}

} // namespace graft::host
