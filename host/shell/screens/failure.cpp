// Worlds keep failing. This screen and the mods screen need none.
#include "shell/notice_board.hpp"
#include "shell/screens/dialog.hpp"

namespace graft::host {
namespace {

class FailureScreen final : public Dialog {
public:
    explicit FailureScreen(Stage& shared)
        : Dialog(shared), cause(asSentence(shared.view->failure)) {
        stage.observer.notice(Severity::warning, stage.view->failure);
    }

    void enter() override {
        Dialog::enter();
        ignoreKeysBriefly();
    }

private:
    [[nodiscard]] bool canGoBack() const override { return false; }

    void layOut() override {
        present({tr("The game cannot go on"),
                 cause,
                 {{Icon::fine, tr("Use the shipped plugins only"),
                   [this] {
                       stage.useShippedOnly(true);
                       stage.goHome();
                   }},
                  rowThatOpens(Icon::mods, tr("Mods"), StateId::mods),
                  {Icon::restart, tr("Try again"), [this] { stage.goHome(); }},
                  quitRow()},
                 280});
    }

    std::string cause;
};

} // namespace

std::unique_ptr<GameState> makeFailureScreen(Stage& stage) {
    return std::make_unique<FailureScreen>(stage);
}

} // namespace graft::host
