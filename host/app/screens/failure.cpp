// Worlds keep failing. This screen and the mods screen need none.
#include "app/screens/dialog.hpp"
#include "app/ui/notice_list.hpp"

namespace graft::host {
namespace {

class FailureScreen final : public Dialog {
public:
    FailureScreen(ScreenContext& shared, Observer& observer, const PluginSwitches& pluginSwitches)
        : Dialog(shared), switches(pluginSwitches), cause(asSentence(view().failure)) {
        observer.notice(Severity::warning, view().failure);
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
                       switches.useShippedOnly(true);
                       context.transitions.goHome();
                   }},
                  rowThatOpens(Icon::mods, tr("Mods"), StateId::mods),
                  {Icon::restart, tr("Try again"), [this] { context.transitions.goHome(); }},
                  quitRow()},
                 280});
    }

    PluginSwitches switches;
    std::string cause;
};

} // namespace

std::unique_ptr<GameState> makeFailureScreen(ScreenContext& context, Observer& observer,
                                             const PluginSwitches& switches) {
    return std::make_unique<FailureScreen>(context, observer, switches);
}

} // namespace graft::host
