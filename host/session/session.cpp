#include "session/session.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {

bool isRewinding(const Input& input) {
    return std::ranges::count(input, rewindAction, &Action::name) > 0;
}

bool turnsBack(const Input& input) {
    return isRewinding(input) || std::ranges::any_of(input, [](const Action& action) {
               return action.name == restartAction && action.pressed;
           });
}

Session::Session(const SupervisorOptions& options, PluginSet plugins, Observer& observer,
                 std::uint64_t seed)
    : supervisor(options, std::move(plugins), observer), listener(observer),
      wantsHashes(options.wantsHashes), levelSeed(seed) {
    supervisor.onChange = [this](const LoadPlan& loadPlan, std::uint64_t rollback,
                                 const std::string& snapshot) {
        if (recorded) {
            recorded->addPlugins(loadPlan, rollback, snapshot);
        }
    };
}

void Session::open(const LevelPtr& level, const StartState& startState) {
    supervisor.begin(level, startState);
    hasEdits = hasEdits && startState.keepsPlayer;
    if (firstLevel.empty()) {
        firstLevel = level->location;
        levelSeed = startState.seed;
        setup = startState.setup;
    }
    if (recorded) {
        recorded->steps.emplace_back(
            Recording::LevelChange{level->location, level->hash, startState.keepsPlayer});
    } else if (wantsHashes) {
        recorded = Recording::from(*level, startState, supervisor.pluginSet().loadPlan());
        recorded->startState.settings = supervisor.settingValues();
    }
}

std::size_t Session::advance(std::span<const Input> inputs, bool stopsAtFinish) {
    lastHashes.clear();
    std::size_t done = 0;
    while (done < inputs.size() && !(stopsAtFinish && supervisor.isFinished())) {
        const std::size_t end = done + advanceSome(inputs.subspan(done), stopsAtFinish);
        for (; done < end; ++done, ++updateCount) {
            if (recorded) {
                recorded->addTick(inputs[done], &lastHashes[done]);
            }
        }
        takeDoor();
    }
    return done;
}

bool Session::edit(const Edit& change) {
    bool isMade = true;
    if (const auto* chosen = std::get_if<SetSettings>(&change)) {
        supervisor.setSettings(chosen->values);
    } else {
        isMade = supervisor.edit(change);
        hasEdits = hasEdits || isMade;
    }
    if (isMade && recorded) {
        recorded->steps.emplace_back(change);
    }
    return isMade;
}

void Session::seek(std::uint64_t tick) {
    supervisor.connect(); // which may quarantine a plugin, and that comes first in the recording
    if (recorded) {
        recorded->steps.emplace_back(Recording::Seek{tick});
    }
    supervisor.seek(tick);
}

StartState Session::startOf(const LevelFile& level, bool keepsPlayer) const {
    const bool isFirst = firstLevel.empty() || firstLevel == level.location;
    return {{}, levelSeed, supervisor.progressFor(level), keepsPlayer, isFirst ? setup : Setup{}};
}

void Session::takeDoor() {
    const std::string name = supervisor.takeNextLevel();
    if (name.empty() || !findLevel) {
        return;
    }
    try {
        // The name is a plugin's, and must not have the shell read just any file for it.
        const fs::path path = pathOf(name);
        const auto leadsOut = [&](const fs::path& part) {
            return part == ".." ||
                   (part != "." && leadsElsewhere(supervisor.level()->path.parent_path(), part));
        };
        if (path.has_root_path() || std::any_of(path.begin(), path.end(), leadsOut) ||
            printable(name) != name) {
            throw Error{"a plugin may name only levels beside this one, or the game's"};
        }
        open(versionInUse(findLevel(name, *supervisor.level()), supervisor.connect().plugins()));
    } catch (const Error& error) {
        if (std::exchange(closedDoor, name) != name) {
            listener.notice(Severity::warning, fmt::format("level '{}' cannot be entered: {}",
                                                           printable(name), error.what()));
        }
    }
}

std::size_t Session::advanceSome(std::span<const Input> inputs, bool stopsAtFinish) {
    if (const auto end = std::ranges::find_if(inputs, turnsBack); end != inputs.begin()) {
        return supervisor.step({inputs.begin(), end}, stopsAtFinish, lastHashes);
    }
    if (isRewinding(inputs.front())) {
        supervisor.rewind(rewindSpeed);
    } else {
        supervisor.begin(LevelPtr{supervisor.level()}, startOf(*supervisor.level(), false));
        hasEdits = false;
    }
    if (wantsHashes) {
        lastHashes.push_back(supervisor.query(requests::Hash{}).value);
    }
    return 1;
}

} // namespace graft::host
