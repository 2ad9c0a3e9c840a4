#include "app/racing/run_log.hpp"

#include "app/racing/ghost_file.hpp"

namespace graft::host {

void RunLog::begin(const Supervisor& played, StartState from) {
    const LoadPlan loadPlan = played.pluginSet().loadPlan();
    from.settings = played.settingValues();
    recording = Recording::from(*played.level(), from, loadPlan);
    ticks = 0;
    plugins = loadPlan.loadOrder;
}

void RunLog::resume(const Supervisor& played, std::optional<Recording> earlier) {
    recording = std::move(earlier);
    ticks = 0;
    plugins = played.pluginSet().loadPlan().loadOrder;
    if (!recording) {
        return;
    }
    bool isSame = recording->level.hash == played.level()->hash;
    for (const Recording::Step& step : recording->steps) {
        const auto* held = std::get_if<Recording::Ticks>(&step);
        isSame = isSame && held != nullptr && held->count > 0 && held->hashes.empty();
        ticks += isSame ? held->count : 0;
    }
    if (!isSame || ticks != played.tick()) {
        recording.reset();
    }
}

void RunLog::follow(const Supervisor& played, std::span<const Input> inputs) {
    if (!recording) {
        return;
    }
    for (const Input& input : inputs) {
        if (!isRewinding(input)) {
            recording->addTick(input, nullptr);
            ++ticks;
            continue;
        }
        for (std::uint64_t i = 0; i < Session::rewindSpeed && ticks > played.oldestTick(); ++i) {
            dropLastTick();
        }
    }
    if (ticks != played.tick() || ticks > longestGhost) {
        recording.reset();
    }
}

void RunLog::dropLastTick() {
    --ticks;
    if (recording && --std::get<Recording::Ticks>(recording->steps.back()).count == 0) {
        recording->steps.pop_back();
    }
}

std::optional<Recording> RunLog::recordingOf(const Supervisor& played) const {
    const bool leadsHere = recording && ticks == played.tick() &&
                           recording->startState.settings == played.settingValues() &&
                           plugins == played.pluginSet().loadPlan().loadOrder;
    return leadsHere ? recording : std::nullopt;
}

} // namespace graft::host
