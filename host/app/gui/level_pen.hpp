// Draws over the game's view, in the level's pixels.
#pragma once

#include "app/gui/imgui_version.hpp"
#include "app/gui/style.hpp"
#include "backend/window/viewport.hpp"

namespace graft::host {

class LevelPen {
public:
    LevelPen(const Viewport& where, Vec2 corner) : viewport(where), camera(corner) {}

    [[nodiscard]] ImVec2 at(Vec2 inLevel) const {
        const Vec2 exact = viewport.toWindow(inLevel - camera);
        return {std::round(exact.x), std::round(exact.y)};
    }

    void box(const Rect& area, std::uint32_t color, std::uint32_t filling, float width = 1) const {
        const ImVec2 from = at({area.x, area.y});
        const ImVec2 to = at({area.right(), area.bottom()});
        list.AddRectFilled(from, to, look::shade(color, filling));
        imgui::addOutline(list, from, to, look::shade(color), width);
    }

    /// Edged, so that it shows on any art.
    void line(Vec2 from, Vec2 to, std::uint32_t color) const {
        list.AddLine(at(from), at(to), look::shade(look::night, 160), 4);
        list.AddLine(at(from), at(to), look::shade(color), 2);
    }

    ImDrawList& list = *ImGui::GetWindowDrawList();

private:
    Viewport viewport;
    Vec2 camera;
};

} // namespace graft::host
