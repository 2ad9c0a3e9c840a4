// The panels on F1: objects and their fields, spawning, colliders, time, costs and the log.
#pragma once

#include "backend/window/window.hpp"
#include "report/console.hpp"
#include "session/session.hpp"

namespace graft::host {

/// While it is closed it holds no memory, and asks nothing of the world.
class Inspector {
public:
    /// Has a task run on the session's thread, after those before it. It may wait a little.
    using Post = std::function<void(std::function<void(Session&)> task)>;

    Inspector(Window& screen, Console& messages, Post toSession);
    ~Inspector();

    /// True if the event was the inspector's, and the game must not see it.
    bool handle(const WindowEvent& event);
    /// Once a frame, after its ticks. It is read-only if `mayChange` is false, as in a replay.
    void update(double seconds, bool mayChange);
    void close();

    [[nodiscard]] bool isOpen() const { return open != nullptr; }
    [[nodiscard]] bool holdsTime() const;
    /// How many of the ticks that are due may run: none while it holds time, but for a step.
    [[nodiscard]] std::uint64_t allow(std::uint64_t ticks);

private:
    struct Open;

    void refresh();

    Window& window;
    Console& console;
    Post post;
    std::unique_ptr<Open> open;
};

} // namespace graft::host
