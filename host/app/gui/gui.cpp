#include "app/gui/gui.hpp"

#include "app/gui/style.hpp"
#include "backend/window/ui_font.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <string_view>
#include <utility>

#include <boost/endian/conversion.hpp>

namespace graft::host {
namespace {

using NamedKey = std::pair<std::string_view, ImGuiKey>;

/// Those that a text field uses.
constexpr auto editingKeys = std::to_array<NamedKey>({
    {"Tab", ImGuiKey_Tab},
    {"Left", ImGuiKey_LeftArrow},
    {"Right", ImGuiKey_RightArrow},
    {"Up", ImGuiKey_UpArrow},
    {"Down", ImGuiKey_DownArrow},
    {"Home", ImGuiKey_Home},
    {"End", ImGuiKey_End},
    {"Delete", ImGuiKey_Delete},
    {"Backspace", ImGuiKey_Backspace},
    {"Space", ImGuiKey_Space},
    {"Enter", ImGuiKey_Enter},
    {"Escape", ImGuiKey_Escape},
    {"A", ImGuiKey_A},
    {"C", ImGuiKey_C},
    {"V", ImGuiKey_V},
    {"X", ImGuiKey_X},
    {"Y", ImGuiKey_Y},
    {"Z", ImGuiKey_Z},
});

constexpr auto repeatingKeys =
    std::to_array<std::string_view>({"Left", "Right", "Up", "Down", "Y", "Z"});

ImGuiMouseButton buttonOf(const std::string& name) {
    if (name == "MouseMiddle") {
        return ImGuiMouseButton_Middle;
    }
    return name == "MouseLeft" ? ImGuiMouseButton_Left : ImGuiMouseButton_Right;
}

void addFont(ImFontAtlas& fonts, float pixels) {
    // Latin, Greek and Cyrillic, and punctuation.
    static constexpr std::array<ImWchar, 7> ranges{0x20, 0x17f, 0x370, 0x52f, 0x2010, 0x2027, 0};
    ImFontConfig config;
    config.SizePixels = pixels;
    for (const fs::path& file : uiFontFiles()) {
        if (std::error_code ignored; fs::is_regular_file(file, ignored)) {
            config.PixelSnapH = true;
            config.OversampleH = 2;
            config.RasterizerMultiply = 1.2F;
            fonts.AddFontFromFileTTF(file.string().c_str(), pixels, &config, ranges.data());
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
    paint(look::night, {ImGuiCol_PopupBg, ImGuiCol_MenuBarBg});
    paint(look::bark, {ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    style.Colors[ImGuiCol_ModalWindowDimBg] = {0, 0, 0, 0.5F};
    paint(look::panel, {ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg, ImGuiCol_TableHeaderBg});
    paint(look::well, {ImGuiCol_FrameBg, ImGuiCol_Tab, imgui::dimmedTab, ImGuiCol_Separator,
                       ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    paint(look::raised, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_Button,
                         ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_Border,
                         ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
    paint(look::moss,
          {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive,
           imgui::selectedTab, imgui::dimmedSelectedTab, ImGuiCol_TextSelectedBg});
    paint(look::leaf, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive,
                       ImGuiCol_PlotHistogram});
    return style;
}

} // namespace

Gui::Gui(Window& window) : clipboard{window}, context(ImGui::CreateContext()) {
    ImGui::SetCurrentContext(context);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigDragClickToInputText = true;
    imgui::configure();
    imgui::useClipboard(clipboard);
}

Gui::~Gui() {
    ImGui::DestroyContext(context);
}

bool Gui::isTyping() const {
    ImGui::SetCurrentContext(context);
    // ImGui says so only two frames after the click that begins it.
    return ImGui::GetIO().WantTextInput || framesSinceClick < 2 ||
           std::ranges::count(waiting, WindowEvent::Kind::mouseReleased, &WindowEvent::kind) > 0;
}

void Gui::releaseAll() {
    waiting = {{WindowEvent::Kind::focusLost}};
}

void Gui::beginFrame(double seconds) {
    ImGui::SetCurrentContext(context);
    const Vec2 windowSize = clipboard.window.size();
    const float fitting = std::floor(4 * std::min(windowSize.x / 1440, windowSize.y / 810)) / 4;
    if (const float wanted = std::clamp(fitting, 1.F, 3.F); std::exchange(zoom, wanted) != wanted) {
        applyStyle();
    }
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = look::point(windowSize);
    io.DeltaTime = std::max(static_cast<float>(seconds), 1e-4F);
    pressed.clear();
    feedEvents();
    // A slow frame must not pass for a long press.
    untilRepeat -= std::min(seconds, 1.0 / 30);
    if (isDown(repeatingKey) && untilRepeat < 0) {
        untilRepeat = 0.04;
        addShortcut(repeatingKey);
    }
    ImGui::NewFrame();
}

Mesh Gui::endFrame(const std::shared_ptr<const Picture>& art) {
    ImGui::Render();
    textures.update();
    Mesh mesh{{}, textures.picture(), art, {}};
    for (const ImDrawList* list : imgui::listsOf(*ImGui::GetDrawData())) {
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const bool showsArt = art && command.GetTexID() == imgui::artTexture();
            const Rect texels = showsArt ? Rect{0, 0, static_cast<float>(art->width),
                                                static_cast<float>(art->height)}
                                         : textures.areaOf(command);
            const ImVec4& clip = command.ClipRect;
            Mesh::Batch& batch = mesh.batches.emplace_back();
            batch.clip = {std::floor(clip.x), std::floor(clip.y),
                          std::floor(clip.z) - std::floor(clip.x),
                          std::floor(clip.w) - std::floor(clip.y)};
            batch.showsArt = showsArt;
            batch.vertices.reserve(command.ElemCount);
            for (const ImDrawIdx index :
                 std::span{list->IdxBuffer.Data + command.IdxOffset, command.ElemCount}) {
                const ImDrawVert& vertex = list->VtxBuffer.Data[command.VtxOffset + index];
                // ImGui has red in the lowest byte.
                batch.vertices.push_back(
                    {{vertex.pos.x, vertex.pos.y},
                     {texels.x + vertex.uv.x * texels.w, texels.y + vertex.uv.y * texels.h},
                     boost::endian::endian_reverse(vertex.col)});
            }
        }
    }
    return mesh;
}

void Gui::applyStyle() {
    ImGui::GetStyle() = orchardStyle();
    ImGui::GetStyle().ScaleAllSizes(zoom);
    imgui::clearFonts();
    const float pixels = std::round(15 * zoom);
    addFont(*ImGui::GetIO().Fonts, pixels);
    imgui::setFontSize(pixels);
    textures.rebuild();
}

void Gui::feed(const WindowEvent& event) {
    using Kind = WindowEvent::Kind;
    switch (event.kind) {
    case Kind::mousePressed:
    case Kind::mouseReleased:
        imgui::setMousePosition(event.inWindow);
        imgui::setMouseButton(buttonOf(event.key), event.kind == Kind::mousePressed);
        break;
    case Kind::mouseMoved:
        imgui::setMousePosition(event.inWindow);
        break;
    case Kind::wheelTurned:
        imgui::turnWheel({0, event.position});
        break;
    case Kind::wheelTilted:
        imgui::turnWheel({event.position, 0});
        break;
    case Kind::closed:
        pressed.emplace_back("Close");
        break;
    case Kind::keyPressed:
        keysDown.insert(event.key);
        repeatingKey = std::ranges::count(repeatingKeys, event.key) > 0 ? event.key : "";
        untilRepeat = 0.4;
        addShortcut(event.key);
        break;
    case Kind::keyReleased:
        keysDown.erase(event.key);
        break;
    case Kind::textEntered:
        ImGui::GetIO().AddInputCharactersUTF8(event.text.c_str());
        break;
    case Kind::focusLost:
        keysDown.clear();
        for (const char* button : {"MouseLeft", "MouseRight", "MouseMiddle"}) {
            imgui::setMouseButton(buttonOf(button), false);
        }
        break;
    default:
        break;
    }
}

void Gui::addShortcut(const std::string& key) {
    pressed.push_back((isControlDown() ? "Ctrl+" : "") + ((isShiftDown() ? "Shift+" : "") + key));
}

// ImGui sees only the state at each frame, so what is on this key needs a frame to itself.
bool Gui::isCommand(const WindowEvent& event) const {
    using Kind = WindowEvent::Kind;
    if (event.kind == Kind::keyPressed || event.kind == Kind::keyReleased) {
        return isControlDown() || event.key.ends_with("Control") ||
               (event.key.size() > 1 && event.key != "Space" &&
                std::ranges::count(editingKeys, event.key, &NamedKey::first) > 0);
    }
    return event.kind == Kind::mousePressed || event.kind == Kind::mouseReleased;
}

void Gui::feedEvents() {
    using Kind = WindowEvent::Kind;
    framesSinceClick = std::min(framesSinceClick + 1, 2);
    for (bool isFirst = true; !waiting.empty(); isFirst = false) {
        const WindowEvent event = waiting.front();
        const bool isAlone = isCommand(event);
        if (isAlone && !isFirst) {
            break;
        }
        waiting.pop_front();
        feed(event);
        framesSinceClick = event.kind == Kind::mouseReleased ? 0 : framesSinceClick;
        if (isAlone) {
            break;
        }
    }
    imgui::setModifiers(isControlDown(), isShiftDown());
    for (const auto& [name, key] : editingKeys) {
        imgui::setKey(key, keysDown.contains(std::string{name}));
    }
}

} // namespace graft::host
