// Lights in a darkness, and the flash and the fade that cover the view.
#pragma once

#include "model/frame.hpp"

#include <graft/ext/lights.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

struct TypeInfo;
struct World;

/// A colour over the whole view, on its way from one value to another.
struct ColorRamp {
    graft_color from = 0;
    graft_color to = 0;
    std::uint32_t ticks = 0; ///< that it takes
    std::uint32_t age = 0;   ///< in ticks
    friend bool operator==(const ColorRamp&, const ColorRamp&) = default;

    [[nodiscard]] graft_color now() const;
};

/// Part of the world's state. It is all zeros again once the view is clear.
struct ScreenEffects {
    ColorRamp flash;
    ColorRamp fade;
    graft_handle fader = 0; ///< whose end lifts the fade
    friend bool operator==(const ScreenEffects&, const ScreenEffects&) = default;

    /// It is ignored within a third of a second of the last, since faster flashes can cause
    /// seizures.
    void startFlash(graft_color color, float seconds);
    /// From whatever the fade shows now.
    void startFade(graft_color color, float seconds, graft_handle caller);
};

/// How many lights a type has drawn in this rendering.
struct LightCount {
    const TypeInfo* type = nullptr;
    std::uint32_t count = 0;
};

/// At the start of each tick.
void ageScreenEffects(World& world);
/// Their section of a snapshot.
[[nodiscard]] std::string captureScreenEffects(const World& world);
void restoreScreenEffects(World& world, std::string_view bytes);

// For a plugin's `render`.
inline constexpr std::uint32_t blendFlags = GRAFT_DRAW_ADD | GRAFT_DRAW_MULTIPLY;
[[nodiscard]] inline Blend blendOf(std::uint32_t drawFlags) {
    if ((drawFlags & blendFlags) == 0) {
        return Blend::normal;
    }
    return (drawFlags & GRAFT_DRAW_ADD) != 0 ? Blend::additive : Blend::multiply;
}
void addDarkness(World& world, graft_color ambient);
void addLight(World& world, const graft_light& light);

/// Once all else is drawn: lifts panels above a darkness, and draws the flash and the fade.
void finishLighting(const World& world, Frame& frame);

} // namespace graft::host
