// The parts of the inspector. Each draws into the ImGui window that is begun.
#pragma once

#include "app/inspector/inspector_state.hpp"
#include "app/inspector/value_editor.hpp"
#include "backend/window/viewport.hpp"

#include <imgui.h>

namespace graft::host {

void drawTimeBar(InspectorState& state);
void drawBottomPanel(const InspectorState& state, const std::vector<std::string>& log);

class SidePanel {
public:
    void draw(InspectorState& state);

private:
    void drawObject(InspectorState& state);
    void drawFields(InspectorState& state, const std::vector<FieldDetail>& fields, bool ofBody);
    void drawWorld(InspectorState& state);
    void drawTypes(InspectorState& state);
    void drawFlags(InspectorState& state);

    ValueEditor editor;
    std::string objectFilter;
    std::string typeFilter;
    std::string newFlag;
    /// With those that have gone back to 0, which the world forgets.
    std::map<std::string, SetFlag> flags;
};

/// What is drawn over the game's view, and what the mouse does there.
class LevelView {
public:
    void draw(InspectorState& state, const Viewport& viewport);

private:
    void paint(InspectorState& state, Vec2 mouse);
    void drag(InspectorState& state, Vec2 mouse);

    std::optional<Rect> dragOffset; ///< the box of the object under the button, from the mouse
    Vec2 draggedTo;
    bool mayCycle = false; ///< the button went down on what was chosen already
    std::optional<Rect> paintedCell;
};

} // namespace graft::host
