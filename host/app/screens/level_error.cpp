// A level would not open.
#include "app/screens/dialog.hpp"
#include "app/ui/notice_list.hpp"
#include "base/text.hpp"

namespace graft::host {
namespace {

class LevelErrorScreen final : public Dialog {
public:
    explicit LevelErrorScreen(ScreenContext& shared) : Dialog(shared) {
        context.observer.notice(Severity::warning, context.transitionResult.levelError);
    }

private:
    [[nodiscard]] bool canGoBack() const override { return !context.launch.isRecorded; }
    void goBack() override { context.goHome(); }

    void layOut() override {
        Contents contents{tr("That level cannot be played"),
                          asSentence(printable(context.transitionResult.levelError)),
                          {},
                          280};
        std::vector<MenuRow>& rows = contents.rows;
        if (canGoBack()) {
            rows.push_back({Icon::levels, tr("Choose another level"),
                            [this] { context.goHome(StateId::levels); }});
        }
        rows.push_back({Icon::restart, tr("Try again"),
                        [this] { context.transition = context.lastTransition; }});
        rows.push_back(canGoBack() ? titleRow() : quitRow());
        present(std::move(contents));
    }
};

} // namespace

std::unique_ptr<GameState> makeLevelErrorScreen(ScreenContext& context) {
    return std::make_unique<LevelErrorScreen>(context);
}

} // namespace graft::host
