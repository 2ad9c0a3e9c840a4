#include "app/level_transitions.hpp"

#include "app/progress/world_list.hpp"

#include <utility>

namespace graft::host {
namespace {

// Menus work without a backdrop, so only a lost world is reported.
bool tryToOpenBackdrop(Session& session, Autosaver& autosaver,
                       const std::function<LevelPtr()>& find) {
    try {
        autosaver.openUntracked(session, find());
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

void LevelTransitions::goHome(StateId state) {
    launch = {.isRecorded = launch.isRecorded,
              .ignoresFocus = launch.ignoresFocus,
              .isUnpaced = launch.isUnpaced};
    requested = Transition{
        [&saver = autosaver, &levels = loader, scene = assets / "ui/title.toml"](Session& session) {
            if (!tryToOpenBackdrop(session, saver, [&] { return levels.open(scene.string()); })) {
                saver.saveNow(session);
                session.supervisor.abandon();
            }
            return TransitionResult{};
        },
        state};
}

void LevelTransitions::playLevel(std::function<LevelPtr(const LevelLoader& levels)> find) {
    requested = Transition{
        [&saver = autosaver, &levels = loader, level = std::move(find)](Session& session) {
            saver.start(session, level(levels));
            return TransitionResult{};
        },
        StateId::play};
}

void LevelTransitions::restartLevel(const LevelPtr& level) {
    if (!level) {
        goHome();
    } else if (lastResult.playground) {
        requested = Transition{[&saver = autosaver, level, same = lastResult](Session& session) {
                                   saver.openUntracked(session, level);
                                   return same;
                               },
                               StateId::play};
    } else {
        playLevel([level](const LevelLoader&) { return LevelPtr{level}; });
    }
}

void LevelTransitions::continueGame() {
    requested = Transition{[&saver = autosaver](Session& session) {
                               TransitionResult resumed{saver.resume(session)};
                               resumed.isAtCheckpoint = session.supervisor.checkpoint() != 0;
                               return resumed;
                           },
                           StateId::play};
}

void LevelTransitions::tryPlugin(const std::string& name) {
    requested = Transition{[&saver = autosaver, folder = assets, name](Session& session) {
                               Playground made =
                                   makePlayground(folder, session.supervisor.connect(), name);
                               saver.openUntracked(session, made.level);
                               return TransitionResult{.playground = std::move(made.labels)};
                           },
                           StateId::play};
}

void LevelTransitions::playFirstUnfinished() {
    playLevel([&saver = autosaver](const LevelLoader& levels) {
        const WorldList worlds{levels, {}};
        const ListedLevel* next = WorldProgress{worlds, *saver.save()}.nextToPlay();
        if (next == nullptr) {
            throw Error{"the game's levels are missing: install it again"};
        }
        return levels.openLocation(next->location);
    });
}

void LevelTransitions::playNext(const LevelPtr& finished, const std::string& listed) {
    playLevel([finished, listed](const LevelLoader& levels) {
        const std::string& next = finished->level.next;
        return next.empty() ? levels.openLocation(listed)
                            : levels.open(next, finished->path.parent_path());
    });
}

void LevelTransitions::useSlot(int slot) {
    sessionThread.post(
        [&saver = autosaver, slot](Session& session) { saver.useSlot(session, slot); });
}

void LevelTransitions::eraseSlot(int slot) {
    sessionThread.post(
        [&saver = autosaver, slot](Session& session) { saver.eraseSlot(session, slot); });
}

std::optional<StateId> LevelTransitions::update(bool isScreenCovered) {
    if (requested && isScreenCovered) {
        start(*std::exchange(requested, std::nullopt));
        return std::nullopt;
    }
    if (!running || !sessionThread.wait({})) {
        return std::nullopt;
    }
    lastResult = *std::exchange(running, nullptr);
    if (!lastResult.levelError.empty()) {
        return StateId::levelError;
    }
    return lastResult.continueNotice.empty() ? last.destination : StateId::continueNotice;
}

void LevelTransitions::start(Transition transition) {
    last = std::move(transition);
    running = std::make_shared<TransitionResult>();
    sessionThread.post([task = last.task, outcome = running](Session& session) {
        try {
            *outcome = task(session);
        } catch (const Error& error) {
            outcome->levelError = error.what();
        }
    });
}

} // namespace graft::host
