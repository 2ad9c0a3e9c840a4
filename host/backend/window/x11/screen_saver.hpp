// Keeps the screen saver off. The desktop does not see a gamepad as the player's activity.
#pragma once

#include "os/folders.hpp"

#include <chrono>
#include <memory>
#include <optional>

namespace graft::host {

class ScreenSaver {
public:
    explicit ScreenSaver(Folders game) : folders(std::move(game)) {}

    /// Call it on each frame. It acts once a second, and never on the first frame.
    void keepOff(bool isWanted);

private:
    using Time = std::chrono::steady_clock::time_point;
    static constexpr std::chrono::seconds period{1};

    Folders folders;
    Time due = Time::clock::now() + period;
    std::optional<std::shared_ptr<void>> request; ///< null if the desktop could not be asked
};

} // namespace graft::host
