// Says why Continue could not go on exactly where the player quit.
#include "app/screens/dialog.hpp"

namespace graft::host {
namespace {

class ContinueNoticeScreen final : public Dialog {
public:
    using Dialog::Dialog;

private:
    void goBack() override { context.transitions.goHome(); }

    void layOut() override {
        std::string words = context.transitions.result().continueNotice + '\n';
        words += context.transitions.result().isAtCheckpoint
                     ? tr("You go on from your last checkpoint.")
                     : tr("You go on from the level's start.");
        words += '\n';
        words += tr("Your progress is kept.");
        present({tr("Continue"),
                 words,
                 {{Icon::play, tr("Play"), [this] { context.navigator.goTo(StateId::play); }},
                  titleRow()}});
    }
};

} // namespace

std::unique_ptr<GameState> makeContinueNoticeScreen(ScreenContext& context) {
    return std::make_unique<ContinueNoticeScreen>(context);
}

} // namespace graft::host
