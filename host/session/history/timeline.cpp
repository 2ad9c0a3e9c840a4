#include "session/history/timeline.hpp"

#include <algorithm>

namespace graft::host {

void Timeline::restart(std::uint64_t tick, std::string snapshot, std::optional<StartState> fresh) {
    forgetFuture();
    oldStarts.clear();
    oldInputs.clear();
    if (fresh) {
        oldStarts.push_back({tick, std::move(*fresh)});
    }
    bytes = snapshot.size();
    inputs.clear();
    keyframes.clear();
    keyframes.push_back({tick, std::move(snapshot)});
}

void Timeline::replacePresent(std::string snapshot) {
    forgetFuture();
    addKeyframe(std::move(snapshot));
    while (keyframes.size() > 1) {
        retireOldest();
    }
}

void Timeline::addTick(const Input& input) {
    forgetFuture();
    inputs.push_back(input);
}

void Timeline::addKeyframe(std::string snapshot) {
    const std::uint64_t tick = now();
    bytes += snapshot.size();
    keyframes.push_back({tick, std::move(snapshot)});
    if (const auto before = keyframes.end() - 2; before->tick == tick) {
        bytes -= before->snapshot.size();
        keyframes.erase(before);
    }
    while (keyframes.size() > 1 &&
           (!keepsHistory || bytes > memoryBudget || keyframes[1].tick + rewindableTicks <= tick)) {
        retireOldest();
    }
}

void Timeline::retireOldest() {
    constexpr std::uint64_t longestKept = 10 * 60 * GRAFT_TICKS_PER_SECOND;
    constexpr std::size_t largestKept = std::size_t{1} << 20U;
    const auto end = inputs.begin() + static_cast<std::ptrdiff_t>(keyframes[1].tick - oldest());
    std::move(inputs.begin(), end, std::back_inserter(oldInputs));
    inputs.erase(inputs.begin(), end);
    Keyframe& retired = keyframes.front();
    bytes -= retired.snapshot.size();
    if (retired.snapshot.size() <= largestKept || oldStarts.empty()) {
        oldStarts.push_back({retired.tick, {}});
        oldStarts.back().startState.snapshot = std::move(retired.snapshot);
    }
    keyframes.pop_front();

    for (std::size_t i = oldStarts.size() - 1; i-- > 1;) {
        if (oldStarts[i + 1].tick - oldStarts[i - 1].tick <= oldest() - oldStarts[i + 1].tick) {
            oldStarts.erase(oldStarts.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
    while (!oldStarts.empty() && oldStarts.front().tick + longestKept < oldest()) {
        oldStarts.pop_front();
    }
    const std::uint64_t needed = oldStarts.empty() ? 0 : oldest() - oldStarts.front().tick;
    oldInputs.erase(oldInputs.begin(), oldInputs.end() - static_cast<std::ptrdiff_t>(needed));
}

void Timeline::cutAfter(std::uint64_t tick) {
    seek(tick);
    forgetFuture();
}

void Timeline::seek(std::uint64_t tick) {
    for (; now() > tick; inputs.pop_back()) {
        futureInputs.push_front(std::move(inputs.back()));
    }
    for (; now() < tick; futureInputs.pop_front()) {
        inputs.push_back(std::move(futureInputs.front()));
    }
    for (; keyframes.back().tick > tick; keyframes.pop_back()) {
        bytes -= keyframes.back().snapshot.size();
        futureKeyframes.push_front(std::move(keyframes.back()));
    }
    while (!futureKeyframes.empty() && futureKeyframes.front().tick <= tick) {
        bytes += futureKeyframes.front().snapshot.size();
        keyframes.push_back(std::move(futureKeyframes.front()));
        futureKeyframes.pop_front();
    }
}

void Timeline::forgetFuture() {
    futureKeyframes.clear();
    futureInputs.clear();
}

std::uint64_t Timeline::ticksToNextKeyframe() const {
    // Rewinding across a reload replays old inputs with new code, so keep those stretches short
    // where snapshots are cheap.
    constexpr std::size_t cheap = std::size_t{1} << 17U;
    const std::uint64_t interval =
        keepsHistory && keyframes.back().snapshot.size() < cheap ? 10 : GRAFT_TICKS_PER_SECOND;
    return interval - now() % interval;
}

Route Timeline::route(std::uint64_t from, std::uint64_t tick) const {
    const auto start =
        std::find_if(keyframes.rbegin(), keyframes.rend() - 1,
                     [&](const Keyframe& keyframe) { return keyframe.tick <= from; });
    Route result;
    result.start.snapshot = start->snapshot;
    result.inputs.assign(inputs.begin() + static_cast<std::ptrdiff_t>(start->tick - oldest()),
                         inputs.begin() + static_cast<std::ptrdiff_t>(tick - oldest()));
    return result;
}

std::vector<Route> Timeline::routesToNow() const {
    std::vector<Route> routes{routeToNow()};
    const auto isFarEnough = [&](std::uint64_t tick) {
        return now() - tick >=
               std::max<std::size_t>(4 * routes.back().inputs.size(), GRAFT_TICKS_PER_SECOND / 2);
    };
    for (auto keyframe = keyframes.rbegin() + 1; keyframe != keyframes.rend(); ++keyframe) {
        if (isFarEnough(keyframe->tick) || (oldStarts.empty() && keyframe->tick == oldest())) {
            routes.push_back(route(keyframe->tick, now()));
        }
    }
    for (auto start = oldStarts.rbegin(); start != oldStarts.rend(); ++start) {
        if (isFarEnough(start->tick) || start + 1 == oldStarts.rend()) {
            Route& result = routes.emplace_back();
            result.start = start->startState;
            result.inputs.assign(oldInputs.end() -
                                     static_cast<std::ptrdiff_t>(oldest() - start->tick),
                                 oldInputs.end());
            result.inputs.insert(result.inputs.end(), inputs.begin(), inputs.end());
        }
    }
    return routes;
}

} // namespace graft::host
