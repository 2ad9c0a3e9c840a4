// The colours of the inspector and the editor, and small widgets that several panels use.
#pragma once

#include <graft/geometry.hpp>

#include <imgui.h>

#include <algorithm>
#include <string>
#include <string_view>

namespace graft::host::look {

/// From 0xRRGGBB.
[[nodiscard]] constexpr ImU32 shade(std::uint32_t rgb, std::uint32_t opacity = 255) {
    return IM_COL32(rgb >> 16U, rgb >> 8U & 0xffU, rgb & 0xffU, opacity);
}

inline constexpr std::uint32_t night = 0x15111d;
inline constexpr std::uint32_t panel = 0x231a2e;
inline constexpr std::uint32_t well = 0x342a44;
inline constexpr std::uint32_t raised = 0x4a3d60;
inline constexpr std::uint32_t faint = 0x9d97b0;
inline constexpr std::uint32_t paper = 0xf4eee6;
inline constexpr std::uint32_t bark = 0x70423a;
inline constexpr std::uint32_t moss = 0x24684c;
inline constexpr std::uint32_t leaf = 0x7fcb4e;
inline constexpr std::uint32_t gold = 0xffc63f;
inline constexpr std::uint32_t apple = 0xff6a5a;
inline constexpr std::uint32_t sky = 0x5fe0ff;

[[nodiscard]] inline ImVec2 point(Vec2 at) {
    return {at.x, at.y};
}

/// For `ImGui::SameLine`, at the start of a line.
[[nodiscard]] inline float rightEdge() {
    return ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
}

/// Never read as a format.
inline void text(std::string_view words, std::uint32_t color = paper) {
    ImGui::PushStyleColor(ImGuiCol_Text, shade(color));
    ImGui::TextUnformatted(words.empty() ? "" : words.data(),
                           words.empty() ? nullptr : words.end());
    ImGui::PopStyleColor();
}

inline void paragraph(std::string_view words, std::uint32_t color = faint) {
    ImGui::PushTextWrapPos(0);
    text(words, color);
    ImGui::PopTextWrapPos();
}

/// For the last item, while the mouse is over it.
inline void tip(std::string_view words) {
    if (!words.empty() && ImGui::IsItemHovered() && !ImGui::IsAnyItemActive()) {
        ImGui::BeginTooltip();
        ImGui::PushTextWrapPos(ImGui::GetFontSize() * 22);
        text(words);
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
}

/// A line that can be clicked. Its words are never read as a label with `##` in it.
inline bool selectable(const std::string& words, bool isSelected, std::uint32_t color = paper) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::CalcTextSize(words.c_str()).x;
    ImGui::PushID(words.c_str());
    const bool isClicked = ImGui::Selectable(
        "##line", isSelected, 0, {std::max(width, ImGui::GetContentRegionAvail().x), 0});
    ImGui::PopID();
    ImGui::GetWindowDrawList()->AddText(corner, shade(color), words.c_str());
    return isClicked;
}

template <class Contents>
void fixedPanel(const char* name, const Rect& area, ImGuiWindowFlags flags, Contents contents) {
    ImGui::SetNextWindowPos({area.x, area.y});
    ImGui::SetNextWindowSize({std::max(area.w, 1.F), std::max(area.h, 1.F)});
    if (ImGui::Begin(name, nullptr,
                     flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                         ImGuiWindowFlags_NoScrollWithMouse)) {
        contents();
    }
    ImGui::End();
}

} // namespace graft::host::look
