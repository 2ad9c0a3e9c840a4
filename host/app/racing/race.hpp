// Finds the ghosts of one level and replays them ahead of the player, on a thread of its own.
#pragma once

#include "app/racing/best_runs.hpp"
#include "app/racing/ghost.hpp"
#include "os/folders.hpp"
#include "session/observer.hpp"

#include <atomic>
#include <set>
#include <thread>

namespace graft::host {

/// Who is to race, and where.
struct RacePlan {
    LevelPtr level;
    std::vector<PluginPtr> plugins;
    std::vector<fs::path> named; ///< on the command line
    fs::path ownFolder;          ///< empty if the player's best run stays out
    fs::path friendsFolder;      ///< likewise
    friend bool operator==(const RacePlan&, const RacePlan&) = default;
};

/// What the races so far have learnt, so that a file is read only for its own levels, and a
/// problem is told once.
struct GhostFileNotes {
    struct Note {
        std::optional<FileStamp> stamp;
        std::vector<Recording::LevelChange> levels; ///< none if it cannot be read
    };

    std::mutex mutex;
    std::map<fs::path, Note> files;
    std::set<std::string> told;
};

class Race {
public:
    /// Returns at once. All but the plan must outlive it.
    Race(RacePlan chosen, const Folders& gameFolders, const BestRuns& ownRuns,
         GhostFileNotes& knownFiles, Observer& listener);

    /// Adds each ghost that has come as far as `time`. It never waits for a world.
    void draw(DisplayList& list, std::uint64_t time, double lead);

    /// Only destroying it waits for the thread, and not once that `isIdle`.
    void stop() { thread.request_stop(); }
    /// Every ghost has been replayed to its end, or it has stopped.
    [[nodiscard]] bool isIdle() const { return isDone; }

    const RacePlan plan;

private:
    struct Entrant;
    struct Runner;

    void run(const std::stop_token& stop);
    [[nodiscard]] std::deque<Entrant> entrants() const;
    [[nodiscard]] std::optional<Recording> readIfOfLevel(const Entrant& entrant,
                                                         const std::stop_token& stop);
    [[nodiscard]] std::unique_ptr<Runner> admit(const Entrant& entrant,
                                                const std::stop_token& stop);
    [[nodiscard]] bool advance(Runner& runner, const std::stop_token& stop);
    void tell(const std::string& problem, const std::stop_token& stop);

    const Folders& folders;
    const BestRuns& bestRuns;
    GhostFileNotes& notes;
    Observer& observer;
    std::size_t ownPlaces = 1; ///< that are left in the race
    std::size_t friendsPlaces = 3;
    std::mutex mutex;
    std::vector<std::shared_ptr<Ghost>> ghosts;
    std::atomic<std::uint64_t> playersTime = 0;
    std::atomic<bool> isDone = false;
    std::jthread thread;
};

} // namespace graft::host
