// A game in play: its levels and updates, rewinding and restarting, and the recording of it all.
#pragma once

#include "session/replay/recording.hpp"
#include "session/supervisor.hpp"

namespace graft::host {

/// Actions that the session carries out in place of a tick.
inline constexpr std::string_view rewindAction = "rewind";
inline constexpr std::string_view restartAction = "restart";
/// The hero answers this one itself, by going back to the last checkpoint.
inline constexpr std::string_view retryAction = "retry";

/// The game's own and the plugins', but for `rewindAction`.
[[nodiscard]] std::vector<std::string> actionNames(const Connection& world);

[[nodiscard]] bool isRewinding(const Input& input);
/// Whether an update with this input rewinds or restarts.
[[nodiscard]] bool turnsBack(const Input& input);

class Session {
public:
    /// Each update that rewinds goes back this many ticks.
    static constexpr std::uint64_t rewindSpeed = 2;

    /// It records if the options ask for hashes.
    Session(const SupervisorOptions& options, PluginSet plugins, Observer& observer,
            std::uint64_t seed);

    /// Throws an Error, and the level in play goes on, if this one cannot begin.
    void open(const LevelPtr& level, bool keepsPlayer = false) {
        open(level, startOf(*level, keepsPlayer));
    }
    /// Starts where a recording does.
    void open(const LevelPtr& level, const StartState& startState);

    /// Runs an update for each input, unless the level's goal stops it. Says how many it ran.
    std::size_t advance(std::span<const Input> inputs, bool stopsAtFinish = false);

    /// As the Supervisor's, and recorded. Neither is an update. `SetSettings` needs no level, and
    /// does not count for `isEdited`.
    bool edit(const Edit& change);
    void seek(std::uint64_t tick);

    /// Puts the player's own plugins and settings aside, for worlds that are another player's.
    void borrow();
    /// Takes on such a world, as it is after that many updates. If it `goesOn`, it is the world in
    /// play as it should have been, and `startState` has a snapshot. Throws an Error.
    void adopt(const LevelPtr& level, const StartState& startState, PluginSet plugins, bool goesOn,
               std::uint64_t updates);
    /// Ends a borrowed world, if there is one.
    void endBorrowing();
    /// Whether a change on the disk must wait, since other players would not have it.
    [[nodiscard]] bool holdsReloads() const { return isShared || putAside; }
    /// It goes up whenever the world changes other than by a tick.
    [[nodiscard]] std::uint64_t revision() const { return revisionCount; }
    /// How the level began, if nothing has happened in it since.
    [[nodiscard]] const std::optional<StartState>& freshStart() const { return untouched; }

    /// How a level would begin now.
    [[nodiscard]] StartState startOf(const LevelFile& level, bool keepsPlayer) const;
    /// Since the level last began.
    [[nodiscard]] bool isEdited() const { return hasEdits; }
    [[nodiscard]] std::uint64_t updates() const { return updateCount; }
    /// Of the state after each update of the last `advance`, if the options ask for them.
    [[nodiscard]] const std::vector<std::uint64_t>& hashes() const { return lastHashes; }
    [[nodiscard]] const std::optional<Recording>& recording() const { return recorded; }

    Supervisor supervisor;
    /// Finds the level that a plugin asks for, given the one in play, or throws an Error. If it is
    /// not set such requests are ignored, as in a replay, which has them as steps.
    std::function<LevelPtr(const std::string& name, const LevelFile& from)> findLevel;
    /// For the first level, each time that it begins.
    Setup setup;
    PlayerSet firstPlayers;
    /// Other players' games follow this one's world.
    bool isShared = false;

private:
    void noteRevision(const StartState* begun = nullptr);
    std::size_t advanceSome(std::span<const Input> inputs, bool stopsAtFinish);

    void takeDoor();

    Observer& listener;
    std::string firstLevel;
    std::string closedDoor; ///< the last level that could not be entered, which is said once
    bool wantsHashes;
    bool hasEdits = false;
    std::uint64_t levelSeed;
    std::uint64_t updateCount = 0;
    std::vector<std::uint64_t> lastHashes;
    std::optional<Recording> recorded;
    std::uint64_t revisionCount = 0;
    std::optional<StartState> untouched;
    std::optional<std::pair<PluginSet, SettingValues>> putAside;
};

} // namespace graft::host
