// Joins the session to the save: what is played is kept, and what was kept is played again.
#pragma once

#include "app/progress/unmodded_run.hpp"
#include "saves/profile.hpp"

#include <algorithm>
#include <atomic>

namespace graft::host {

/// How the last level was finished.
struct alignas(2) Finish {
    AttemptKind attemptKind = AttemptKind::untimed;
    bool isRecord = false;
};

/// Only for the session's thread. Each function that opens a level throws an Error if it cannot.
class Autosaver {
public:
    Autosaver(SaveStore& store, const LevelLoader& levels) : saves(store), loader(levels) {}

    /// Plays a level from its start.
    void start(Session& session, const LevelPtr& level);
    /// Takes up the level that is open already.
    void adopt() { isCounting = true; }
    /// Goes on from the continue point. Gives why that was not exactly where the player quit, if
    /// so.
    [[nodiscard]] std::string resume(Session& session);
    /// Opens a level in which nothing counts: a backdrop or a playground.
    void visit(Session& session, const LevelPtr& level);

    /// As `Session::advance`. It saves when something has been gained, and every few seconds.
    void advance(Session& session, std::span<const Input> inputs, bool isSlowed,
                 bool stopsAtFinish);
    /// Saves where the player is now.
    void keep(Session& session);

    /// Any thread may ask.
    [[nodiscard]] Finish lastFinish() const { return finish; }

private:
    struct Attempt {
        void lowerTo(AttemptKind least) { attemptKind = std::max(attemptKind, least); }

        LevelPtr level;
        AttemptKind attemptKind = AttemptKind::unaided;
        std::uint64_t tick = 0;
        std::uint64_t checkpoint = 0; ///< when it was last saved
        bool isOver = false;
    };

    void open(Session& session, const LevelPtr& level, StartState startState, bool counts);
    [[nodiscard]] std::string restore(Session& session, const LevelPtr& level,
                                      const ContinuePoint& mark);
    void migrate(const Session& session);
    void beginAttempt(Session& session, AttemptKind attemptKind);
    void noticeNewLevel(Session& session);
    void noticeProgress(const Supervisor& world);
    [[nodiscard]] ContinuePoint continuePointOf(Supervisor& world);
    [[nodiscard]] bool watchesMods() const;
    void checkForMods(Supervisor& world, const std::string& snapshot);
    void recordFinish(Supervisor& world);
    void write(const Supervisor& world, const std::function<void(SaveData& save)>& edit);

    SaveStore& saves;
    const LevelLoader& loader;
    bool isCounting = false;
    Attempt attempt;
    UnmoddedRun unmodded;
    Progress progress; ///< the world's, with the owners of its flags
    bool hasNewProgress = false;
    std::uint64_t unsavedTicks = 0;
    std::atomic<Finish> finish{};
};

} // namespace graft::host
