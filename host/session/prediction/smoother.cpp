#include "session/prediction/smoother.hpp"

#include <algorithm>
#include <cmath>

namespace graft::host {
namespace {

/// What is further out has teleported, and is shown so.
constexpr float longestCorrection = 48;

bool isInLevel(const DrawCommand& draw) {
    return draw.owner != 0 && (draw.flags & GRAFT_DRAW_SCREEN) == 0 && isInRange(draw.target);
}

Vec2 wholePixels(Vec2 offset) {
    return {std::round(offset.x), std::round(offset.y)};
}

} // namespace

Smoother::Anchors Smoother::anchorsOf(const Frame& frame) {
    Anchors found;
    for (const DrawCommand& draw : frame.draws) {
        if (isInLevel(draw)) {
            ++found.try_emplace(draw.owner, Anchor{Rect{draw.target}.feet(), draw.image})
                  .first->second.draws;
        }
    }
    return found;
}

void Smoother::noteCorrection(const Frame& corrected) {
    for (const auto& [owner, now] : anchorsOf(corrected)) {
        const auto was = anchors.find(owner);
        if (was == anchors.end() || was->second.image != now.image ||
            was->second.draws != now.draws || was->second.feet == now.feet) {
            continue;
        }
        Vec2& offset = offsets[owner];
        offset += was->second.feet - now.feet;
        offset = offset.length() <= longestCorrection ? offset : Vec2{};
    }
    // The world draws little more than its own view.
    constexpr float margin = 16;
    if (const Vec2 error = camera.value_or(corrected.camera) - corrected.camera + corrected.shake;
        camera && error.length() <= longestCorrection) {
        cameraOffset = {std::clamp(cameraOffset.x + error.x, -margin, margin),
                        std::clamp(cameraOffset.y + error.y, -margin, margin)};
    }
}

void Smoother::apply(Frame& frame, std::size_t ticks) {
    anchors = anchorsOf(frame);
    camera = Vec2{frame.camera} - frame.shake;
    const float left = std::pow(0.75F, static_cast<float>(ticks));
    cameraOffset = cameraOffset * left;
    for (auto& [owner, offset] : offsets) {
        offset = offset * left;
    }
    std::erase_if(offsets, [](const auto& entry) { return wholePixels(entry.second) == Vec2{}; });
    frame.camera = Vec2{frame.camera} + wholePixels(cameraOffset);
    for (DrawCommand& draw : frame.draws) {
        if (const auto offset = offsets.find(draw.owner);
            offset != offsets.end() && isInLevel(draw)) {
            draw.target = Rect{draw.target} + wholePixels(offset->second);
        }
    }
}

} // namespace graft::host
