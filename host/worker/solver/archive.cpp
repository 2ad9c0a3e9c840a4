#include "worker/solver/archive.hpp"

#include <algorithm>
#include <cmath>

namespace graft::host::searching {
namespace {

// In cells of distance.
constexpr int penaltyPerTry = 4;
constexpr int airPenalty = 5;

double valueIn(const Milestones& milestones, std::uint64_t id) {
    const auto found = milestones.find(id);
    return found != milestones.end() ? found->second : 0;
}

// Time within the stage counts most, since a switch may be about to spring back.
auto costOf(const Waypoint& waypoint) {
    return std::tuple{waypoint.deaths, waypoint.tick - waypoint.stageTick, waypoint.tick};
}

} // namespace

Archive::Archive(const Terrain& terrain, std::vector<Landmark> found,
                 const std::vector<SavedFlag>& required)
    : landmarks(std::move(found)), nearestEver(landmarks.size(), std::numeric_limits<int>::max()) {
    for (const Landmark& landmark : landmarks) {
        fields.emplace_back(terrain, landmark.cells);
    }
    for (const SavedFlag& flag : required) {
        wanted[idOf(flag.name)] = flag.value;
    }
}

std::uint32_t Archive::stageOf(const Milestones& milestones) {
    const auto [found, isNew] =
        stageNumbers.try_emplace(milestones, static_cast<std::uint32_t>(stages.size()));
    if (isNew) {
        Stage stage{milestones};
        for (const auto& [id, value] : milestones) {
            const int steps = static_cast<int>(std::clamp(std::abs(value), 1.0, 12.0));
            stage.depth += wanted.contains(id) ? 3 * steps : steps;
        }
        stages.push_back(std::move(stage));
    }
    return found->second;
}

void Archive::noteChange(std::uint32_t fromStage, std::uint32_t toStage) {
    Stage& from = stages[fromStage];
    from.isTemporary = from.isTemporary || stages[toStage].depth < from.depth;
}

std::size_t Archive::missingIn(const Stage& stage) const {
    return static_cast<std::size_t>(std::ranges::count_if(wanted, [&](const auto& flag) {
        return valueIn(stage.milestones, flag.first) < flag.second;
    }));
}

void Archive::addObjectives(std::uint32_t stage) {
    const auto open = [&](std::size_t landmark, double weight) {
        stages[stage].objectives.push_back(objectives.size());
        objectives.push_back({landmark, stage, weight});
    };
    deepest = std::max(deepest, stages[stage].depth);
    open(Objective::anythingNew, 2);
    bool seeksRequired = false;
    for (std::size_t i = 1; i < landmarks.size(); ++i) {
        const Landmark& landmark = landmarks[i];
        const double now = valueIn(stages[stage].milestones, landmark.flag);
        if (isRequired(landmark) ? now < wanted[landmark.flag] : now != landmark.value) {
            open(i, isRequired(landmark) ? 6 : 1);
            seeksRequired = seeksRequired || isRequired(landmark);
        }
    }
    open(0, seeksRequired ? 1 : 6);
}

std::uint64_t Archive::keyOf(const Waypoint& waypoint) {
    const Observation& seen = waypoint.observation;
    const std::uint64_t cell = static_cast<std::uint64_t>(seen.cell.column) << 32U |
                               static_cast<std::uint64_t>(seen.cell.row) << 1U |
                               (seen.isGrounded ? 1U : 0U);
    return scramble(scramble(seen.surroundings, waypoint.stage), cell);
}

int Archive::scoreOf(const Objective& objective, const Place& place) const {
    if (objective.landmark == Objective::anythingNew) {
        return place.isGrounded ? place.penalty : 3 * airPenalty + 4 * place.penalty;
    }
    return fields[objective.landmark].at(place.cell) +
           (place.isGrounded ? place.penalty : airPenalty + 4 * place.penalty);
}

void Archive::addPlace(const Waypoint& waypoint) {
    const Observation& seen = waypoint.observation;
    const auto number = static_cast<std::int64_t>(places.size());
    placeNumbers[keyOf(waypoint)] = places.size();
    places.push_back({seen.cell, seen.isGrounded});
    if (stages[waypoint.stage].objectives.empty()) {
        addObjectives(waypoint.stage);
    }
    const bool isNewGround =
        seen.isGrounded && cellsStoodIn.emplace(seen.cell.column, seen.cell.row).second;
    const bool isNewSurroundings =
        stages[waypoint.stage].surroundings.insert(seen.surroundings).second;
    for (const std::size_t index : stages[waypoint.stage].objectives) {
        Objective& objective = objectives[index];
        objective.queue.emplace(scoreOf(objective, places.back()), -number);
        if (objective.landmark == Objective::anythingNew) {
            objective.staleness *= isNewGround || isNewSurroundings ? 0.5 : 0.98;
        } else if (const int distance = fields[objective.landmark].at(seen.cell);
                   distance < objective.nearest) {
            objective.nearest = distance;
            // Getting as near as another stage did counts for less than getting nearer than ever.
            int& record = nearestEver[objective.landmark];
            objective.staleness *= distance < record ? 0 : 0.7;
            record = std::min(record, distance);
        }
    }
}

// While a timed switch is on, a place that is reached sooner than before counts as new.
void Archive::refresh(std::size_t place, const Waypoint& waypoint) {
    constexpr std::uint32_t leastGain = 6;
    const auto isAsQuick = [&](std::uint32_t other) {
        return kept[other].tick - kept[other].stageTick <
               waypoint.tick - waypoint.stageTick + leastGain;
    };
    if (places[place].penalty == 0 || std::ranges::any_of(places[place].waypoints, isAsQuick)) {
        return;
    }
    places[place].penalty = 0;
    for (const std::size_t index : stages[waypoint.stage].objectives) {
        Objective& objective = objectives[index];
        objective.queue.emplace(scoreOf(objective, places[place]),
                                -static_cast<std::int64_t>(place));
        objective.staleness *= 0.95;
    }
}

bool Archive::store(const Waypoint& waypoint, std::uint32_t number) {
    constexpr std::size_t mostOnGround = 24;
    constexpr std::size_t mostInAir = 6;
    if (isNewPlace(waypoint)) {
        addPlace(waypoint);
    }
    if (stages[waypoint.stage].isTemporary) {
        refresh(placeNumbers[keyOf(waypoint)], waypoint);
    }
    Place& place = places[placeNumbers[keyOf(waypoint)]];
    std::vector<std::uint32_t>& held = place.waypoints;
    const auto isAlike = [&](std::uint32_t other) {
        return kept[other].observation.detail == waypoint.observation.detail;
    };
    if (const auto alike = std::ranges::find_if(held, isAlike); alike != held.end()) {
        // One that has been tried often may always fail, for a reason that `detail` does not show.
        if (costOf(waypoint) >= costOf(kept[*alike]) && kept[*alike].tries < 8) {
            return false;
        }
        *alike = number;
    } else if (held.size() < (place.isGrounded ? mostOnGround : mostInAir)) {
        held.push_back(number);
    } else {
        // The cheapest stays; of the rest, the most tried makes room.
        const auto cost = [&](std::uint32_t other) { return costOf(kept[other]); };
        std::iter_swap(held.begin(), std::ranges::min_element(held, {}, cost));
        const auto mostTried =
            std::ranges::max_element(held.begin() + 1, held.end(), {},
                                     [&](std::uint32_t other) { return kept[other].tries; });
        if (kept[*mostTried].tries == 0 && costOf(waypoint) >= cost(held.front())) {
            return false;
        }
        *mostTried = number;
    }
    return true;
}

bool Archive::offer(const Waypoint& waypoint) {
    if (!store(waypoint, static_cast<std::uint32_t>(kept.size()))) {
        return false;
    }
    kept.push_back(waypoint);
    return true;
}

std::size_t Archive::chooseObjective(RandomSource& random) const {
    const auto weightOf = [&](const Objective& objective) {
        const int behind = std::min(deepest - stages[objective.stage].depth, 6);
        return objective.weight / (objective.staleness + 10) /
               (1U << static_cast<unsigned>(behind));
    };
    double total = 0;
    for (const Objective& objective : objectives) {
        total += weightOf(objective);
    }
    double left = random.fraction() * total;
    std::size_t index = 0;
    for (; index + 1 < objectives.size(); ++index) {
        left -= weightOf(objectives[index]);
        if (left < 0) {
            break;
        }
    }
    return index;
}

std::uint32_t Archive::chooseWaypoint(const Place& place, RandomSource& random) const {
    const std::vector<std::uint32_t>& held = place.waypoints;
    if (random.chance(place.penalty < 3 * penaltyPerTry ? 0.7 : 0.25)) {
        return std::ranges::min(held, {}, [&](std::uint32_t one) { return costOf(kept[one]); });
    }
    const std::uint32_t first = held[random.below(held.size())];
    const std::uint32_t second = held[random.below(held.size())];
    return std::tie(kept[first].deaths, kept[first].tries) <=
                   std::tie(kept[second].deaths, kept[second].tries)
               ? first
               : second;
}

Archive::Choice Archive::choose(RandomSource& random) {
    lastObjective = chooseObjective(random);
    Objective& objective = objectives[lastObjective];
    ++objective.staleness;
    // The queue cannot update an entry, so a stale score is corrected when it reaches the top.
    while (true) {
        const auto [score, negated] = objective.queue.top();
        lastPlace = static_cast<std::size_t>(-negated);
        const int now = scoreOf(objective, places[lastPlace]);
        if (now == score) {
            break;
        }
        objective.queue.pop();
        objective.queue.emplace(now, negated);
    }
    const std::uint32_t waypoint = chooseWaypoint(places[lastPlace], random);
    places[lastPlace].penalty += penaltyPerTry;
    ++kept[waypoint].tries;
    return {waypoint,
            objective.landmark == Objective::anythingNew ? nullptr : &fields[objective.landmark]};
}

void Archive::penalizeLastChoice() {
    Place& place = places[lastPlace];
    place.penalty += place.isGrounded ? 0 : penaltyPerTry;
}

void Archive::forgetNoise(const StateFeatures& features) {
    const auto isNoise = [&](const auto& milestone) { return features.isNoise(milestone.first); };
    if (std::ranges::none_of(stages, [&](const Stage& stage) {
            return std::ranges::any_of(stage.milestones, isNoise);
        })) {
        return;
    }
    std::vector<std::uint32_t> renumbered;
    stageNumbers.clear();
    for (Stage& stage : std::exchange(stages, {})) {
        std::erase_if(stage.milestones, isNoise);
        renumbered.push_back(stageOf(stage.milestones));
    }
    for (Waypoint& waypoint : kept) {
        waypoint.stage = renumbered[waypoint.stage];
    }
    objectives.clear();
    placeNumbers.clear();
    deepest = 0;
    for (const Place& old : std::exchange(places, {})) {
        for (const std::uint32_t number : old.waypoints) {
            store(kept[number], number);
        }
        int& penalty = places[placeNumbers[keyOf(kept[old.waypoints.front()])]].penalty;
        penalty = std::max(penalty, old.penalty);
    }
}

const Waypoint& Archive::furthest() const {
    const auto rank = [&](const Place& place) {
        const Stage& stage = stages[kept[place.waypoints.front()].stage];
        std::size_t aim = 0;
        for (std::size_t i = 1; i < landmarks.size() && aim == 0; ++i) {
            const std::uint64_t flag = landmarks[i].flag;
            aim = isRequired(landmarks[i]) && valueIn(stage.milestones, flag) < wanted.at(flag) ? i
                                                                                                : 0;
        }
        return std::tuple{missingIn(stage), !place.isGrounded, fields[aim].at(place.cell),
                          -stage.depth};
    };
    const Place& best = *std::ranges::min_element(places, {}, rank);
    return kept[std::ranges::min(best.waypoints, {},
                                 [&](std::uint32_t one) { return costOf(kept[one]); })];
}

bool Archive::hasEverMet(const SavedFlag& flag) const {
    return std::ranges::any_of(stages, [&](const Stage& stage) {
        return valueIn(stage.milestones, idOf(flag.name)) >= flag.value;
    });
}

} // namespace graft::host::searching
