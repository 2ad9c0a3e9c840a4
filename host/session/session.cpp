#include "session/session.hpp"

#include <algorithm>

namespace graft::host {

bool isRewinding(const Input& input) {
    return std::any_of(input.begin(), input.end(),
                       [](const Action& action) { return action.name == rewindAction; });
}

bool turnsBack(const Input& input) {
    return isRewinding(input) || std::any_of(input.begin(), input.end(), [](const Action& action) {
               return action.name == restartAction && action.pressed;
           });
}

Session::Session(const SupervisorOptions& options, Roster plugins, Observer& observer,
                 std::uint64_t seed)
    : world(options, std::move(plugins), observer), wantsHashes(options.wantsHashes),
      levelSeed(seed) {
    world.onChange = [this](const Lineup& lineup, std::uint64_t rollback) {
        if (recorded) {
            recorded->addPlugins(lineup, rollback);
        }
    };
}

void Session::open(const LevelPtr& level, bool keepsPlayer) {
    open(level, {{}, levelSeed, world.progress(), keepsPlayer});
}

void Session::open(const LevelPtr& level, const Beginning& beginning) {
    world.begin(level, beginning);
    levelSeed = beginning.seed;
    if (recorded) {
        recorded->steps.emplace_back(
            Recording::LevelChange{level->location, level->hash, beginning.keepsPlayer});
    } else if (wantsHashes) {
        recorded = Recording::from(*level, beginning, world.roster().lineup());
    }
}

std::size_t Session::advance(std::span<const Input> inputs, bool stopsAtFinish) {
    lastHashes.clear();
    std::size_t done = 0;
    while (done < inputs.size() && !(stopsAtFinish && world.isFinished())) {
        const std::size_t end = done + advanceSome(inputs.subspan(done), stopsAtFinish);
        for (; done < end; ++done, ++updateCount) {
            if (recorded) {
                recorded->addTick(inputs[done], &lastHashes[done]);
            }
        }
    }
    return done;
}

std::size_t Session::advanceSome(std::span<const Input> inputs, bool stopsAtFinish) {
    if (const auto end = std::find_if(inputs.begin(), inputs.end(), turnsBack);
        end != inputs.begin()) {
        return world.step({inputs.begin(), end}, stopsAtFinish, lastHashes);
    }
    if (isRewinding(inputs.front())) {
        world.rewind(rewindSpeed);
    } else {
        world.begin(LevelPtr{world.level()}, {{}, levelSeed, world.progress(), false});
    }
    if (wantsHashes) {
        lastHashes.push_back(world.query({.hashes = true}).hashes.back());
    }
    return 1;
}

} // namespace graft::host
