// The parts of the inspector. Each draws into the ImGui window that is begun.
#pragma once

#include "app/gui/value_editor.hpp"
#include "app/inspector/inspector_probe.hpp"
#include "backend/window/viewport.hpp"

#include <algorithm>

#include <imgui.h>

namespace graft::host {

/// What the panels share: what is seen, what is chosen, and what is asked for.
struct InspectorState {
    void choose(Subject subject) {
        commands.chosen = std::move(subject);
        isNewlyChosen = true;
    }

    /// It takes the place of one that is still waiting to set the same field.
    void ask(Edit edit) {
        const auto* set = std::get_if<SetField>(&edit);
        std::erase_if(commands.edits, [&](const Edit& waiting) {
            const auto* other = std::get_if<SetField>(&waiting);
            return set != nullptr && other != nullptr && set->subject == other->subject &&
                   set->field == other->field && set->ofBody == other->ofBody;
        });
        if (mayChange) {
            commands.edits.push_back(std::move(edit));
        }
    }

    void seek(std::uint64_t tick) {
        isPaused = true;
        if (mayChange) {
            commands.seek = std::clamp(tick, seen.oldestTick, seen.newestTick);
        }
    }

    void stepBack() { seek(std::max(commands.seek.value_or(seen.tick), std::uint64_t{1}) - 1); }

    /// Through what has been played, and then with the keys that are held.
    void stepForward() {
        isPaused = true;
        if (const std::uint64_t from = commands.seek.value_or(seen.tick); from < seen.newestTick) {
            seek(from + 1);
        } else {
            ++steps;
        }
    }

    /// Null until the world has described the object that is chosen now.
    [[nodiscard]] const ObjectDetail* chosen() const {
        const std::optional<ObjectDetail>& detail = seen.inspection.chosen;
        return detail && detail->subject == commands.chosen ? &*detail : nullptr;
    }

    InspectorView seen;
    InspectorCommands commands;
    std::optional<std::string> brush; ///< the type that a click places; the empty one erases tiles
    std::uint64_t steps = 0;          ///< ticks to run though paused
    bool mayChange = true;
    bool isPaused = false;
    bool isDragging = false; ///< an object, which holds time too
    bool isNewlyChosen = false;
    bool showsColliders = true;
};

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
