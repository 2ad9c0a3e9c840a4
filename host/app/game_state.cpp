#include "app/game_state.hpp"

#include "app/play_state.hpp"
#include "app/screens/screens.hpp"

namespace graft::host {

std::unique_ptr<GameState> makeState(StateId id, ScreenContext& context) {
    switch (id) {
    case StateId::title:
        return makeTitleScreen(context);
    case StateId::play:
        return std::make_unique<PlayState>(context);
    case StateId::pause:
        return makePauseScreen(context);
    case StateId::finished:
        return makeFinishedScreen(context);
    case StateId::levels:
        return makeLevelsScreen(context);
    case StateId::options:
        return makeOptionsScreen(context);
    case StateId::controls:
        return makeControlsScreen(context);
    case StateId::assist:
        return makeAssistScreen(context);
    case StateId::mods:
        return makeModsScreen(context);
    case StateId::trust:
        return makeTrustScreen(context);
    case StateId::continueNotice:
        return makeContinueNoticeScreen(context);
    case StateId::levelError:
        return makeLevelErrorScreen(context);
    case StateId::ending:
        return makeEndingScreen(context);
    case StateId::failure:
        break;
    }
    return makeFailureScreen(context);
}

} // namespace graft::host
