#include "session/session.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {

std::vector<std::string> actionNames(const Connection& world) {
    std::vector<std::string> names{"left",    "right",  "up",    "down",         "jump",
                                   "confirm", "cancel", "retry", "respawnAtOnce"};
    names.emplace_back(restartAction);
    for (const ActionInfo& action : world.actions()) {
        if (action.name != rewindAction && std::ranges::count(names, action.name) == 0) {
            names.push_back(action.name);
        }
    }
    return names;
}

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
        noteRevision();
        if (recorded) {
            recorded->addPlugins(loadPlan, rollback, snapshot);
        }
    };
}

void Session::open(const LevelPtr& level, const StartState& startState) {
    supervisor.begin(level, startState);
    noteRevision(&startState);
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
    noteRevision();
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
    noteRevision();
}

void Session::borrow() {
    if (!putAside) {
        putAside.emplace(supervisor.pluginSet(), supervisor.settingValues());
    }
}

void Session::adopt(const LevelPtr& level, const StartState& startState, PluginSet plugins,
                    bool goesOn, std::uint64_t updates) {
    if (!goesOn && plugins.loadPlan().loadOrder != supervisor.pluginSet().loadPlan().loadOrder) {
        supervisor.abandon();
        supervisor.replacePlugins(plugins, 0);
    }
    if (startState.settings != supervisor.settingValues()) {
        edit(SetSettings{startState.settings});
    }
    if (goesOn) {
        supervisor.replacePlugins(std::move(plugins), 0, startState.snapshot);
    } else {
        const bool isRecording = recorded.has_value();
        open(level, startState);
        levelSeed = startState.seed;
        if (isRecording) { // whose replay would begin the level with its own progress
            const std::string snapshot = supervisor.query(requests::TakeSnapshot{}).bytes;
            recorded->addPlugins(supervisor.pluginSet().loadPlan(), 0, snapshot);
        }
    }
    updateCount = updates;
}

void Session::endBorrowing() {
    if (auto own = std::exchange(putAside, std::nullopt)) {
        supervisor.abandon();
        supervisor.replacePlugins(std::move(own->first), 0);
        supervisor.setSettings(std::move(own->second));
    }
}

void Session::noteRevision(const StartState* begun) {
    ++revisionCount;
    untouched.reset();
    if (begun != nullptr && begun->snapshot.empty() && !begun->keepsPlayer) {
        untouched = *begun;
    }
}

StartState Session::startOf(const LevelFile& level, bool keepsPlayer) const {
    const bool isFirst = firstLevel.empty() || firstLevel == level.location;
    return {.snapshot = {},
            .seed = levelSeed,
            .progress = supervisor.progressFor(level),
            .keepsPlayer = keepsPlayer,
            .setup = isFirst ? setup : Setup{},
            .players = firstLevel.empty() ? firstPlayers : supervisor.players()};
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
        untouched.reset();
        return supervisor.step({inputs.begin(), end}, stopsAtFinish, lastHashes);
    }
    if (isRewinding(inputs.front())) {
        supervisor.rewind(rewindSpeed);
        noteRevision();
    } else {
        const StartState startState = startOf(*supervisor.level(), false);
        supervisor.begin(LevelPtr{supervisor.level()}, startState);
        noteRevision(&startState);
        hasEdits = false;
    }
    if (wantsHashes) {
        lastHashes.push_back(supervisor.query(requests::Hash{}).value);
    }
    return 1;
}

} // namespace graft::host
