// The bars beside the canvas, which show where in the level the view is.
#include "editor/ui/panels.hpp"

namespace graft::host::editor {
namespace {

/// `along` is 1 on the bar's axis and 0 on the other.
void drawScrollbar(EditorState& state, const Rect& track, Vec2 along) {
    const auto part = [&](Vec2 both) { return both.x * along.x + both.y * along.y; };
    const float whole = part(state.document().bounds().box().size());
    const float length = part(track.size());
    const Rect seen = state.view.visible();
    const float from = std::clamp(part(seen.corner()) / whole, 0.F, 1.F) * length;
    const float to = std::clamp(part(seen.corner() + seen.size()) / whole, 0.F, 1.F) * length;
    ImGui::SetCursorScreenPos(look::point(track.corner()));
    ImGui::InvisibleButton(along.x > 0 ? "across" : "down", look::point(track.size()));
    const float mouse = part(Vec2{ImGui::GetMousePos().x, ImGui::GetMousePos().y} - track.corner());
    const ImVec2 dragged = ImGui::GetIO().MouseDelta;
    if (ImGui::IsItemActivated() && (mouse < from || mouse > to)) {
        state.view.center += along * (mouse / length * whole - part(state.view.center));
    } else if (ImGui::IsItemActive() && !ImGui::IsItemActivated()) {
        state.view.center += along * (part({dragged.x, dragged.y}) / length * whole);
    }
    const Vec2 across = Vec2{track.w * along.y, track.h * along.x};
    const float thumb = std::max(to - from, 2 * across.length());
    const Vec2 corner = track.corner() + along * std::min(from, length - thumb);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), look::shade(look::well));
    list.AddRectFilled(look::point(corner + Vec2{2, 2}),
                       look::point(corner + across + along * thumb - Vec2{2, 2}),
                       look::shade(ImGui::IsItemHovered() ? look::paper : look::faint), 4);
}

} // namespace

void drawScrollbars(EditorState& state, float width) {
    const Rect area = state.view.area;
    drawScrollbar(state, {area.x, area.bottom(), area.w + width, width}, {1, 0});
    drawScrollbar(state, {area.right(), area.y, width, area.h}, {0, 1});
}

} // namespace graft::host::editor
