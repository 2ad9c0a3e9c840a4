// The dialogs that tell the player of a problem, and ask how to go on.
#include "app/screens/dialog.hpp"
#include "app/ui/notice_list.hpp"
#include "base/text.hpp"
#include "os/trust.hpp"

namespace graft::host {
namespace {

/// Says why Continue could not go on exactly where the player quit.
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

/// Worlds keep failing. This screen and the mods screen need none.
class FailureScreen final : public Dialog {
public:
    FailureScreen(ScreenContext& shared, Observer& observer, const PluginSwitches& pluginSwitches)
        : Dialog(shared), switches(pluginSwitches), cause(asSentence(view().failure)) {
        observer.notice(Severity::warning, view().failure);
    }

private:
    [[nodiscard]] bool ignoresKeysAtFirst() const override { return true; }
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

/// A level would not open.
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
                            [this] { context.transitions.showLevels(); }});
        }
        rows.push_back({Icon::restart, tr("Try again"), [this] { context.transitions.retry(); }});
        rows.push_back(canGoBack() ? titleRow() : quitRow());
        present(std::move(contents));
    }
};

/// Asks whether mods may run on a system that cannot sandbox them.
class TrustScreen final : public Dialog {
public:
    using Dialog::Dialog;

private:
    void layOut() override {
        present({tr("Trust your mods?"),
                 tr("This system cannot sandbox mods. Any mod could then read, change or send away "
                    "your files. Your answer holds until you quit."),
                 {{Icon::fine, tr("Keep them unloaded"), [this] { context.navigator.close(); }},
                  {Icon::warning, tr("Load all my mods"),
                   [this] {
                       trustMods();
                       context.navigator.close();
                   }}},
                 280});
    }
};

} // namespace

std::unique_ptr<GameState> makeContinueNoticeScreen(ScreenContext& context) {
    return std::make_unique<ContinueNoticeScreen>(context);
}

std::unique_ptr<GameState> makeFailureScreen(ScreenContext& context, Observer& observer,
                                             const PluginSwitches& switches) {
    return std::make_unique<FailureScreen>(context, observer, switches);
}

std::unique_ptr<GameState> makeLevelErrorScreen(ScreenContext& context, Observer& observer) {
    return std::make_unique<LevelErrorScreen>(context, observer);
}

std::unique_ptr<GameState> makeTrustScreen(ScreenContext& context) {
    return std::make_unique<TrustScreen>(context);
}

} // namespace graft::host
