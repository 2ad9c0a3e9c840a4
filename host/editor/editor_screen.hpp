// The level editor, as a screen of the game.
#pragma once

#include "app/game_state.hpp"
#include "backend/window/window.hpp"
#include "editor/editor_state.hpp"

namespace graft::host::editor {

class EditorScreen final : public GameState {
public:
    /// With a level, which the command line named, leaving the editor ends the game. Throws an
    /// Error if there is none and no new one can be begun.
    EditorScreen(ScreenContext& shared, const GameServices& services, Window& screen,
                 std::optional<OpenLevel> level = {});
    ~EditorScreen() override;

    void enter() override;
    void idle(Seconds dt, const MenuInput& input) override;
    void draw(Overlay& /*overlay*/) const override {}
    bool takeEvent(const WindowEvent& event) override;
    [[nodiscard]] std::optional<Scene> scene() const override;

    [[nodiscard]] const EditorState& editorState() const { return state; }

private:
    struct Panels;

    void drawPanels(Seconds dt);
    void beginTest(std::optional<GridCell> from);
    void endTest();

    SessionThread& sessionThread;
    Window& window;
    bool isWholeProgram;
    EditorState state;
    std::unique_ptr<Panels> panels;
    std::shared_ptr<TestRun> testRun;
    bool isTestFromStart = false;
};

} // namespace graft::host::editor
