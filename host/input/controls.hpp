// Turns the keyboard's and the pads' events into each tick's Input.
#pragma once

#include "input/window_event.hpp"
#include "world/input.hpp"

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace graft::host {

/// Every device controls player 0. Keys' names match in any letter case, and each end of an axis
/// is a key: `StickX-`, `DpadY+`.
class Controls {
public:
    Controls() { bind({}); }

    /// Replaces the plugins' bindings. A `defaultKey` may list several keys: `X PadX`.
    void bind(const std::vector<ActionInfo>& pluginActions);

    void handle(const WindowEvent& event);

    /// Call it once per tick. A tap since the last call is held and pressed in this one.
    [[nodiscard]] Input take();

    /// Forgets the presses since the last `take`. What is still down stays held.
    void dropPresses() { pressed.clear(); }

private:
    using DeviceKey = std::pair<int, std::string>;

    void setKey(const DeviceKey& key, bool isDown);
    void setAxisEnd(const DeviceKey& end, float tilt);
    [[nodiscard]] std::set<std::string> heldActions() const;

    std::multimap<std::string, std::string> actionsByKey;
    std::set<DeviceKey> down;
    std::set<std::string> pressed;
};

/// A message for each default key that no keyboard or pad has.
[[nodiscard]] std::vector<std::string> unknownKeys(const std::vector<ActionInfo>& actions);

} // namespace graft::host
