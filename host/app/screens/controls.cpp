// Rebinding, of the game's actions and the plugins' own.
#include "app/screens/dialog.hpp"
#include "app/settings_applier.hpp"
#include "app/ui/labels.hpp"

#include <array>
#include <cmath>

namespace graft::host {
namespace {

// A plugin's action is translated under the same spelling.
[[maybe_unused]] constexpr std::array gameActionNames{
    phrase("Left"),   phrase("Right"),   phrase("Up"),    phrase("Down"), phrase("Jump"),
    phrase("Rewind"), phrase("Restart"), phrase("Pause"), phrase("Dash"), phrase("Grab")};

class ControlsScreen final : public Dialog {
public:
    using Dialog::Dialog;

    void leave() override {
        context.controls.cancelCapture();
        context.chosenPlayer = 0;
    }

    void draw(Overlay& overlay) const override {
        Dialog::draw(overlay);
        const Rect& headings = messageArea();
        float middle = headings.x + headings.w - 1.5F * MenuRow::keyColumnWidth;
        for (const std::string& device : {tr("Keyboard"), tr("Gamepad")}) {
            overlay.text({middle, headings.y + 2}, overlay.fitted(device, MenuRow::keyColumnWidth),
                         colors::gold, Align::center);
            middle += MenuRow::keyColumnWidth;
        }
        if (awaited.empty()) {
            return;
        }
        constexpr Rect box{60, 62, 200, 52};
        overlay.fill(overlay.screen(), colors::faded(colors::midnight, 0x90));
        drawPanel(overlay, box);
        drawRibbon(overlay, {menuPage.w / 2, box.y - 7}, actionTitle(awaited));
        drawPassage(overlay, {box.x + 8, box.y + 17, box.w - 16, 20},
                    tr("Press a key or a gamepad button"), colors::cream, age, Align::center);
        const auto left = static_cast<float>((giveUpAt - age) / timeout);
        overlay.fillRounded({box.x + 39, box.y + 35, 122, 5}, colors::outline);
        overlay.fill({box.x + 40, box.y + 36, std::round(120 * left), 3}, colors::gold);
    }

private:
    /// A pad has no button to spare for cancelling.
    static constexpr Seconds timeout{5};

    [[nodiscard]] bool canGoBack() const override { return awaited.empty(); }

    void layOut() override {
        Contents contents{tr("Controls"), " ", {}, 264}; // a line for the columns' headings
        if (context.chosenPlayer > 0) {
            contents.rows.push_back(playerRow());
        }
        for (const std::string& action : context.controls.actions()) {
            contents.rows.push_back(
                {.label = actionTitle(action),
                 .choose = [this, action] { await(action); },
                 .keys = {firstKey(action, Device::keyboard), firstKey(action, Device::pad)}});
        }
        contents.rows.push_back({Icon::restart, tr("Back to the defaults"), [this] { store({}); }});
        present(std::move(contents));
    }

    [[nodiscard]] Controls& shown() const {
        return context.players.controlsOf(context.chosenPlayer);
    }

    void store(const Bindings& own) {
        context.settings.change(
            [&](Settings& now) { storeBindings(now, own, context.chosenPlayer); });
    }

    MenuRow playerRow() {
        return {.icon = Icon::pad,
                .label = tr("Player"),
                .value = std::to_string(context.chosenPlayer + 1),
                .adjust = [this](int steps) {
                    context.chosenPlayer = static_cast<std::uint8_t>(
                        std::clamp(context.chosenPlayer + steps, 1, PlayerSet::most - 1));
                }};
    }

    [[nodiscard]] std::string actionTitle(const std::string& action) const {
        const std::vector<ActionInfo>& declared = view().actions;
        const auto labelled = std::ranges::find_if(declared, [&](const ActionInfo& info) {
            return info.name == action && !info.label.empty();
        });
        if (labelled != declared.end()) {
            return translatedLabel(labelled->label, action);
        }
        return action == "cancel" ? tr("Back in a dialog") : translatedLabel({}, action);
    }

    [[nodiscard]] std::string firstKey(const std::string& action, Device device) const {
        const std::vector<std::string> keys = shown().keysOf(action, device);
        return keys.empty() ? "" : tr(context.controls.label(keys.front()));
    }

    void await(const std::string& action) {
        awaited = action;
        giveUpAt = age + timeout;
        context.controls.beginCapture();
    }

    void handle(const MenuInput& input) override {
        if (awaited.empty()) {
            Dialog::handle(input);
            return;
        }
        const std::optional<std::string> key = context.controls.takeCaptured();
        if (key && *key != "Escape") {
            shown().rebind(awaited, *key);
            store(shown().ownBindings());
            context.presentation.playSound(sounds::choose);
            awaited.clear();
        } else if (key || input.clicks || input.goesBack || age > giveUpAt) {
            context.controls.cancelCapture();
            context.presentation.playSound(sounds::back);
            awaited.clear();
        }
    }

    std::string awaited; ///< the action that the next key is for
    Seconds giveUpAt{};
};

} // namespace

std::unique_ptr<GameState> makeControlsScreen(ScreenContext& context) {
    return std::make_unique<ControlsScreen>(context);
}

} // namespace graft::host
