#include "app/screens/screen.hpp"

#include <cmath>

namespace graft::host {
namespace {

constexpr Rect backHint{0, 165, 70, 15};

} // namespace

void Screen::enter() {
    age = {};
    layOut();
    ignoresInputUntil = Seconds{ignoresKeysAtFirst() ? 0.3 : 0};
}

void Screen::idle(Seconds dt, const MenuInput& input) {
    age += dt;
    layOut();
    if (age < ignoresInputUntil) {
        // The input is dropped.
    } else if (canGoBack() && (input.goesBack || (input.clicks && input.pointsAt(backHint)))) {
        context.presentation.playSound(sounds::back);
        goBack();
    } else {
        handle(input);
    }
    layOut();
    menu.update(dt);
}

void Screen::drawBackground(Overlay& overlay, const std::string& confirmWords) const {
    overlay.fill(overlay.screen(), colors::faded(colors::midnight, 0x78));
    drawHints(overlay, confirmWords);
    dropIn(overlay);
}

void Screen::drawHints(Overlay& overlay, const std::string& confirmWords) const {
    const bool isPad = context.controls.lastDevice() == Device::pad;
    const auto drawHint = [&](float x, const std::string& key, const std::string& words) {
        const float width = drawKeycap(overlay, {x, backHint.y + 1}, key);
        overlay.outlinedText({x + width + 3, backHint.y + 3}, words, colors::mist);
    };
    if (canGoBack()) {
        drawHint(4, tr(context.controls.label(isPad ? "PadB" : "Escape")), tr("Back"));
    }
    if (!confirmWords.empty()) {
        const std::string key = tr(context.controls.label(isPad ? "PadA" : "Enter"));
        drawHint(menuPage.w - 8 - keycapWidth(overlay, key) - overlay.sizeOf(confirmWords).x, key,
                 confirmWords);
    }
}

void Screen::dropIn(Overlay& overlay) const {
    const double height = 9 * std::exp(-age.count() * 16) * std::cos(age.count() * 20);
    overlay.shift({0, -static_cast<float>(std::round(height))});
}

MenuRow Screen::rowThatOpens(Icon icon, const std::string& label, StateId state) {
    return {icon, label, [this, state] { context.navigator.open(state); }};
}

MenuRow Screen::switchRow(Icon icon, const std::string& label, bool Settings::*setting,
                          const std::string& help) {
    const auto flip = [this, setting] {
        context.settings.change([&](Settings& now) { now.*setting = !(now.*setting); });
    };
    return {icon, label, flip, help, context.settings.get().*setting};
}

MenuRow Screen::titleRow() {
    return {Icon::home, tr("Title screen"), [this] { context.transitions.goHome(); }};
}

MenuRow Screen::leaveGameRow() {
    return {Icon::home, tr("Leave the game"), [this] {
                context.online.leave();
                context.transitions.goHome();
            }};
}

MenuRow Screen::quitRow() {
    return {Icon::quit, tr("Quit"), [this] { context.navigator.quit(); }};
}

} // namespace graft::host
