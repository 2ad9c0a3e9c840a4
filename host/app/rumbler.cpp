#include "app/rumbler.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace graft::host {

std::optional<Rumble> Rumbler::update(const ScreenContext& context, bool isPlaying) {
    using std::chrono::milliseconds;
    // Time that stands still or runs backwards shows a shake that has been felt already.
    const bool isNewTick = std::exchange(lastTick, context.view->tick) < context.view->tick;
    const bool isOn = context.settings.get().rumbles;
    const bool isJustTurnedOn = !std::exchange(wasOn, isOn) && isOn;
    const std::optional<int> pad = context.controls.currentPad();
    if (!isOn || !pad || context.controls.lastDevice() != Device::pad) {
        return std::nullopt;
    }
    if (isJustTurnedOn) {
        return Rumble{*pad, 0.5F, milliseconds{150}};
    }
    const float pixels = std::abs(context.view->frame->shake.y);
    if (isPlaying && isNewTick && context.launch.inputSource == nullptr && pixels > 0) {
        constexpr float pixelsForFull = 5;
        // It lasts until the next tick of the slowest game, and through a freeze.
        return Rumble{*pad, std::min(pixels / pixelsForFull, 1.F),
                      milliseconds{60} + std::chrono::duration_cast<milliseconds>(context.freeze)};
    }
    return std::nullopt;
}

} // namespace graft::host
