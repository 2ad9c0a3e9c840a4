// The part of the level that the editor shows, and where in the window.
#pragma once

#include "backend/window/viewport.hpp"
#include "editor/document/cells.hpp"
#include "media/render/scene.hpp"

#include <array>

namespace graft::host::editor {

class CanvasView {
public:
    /// The window's pixels to one of the level's.
    [[nodiscard]] float zoom() const { return std::max(zooms.at(step), zooms[0] * leastScale()); }
    /// The window's pixels to one of the scene's.
    [[nodiscard]] float sceneScale() const { return std::max(zoom(), leastScale()); }
    [[nodiscard]] Vec2 sceneSize() const {
        return {std::ceil(area.w / sceneScale()), std::ceil(area.h / sceneScale())};
    }
    /// In the level, on the scene's pixels.
    [[nodiscard]] Rect visible() const {
        const float pixel = sceneScale() / zoom();
        const Vec2 corner = (center - area.size() / (2 * zoom())) / pixel;
        return {Vec2{std::round(corner.x), std::round(corner.y)} * pixel, sceneSize() * pixel};
    }
    [[nodiscard]] Viewport viewport() const { return {area.corner(), zoom()}; }
    [[nodiscard]] Vec2 toLevel(Vec2 inWindow) const {
        return visible().corner() + viewport().toView(inWindow);
    }

    /// What is at that point of the window stays there.
    void zoomBy(int steps, Vec2 about) {
        const Vec2 offset = about - area.center();
        const Vec2 fixed = center + offset / zoom();
        step = static_cast<std::size_t>(
            std::clamp(static_cast<int>(step) + steps, 0, static_cast<int>(zooms.size()) - 1));
        center = fixed - offset / zoom();
    }
    /// As large as it fits.
    void fit(const Rect& part) {
        for (step = zooms.size() - 1;
             step > 0 && (part.w * zoom() > area.w || part.h * zoom() > area.h);) {
            --step;
        }
        center = part.center();
    }
    /// As near the point as it can be without showing much that is outside the level.
    void showAround(Vec2 point, const Rect& level) {
        const Vec2 half = area.size() / (2 * zoom()) - Vec2{cellSide, cellSide} / 2;
        const auto along = [](float wanted, float size, float reach) {
            return size <= 2 * reach ? size / 2 : std::clamp(wanted, reach, size - reach);
        };
        center = {along(point.x, level.w, half.x), along(point.y, level.h, half.y)};
    }

    Rect area{0, 0, 1, 1}; ///< in the window
    Vec2 center;           ///< in the level

private:
    static constexpr std::array zooms{0.25F, 0.5F, 1.F, 2.F, 3.F, 4.F, 6.F, 8.F};

    [[nodiscard]] float leastScale() const {
        return std::ceil(std::max(area.w, area.h) / Scene::longestViewSide);
    }

    std::size_t step = 3;
};

} // namespace graft::host::editor
