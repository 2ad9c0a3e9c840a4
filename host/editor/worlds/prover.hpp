// Finds out whether a level can be finished, and whether each of its gems can be had on the way.
#pragma once

#include "editor/worlds/background_job.hpp"

namespace graft::host::editor {

struct Finding {
    enum class Status { open, searching, found, notFound };

    Status status = Status::open;
    std::string script{}; ///< if it is found
    std::uint64_t ticks = 0;
    std::vector<graft_vec2> trail{}; ///< of the script, or else to where the search stuck
    // Of a search that has not found it.
    std::vector<GridCell> reached{};
    std::optional<GridCell> stuckAt{};
};

struct Proof {
    /// Each once.
    [[nodiscard]] std::vector<std::string> scripts() const;

    Finding goal;
    std::vector<Finding> gems; ///< in the order that they were given
};

struct ProofOrder {
    WorldSetup setup;
    LevelPtr level;
    std::vector<GridCell> gems;
    std::vector<std::string> scripts; ///< to try before any search
    /// A search gives up once it has found no new place for this many ticks. With 0 there is none.
    std::uint64_t patience = 0;
    std::uint64_t seed = 0;

    static constexpr std::uint64_t usualPatience = 400'000;
};

/// It publishes what it has so far. Throws an Error, a Fault or Stopped.
Proof prove(const ProofOrder& order, const std::stop_token& stop,
            const BackgroundJob<Proof>::Publish& publish);

} // namespace graft::host::editor
