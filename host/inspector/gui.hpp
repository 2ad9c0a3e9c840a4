// Dear ImGui between the window's events and a Mesh.
#pragma once

#include "input/window_event.hpp"
#include "platform/window/mesh.hpp"

#include <deque>

struct ImGuiContext;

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
    void dress();
    void feedEvents();

    ImGuiContext* context;
    std::deque<WindowEvent> waiting;
    std::shared_ptr<const Picture> glyphs;
    float zoom = 0;
    int framesSinceClick = 2;
};

} // namespace graft::host
