// The screens that are menus. Each is in a file of its own.
#pragma once

#include "app/game_state.hpp"

namespace graft::host {

[[nodiscard]] std::unique_ptr<GameState> makeAssistScreen(ScreenContext& context);
[[nodiscard]] std::unique_ptr<GameState> makeControlsScreen(ScreenContext& context);
[[nodiscard]] std::unique_ptr<GameState> makeContinueNoticeScreen(ScreenContext& context);
[[nodiscard]] std::unique_ptr<GameState> makeEndingScreen(ScreenContext& context);
[[nodiscard]] std::unique_ptr<GameState> makeFailureScreen(ScreenContext& context);
[[nodiscard]] std::unique_ptr<GameState> makeFinishedScreen(ScreenContext& context);
[[nodiscard]] std::unique_ptr<GameState> makeLevelsScreen(ScreenContext& context);
[[nodiscard]] std::unique_ptr<GameState> makeModsScreen(ScreenContext& context);
[[nodiscard]] std::unique_ptr<GameState> makeOptionsScreen(ScreenContext& context);
[[nodiscard]] std::unique_ptr<GameState> makePauseScreen(ScreenContext& context);
[[nodiscard]] std::unique_ptr<GameState> makeTitleScreen(ScreenContext& context);
[[nodiscard]] std::unique_ptr<GameState> makeLevelErrorScreen(ScreenContext& context);
[[nodiscard]] std::unique_ptr<GameState> makeTrustScreen(ScreenContext& context);

} // namespace graft::host
