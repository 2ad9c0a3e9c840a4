#include "world/camera.hpp"

#include <graft/math.hpp>

namespace graft::host {
namespace {

// From the middle of the view. There is more room above, so that a jump does not move the camera.
constexpr Rect deadZone{-16, -40, 32, 56};

// The camera's corner that puts `subject`, as it is drawn, in the middle of the view.
Vec2 centeredCorner(const Rect& subject, Vec2 view) {
    return {floor(subject.x + 0.5F) + floor((subject.w - view.x) / 2),
            floor(subject.y + 0.5F) + floor((subject.h - view.y) / 2)};
}

float insideLevel(float corner, float level, float view) {
    return level < view ? floor((level - view) / 2) : clamp(corner, 0, level - view);
}

} // namespace

void Camera::centerOn(const Rect& subject, Vec2 view) {
    corner = centeredCorner(subject, view) - Vec2{0, deadZone.bottom()};
}

void Camera::follow(const Rect& subject, Vec2 view) {
    const Vec2 centered = centeredCorner(subject, view);
    corner = {clamp(corner.x, centered.x - deadZone.right(), centered.x - deadZone.x),
              clamp(corner.y, centered.y - deadZone.bottom(), centered.y - deadZone.y)};
}

void Camera::keepInside(const Rect& level, Vec2 view) {
    corner = {insideLevel(corner.x, level.w, view.x), insideLevel(corner.y, level.h, view.y)};
}

} // namespace graft::host
