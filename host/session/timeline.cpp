#include "session/timeline.hpp"

#include <algorithm>

namespace graft::host {

void Timeline::restart(std::uint64_t tick, std::string snapshot) {
    forgetFuture();
    bytes = snapshot.size();
    inputs.clear();
    keyframes.clear();
    keyframes.push_back({tick, std::move(snapshot)});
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
        inputs.erase(inputs.begin(),
                     inputs.begin() + static_cast<std::ptrdiff_t>(keyframes[1].tick - oldest()));
        bytes -= keyframes.front().snapshot.size();
        keyframes.pop_front();
    }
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

RunRequest Timeline::route(std::uint64_t from, std::uint64_t tick) const {
    const auto start =
        std::find_if(keyframes.rbegin(), keyframes.rend() - 1,
                     [&](const Keyframe& keyframe) { return keyframe.tick <= from; });
    RunRequest request;
    request.beginning.emplace().snapshot = start->snapshot;
    request.inputs.assign(inputs.begin() + static_cast<std::ptrdiff_t>(start->tick - oldest()),
                          inputs.begin() + static_cast<std::ptrdiff_t>(tick - oldest()));
    return request;
}

} // namespace graft::host
