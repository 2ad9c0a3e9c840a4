// Worlds keep failing. This screen and the mods screen need none.
#include "app/screens/dialog.hpp"
#include "app/ui/notice_list.hpp"

namespace graft::host {
namespace {

class FailureScreen final : public Dialog {
public:
    explicit FailureScreen(ScreenContext& shared)
        : Dialog(shared), cause(asSentence(shared.view->failure)) {
        context.observer.notice(Severity::warning, context.view->failure);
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
                       context.useShippedOnly(true);
                       context.goHome();
                   }},
                  rowThatOpens(Icon::mods, tr("Mods"), StateId::mods),
                  {Icon::restart, tr("Try again"), [this] { context.goHome(); }},
                  quitRow()},
                 280});
    }

    std::string cause;
};

} // namespace

std::unique_ptr<GameState> makeFailureScreen(ScreenContext& context) {
    return std::make_unique<FailureScreen>(context);
}

} // namespace graft::host
