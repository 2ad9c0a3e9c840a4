// Turns the keyboard's and the pads' events into each tick's Input.
#pragma once

#include "input/bindings.hpp"
#include "input/window_event.hpp"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace graft::host {

/// One player's, on any device that it is told of. Keys' names match in any letter case, and each
/// end of an axis is a key: `StickX-`, `DpadY+`.
class Controls {
public:
    Controls() : Controls(0) {}
    explicit Controls(std::uint8_t whose) : player(whose) { bind({}); }

    /// Replaces the plugins' actions. A `defaultKey` may list several keys: `X PadX`.
    void bind(const std::vector<ActionInfo>& pluginActions);

    void handle(const WindowEvent& event);

    /// Call it once per tick. A tap since the last call is held and pressed in this one.
    [[nodiscard]] Input take();

    /// Forgets the presses since the last `take`. What is still down stays held.
    void dropPresses() { pressed.clear(); }
    /// Forgets only those that have been let go again.
    void dropTaps();

    /// What the player has changed, to be saved. It keeps the actions of absent plugins.
    [[nodiscard]] const Bindings& ownBindings() const { return own; }
    /// `{}` goes back to the defaults.
    void setOwnBindings(Bindings chosen);
    /// Makes `key` the action's only one on its device. An action that had the key loses it, and
    /// if that was its last, gets those that this one had. `cancel` shares keys with the hero's
    /// actions.
    void rebind(const std::string& action, const std::string& key);

    /// In the order to list them in.
    [[nodiscard]] std::vector<std::string> actions() const { return bindableActions(declared); }
    /// The action's keys or buttons as they are now.
    [[nodiscard]] std::vector<std::string> keysOf(const std::string& action, Device device) const;

    /// Whether any action has it.
    [[nodiscard]] bool hasKey(const std::string& key) const;

    /// The next key or button to go down does no action, and is kept for `takeCaptured`.
    void beginCapture();
    void cancelCapture() { isCapturingNow = false; }
    [[nodiscard]] bool isCapturing() const { return isCapturingNow; }
    [[nodiscard]] std::optional<std::string> takeCaptured() { return std::exchange(captured, {}); }

    [[nodiscard]] Device lastDevice() const { return used; }
    /// The pad that was last used, or else the one that was plugged in last.
    [[nodiscard]] std::optional<int> currentPad() const { return pad; }
    /// What the player sees on the key, in the keyboard's present layout or on the current pad.
    [[nodiscard]] std::string label(const std::string& key) const;
    /// The label of the action's first key on the device last used, or else on the other. Empty
    /// if it has none.
    [[nodiscard]] std::string prompt(const std::string& action) const;
    /// That of every action.
    [[nodiscard]] std::map<std::string, std::string> prompts() const;

private:
    using DeviceKey = std::pair<int, std::string>;

    void unplug(int device);
    void setKey(const DeviceKey& key, bool isDown);
    void setAxisEnd(const DeviceKey& end, float tilt);
    [[nodiscard]] std::set<std::string> heldActions() const;

    std::uint8_t player;
    std::vector<ActionInfo> declared;
    Bindings own;
    Bindings bindings;
    std::map<std::string, std::string> labels;
    /// With whether it counts: a captured key does not, until it is let go.
    std::map<DeviceKey, bool> down;
    std::set<std::string> pressed;
    Device used = Device::keyboard;
    std::map<int, PadModel> plugged;
    std::optional<int> pad;
    bool isCapturingNow = false;
    std::optional<std::string> captured;
};

} // namespace graft::host
