// The parts of the inspector. Each draws into the ImGui window that is begun.
#pragma once

#include "inspector/desk.hpp"
#include "inspector/value_editor.hpp"
#include "platform/window/viewport.hpp"

#include <imgui.h>

namespace graft::host {

void drawTimeBar(Desk& desk);
void drawBottomPanel(const Desk& desk, const std::vector<std::string>& log);

class SidePanel {
public:
    void draw(Desk& desk);

private:
    void drawObject(Desk& desk);
    void drawFields(Desk& desk, const std::vector<FieldDetail>& fields, bool ofBody);
    void drawWorld(Desk& desk);
    void drawTypes(Desk& desk);
    void drawFlags(Desk& desk);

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
    void draw(Desk& desk, const Viewport& viewport);

private:
    void paint(Desk& desk, Vec2 mouse);
    void drag(Desk& desk, Vec2 mouse);

    std::optional<Rect> grip; ///< the box of the object under the button, from the mouse
    Vec2 draggedTo;
    bool mayCycle = false; ///< the button went down on what was chosen already
    std::optional<Rect> paintedCell;
};

} // namespace graft::host
