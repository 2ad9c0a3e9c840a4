// The states that a search has reached, and the choice of which one to explore next.
//
// A stage is a set of milestones. A place is a cell in a stage, and keeps a few states that differ
// in detail. In each stage there is an objective for each landmark still to be touched, and one for
// reaching any new place. Tries go to the objectives that have made progress lately, and within an
// objective to the place that is nearest its landmark and least tried.
#pragma once

#include "worker/solver/distance_field.hpp"
#include "worker/solver/object_probe.hpp"
#include "worker/solver/random_player.hpp"
#include "worker/solver/state_features.hpp"

#include <queue>

namespace graft::host::searching {

/// A state, stored as the way to reach it: the first ticks of a try that began at another state.
struct Waypoint {
    std::uint32_t attempt = 0;
    std::uint32_t length = 0;
    std::uint32_t tick = 0;
    std::uint32_t stageTick = 0; ///< when its milestones last changed
    std::uint32_t deaths = 0;
    std::uint32_t stage = 0;
    Observation observation{};
    std::uint32_t tries = 0;
};

class Archive {
public:
    struct Choice {
        std::uint32_t waypoint = 0;
        const DistanceField* guide = nullptr;
    };

    Archive(const Terrain& terrain, std::vector<Landmark> found,
            const std::vector<SavedFlag>& required);

    [[nodiscard]] std::uint32_t stageOf(const Milestones& milestones);
    [[nodiscard]] const Milestones& milestonesOf(std::uint32_t stage) const {
        return stages[stage].milestones;
    }

    void noteChange(std::uint32_t fromStage, std::uint32_t toStage);

    [[nodiscard]] bool isNewPlace(const Waypoint& waypoint) const {
        return !placeNumbers.contains(keyOf(waypoint));
    }
    /// Keeps the waypoint, or gives false if the archive already has one that is as good.
    bool offer(const Waypoint& waypoint);
    [[nodiscard]] Choice choose(RandomSource& random);
    /// The last choice led straight to a death.
    void penalizeLastChoice();
    /// Joins the stages that differ only by noise.
    void forgetNoise(const StateFeatures& features);

    [[nodiscard]] const std::vector<Waypoint>& waypoints() const { return kept; }
    [[nodiscard]] std::size_t placeCount() const { return places.size(); }
    /// The nearest to a required flag that is missing, or else to the finish.
    [[nodiscard]] const Waypoint& furthest() const;
    [[nodiscard]] bool hasEverMet(const SavedFlag& flag) const;

private:
    struct Place {
        GridCell cell;
        bool isGrounded = false;
        std::vector<std::uint32_t> waypoints{};
        int penalty = 0; ///< grows with each try from here
    };
    struct Objective {
        static constexpr std::size_t anythingNew = ~std::size_t{0};
        /// Score, and the place's number negated, so that the newest wins a tie.
        using Entry = std::pair<int, std::int64_t>;

        std::size_t landmark = anythingNew;
        std::uint32_t stage = 0;
        double weight = 1;
        int nearest = std::numeric_limits<int>::max();
        double staleness = 0; ///< tries since it got anywhere
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue{};
    };
    struct Stage {
        Milestones milestones;
        int depth = 0;
        bool isTemporary = false; ///< it has been seen to end by itself, as a timed switch does
        std::vector<std::size_t> objectives{};
        std::set<std::uint64_t> surroundings{};
    };

    [[nodiscard]] static std::uint64_t keyOf(const Waypoint& waypoint);
    [[nodiscard]] int scoreOf(const Objective& objective, const Place& place) const;
    [[nodiscard]] std::size_t missingIn(const Stage& stage) const;
    [[nodiscard]] bool isRequired(const Landmark& landmark) const {
        return wanted.contains(landmark.flag);
    }
    void addObjectives(std::uint32_t stage);
    void addPlace(const Waypoint& waypoint);
    void refresh(std::size_t place, const Waypoint& waypoint);
    bool store(const Waypoint& waypoint, std::uint32_t number);
    [[nodiscard]] std::size_t chooseObjective(RandomSource& random) const;
    [[nodiscard]] std::uint32_t chooseWaypoint(const Place& place, RandomSource& random) const;

    std::vector<Landmark> landmarks;
    std::vector<DistanceField> fields; ///< for each landmark
    std::vector<int> nearestEver;      ///< to each landmark, in any stage
    Milestones wanted;
    std::vector<Waypoint> kept;
    std::vector<Stage> stages;
    std::map<Milestones, std::uint32_t> stageNumbers;
    std::vector<Place> places;
    std::unordered_map<std::uint64_t, std::size_t> placeNumbers;
    std::set<std::pair<int, int>> cellsStoodIn;
    std::vector<Objective> objectives;
    int deepest = 0;
    std::size_t lastObjective = 0;
    std::size_t lastPlace = 0;
};

} // namespace graft::host::searching
