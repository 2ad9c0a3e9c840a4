// Ways to make the game easier.
#include "app/screens/dialog.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

class AssistScreen final : public Dialog {
public:
    using Dialog::Dialog;

private:
    void layOut() override {
        const MenuRow speed{.icon = Icon::speed,
                            .label = tr("Game speed"),
                            .help = tr("Jumps reach just as far at any speed."),
                            .value = fmt::format("{}%", context.settings.get().speed),
                            .adjust = [this](int steps) {
                                context.settings.change([&](Settings& now) {
                                    now.speed = std::clamp(now.speed + steps * 10,
                                                           Settings::slowestSpeed, 100);
                                });
                            }};
        present({tr("Assist"),
                 tr("Play in the way that you enjoy. Every level and gem counts; times set with "
                    "help are listed beside the others, with a heart."),
                 {speed,
                  switchRow(Icon::heart, tr("Invincibility"), &Settings::isInvincible,
                            tr("Enemies and thorns cannot hurt you.")),
                  switchRow(Icon::rewind, tr("Rewind"), &Settings::mayRewind,
                            tr("Hold {key} to turn back time.",
                               {{"key", tr(context.controls.prompt("rewind"))}}))},
                 224});
    }
};

} // namespace

std::unique_ptr<GameState> makeAssistScreen(ScreenContext& context) {
    return std::make_unique<AssistScreen>(context);
}

} // namespace graft::host
