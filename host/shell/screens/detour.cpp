// Says why Continue could not go on exactly where the player quit.
#include "shell/screens/dialog.hpp"

namespace graft::host {
namespace {

class DetourScreen final : public Dialog {
public:
    using Dialog::Dialog;

private:
    void goBack() override { stage.goHome(); }

    void layOut() override {
        std::string words = stage.arrival.detour + '\n';
        words += stage.arrival.isAtCheckpoint ? tr("You go on from your last checkpoint.")
                                              : tr("You go on from the level's start.");
        words += '\n';
        words += tr("Your progress is kept.");
        present({tr("Continue"),
                 words,
                 {{Icon::play, tr("Play"), [this] { stage.goTo(StateId::play); }}, titleRow()}});
    }
};

} // namespace

std::unique_ptr<GameState> makeDetourScreen(Stage& stage) {
    return std::make_unique<DetourScreen>(stage);
}

} // namespace graft::host
