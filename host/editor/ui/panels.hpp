// The parts of the editor's window. Each draws into the ImGui window that is begun.
#pragma once

#include "app/gui/gui.hpp"
#include "app/gui/level_pen.hpp"
#include "app/gui/value_editor.hpp"
#include "editor/editor_state.hpp"
#include "editor/files/level_pack.hpp"
#include "media/text/translations.hpp"

namespace graft::host::editor {

class PalettePanel {
public:
    void draw(EditorState& state);
    void focusSearch() { wantsFocus = true; }

private:
    void drawFound(EditorState& state, bool takesFirst);
    static void drawAll(EditorState& state);

    std::string search;
    bool wantsFocus = false;
};

/// The last things chosen, for as long as there is room in the line.
void drawRecent(EditorState& state);

/// Fitted into the box, at a whole scale if it is enlarged.
void drawIcon(const EditorState& state, const Thing& thing, const Rect& box,
              std::uint32_t opacity = 255);
/// `Prop: tree`
[[nodiscard]] std::string nameOf(const EditorState& state, const Thing& thing);

/// Of the thing that is selected, or else of the brush; and the level's settings.
class PropertyPanel {
public:
    void draw(EditorState& state);

private:
    void drawThing(EditorState& state);
    void drawProperty(EditorState& state, Thing& thing, const PropertySummary& property,
                      bool isPlaced);

    ValueEditor valueEditor{true};
    std::string typedId;
    std::optional<Selection> shown;
    std::string shownBrush;
};

void drawLevelPanel(EditorState& state);

/// Begins a row of a form, and leaves the cursor in its second column.
void beginRow(const std::string& label, std::string_view help, bool isSet = true);
[[nodiscard]] bool beginForm();

struct Command {
    std::string menu; ///< empty if it has only a shortcut
    std::string label;
    std::vector<std::string> shortcuts; ///< the first is shown
    std::function<void()> run;
    bool isEnabled = true;
    bool isChecked = false;
    std::string help{}; ///< if it has any, it is on the toolbar too
};

[[nodiscard]] std::vector<Command> commandsOf(EditorState& state, Window& window,
                                              PalettePanel& palette);
void runShortcuts(EditorState& state, const std::vector<Command>& commands, const Gui& gui);
void drawMenusAndTools(EditorState& state, const std::vector<Command>& commands);
/// Along the right and the bottom of the view.
void drawScrollbars(EditorState& state, float width);
void drawStatusBar(EditorState& state);

/// Something on the level that can be dragged.
struct Handle {
    enum class Shape { square, round, plus, edge };

    Vec2 at;
    Shape shape = Shape::square;
    std::string help;
    /// Is given the mouse's place in the level as that was when the drag began, and the level too.
    std::function<void(Edits& edits, Vec2 mouse)> drag;
    std::function<void(Edits& edits)> remove{}; ///< at a right click
};

/// Of the selected thing's path and size, and of the level's edges.
[[nodiscard]] std::vector<Handle> handlesOf(EditorState& state);
/// The box that the plugin gave it, or else its cell.
[[nodiscard]] Rect boxOf(const EditorState& state, const Placed& placed);
/// The object's own thing, if the document still has it.
[[nodiscard]] std::optional<Selection> selectionOf(const EditorState& state,
                                                   const PlacedObject& object);

/// The grid, links, paths, routes and whatever else the game itself does not draw.
void drawOverlays(const EditorState& state);

/// What the mouse does on the level.
class Canvas {
public:
    void work(EditorState& state, const Gui& gui);
    /// The handles, and what a click would do.
    void draw(EditorState& state) const;

private:
    enum class Gesture { none, pan, paint, erase, shape, marquee, move, handle };

    void scroll(EditorState& state);
    void begin(EditorState& state, const Gui& gui);
    void beginPainting(EditorState& state);
    void beginSelecting(EditorState& state);
    void drag(EditorState& state);
    void end(EditorState& state);

    Gesture gesture = Gesture::none;
    bool isHovered = false;
    bool hasMoved = false;
    bool wasSelected = false; ///< what the gesture began on
    bool grows = false;       ///< it began outside the level
    Vec2 mouse;               ///< in the level
    Vec2 lastMouse;
    GridCell start; ///< these two are less the document's shift
    GridCell last;
    GridCell shiftAtStart;
    std::optional<Handle> handle;
    float wheelLeft = 0;
};

class FileDialogs {
public:
    void draw(EditorState& state, const std::vector<PluginPtr>& loadOrder,
              const std::vector<Command>& commands);

private:
    struct Choice {
        std::string label;
        std::function<OpenLevel()> read;
    };

    void listLevels(const EditorState& state, const std::vector<PluginPtr>& loadOrder);
    void drawOpen(EditorState& state);
    void drawSaveAs(EditorState& state);

    std::vector<std::pair<std::string, std::vector<Choice>>> groups;
    std::string typed;
};

class ShareDialog {
public:
    void draw(EditorState& state);

private:
    void drawForm(EditorState& state);
    void drawResult(EditorState& state);

    PackOrder order;
    std::vector<std::pair<fs::path, bool>> levels; ///< with whether each is chosen
    std::unique_ptr<BackgroundJob<PackProgress>> job;
};

/// Draws the contents in the middle of the window while it is the state's dialog. Escape closes it.
void modal(EditorState& state, Dialog which, const std::string& title,
           const std::function<void()>& contents);

} // namespace graft::host::editor
