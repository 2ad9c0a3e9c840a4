// A second world that runs ahead of the session's on guessed inputs, and goes back when a guess was
// wrong. The session's own world runs only ticks that are certain, so a guess can never open a
// door, change the save or get a plugin quarantined.
#pragma once

#include "session/prediction/smoother.hpp"
#include "session/prediction/sound_filter.hpp"
#include "session/supervisor.hpp"

namespace graft::host {

class Predictor {
public:
    /// Starts from the supervisor's present, which is `ticks` after the last start. With none it is
    /// another level or attempt, and owes nothing to what has been seen and heard.
    void rebase(Supervisor& certain, std::optional<std::size_t> ticks);
    /// `inputs` are all since the start. It runs again from the first that has changed.
    void run(const std::vector<Input>& inputs);

    /// Null after a fault, until a later start. The session's own world must then be shown.
    [[nodiscard]] const Connection* connection() const { return shown ? &*world : nullptr; }
    [[nodiscard]] const std::shared_ptr<const Frame>& frame() const { return shown; }
    /// Of the level.
    [[nodiscard]] std::uint64_t tick() const { return startTick + ran.size(); }
    /// The sounds that are new since the last call. There is no freeze, which would stop the clock.
    [[nodiscard]] Cues takeCues() { return std::exchange(cues, {}); }
    /// How often a guess has been wrong.
    [[nodiscard]] std::uint64_t rollbacks() const { return rollbackCount; }
    /// Only while it has a connection. Throws a Fault.
    [[nodiscard]] std::uint64_t hash();

private:
    [[nodiscard]] Reply runFrom(std::size_t first, const std::vector<Input>& inputs);
    void show(Reply& reply, std::size_t newTicks);

    SupervisorOptions options;
    PluginSet plugins;
    LevelPtr level;
    StartState start;
    std::uint64_t startTick = 0;

    std::optional<Connection> world;
    int startsToSkip = 0; ///< after a fault
    bool isAtNewStart = false;
    std::vector<Input> ran;
    std::optional<std::size_t> shownTicks; ///< since the start
    std::vector<std::uint64_t> savedTicks;
    std::uint64_t rollbackCount = 0;

    std::shared_ptr<const Frame> shown;
    Cues cues;
    SoundFilter sounds;
    Smoother smoother;
};

} // namespace graft::host
