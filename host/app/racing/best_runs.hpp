// The recordings that a save slot keeps: each level's best runs, and the attempt to continue.
#pragma once

#include "saves/durable_file.hpp"
#include "saves/save_data.hpp"
#include "session/replay/recording.hpp"

#include <future>

namespace graft::host {

/// For any thread. It writes on other threads, in order. With an empty folder nothing is kept.
class BestRuns {
public:
    explicit BestRuns(WarningHandler onWarning) : warn(std::move(onWarning)) {}
    BestRuns(const BestRuns&) = delete;
    BestRuns& operator=(const BestRuns&) = delete;
    ~BestRuns() { waitForWrites(); }

    /// Keeps it unless a run of its kind through the same level is as fast. It must have a `time`.
    void offer(const fs::path& folder, Recording run, AttemptKind attemptKind);
    /// The files that there are for a level, the unaided run's first. Waits for the writes so far.
    [[nodiscard]] std::vector<fs::path> filesOf(const fs::path& folder,
                                                const std::string& level) const;

    /// With nothing, the one that is kept is removed.
    void keepUnfinished(const fs::path& folder, std::optional<Recording> run);
    [[nodiscard]] std::optional<Recording> unfinished(const fs::path& folder) const;

    void waitForWrites() const;

private:
    void writeLater(std::function<void()> write);

    WarningHandler warn;
    std::string lastFailure; ///< for the writes
    mutable std::mutex mutex;
    std::shared_future<void> lastWrite;
};

} // namespace graft::host
