// The screens for playing together.
#pragma once

#include "app/screens/screen.hpp"

namespace graft::host {

[[nodiscard]] std::unique_ptr<GameState> makeTogetherScreen(ScreenContext& context);
[[nodiscard]] std::unique_ptr<GameState> makeInvitationScreen(ScreenContext& context,
                                                              Window& window);
[[nodiscard]] std::unique_ptr<GameState> makeRelayScreen(ScreenContext& context, Window& window);
/// `below` is the bottom screen, or the lobby itself if it is that.
[[nodiscard]] std::unique_ptr<GameState> makeLobbyScreen(ScreenContext& context, Window& window,
                                                         const SaveStore& saves, StateId below);

} // namespace graft::host
