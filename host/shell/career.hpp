// Joins the session to the save: what is played is kept, and what was kept is played again.
#pragma once

#include "saves/profile.hpp"
#include "shell/unmodded_run.hpp"

#include <algorithm>
#include <atomic>

namespace graft::host {

/// How the last level was finished.
struct alignas(2) Finish {
    Merit merit = Merit::untimed;
    bool isRecord = false;
};

/// Only for the engine's thread. Each function that opens a level throws an Error if it cannot.
class Career {
public:
    Career(SaveStore& store, const LevelShelf& levels) : saves(store), shelf(levels) {}

    /// Plays a level from its start.
    void start(Session& session, const LevelPtr& level);
    /// Takes up the level that is open already.
    void adopt() { isCounting = true; }
    /// Goes on from the bookmark. Gives why that was not exactly where the player quit, if so.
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
        void lowerTo(Merit least) { merit = std::max(merit, least); }

        LevelPtr level;
        Merit merit = Merit::unaided;
        std::uint64_t tick = 0;
        std::uint64_t checkpoint = 0; ///< when it was last saved
        bool isOver = false;
    };

    void open(Session& session, const LevelPtr& level, Beginning beginning, bool counts);
    [[nodiscard]] std::string restore(Session& session, const LevelPtr& level,
                                      const Bookmark& mark);
    void migrate(const Session& session);
    void beginAttempt(Session& session, Merit merit);
    void noticeNewLevel(Session& session);
    void noticeProgress(const Supervisor& world);
    [[nodiscard]] Bookmark bookmarkOf(Supervisor& world);
    [[nodiscard]] bool watchesMods() const;
    void checkForMods(Supervisor& world, const std::string& snapshot);
    void recordFinish(Supervisor& world);
    void write(const Supervisor& world, const std::function<void(SaveData& save)>& edit);

    SaveStore& saves;
    const LevelShelf& shelf;
    bool isCounting = false;
    Attempt attempt;
    UnmoddedRun unmodded;
    Progress progress; ///< the world's, with the owners of its flags
    bool hasNewProgress = false;
    std::uint64_t unsavedTicks = 0;
    std::atomic<Finish> finish{};
};

} // namespace graft::host
