// Serves the gamepads on a thread of its own. Loading SDL, opening a pad that has been plugged in
// and writing to one over Bluetooth can each take longer than a frame.
#pragma once

#include "backend/sdl/sdl_module.hpp"
#include "os/folders.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>

namespace graft::host {

/// Shows the player a warning. It is called from any thread.
using Warn = std::function<void(const std::string& text)>;

/// With the player's `gamecontrollerdb.txt`, if the settings' folder has one. Throws a
/// std::runtime_error if SDL cannot start.
[[nodiscard]] std::unique_ptr<Gamepads> openGamepads(const SdlModule& sdl, const Folders& folders,
                                                     const Warn& warn);

class GamepadThread {
public:
    GamepadThread(const Folders& folders, const Warn& warn);

    /// The next event, without waiting.
    [[nodiscard]] std::optional<WindowEvent> poll();
    void rumble(const Rumble& rumble);

private:
    void serve(Gamepads& pads, const std::stop_token& stop);
    /// False if it was cut short by `stop`.
    bool sleep(std::chrono::milliseconds length, const std::stop_token& stop);

    std::mutex mutex;
    std::condition_variable_any stopped;
    std::deque<WindowEvent> events;
    std::optional<Rumble> nextRumble;
    std::jthread thread;
};

} // namespace graft::host
