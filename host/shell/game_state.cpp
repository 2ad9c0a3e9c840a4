#include "shell/game_state.hpp"

#include "shell/play_state.hpp"
#include "shell/screens/screens.hpp"

namespace graft::host {

std::unique_ptr<GameState> makeState(StateId id, Stage& stage) {
    switch (id) {
    case StateId::title:
        return makeTitleScreen(stage);
    case StateId::play:
        return std::make_unique<PlayState>(stage);
    case StateId::pause:
        return makePauseScreen(stage);
    case StateId::finished:
        return makeFinishedScreen(stage);
    case StateId::levels:
        return makeLevelsScreen(stage);
    case StateId::options:
        return makeOptionsScreen(stage);
    case StateId::controls:
        return makeControlsScreen(stage);
    case StateId::assist:
        return makeAssistScreen(stage);
    case StateId::mods:
        return makeModsScreen(stage);
    case StateId::trust:
        return makeTrustScreen(stage);
    case StateId::detour:
        return makeDetourScreen(stage);
    case StateId::trouble:
        return makeTroubleScreen(stage);
    case StateId::ending:
        return makeEndingScreen(stage);
    case StateId::failure:
        break;
    }
    return makeFailureScreen(stage);
}

} // namespace graft::host
