#include "shell/rumbler.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace graft::host {

std::optional<Rumble> Rumbler::update(const Stage& stage, bool isPlaying) {
    using std::chrono::milliseconds;
    // Time that stands still or runs backwards shows a shake that has been felt already.
    const bool isNewTick = std::exchange(lastTick, stage.view->tick) < stage.view->tick;
    const bool isOn = stage.settings.get().rumbles;
    const bool isJustTurnedOn = !std::exchange(wasOn, isOn) && isOn;
    const std::optional<int> pad = stage.controls.currentPad();
    if (!isOn || !pad || stage.controls.lastDevice() != Device::pad) {
        return std::nullopt;
    }
    if (isJustTurnedOn) {
        return Rumble{*pad, 0.5F, milliseconds{150}};
    }
    const float pixels = std::abs(stage.view->frame.shake.y);
    if (isPlaying && isNewTick && stage.errand.pilot == nullptr && pixels > 0) {
        constexpr float pixelsForFull = 5;
        // It lasts until the next tick of the slowest game, and through a freeze.
        return Rumble{*pad, std::min(pixels / pixelsForFull, 1.F),
                      milliseconds{60} + std::chrono::duration_cast<milliseconds>(stage.freeze)};
    }
    return std::nullopt;
}

} // namespace graft::host
