// Every call that is spelt differently from Dear ImGui 1.86 to 1.92.
#pragma once

#include "backend/window/window.hpp"

#include <graft/geometry.hpp>

#include <imgui.h>

#include <map>
#include <memory>
#include <span>

namespace graft::host::imgui {

#if IMGUI_VERSION_NUM >= 19090
inline constexpr ImGuiCol selectedTab = ImGuiCol_TabSelected;
inline constexpr ImGuiCol dimmedTab = ImGuiCol_TabDimmed;
inline constexpr ImGuiCol dimmedSelectedTab = ImGuiCol_TabDimmedSelected;
#else
inline constexpr ImGuiCol selectedTab = ImGuiCol_TabActive;
inline constexpr ImGuiCol dimmedTab = ImGuiCol_TabUnfocused;
inline constexpr ImGuiCol dimmedSelectedTab = ImGuiCol_TabUnfocusedActive;
#endif

/// Call it once for a new context.
void configure();

// The next frame sees only the last state of each.
void setKey(ImGuiKey key, bool isDown);
void setModifiers(bool isControlDown, bool isShiftDown);
void setMouseButton(ImGuiMouseButton button, bool isDown);
void setMousePosition(Vec2 at);
void turnWheel(Vec2 notches);

struct Clipboard {
    Window& window;
    std::string lastRead{};
};
/// For text fields. It must outlive the context.
void useClipboard(Clipboard& clipboard);

/// The texture that stands for `Mesh::art`.
[[nodiscard]] ImTextureID artTexture();

void addOutline(ImDrawList& list, ImVec2 from, ImVec2 to, ImU32 color, float width);
[[nodiscard]] std::span<ImDrawList* const> listsOf(const ImDrawData& data);

/// Between frames, before other fonts are added.
void clearFonts();
/// After they have been: from 1.92 the size is the style's, and not the font's.
void setFontSize(float pixels);

/// The fonts' textures as one picture. From 1.92 glyphs are drawn into them as they are needed, and
/// a frame in which one outgrows its size uses two.
class Textures {
public:
    /// After the fonts have changed.
    void rebuild();
    /// After each `ImGui::Render`.
    void update();

    [[nodiscard]] const std::shared_ptr<const Picture>& picture() const { return joined; }
    /// Where the command's texture is in the picture.
    [[nodiscard]] Rect areaOf(const ImDrawCmd& command) const {
        return areas.at(command.GetTexID());
    }

private:
    std::shared_ptr<const Picture> joined;
    std::map<ImTextureID, Rect> areas;
};

} // namespace graft::host::imgui
