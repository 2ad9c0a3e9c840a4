#include "app/gui/imgui_version.hpp"

#include "app/gui/style.hpp"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

namespace graft::host::imgui {
namespace {

struct Opacities {
    ImTextureID id{};
    unsigned char* bytes = nullptr;
    int width = 0;
    int height = 0;
};

/// White, and one below the other.
std::shared_ptr<const Picture> stacked(const std::vector<Opacities>& textures,
                                       std::map<ImTextureID, Rect>& areas) {
    int width = 0;
    int height = 0;
    for (const Opacities& texture : textures) {
        width = std::max(width, texture.width);
        height += texture.height;
    }
    Picture picture = Picture::filled(static_cast<std::uint32_t>(width),
                                      static_cast<std::uint32_t>(height), 0xffffff00);
    areas.clear();
    int top = 0;
    for (const Opacities& texture : textures) {
        areas[texture.id] = {0, static_cast<float>(top), static_cast<float>(texture.width),
                             static_cast<float>(texture.height)};
        for (int y = 0; y < texture.height; ++y, ++top) {
            for (int x = 0; x < texture.width; ++x) {
                picture.pixels[top * width + x] |= texture.bytes[y * texture.width + x];
            }
        }
    }
    return std::make_shared<const Picture>(std::move(picture));
}

} // namespace

void configure() {
    ImGuiIO& io = ImGui::GetIO();
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
#if IMGUI_VERSION_NUM >= 18900
    io.ConfigInputTrickleEventQueue = false; // the Gui spreads events over frames itself
#else
    for (int key = 0; key < ImGuiKey_COUNT; ++key) {
        io.KeyMap[key] = key;
    }
#endif
#if IMGUI_VERSION_NUM >= 19200
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
    io.Fonts->TexDesiredFormat = ImTextureFormat_Alpha8;
#endif
}

#if IMGUI_VERSION_NUM >= 18900

void setKey(ImGuiKey key, bool isDown) {
    ImGui::GetIO().AddKeyEvent(key, isDown);
}

void setModifiers(bool isControlDown, bool isShiftDown) {
    setKey(ImGuiMod_Ctrl, isControlDown);
    setKey(ImGuiMod_Shift, isShiftDown);
}

void setMouseButton(ImGuiMouseButton button, bool isDown) {
    ImGui::GetIO().AddMouseButtonEvent(button, isDown);
}

void setMousePosition(Vec2 at) {
    ImGui::GetIO().AddMousePosEvent(at.x, at.y);
}

void turnWheel(Vec2 notches) {
    ImGui::GetIO().AddMouseWheelEvent(notches.x, notches.y);
}

#else

void setKey(ImGuiKey key, bool isDown) {
    ImGui::GetIO().KeysDown[key] = isDown;
}

void setModifiers(bool isControlDown, bool isShiftDown) {
    ImGui::GetIO().KeyCtrl = isControlDown;
    ImGui::GetIO().KeyShift = isShiftDown;
}

void setMouseButton(ImGuiMouseButton button, bool isDown) {
    ImGui::GetIO().MouseDown[button] = isDown;
}

void setMousePosition(Vec2 at) {
    ImGui::GetIO().MousePos = look::point(at);
}

void turnWheel(Vec2 notches) {
    ImGui::GetIO().MouseWheelH += notches.x;
    ImGui::GetIO().MouseWheel += notches.y;
}

#endif

void useClipboard(Clipboard& clipboard) {
    // The text must outlive the call.
    static constexpr auto read = [](void* data) {
        auto& used = *static_cast<Clipboard*>(data);
        return (used.lastRead = used.window.clipboard()).c_str();
    };
    static constexpr auto write = [](void* data, const char* text) {
        static_cast<Clipboard*>(data)->window.setClipboard(text);
    };
#if IMGUI_VERSION_NUM >= 19110
    ImGuiPlatformIO& io = ImGui::GetPlatformIO();
    io.Platform_ClipboardUserData = &clipboard;
    io.Platform_GetClipboardTextFn = [](ImGuiContext*) {
        return read(ImGui::GetPlatformIO().Platform_ClipboardUserData);
    };
    io.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        write(ImGui::GetPlatformIO().Platform_ClipboardUserData, text);
    };
#else
    ImGuiIO& io = ImGui::GetIO();
    io.ClipboardUserData = &clipboard;
    io.GetClipboardTextFn = read;
    io.SetClipboardTextFn = write;
#endif
}

// It is a pointer or a number, depending on the version.
ImTextureID artTexture() {
    return std::bit_cast<ImTextureID>(std::uint64_t{1} << 32U);
}

void addOutline(ImDrawList& list, ImVec2 from, ImVec2 to, ImU32 color, float width) {
#if IMGUI_VERSION_NUM >= 19280
    list.AddRect(from, to, color, 0, width);
#else
    list.AddRect(from, to, color, 0, 0, width);
#endif
}

std::span<ImDrawList* const> listsOf(const ImDrawData& data) {
#if IMGUI_VERSION_NUM >= 18980
    return {data.CmdLists.begin(), data.CmdLists.end()};
#else
    return {data.CmdLists, static_cast<std::size_t>(data.CmdListsCount)};
#endif
}

#if IMGUI_VERSION_NUM >= 19200

void clearFonts() {
    ImGui::GetIO().Fonts->ClearFonts();
}

void setFontSize(float pixels) {
    ImGui::GetStyle().FontSizeBase = pixels;
}

void Textures::rebuild() {}

void Textures::update() {
    std::vector<Opacities> live;
    bool isChanged = false;
    for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
        const bool isUnused =
            texture->Status == ImTextureStatus_WantDestroy && texture->UnusedFrames > 0;
        if (isUnused || texture->Status == ImTextureStatus_Destroyed) {
            isChanged = isChanged || isUnused;
            texture->SetTexID(ImTextureID_Invalid);
            texture->SetStatus(ImTextureStatus_Destroyed);
            continue;
        }
        if (texture->Status == ImTextureStatus_WantCreate ||
            texture->Status == ImTextureStatus_WantUpdates) {
            isChanged = true;
            texture->SetTexID(static_cast<ImTextureID>(texture->UniqueID) + 1);
            texture->SetStatus(ImTextureStatus_OK);
        }
        if (texture->Pixels != nullptr) {
            live.push_back({texture->TexID, texture->Pixels, texture->Width, texture->Height});
        }
    }
    if (isChanged) {
        joined = stacked(live, areas);
    }
}

#else

void clearFonts() {
    ImGui::GetIO().Fonts->Clear();
}

void setFontSize(float) {}

void Textures::rebuild() {
    Opacities only;
    ImGui::GetIO().Fonts->GetTexDataAsAlpha8(&only.bytes, &only.width, &only.height);
    joined = stacked({only}, areas);
}

void Textures::update() {}

#endif

} // namespace graft::host::imgui
