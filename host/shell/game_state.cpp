#include "shell/game_state.hpp"

#include "shell/menu_states.hpp"
#include "shell/play_state.hpp"

namespace graft::host {
namespace {

// A level that will not open leaves the game where it was.
Engine::Task forgiving(Observer& observer, Engine::Task task) {
    return [&observer, opening = std::move(task)](Session& session) {
        try {
            opening(session);
        } catch (const WorldLost&) {
            throw;
        } catch (const Error& error) {
            observer.notice(Severity::warning, error.what());
        }
    };
}

} // namespace

void Stage::openLevel(const std::string& name, const fs::path& folder) {
    engine.post(forgiving(observer, [this, name, folder](Session& session) {
        session.open(shelf.open(name, folder));
    }));
}

void Stage::openFirstLevel() {
    const std::vector<std::string> names = shelf.shippedNames();
    if (names.empty()) {
        observer.notice(Severity::warning, "the game's levels are missing: install it again");
    } else {
        openLevel(names.front());
    }
}

void Stage::restartLevel() {
    engine.post(forgiving(observer, [](Session& session) {
        if (const LevelPtr level = session.world.level()) {
            session.open(level);
        }
    }));
}

std::unique_ptr<GameState> makeState(StateId id, Stage& stage) {
    switch (id) {
    case StateId::title:
        return std::make_unique<TitleState>(stage);
    case StateId::play:
        return std::make_unique<PlayState>(stage);
    case StateId::pause:
        return std::make_unique<PauseState>(stage);
    case StateId::levelFinished:
        return std::make_unique<LevelFinishedState>(stage);
    case StateId::failure:
        break;
    }
    return std::make_unique<FailureState>(stage);
}

} // namespace graft::host
