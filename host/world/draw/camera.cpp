#include "world/draw/camera.hpp"

#include <graft/math.hpp>

namespace graft::host {
namespace {

// The camera's corner that puts `subject`, as it is drawn, in the middle of the view.
Vec2 centeredCorner(const Rect& subject, Vec2 view) {
    return {floor(subject.x + 0.5F) + floor((subject.w - view.x) / 2),
            floor(subject.y + 0.5F) + floor((subject.h - view.y) / 2)};
}

float inside(float corner, float start, float size, float view) {
    return floor(size < view ? start + (size - view) / 2
                             : clamp(corner, start, start + size - view));
}

float glided(float corner, float aim) {
    return approach(corner, aim, floor(abs(aim - corner) / 8) + 3);
}

} // namespace

void Camera::centerOn(const Rect& subject, Vec2 view) {
    aim = centeredCorner(subject, view) - Vec2{0, deadZone.bottom()};
}

void Camera::follow(const Rect& subject, Vec2 view) {
    const Vec2 centered = centeredCorner(subject, view);
    aim = {clamp(aim.x, centered.x - deadZone.right(), centered.x - deadZone.x),
           clamp(aim.y, centered.y - deadZone.bottom(), centered.y - deadZone.y)};
}

void Camera::settleOn(const Rect& subject, Vec2 view) {
    aim.y = approach(aim.y, centeredCorner(subject, view).y - deadZone.bottom(), 2);
}

void Camera::keepInside(const Rect& area, Vec2 view) {
    isGliding = isGliding || (Rect{limits} != Rect{} && Rect{limits} != area);
    limits = area;
    aim = {inside(aim.x, area.x, area.w, view.x), inside(aim.y, area.y, area.h, view.y)};
    // Centred, an area that is nearly as tall as the view would show a strip of sky underfoot.
    if (area.h < view.y && area.h > view.y - 48) {
        aim.y = floor(area.bottom() - view.y);
    }
    corner = isGliding ? graft_vec2{glided(corner.x, aim.x), glided(corner.y, aim.y)} : aim;
    isGliding = Vec2{corner} != aim;
}

void Camera::shake(float pixels, float seconds) {
    constexpr float strongest = 16;
    constexpr float longest = 10;
    if (shakeTicks == 0 || pixels >= shakePixels) {
        shakePixels = clamp(pixels, 0, strongest);
        shakeTicks =
            static_cast<std::uint32_t>(clamp(seconds, 0, longest) * GRAFT_TICKS_PER_SECOND);
    }
}

Vec2 Camera::tremor() const {
    // It dies away over its last ticks, and swings to and fro so that it never reads as a drift.
    const float reach = shakePixels * clamp(static_cast<float>(shakeTicks) / 8, 0, 1);
    const float swing = shakeTicks / 2 % 2 == 0 ? reach : -reach;
    const float sideways = static_cast<float>(scramble(shakeTicks / 2, 0) % 3) - 1;
    return {floor(reach * sideways / 2 + 0.5F), floor(swing + 0.5F)};
}

} // namespace graft::host
