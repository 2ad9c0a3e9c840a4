// A level would not open.
#include "app/screens/dialog.hpp"
#include "app/ui/notice_list.hpp"
#include "base/text.hpp"

namespace graft::host {
namespace {

class LevelErrorScreen final : public Dialog {
public:
    LevelErrorScreen(ScreenContext& shared, Observer& observer) : Dialog(shared) {
        observer.notice(Severity::warning, context.transitions.result().levelError);
    }

private:
    [[nodiscard]] bool canGoBack() const override { return !context.launch.isRecorded; }
    void goBack() override { context.transitions.goHome(); }

    void layOut() override {
        Contents contents{tr("That level cannot be played"),
                          asSentence(printable(context.transitions.result().levelError)),
                          {},
                          280};
        std::vector<MenuRow>& rows = contents.rows;
        if (canGoBack()) {
            rows.push_back({Icon::levels, tr("Choose another level"),
                            [this] { context.transitions.goHome(StateId::levels); }});
        }
        rows.push_back({Icon::restart, tr("Try again"), [this] { context.transitions.retry(); }});
        rows.push_back(canGoBack() ? titleRow() : quitRow());
        present(std::move(contents));
    }
};

} // namespace

std::unique_ptr<GameState> makeLevelErrorScreen(ScreenContext& context, Observer& observer) {
    return std::make_unique<LevelErrorScreen>(context, observer);
}

} // namespace graft::host
