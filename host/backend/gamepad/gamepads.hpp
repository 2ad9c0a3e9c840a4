// Gamepads, through SDL's GameController. They are in a module: see sdl/sdl_module.hpp.
#pragma once

#include "input/window_event.hpp"

#include <chrono>
#include <functional>
#include <string>
#include <vector>

namespace graft::host {

/// One at a time, and all on one thread.
class Gamepads {
public:
    /// Is told, once, of a joystick whose button was pressed but whose layout SDL does not know.
    using OnUnknown = std::function<void(const std::string& name, const std::string& guid)>;

    Gamepads() = default;
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    virtual ~Gamepads() = default;

    /// As the `platform:` field of a mapping has it.
    [[nodiscard]] virtual std::string platform() const = 0;
    /// Takes a line of a `gamecontrollerdb.txt`, which wins over SDL's own for that pad.
    virtual void addMapping(const std::string& line) = 0;

    /// What has changed since the last call. A pad is read from the call after its `padPlugged`.
    [[nodiscard]] virtual std::vector<WindowEvent>
    poll(std::chrono::steady_clock::time_point now) = 0;
    [[nodiscard]] virtual bool isAnyPlugged() const = 0;

    /// It replaces what the pad was doing. A pad that is gone, or has no motor, does nothing.
    virtual void rumble(const Rumble& rumble) = 0;
};

} // namespace graft::host
