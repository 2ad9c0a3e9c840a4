// Dear ImGui between the window's events and a Mesh.
#pragma once

#include "app/gui/imgui_version.hpp"
#include "backend/window/mesh.hpp"
#include "input/window_event.hpp"

#include <deque>
#include <set>
#include <string>

namespace graft::host {

class Gui {
public:
    explicit Gui(Window& window);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    void handle(const WindowEvent& event) { waiting.push_back(event); }
    /// Keys go to a field, or may do once the events so far have been seen.
    [[nodiscard]] bool isTyping() const;

    void beginFrame(double seconds);
    /// What was pressed for this frame, such as `Ctrl+Shift+Z`. Arrows, undo and redo repeat.
    /// Closing the window comes as `Close`, so that it keeps its place among the keys.
    [[nodiscard]] const std::vector<std::string>& shortcuts() const { return pressed; }
    [[nodiscard]] bool isDown(const std::string& key) const { return keysDown.contains(key); }
    /// Forgets the keys and buttons, for a time in which it will not be told of their release.
    void releaseAll();
    /// `art` is what `imgui::artTexture` shows.
    [[nodiscard]] Mesh endFrame(const std::shared_ptr<const Picture>& art = {});

    /// How much larger than in a small window everything is.
    [[nodiscard]] float scale() const { return zoom; }

private:
    void applyStyle();
    void feedEvents();
    void feed(const WindowEvent& event);
    [[nodiscard]] bool isControlDown() const {
        return keysDown.contains("LeftControl") || keysDown.contains("RightControl");
    }
    [[nodiscard]] bool isShiftDown() const { return isDown("LeftShift") || isDown("RightShift"); }
    void addShortcut(const std::string& key);
    [[nodiscard]] bool isCommand(const WindowEvent& event) const;

    imgui::Clipboard clipboard;
    ImGuiContext* context;
    std::deque<WindowEvent> waiting;
    std::set<std::string> keysDown;
    std::vector<std::string> pressed;
    std::string repeatingKey;
    double untilRepeat = 0; ///< in seconds
    imgui::Textures textures;
    float zoom = 0;
    int framesSinceClick = 2;
};

} // namespace graft::host
