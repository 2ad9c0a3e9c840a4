// Rumbles the pad in the player's hands whenever the world shakes the picture.
#pragma once

#include "app/presentation.hpp"
#include "input/controls.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace graft::host {

class Rumbler {
public:
    /// Call it once a frame, after the frame's cues. `isPlaying` is false in menus and replays.
    [[nodiscard]] std::optional<Rumble>
    update(const Presentation& presentation, const Controls& controls, bool isOn, bool isPlaying) {
        using std::chrono::milliseconds;
        const SessionView& view = presentation.view();
        // Time that stands still or runs backwards shows a shake that has been felt already.
        const bool isNewTick = std::exchange(lastTick, view.tick) < view.tick;
        const bool isJustTurnedOn = !std::exchange(wasOn, isOn) && isOn;
        const std::optional<int> pad = controls.currentPad();
        if (!isOn || !pad || controls.lastDevice() != Device::pad) {
            return std::nullopt;
        }
        if (isJustTurnedOn) {
            return Rumble{*pad, 0.5F, milliseconds{150}};
        }
        const float pixels = std::abs(view.frame->shake.y);
        if (isPlaying && isNewTick && pixels > 0) {
            constexpr float pixelsForFull = 5;
            // It lasts until the next tick of the slowest game, and through a freeze.
            return Rumble{*pad, std::min(pixels / pixelsForFull, 1.F),
                          milliseconds{60} +
                              std::chrono::duration_cast<milliseconds>(presentation.freeze())};
        }
        return std::nullopt;
    }

private:
    std::uint64_t lastTick = 0;
    bool wasOn = true;
};

} // namespace graft::host
