// Dear ImGui between the window's events and a Mesh.
#pragma once

#include "app/inspector/imgui_version.hpp"
#include "backend/window/mesh.hpp"
#include "input/window_event.hpp"

#include <deque>
#include <set>
#include <string>

namespace graft::host {

/// One at a time.
class Gui {
public:
    Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    void handle(const WindowEvent& event) { waiting.push_back(event); }
    /// Keys go to a field, or may do once the events so far have been seen.
    [[nodiscard]] bool isTyping() const;

    void beginFrame(Vec2 windowSize, double seconds);
    [[nodiscard]] Mesh endFrame();

    /// How much larger than in a small window everything is.
    [[nodiscard]] float scale() const { return zoom; }

private:
    void applyStyle();
    void feedEvents();
    void feed(const WindowEvent& event);
    [[nodiscard]] bool isControlDown() const {
        return keysDown.contains("LeftControl") || keysDown.contains("RightControl");
    }
    [[nodiscard]] bool isCommand(const WindowEvent& event) const;

    ImGuiContext* context;
    std::deque<WindowEvent> waiting;
    std::set<std::string> keysDown;
    imgui::Textures textures;
    float zoom = 0;
    int framesSinceClick = 2;
};

} // namespace graft::host
