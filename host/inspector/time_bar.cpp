#include "inspector/look.hpp"
#include "inspector/panels.hpp"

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

void drawScrubber(Desk& desk, float width) {
    const Sight& sight = desk.sight;
    std::uint64_t tick = desk.orders.seek.value_or(sight.tick);
    const double behind = static_cast<double>(sight.newestTick - tick) / GRAFT_TICKS_PER_SECOND;
    const std::string label = tick < sight.newestTick
                                  ? fmt::format("tick {}, {:.2f} s back", tick, behind)
                                  : fmt::format("tick {}", tick);
    ImGui::SetNextItemWidth(width);
    const bool isMoved =
        ImGui::SliderScalar("##tick", ImGuiDataType_U64, &tick, &sight.oldestTick,
                            &sight.newestTick, label.c_str(), ImGuiSliderFlags_NoInput);
    if (isMoved) {
        desk.seek(tick);
    }
    look::tip(
        "Drag through the last minute. Playing or editing from there forgets what came after.");
    ImGui::SameLine();
}

} // namespace

void drawTimeBar(Desk& desk) {
    ImGui::BeginDisabled(!desk.mayChange);
    if (transportButton(Transport::back, "One tick back (F6)")) {
        desk.stepBack();
    }
    ImGui::EndDisabled();
    if (desk.isPaused ? transportButton(Transport::play, "Play (F5)")
                      : transportButton(Transport::pause, "Pause (F5)")) {
        desk.isPaused = !desk.isPaused;
    }
    if (transportButton(Transport::forward, "One tick on, with the keys that are held (F7)")) {
        desk.stepForward();
    }
    ImGui::BeginDisabled(!desk.mayChange);
    drawScrubber(desk, std::max(ImGui::GetContentRegionAvail().x - ImGui::GetFontSize() * 12, 1.F));
    ImGui::EndDisabled();
    ImGui::Checkbox("Colliders", &desk.showsColliders);
    look::tip("Bodies, solid sides, slopes and what can be touched (F2)");
    ImGui::SameLine(0, ImGui::GetFontSize());
    look::text("F1 closes", look::faint);
}

} // namespace graft::host
