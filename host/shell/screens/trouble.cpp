// A level would not open.
#include "base/text.hpp"
#include "shell/notice_board.hpp"
#include "shell/screens/dialog.hpp"

namespace graft::host {
namespace {

class TroubleScreen final : public Dialog {
public:
    explicit TroubleScreen(Stage& shared) : Dialog(shared) {
        stage.observer.notice(Severity::warning, stage.arrival.trouble);
    }

private:
    [[nodiscard]] bool canGoBack() const override { return !stage.errand.isRecorded; }
    void goBack() override { stage.goHome(); }

    void layOut() override {
        Contents contents{tr("That level cannot be played"),
                          asSentence(printable(stage.arrival.trouble)),
                          {},
                          280};
        std::vector<MenuRow>& rows = contents.rows;
        if (canGoBack()) {
            rows.push_back({Icon::levels, tr("Choose another level"),
                            [this] { stage.goHome(StateId::levels); }});
        }
        rows.push_back(
            {Icon::restart, tr("Try again"), [this] { stage.journey = stage.lastJourney; }});
        rows.push_back(canGoBack() ? titleRow() : quitRow());
        present(std::move(contents));
    }
};

} // namespace

std::unique_ptr<GameState> makeTroubleScreen(Stage& stage) {
    return std::make_unique<TroubleScreen>(stage);
}

} // namespace graft::host
