// Keeps the inputs of the attempt in play, as a recording with nothing in it that was rewound.
#pragma once

#include "session/session.hpp"

namespace graft::host {

/// It takes no hashes and asks the world nothing, so a tick costs it one comparison of inputs.
class RunLog {
public:
    /// For a level that has just begun as `from` says.
    void begin(const Supervisor& played, StartState from);
    /// Goes on with an earlier log, if that is of the attempt that has just been restored.
    void resume(const Supervisor& played, std::optional<Recording> earlier);
    /// Takes the inputs that the world has just run. None of them is a restart.
    void follow(const Supervisor& played, std::span<const Input> inputs);

    /// Nothing unless it leads to where the world is now.
    [[nodiscard]] std::optional<Recording> recordingOf(const Supervisor& played) const;

private:
    void dropLastTick();

    std::optional<Recording> recording; ///< its steps are all Ticks
    std::uint64_t ticks = 0;
    std::vector<PluginPtr> plugins;
};

} // namespace graft::host
