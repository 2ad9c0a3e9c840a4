// A world that keeps going: when a plugin faults or changes, it starts another from a snapshot.
#pragma once

#include "session/plugin_notifier.hpp"
#include "session/recovery/recovery.hpp"
#include "session/recovery/speed_watch.hpp"
#include "session/reload/reload_trial.hpp"

#include <span>

namespace graft::host {

/// Any function that runs the world may quarantine plugins, and may throw WorldLost.
class Supervisor {
public:
    /// The plugins have changed, as from `rollback` ticks ago. Unless `snapshot` is empty, the
    /// world has been repaired, and that is its state now.
    using OnChange = std::function<void(const LoadPlan& loadPlan, std::uint64_t rollback,
                                        const std::string& snapshot)>;

    Supervisor(SupervisorOptions settings, PluginSet plugins, Observer& listener);
    Supervisor(const Supervisor&) = delete;
    Supervisor& operator=(const Supervisor&) = delete;

    /// Loads the plugins, unless they are loaded.
    const Connection& connect();
    /// Throws an Error, and the level in play goes on, if this one cannot begin.
    void begin(const LevelPtr& next, StartState startState);
    /// Runs at least one of the inputs, and says how many. Appends their hashes, if wanted.
    std::size_t step(std::span<const Input> inputs, bool stopsAtFinish,
                     std::vector<std::uint64_t>& hashes);
    /// As far as the history goes. It leaves quarantines, and progress that does not rewind.
    void rewind(std::uint64_t ticks);
    /// Goes back as `rewind` does, or forward again if no tick, edit or reload has come between.
    void seek(std::uint64_t tick);
    /// False, with a notice and the world as it was, if it makes no sense or a plugin fails at it.
    bool edit(const Edit& change);
    /// They hold from now on: in later levels, and in the first tick after a rewind.
    void setSettings(SettingValues values);
    /// Asks about the state now.
    template <class Asked> ResultOf<Asked> query(const Asked& request) {
        return queryAll({request}).template take<Asked>();
    }
    Reply queryAll(const RequestList& list);

    /// A trial, yet to be run, of what the plugin folders hold now.
    [[nodiscard]] ReloadTrial trialOf(std::vector<PluginPtr> found);
    /// Goes on with the plugins that passed a trial.
    void adopt(const ReloadTrial& trial);
    /// Goes on with these plugins, as if they had been loaded `rollback` ticks ago, or else from
    /// the `snapshot` that `onChange` gave.
    void replacePlugins(PluginSet plugins, std::uint64_t rollback,
                        const std::string& snapshot = {});
    /// Quarantines the mod that removed the player, and brings the player back.
    void undoRemoval();
    /// Lets the level go on for a while without a player, since a mod may yet bring one back.
    void tolerateRemoval() { playing.reported.player.tolerate(); }
    /// Ends the world, and forgets its level.
    void abandon();

    [[nodiscard]] const SupervisorOptions& settings() const { return playing.options; }
    [[nodiscard]] const SettingValues& settingValues() const { return playing.settings; }
    [[nodiscard]] const PluginSet& pluginSet() const { return worker.plugins; }
    [[nodiscard]] const LevelPtr& level() const { return playing.file; }
    [[nodiscard]] std::uint64_t tick() const { return level() ? timeline.now() : 0; }
    /// The ticks that count for a time: those in which no plugin had paused the world.
    [[nodiscard]] std::uint64_t levelTime() const {
        return tick() - std::min(tick(), playing.reported.pausedTicks);
    }
    /// As far as `seek` reaches.
    [[nodiscard]] std::uint64_t oldestTick() const { return level() ? timeline.oldest() : 0; }
    [[nodiscard]] std::uint64_t newestTick() const { return level() ? timeline.newest() : 0; }
    [[nodiscard]] bool isFinished() const { return playing.reported.isFinished; }
    [[nodiscard]] PlayerSet players() const { return playing.reported.players; }
    [[nodiscard]] const Progress& progress() const { return playing.reported.progress; }
    /// What a level would begin with now. Starting an unfinished one again undoes what rewinds.
    [[nodiscard]] Progress progressFor(const LevelFile& next) const {
        const bool isRestart = level() && level()->location == next.location && !isFinished() &&
                               !playing.reported.isAtDoor;
        return isRestart ? playing.reported.lastingProgress() : progress();
    }
    [[nodiscard]] const std::shared_ptr<const Frame>& frame() const {
        return playing.reported.frame;
    }
    [[nodiscard]] const AudioName& music() const { return playing.reported.music; }
    /// For `Setup::checkpoint`; 0 if none has been reached.
    [[nodiscard]] std::uint64_t checkpoint() const { return playing.reported.checkpoint; }
    /// Of the ticks since the last call.
    [[nodiscard]] Cues takeCues() { return std::exchange(playing.reported.cues, {}); }
    /// The level that the last tick asked for, once; `step` stops at such a tick.
    [[nodiscard]] std::string takeNextLevel() { return std::exchange(nextLevel, {}); }
    /// A plugin that the level cannot be played without, and has lost. Or, if the level has lost
    /// its player, the loaded plugin that removed it, or else its own. Empty if all is well.
    [[nodiscard]] std::string lostEssential() const;
    /// For however short a time, and whoever removed it.
    [[nodiscard]] bool isPlayerGone() const { return playing.reported.player.isGone(); }
    [[nodiscard]] std::optional<graft_vec2> playerCenter() const {
        return playing.reported.playerCenter;
    }

    OnChange onChange;
    /// While it is set, callbacks are timed. It is told of each run of ticks, and its one frame.
    std::function<void(std::uint32_t ticks, const std::vector<TypeTime>& times)> onTimed;

private:
    [[nodiscard]] LinkOptions watchedLink() const;
    Reply playWithRecovery(Scenario scenario, bool leadsToNow);
    void resume(Route route, RequestList first = {}, std::uint32_t savesEvery = 0);
    [[nodiscard]] bool resumeInPlace(std::uint32_t savesEvery);
    std::size_t runTicks(std::span<const Input> inputs, bool stopsAtFinish,
                         std::vector<std::uint64_t>& hashes);
    std::size_t recoverTicks(const Fault& fault, std::span<const Input> inputs, bool stopsAtFinish,
                             std::vector<std::uint64_t>& hashes);
    void applySettings();
    void applyReply(Reply& reply);
    void announce(std::uint64_t rollback);

    Observer& observer;
    PluginNotifier notifier{observer};
    LevelInPlay playing;
    Timeline& timeline = playing.timeline;
    SpeedWatch speed;
    WorkerProcess worker;
    Recovery recovery{worker, playing, observer};
    std::string nextLevel;
    std::set<std::string> essentialTypes; ///< of every plugin that has been loaded
    std::size_t singleTicks = 0;          ///< to be run one at a time
    bool hasWarnedOfSandbox = false;
};

} // namespace graft::host
