// A world that keeps going: when a plugin faults or changes, it starts another from a snapshot.
#pragma once

#include "base/error.hpp"
#include "session/culprit.hpp"
#include "session/herald.hpp"
#include "session/player_watch.hpp"
#include "session/speed_watch.hpp"
#include "session/timeline.hpp"
#include "session/trial.hpp"

#include <span>

namespace graft::host {

struct SupervisorOptions {
    LinkOptions link;
    bool keepsHistory = false; ///< for rewinding
    bool renders = true;       ///< after every tick
    bool wantsFrames = false;
    bool wantsHashes = false; ///< after every tick
};

/// Worlds keep failing, and no one plugin is the cause.
class WorldLost : public Error {
public:
    using Error::Error;
};

/// Any function that runs the world may quarantine plugins, and may throw WorldLost.
class Supervisor {
public:
    /// The plugins have changed, as from `rollback` ticks ago. Unless `snapshot` is empty, the
    /// world has been repaired, and that is its state now.
    using OnChange = std::function<void(const Lineup& lineup, std::uint64_t rollback,
                                        const std::string& snapshot)>;

    Supervisor(SupervisorOptions settings, Roster plugins, Observer& listener);
    Supervisor(const Supervisor&) = delete;
    Supervisor& operator=(const Supervisor&) = delete;
    ~Supervisor() = default;

    /// Loads the plugins, unless they are loaded.
    const Connection& connect();
    /// Throws an Error, and the level in play goes on, if this one cannot begin.
    void begin(const LevelPtr& next, Beginning beginning);
    /// Runs at least one of the inputs, and says how many. Appends their hashes, if wanted.
    std::size_t step(std::span<const Input> inputs, bool stopsAtFinish,
                     std::vector<std::uint64_t>& hashes);
    /// As far as the history goes. It leaves progress and quarantines as they are.
    void rewind(std::uint64_t ticks);
    /// Goes back as `rewind` does, or forward again if no tick, edit or reload has come between.
    void seek(std::uint64_t tick);
    /// False, with a notice and the world as it was, if it makes no sense or a plugin fails at it.
    bool edit(const Edit& change);
    /// Asks about the state now.
    RunReply query(const Wants& wants);

    /// A trial, yet to be run, of what the plugin folders hold now.
    [[nodiscard]] Trial trialOf(std::vector<PluginPtr> found);
    /// Goes on with the plugins that passed a trial.
    void adopt(const Trial& trial);
    /// Goes on with these plugins, as if they had been loaded `rollback` ticks ago, or else from
    /// the `snapshot` that `onChange` gave.
    void impose(Roster plugins, std::uint64_t rollback, const std::string& snapshot = {});
    /// Quarantines the mod that removed the player, and brings the player back.
    void undoRemoval();
    /// Lets the level go on for a while without a player, since a mod may yet bring one back.
    void tolerateRemoval() { player.tolerate(); }
    /// Ends the world, and forgets its level.
    void abandon();

    [[nodiscard]] const SupervisorOptions& settings() const { return options; }
    [[nodiscard]] const Roster& roster() const { return current; }
    [[nodiscard]] const LevelPtr& level() const { return playing; }
    [[nodiscard]] std::uint64_t tick() const { return playing ? timeline.now() : 0; }
    /// As far as `seek` reaches.
    [[nodiscard]] std::uint64_t oldestTick() const { return playing ? timeline.oldest() : 0; }
    [[nodiscard]] std::uint64_t newestTick() const { return playing ? timeline.newest() : 0; }
    [[nodiscard]] bool isFinished() const { return finished; }
    [[nodiscard]] const Progress& progress() const { return saved; }
    [[nodiscard]] const Frame& frame() const { return lastFrame; }
    [[nodiscard]] const AudioName& music() const { return tune; }
    /// For `Setup::checkpoint`; 0 if none has been reached.
    [[nodiscard]] std::uint64_t checkpoint() const { return lastCheckpoint; }
    /// Of the ticks since the last call.
    [[nodiscard]] Cues takeCues() { return std::exchange(cues, {}); }
    /// The level that the last tick asked for, once; `step` stops at such a tick.
    [[nodiscard]] std::string takeNextLevel() { return std::exchange(nextLevel, {}); }
    /// A plugin that the level cannot be played without, and has lost. Or, if the level has lost
    /// its player, the loaded plugin that removed it, or else its own. Empty if all is well.
    [[nodiscard]] std::string lostEssential() const;
    /// For however short a time, and whoever removed it.
    [[nodiscard]] bool isPlayerGone() const { return player.isGone(); }

    OnChange onChange;
    /// While it is set, callbacks are timed. It is told of each run of ticks, and its one frame.
    std::function<void(std::uint32_t ticks, const std::vector<TypeTime>& times)> onTimed;

private:
    // In supervisor.cpp.
    [[nodiscard]] Wants usualWants() const;
    [[nodiscard]] Scenario scenarioOf(RunRequest request) const;
    RunReply runOnce(const Scenario& scenario);
    std::size_t runTicks(std::span<const Input> inputs, bool stopsAtFinish,
                         std::vector<std::uint64_t>& hashes);
    void hear(const Cues& more);
    void takeIn(RunReply& reply);
    void resume(RunRequest route);
    void watchSpeed(const RunReply& reply, SpeedWatch::Duration taken);
    void announce(std::uint64_t rollback);

    // In recovery.cpp.
    RunReply persist(Scenario scenario, bool leadsToNow);
    std::size_t recover(const Fault& fault, std::span<const Input> inputs, bool stopsAtFinish,
                        std::vector<std::uint64_t>& hashes);
    [[nodiscard]] Inquiry inquiryInto(const Fault& fault, std::span<const Input> faulty) const;
    [[nodiscard]] bool mayHaveLeftovers() const;
    bool judge(const Inquiry& inquiry);
    bool repair(const Fault* fault, std::span<const Input> faulty, bool mayRestart);
    bool restartAtCheckpoint();
    [[nodiscard]] std::optional<RunReply> tryRoute(RunRequest route, const Fault* fault,
                                                   std::span<const Input> faulty) const;
    void excuse(const Fault& fault);

    SupervisorOptions options;
    Roster current;
    Observer& observer;
    Herald herald;
    std::optional<Connection> connection;
    std::optional<Scenario> lastLife; ///< of the last connection that failed
    LevelPtr playing;
    Timeline timeline;
    Beginning levelStart; ///< of the level in play, with no snapshot
    std::string repaired; ///< the state that a repair gave, until `onChange` has had it
    PlayerWatch player;
    SpeedWatch speed;
    bool finished = false;
    Progress saved;
    Frame lastFrame;
    Cues cues;
    AudioName tune;
    std::uint64_t lastCheckpoint = 0;
    std::string nextLevel;
    std::vector<std::string> missingTypes;
    std::set<std::string> essentialTypes; ///< of every plugin that has been loaded
    int strikes = 0;                      ///< faults that no plugin was blamed for
    std::uint64_t calmTicks = 0;          ///< since the last of them
    std::size_t singleTicks = 0;          ///< to be run one at a time
    bool hasToldOfGap = false;
};

} // namespace graft::host
