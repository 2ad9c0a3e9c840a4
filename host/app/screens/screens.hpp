// Play, and the screens that are menus. `GameManager::makeState` creates each.
#pragma once

#include "app/game_state.hpp"
#include "app/plugin_switches.hpp"
#include "app/settings_applier.hpp"

#include <memory>

namespace graft::host {

class Inspector;
class ModBrowser;

[[nodiscard]] std::unique_ptr<GameState> makePlayState(ScreenContext& context,
                                                       SessionThread& sessionThread,
                                                       Autosaver& autosaver, Inspector& inspector);

[[nodiscard]] std::unique_ptr<GameState> makeAssistScreen(ScreenContext& context);
[[nodiscard]] std::unique_ptr<GameState> makeControlsScreen(ScreenContext& context);
[[nodiscard]] std::unique_ptr<GameState> makeContinueNoticeScreen(ScreenContext& context);
[[nodiscard]] std::unique_ptr<GameState> makeEndingScreen(ScreenContext& context,
                                                          const SaveStore& saves);
[[nodiscard]] std::unique_ptr<GameState>
makeFailureScreen(ScreenContext& context, Observer& observer, const PluginSwitches& switches);
[[nodiscard]] std::unique_ptr<GameState> makeFinishedScreen(ScreenContext& context,
                                                            SessionThread& sessionThread,
                                                            Autosaver& autosaver,
                                                            const SaveStore& saves);
[[nodiscard]] std::unique_ptr<GameState>
makeMapScreen(ScreenContext& context, const Folders& folders, const SaveStore& saves);
[[nodiscard]] std::unique_ptr<GameState> makeCreditsScreen(ScreenContext& context);
[[nodiscard]] std::unique_ptr<GameState> makeSlotsScreen(ScreenContext& context,
                                                         const SaveStore& saves);
[[nodiscard]] std::unique_ptr<GameState> makeDeleteSlotScreen(ScreenContext& context,
                                                              SessionThread& sessionThread);
[[nodiscard]] std::unique_ptr<GameState> makeModsScreen(ScreenContext& context, ModBrowser& browser,
                                                        SessionThread& sessionThread);
[[nodiscard]] std::unique_ptr<GameState> makeModAboutScreen(ScreenContext& context,
                                                            const Folders& folders);
[[nodiscard]] std::unique_ptr<GameState> makeModSettingsScreen(ScreenContext& context,
                                                               const PluginSwitches& switches);
[[nodiscard]] std::unique_ptr<GameState>
makeOptionsScreen(ScreenContext& context, const Folders& folders, const SettingsApplier& applier);
[[nodiscard]] std::unique_ptr<GameState> makePauseScreen(ScreenContext& context,
                                                         SessionThread& sessionThread,
                                                         Autosaver& autosaver,
                                                         const PluginSwitches& switches);
[[nodiscard]] std::unique_ptr<GameState> makeTitleScreen(ScreenContext& context,
                                                         const SaveStore& saves);
[[nodiscard]] std::unique_ptr<GameState> makeLevelErrorScreen(ScreenContext& context,
                                                              Observer& observer);
[[nodiscard]] std::unique_ptr<GameState> makeTrustScreen(ScreenContext& context);

} // namespace graft::host
