// The screens that are menus. Each is in a file of its own.
#pragma once

#include "shell/game_state.hpp"

namespace graft::host {

[[nodiscard]] std::unique_ptr<GameState> makeAssistScreen(Stage& stage);
[[nodiscard]] std::unique_ptr<GameState> makeControlsScreen(Stage& stage);
[[nodiscard]] std::unique_ptr<GameState> makeDetourScreen(Stage& stage);
[[nodiscard]] std::unique_ptr<GameState> makeEndingScreen(Stage& stage);
[[nodiscard]] std::unique_ptr<GameState> makeFailureScreen(Stage& stage);
[[nodiscard]] std::unique_ptr<GameState> makeFinishedScreen(Stage& stage);
[[nodiscard]] std::unique_ptr<GameState> makeLevelsScreen(Stage& stage);
[[nodiscard]] std::unique_ptr<GameState> makeModsScreen(Stage& stage);
[[nodiscard]] std::unique_ptr<GameState> makeOptionsScreen(Stage& stage);
[[nodiscard]] std::unique_ptr<GameState> makePauseScreen(Stage& stage);
[[nodiscard]] std::unique_ptr<GameState> makeTitleScreen(Stage& stage);
[[nodiscard]] std::unique_ptr<GameState> makeTroubleScreen(Stage& stage);
[[nodiscard]] std::unique_ptr<GameState> makeTrustScreen(Stage& stage);

} // namespace graft::host
