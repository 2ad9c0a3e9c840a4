// Writes the player's progress to the save during play, and restores it for Continue.
#pragma once

#include "app/progress/unmodded_run.hpp"
#include "app/racing/best_runs.hpp"
#include "app/racing/run_log.hpp"
#include "saves/profile.hpp"

#include <algorithm>
#include <mutex>

namespace graft::host {

/// How the last level was finished.
struct Finish {
    AttemptKind attemptKind = AttemptKind::untimed;
    bool isRecord = false;
    std::uint32_t coins = 0;
    std::uint32_t deaths = 0;
};

/// Only for the session's thread. Each function that opens a level throws an Error if it cannot.
class Autosaver {
public:
    Autosaver(SaveStore& store, const LevelLoader& levels)
        : bestRuns(store.warn), saves(store), loader(levels) {}

    /// Plays a level from its start, or what a loaded mod replaces it with.
    void start(Session& session, const LevelPtr& asked);
    /// Starts saving progress in the level that is open already.
    void trackOpenLevel() { isTracking = true; }
    /// Goes on from the continue point. If that is not exactly where the player quit, it
    /// returns the reason.
    [[nodiscard]] std::string resume(Session& session);
    /// Opens a level whose progress is not saved: a backdrop or a playground.
    void openUntracked(Session& session, const LevelPtr& level);

    /// Until another level is opened here, the worlds in play run on somebody else's progress, and
    /// the save gets only what is earned in them.
    void beginVisit(Session& session);

    /// Saves, and goes on with another slot. The level that is open has no part in that one.
    void useSlot(Session& session, int slot);
    void eraseSlot(Session& session, int slot);
    [[nodiscard]] std::shared_ptr<const SaveData> save() const { return saves.get(); }

    /// As `Session::advance`. It saves when something has been gained, and every few seconds.
    void advance(Session& session, std::span<const Input> inputs, bool isSlowed,
                 bool stopsAtFinish);
    /// Saves where the player is now.
    void saveNow(Session& session);

    /// Any thread may ask.
    [[nodiscard]] Finish lastFinish() const {
        const std::scoped_lock lock{finishMutex};
        return finish;
    }

    BestRuns bestRuns;

private:
    struct Attempt {
        void lowerTo(AttemptKind least) { attemptKind = std::max(attemptKind, least); }

        LevelPtr level;
        AttemptKind attemptKind = AttemptKind::unaided;
        std::uint64_t tick = 0;
        std::uint64_t checkpoint = 0; ///< when it was last saved
        bool isOver = false;
    };

    void open(Session& session, const LevelPtr& level, StartState startState, bool isTracked);
    [[nodiscard]] std::string restore(Session& session, const LevelPtr& level,
                                      const ContinuePoint& point);
    void endVisit(Session& session);
    void advanceVisit(Session& session, std::span<const Input> inputs, bool stopsAtFinish);
    void migrate(const Session& session);
    void beginAttempt(Session& session, AttemptKind attemptKind);
    void checkForNewLevel(Session& session);
    void updateProgress(const Supervisor& supervisor);
    [[nodiscard]] ContinuePoint continuePointOf(Supervisor& supervisor);
    void keepPosition(SaveData& save) const;
    [[nodiscard]] bool watchesMods() const;
    void checkForMods(Supervisor& supervisor, const std::string& snapshot);
    void recordFinish(Supervisor& supervisor);
    void keepForRacing(const Supervisor& supervisor, AttemptKind attemptKind);
    void write(const Supervisor& supervisor, const std::function<void(SaveData& save)>& edit);

    SaveStore& saves;
    const LevelLoader& loader;
    bool isTracking = false;
    bool isVisiting = false;
    Attempt attempt;
    UnmoddedRun unmodded;
    RunLog runLog;
    Progress progress;        ///< the world's, with the owners of its flags
    std::string stateAtStart; ///< as in a ContinuePoint, for `progress`
    bool hasNewProgress = false;
    std::uint64_t unsavedTicks = 0;
    mutable std::mutex finishMutex;
    Finish finish;
};

} // namespace graft::host
