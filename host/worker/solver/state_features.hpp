// The features by which a search tells one state of a world from another, without knowing any type.
#pragma once

#include "worker/solver/search_world.hpp"

#include <set>

namespace graft::host::searching {

/// What has been achieved: flags, and how far objects' counters have moved, such as a boss's hits.
using Milestones = std::map<std::uint64_t, double>;

struct Observation {
    GridCell cell;
    bool isGrounded = false;
    std::uint64_t surroundings =
        0;                    ///< loose things at hand, and the states of unique things nearby
    std::uint64_t detail = 0; ///< speed, abilities, and what is going on nearby
    std::optional<GridCell> pointOfInterest{}; ///< the nearest loose or unique thing
};

/// Whether the flag only keeps a score, as coins and deaths do, and so unlocks nothing.
[[nodiscard]] bool isScoreFlag(std::uint64_t flag);

/// Every flag and whole-number field is a milestone until it proves to be noise: a flag by taking
/// many values, and a field by that or by going both up and down, as timers and phases do.
class StateFeatures {
public:
    StateFeatures(const SearchWorld& watched, std::set<std::uint64_t> knownNoise);

    /// After the world has been set back to a state that had these.
    void resume(const Milestones& reached);
    /// Takes in what has changed since the last call.
    const Milestones& milestones();
    [[nodiscard]] Observation observation() const;

    [[nodiscard]] bool isNoise(std::uint64_t milestone) const { return noise.contains(milestone); }
    [[nodiscard]] std::size_t noiseCount() const { return noise.size(); }

private:
    struct Counter {
        const TypeInfo* type = nullptr;
        const Field* field = nullptr;
        std::uint64_t id = 0;
        bool hasRisen = false;
        bool hasFallen = false;
        std::vector<std::pair<graft_handle, std::int64_t>> last{}; ///< by index in the pool
    };

    /// The sum of its changes in all objects since the last reading.
    std::int64_t read(Counter& counter) const;
    void note(std::uint64_t id, double value);
    [[nodiscard]] double gemsFound() const;
    [[nodiscard]] std::uint64_t abilities() const;

    const SearchWorld& searchWorld;
    std::vector<Counter> counters;
    std::vector<bool> isActor; ///< by type: the level has just one, which counts something
    std::map<std::uint64_t, std::set<double>> valuesSeen;
    std::set<std::uint64_t> noise;
    Milestones current;
    double gems = 0; ///< at the last reading
};

} // namespace graft::host::searching
