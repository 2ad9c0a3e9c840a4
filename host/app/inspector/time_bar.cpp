#include "app/gui/style.hpp"
#include "app/inspector/panels.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

enum class Transport { back, play, pause, forward };

bool transportButton(Transport kind, const char* help) {
    const float height = ImGui::GetFrameHeight();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const Vec2 center{corner.x + height * 0.75F, corner.y + height / 2};
    ImGui::PushID(static_cast<int>(kind));
    const bool isClicked = ImGui::Button("##transport", {height * 1.5F, height});
    ImGui::PopID();
    look::tip(help);

    ImDrawList& pen = *ImGui::GetWindowDrawList();
    const ImU32 ink =
        ImGui::GetColorU32(look::shade(kind == Transport::play ? look::gold : look::paper));
    const float way = kind == Transport::back ? -1 : 1;
    const auto at = [&](float x, float y) {
        return look::point(center + Vec2{x * way, y} * (height / 4));
    };
    const auto bar = [&](float x) { pen.AddLine(at(x, -1), at(x, 1), ink, height / 7); };
    if (kind == Transport::pause) {
        bar(-0.6F);
        bar(0.5F);
    } else {
        const float tip = kind == Transport::play ? 1 : 0.5F;
        pen.AddTriangleFilled(at(tip - 1.7F, -way), at(tip, 0), at(tip - 1.7F, way), ink);
    }
    if (kind == Transport::back || kind == Transport::forward) {
        bar(0.8F);
    }
    ImGui::SameLine();
    return isClicked;
}

void drawScrubber(InspectorState& state, float width) {
    const InspectorView& seen = state.seen;
    std::uint64_t tick = state.commands.seek.value_or(seen.tick);
    const double behind = static_cast<double>(seen.newestTick - tick) / GRAFT_TICKS_PER_SECOND;
    const std::string label = tick < seen.newestTick
                                  ? fmt::format("tick {}, {:.2f} s back", tick, behind)
                                  : fmt::format("tick {}", tick);
    ImGui::SetNextItemWidth(width);
    const bool isMoved =
        ImGui::SliderScalar("##tick", ImGuiDataType_U64, &tick, &seen.oldestTick, &seen.newestTick,
                            label.c_str(), ImGuiSliderFlags_NoInput);
    if (isMoved) {
        state.seek(tick);
    }
    look::tip(
        "Drag through the last minute. Playing or editing from there forgets what came after.");
    ImGui::SameLine();
}

} // namespace

void drawTimeBar(InspectorState& state) {
    ImGui::BeginDisabled(!state.mayChange);
    if (transportButton(Transport::back, "One tick back (F6)")) {
        state.stepBack();
    }
    ImGui::EndDisabled();
    if (state.isPaused ? transportButton(Transport::play, "Play (F5)")
                       : transportButton(Transport::pause, "Pause (F5)")) {
        state.isPaused = !state.isPaused;
    }
    if (transportButton(Transport::forward, "One tick on, with the keys that are held (F7)")) {
        state.stepForward();
    }
    ImGui::BeginDisabled(!state.mayChange);
    drawScrubber(state,
                 std::max(ImGui::GetContentRegionAvail().x - ImGui::GetFontSize() * 12, 1.F));
    ImGui::EndDisabled();
    ImGui::Checkbox("Colliders", &state.showsColliders);
    look::tip("Bodies, solid sides, slopes and what can be touched (F2)");
    ImGui::SameLine(0, ImGui::GetFontSize());
    look::text("F1 closes", look::faint);
}

} // namespace graft::host
