#include "inspector/gui.hpp"

#include "input/key_names.hpp"
#include "inspector/look.hpp"
#include "platform/files.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

namespace graft::host {
namespace {

/// In `ImGuiIO::KeysDown`. Keys with no name share the last.
int keyIndex(std::string_view name) {
    return static_cast<int>(std::ranges::find(keyNames(), name) - keyNames().begin());
}

/// ImGui has red in the lowest byte.
graft_color fromImGui(ImU32 color) {
    return color << 24U | (color & 0xff00U) << 8U | (color >> 8U & 0xff00U) | color >> 24U;
}

void addFont(ImFontAtlas& fonts, float pixels) {
    // Latin, Greek and Cyrillic, and punctuation.
    static constexpr std::array<ImWchar, 7> ranges{0x20, 0x17f, 0x370, 0x52f, 0x2010, 0x2027, 0};
    ImFontConfig config;
    config.SizePixels = pixels;
    for (const char* folder : {"truetype/dejavu", "dejavu-sans-fonts", "TTF", "truetype"}) {
        const fs::path file = fs::path{"/usr/share/fonts"} / folder / "DejaVuSans.ttf";
        if (std::error_code ignored; fs::is_regular_file(file, ignored)) {
            config.PixelSnapH = true;
            config.OversampleH = 2;
            config.RasterizerMultiply = 1.2F;
            fonts.AddFontFromFileTTF(file.c_str(), pixels, &config, ranges.data());
            return;
        }
    }
    fonts.AddFontDefault(&config);
}

ImGuiStyle orchardStyle() {
    ImGuiStyle style;
    style.WindowPadding = {8, 6};
    style.FramePadding = {6, 3};
    style.ItemSpacing = {6, 4};
    style.ItemInnerSpacing = {3, 4};
    style.CellPadding = {3, 2};
    style.WindowMinSize = {1, 1};
    style.WindowBorderSize = 0;
    style.IndentSpacing = 14;
    style.ScrollbarSize = 10;
    style.FrameRounding = style.GrabRounding = style.PopupRounding = style.TabRounding = 3;
    const auto paint = [&](std::uint32_t rgb, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(look::shade(rgb));
        }
    };
    paint(look::paper, {ImGuiCol_Text});
    paint(look::faint, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    paint(look::night, {ImGuiCol_PopupBg});
    paint(look::panel, {ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg, ImGuiCol_TableHeaderBg});
    paint(look::well, {ImGuiCol_FrameBg, ImGuiCol_Tab, ImGuiCol_TabUnfocused, ImGuiCol_Separator,
                       ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    paint(look::raised, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_Button,
                         ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_Border,
                         ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
    paint(look::moss,
          {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive,
           ImGuiCol_TabActive, ImGuiCol_TabUnfocusedActive, ImGuiCol_TextSelectedBg});
    paint(look::leaf, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive,
                       ImGuiCol_PlotHistogram});
    return style;
}

void feed(ImGuiIO& io, const WindowEvent& event) {
    using Kind = WindowEvent::Kind;
    switch (event.kind) {
    case Kind::mousePressed:
    case Kind::mouseReleased:
        io.MouseDown[event.key == "MouseLeft" ? 0 : 1] = event.kind == Kind::mousePressed;
        [[fallthrough]];
    case Kind::mouseMoved:
        io.MousePos = look::point(event.inWindow);
        break;
    case Kind::wheelTurned:
        io.MouseWheel += event.position;
        break;
    case Kind::keyPressed:
    case Kind::keyReleased:
        io.KeysDown[keyIndex(event.key)] = event.kind == Kind::keyPressed;
        break;
    case Kind::textEntered:
        io.AddInputCharactersUTF8(event.text.c_str());
        break;
    case Kind::focusLost:
        io.ClearInputKeys();
        break;
    default:
        break;
    }
}

/// ImGui sees only the state at each frame, so what is on this key needs a frame to itself.
bool isCommand(const WindowEvent& event, const ImGuiIO& io) {
    using Kind = WindowEvent::Kind;
    if (event.kind == Kind::keyPressed || event.kind == Kind::keyReleased) {
        const int index = keyIndex(event.key);
        return io.KeyCtrl ||
               (event.key.size() > 1 && event.key != "Space" &&
                std::ranges::count(io.KeyMap, index) > 0) ||
               event.key.ends_with("Control");
    }
    return event.kind == Kind::mousePressed || event.kind == Kind::mouseReleased;
}

} // namespace

Gui::Gui() : context(ImGui::CreateContext()) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigDragClickToInputText = true;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    for (const auto& [key, name] :
         std::initializer_list<std::pair<ImGuiKey, const char*>>{{ImGuiKey_Tab, "Tab"},
                                                                 {ImGuiKey_LeftArrow, "Left"},
                                                                 {ImGuiKey_RightArrow, "Right"},
                                                                 {ImGuiKey_UpArrow, "Up"},
                                                                 {ImGuiKey_DownArrow, "Down"},
                                                                 {ImGuiKey_Home, "Home"},
                                                                 {ImGuiKey_End, "End"},
                                                                 {ImGuiKey_Delete, "Delete"},
                                                                 {ImGuiKey_Backspace, "Backspace"},
                                                                 {ImGuiKey_Space, "Space"},
                                                                 {ImGuiKey_Enter, "Enter"},
                                                                 {ImGuiKey_Escape, "Escape"},
                                                                 {ImGuiKey_A, "A"},
                                                                 {ImGuiKey_C, "C"},
                                                                 {ImGuiKey_V, "V"},
                                                                 {ImGuiKey_X, "X"},
                                                                 {ImGuiKey_Y, "Y"},
                                                                 {ImGuiKey_Z, "Z"}}) {
        io.KeyMap[key] = keyIndex(name);
    }
}

Gui::~Gui() {
    ImGui::DestroyContext(context);
}

bool Gui::isTyping() const {
    // ImGui says so only two frames after the click that begins it.
    return ImGui::GetIO().WantTextInput || framesSinceClick < 2 ||
           std::ranges::count(waiting, WindowEvent::Kind::mouseReleased, &WindowEvent::kind) > 0;
}

void Gui::beginFrame(Vec2 windowSize, double seconds) {
    const float fitting = std::floor(4 * std::min(windowSize.x / 1440, windowSize.y / 810)) / 4;
    if (const float wanted = std::clamp(fitting, 1.F, 3.F); std::exchange(zoom, wanted) != wanted) {
        dress();
    }
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = look::point(windowSize);
    io.DeltaTime = std::max(static_cast<float>(seconds), 1e-4F);
    feedEvents();
    ImGui::NewFrame();
}

Mesh Gui::endFrame() {
    ImGui::Render();
    Mesh mesh{{}, glyphs, {}};
    const ImDrawData& data = *ImGui::GetDrawData();
    const Vec2 texels{static_cast<float>(glyphs->width), static_cast<float>(glyphs->height)};
    for (const ImDrawList* list :
         std::span{data.CmdLists, static_cast<std::size_t>(data.CmdListsCount)}) {
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const ImVec4& clip = command.ClipRect;
            Mesh::Batch& batch = mesh.batches.emplace_back();
            batch.clip = {std::floor(clip.x), std::floor(clip.y),
                          std::floor(clip.z) - std::floor(clip.x),
                          std::floor(clip.w) - std::floor(clip.y)};
            batch.vertices.reserve(command.ElemCount);
            for (const ImDrawIdx index :
                 std::span{list->IdxBuffer.Data + command.IdxOffset, command.ElemCount}) {
                const ImDrawVert& vertex = list->VtxBuffer.Data[command.VtxOffset + index];
                batch.vertices.push_back({{vertex.pos.x, vertex.pos.y},
                                          {vertex.uv.x * texels.x, vertex.uv.y * texels.y},
                                          fromImGui(vertex.col)});
            }
        }
    }
    return mesh;
}

void Gui::dress() {
    ImGui::GetStyle() = orchardStyle();
    ImGui::GetStyle().ScaleAllSizes(zoom);
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    fonts.Clear();
    addFont(fonts, std::round(15 * zoom));
    unsigned char* opacities = nullptr;
    int width = 0;
    int height = 0;
    fonts.GetTexDataAsAlpha8(&opacities, &width, &height);
    Picture picture = Picture::filled(static_cast<std::uint32_t>(width),
                                      static_cast<std::uint32_t>(height), 0xffffff00);
    for (graft_color& pixel : picture.pixels) {
        pixel |= *opacities++;
    }
    glyphs = std::make_shared<const Picture>(std::move(picture));
}

void Gui::feedEvents() {
    using Kind = WindowEvent::Kind;
    ImGuiIO& io = ImGui::GetIO();
    const auto isDown = [&](const char* key) { return io.KeysDown[keyIndex(key)]; };
    framesSinceClick = std::min(framesSinceClick + 1, 2);
    for (bool isFirst = true; !waiting.empty(); isFirst = false) {
        const WindowEvent event = waiting.front();
        const bool isAlone = isCommand(event, io);
        if (isAlone && !isFirst) {
            break;
        }
        waiting.pop_front();
        feed(io, event);
        io.KeyCtrl = isDown("LeftControl") || isDown("RightControl");
        io.KeyShift = isDown("LeftShift") || isDown("RightShift");
        framesSinceClick = event.kind == Kind::mouseReleased ? 0 : framesSinceClick;
        if (isAlone) {
            break;
        }
    }
}

} // namespace graft::host
