// Everything that has a shortcut, and the menus and the toolbar that show it.
#include "editor/ui/panels.hpp"

#include "base/text.hpp"

#include <imgui_internal.h>

namespace graft::host::editor {
namespace {

class CommandList {
public:
    CommandList(EditorState& editor, Window& screen) : state(editor), window(screen) {}

    void addFile() {
        EditorState& editor = state;
        menu = tr("File");
        add(tr("New level"), {"Ctrl+N"}, [&editor] {
            editor.open([folders = editor.folders] { return OpenLevel::blank(folders); });
        });
        add(tr("Open..."), {"Ctrl+O"}, [&editor] { editor.dialog = Dialog::open; });
        add(tr("Save"), {"Ctrl+S"}, [&editor] { editor.save(); });
        add(tr("Save as..."), {"Ctrl+Shift+S"}, [&editor] { editor.dialog = Dialog::saveAs; });
        add(tr("Share..."), {"Ctrl+E"}, [&editor] {
            editor.waitsForSave = [&editor] { editor.dialog = Dialog::share; };
            editor.save();
        });
        add(tr("Leave the editor"), {"Ctrl+Q", "Ctrl+W"}, [&editor] {
            editor.afterSaving([&editor] { editor.exit = EditorState::Exit::toTitle; });
        });
    }

    void addEdit() {
        EditorState& editor = state;
        const bool hasSelection = state.selection.has_value();
        const auto onSelection = [&editor](std::function<void(Edits&, Selection)> change) {
            return [&editor, act = std::move(change)] {
                editor.edit(
                    [&](Edits& edits) { act(edits, editor.selection.value_or(Selection{})); });
            };
        };
        const auto copy = [&screen = window](Edits& edits, const Selection& selection) {
            screen.setClipboard(edits.copy(selection));
        };
        const auto remove = [&editor](Edits& edits, const Selection& selection) {
            edits.remove(selection);
            editor.selection.reset();
        };
        menu = tr("Edit");
        add(tr("Undo"), {"Ctrl+Z"}, [&editor] { editor.undo(); }).isEnabled =
            state.document().canUndo() || state.document().hasOpenStep();
        add(tr("Redo"), {"Ctrl+Y", "Ctrl+Shift+Z"}, [&editor] { editor.redo(); }).isEnabled =
            state.document().canRedo();
        add(tr("Cut"), {"Ctrl+X"}, onSelection([=](Edits& edits, const Selection& selection) {
                copy(edits, selection);
                remove(edits, selection);
            }))
            .isEnabled = hasSelection;
        add(tr("Copy"), {"Ctrl+C"}, onSelection(copy)).isEnabled = hasSelection;
        add(tr("Paste"), {"Ctrl+V"},
            [&editor, &screen = window] { editor.paste(screen.clipboard()); });
        add(tr("Delete"), {"Delete", "Backspace"}, onSelection(remove)).isEnabled = hasSelection;
        add(tr("Select all"), {"Ctrl+A"}, [&editor] {
            editor.tool = Tool::select;
            editor.selection = {editor.document().bounds()};
        });
        add(tr("Select nothing"), {"Escape"}, [&editor] {
            if (!std::exchange(editor.picking, std::nullopt)) {
                editor.selection.reset();
            }
        }).isEnabled = hasSelection || state.picking;
        for (const bool isHorizontal : {true, false}) {
            add(isHorizontal ? tr("Flip left to right") : tr("Flip upside down"),
                {isHorizontal ? "H" : "V"}, [&editor, isHorizontal] {
                    if (const std::optional<Selection> selection = editor.selection) {
                        editor.edit([&](Edits& edits) {
                            editor.selection = edits.flip(*selection, isHorizontal);
                        });
                    } else {
                        editor.brush = flipped(editor.brush, *editor.types, isHorizontal);
                    }
                });
        }
    }

    void addTools() {
        const auto addTool = [&](Tool tool, const std::string& label, const char* key,
                                 const std::string& help) {
            Command& command = add(label, {key}, [&editor = state, tool] {
                editor.tool = tool;
                editor.picking.reset();
                if (tool != Tool::select) {
                    editor.selection.reset();
                }
            });
            command.isChecked = state.tool == tool;
            command.help = help;
        };
        menu = tr("Tools");
        addTool(Tool::brush, tr("Brush"), "B", tr("Paints what is chosen in the palette."));
        addTool(Tool::eraser, tr("Eraser"), "E",
                tr("Clears cells. The right button does so with any tool."));
        addTool(Tool::rectangle, tr("Rectangle"), "R", tr("Paints a filled rectangle."));
        addTool(Tool::line, tr("Line"), "L", tr("Paints a straight line."));
        addTool(Tool::fill, tr("Fill"), "F",
                tr("Paints all the joined cells that have the same ground."));
        addTool(Tool::eyedropper, tr("Pick"), "I",
                tr("The eyedropper: makes a thing in the level your brush."));
        addTool(Tool::select, tr("Select"), "S",
                tr("Selects a thing or an area, to change, move or copy it."));
    }

    void addView(PalettePanel& palette) {
        EditorState& editor = state;
        const auto addSwitch = [&](const std::string& label, std::vector<std::string> keys,
                                   bool& isOn) {
            add(label, std::move(keys), [&isOn] { isOn = !isOn; }).isChecked = isOn;
        };
        menu = tr("View");
        add(tr("Zoom in"), {"+", "=", "Shift+=", "Ctrl++", "Ctrl+="},
            [&editor] { editor.view.zoomBy(1, editor.view.area.center()); });
        add(tr("Zoom out"), {"-", "Ctrl+-"},
            [&editor] { editor.view.zoomBy(-1, editor.view.area.center()); });
        add(tr("Show the whole level"), {"Home", "Ctrl+Num0"},
            [&editor] { editor.view.fit(editor.document().bounds().box().grown(cellSide)); });
        addSwitch(tr("Grid"), {"G"}, state.showsGrid);
        addSwitch(tr("The hero's jump from the cursor"), {"J"}, state.showsJump);
        addSwitch(tr("Links and paths"), {"K"}, state.showsLinks);
        addSwitch(tr("Trail and proof"), {"O"}, state.showsRoutes);
        addSwitch(tr("Darkness"), {"D"}, state.showsDarkness);
        add(tr("Search the palette"), {"Ctrl+F"}, [&palette] { palette.focusSearch(); });
    }

    void addTest() {
        EditorState& editor = state;
        menu = tr("Test");
        add(tr("Play"), {"F5"}, [&editor] { editor.wantsTest.emplace(); }).help =
            tr("Plays the level from its start. To play from where the mouse is, press T.");
        add(tr("Play from the cursor"), {"T"},
            [&editor] { editor.wantsTest.emplace(editor.cursor); });
        const bool isRunning = state.proofs.isRunning() && state.proofs.isSearch();
        add(isRunning ? tr("Cancel") : tr("Prove"), {"P"}, [&editor, isRunning] {
            if (isRunning) {
                editor.proofs.cancel();
            } else {
                editor.attempt([&] { editor.prove(true); });
            }
        }).help = tr("Has the solver look for a way to the goal, and to each gem.");
        menu = tr("Help");
        add(tr("Mouse and keys"), {"F1"}, [&editor] { editor.dialog = Dialog::help; });
    }

    void addArrows() {
        menu.clear();
        for (const auto& [key, way] :
             {std::pair{"Left", GridCell{-1, 0}}, std::pair{"Right", GridCell{1, 0}},
              std::pair{"Up", GridCell{0, -1}}, std::pair{"Down", GridCell{0, 1}}}) {
            add({}, {key}, [&editor = state, step = way] {
                if (editor.selection && editor.tool == Tool::select) {
                    editor.moveSelection(step);
                } else {
                    editor.view.center += cornerOf(step) * (2 / editor.view.zoom());
                }
            });
            add({}, {std::string{"Shift+"} + key}, [&editor = state, step = way] {
                editor.view.center += cornerOf(step) * (10 / editor.view.zoom());
            });
        }
    }

    std::vector<Command> commands;

private:
    Command& add(std::string label, std::vector<std::string> shortcuts, std::function<void()> run) {
        return commands.emplace_back(
            Command{menu, std::move(label), std::move(shortcuts), std::move(run)});
    }

    EditorState& state;
    Window& window;
    std::string menu;
};

void runCommand(EditorState& state, const Command& command) {
    state.commit();
    command.run();
    state.commit();
}

void drawMenu(EditorState& state, std::span<const Command> commands) {
    if (!ImGui::BeginMenu(commands.front().menu.c_str())) {
        return;
    }
    for (const Command& command : commands) {
        if (ImGui::MenuItem(command.label.c_str(), command.shortcuts.front().c_str(),
                            command.isChecked, command.isEnabled)) {
            runCommand(state, command);
        }
    }
    ImGui::EndMenu();
}

void drawToolButton(EditorState& state, const Command& command, bool isMain) {
    const std::string& key = command.shortcuts.front();
    const ImGuiStyle& style = ImGui::GetStyle();
    const float labelWidth = ImGui::CalcTextSize((command.label + "  ").c_str()).x;
    ImGui::PushStyleColor(
        ImGuiCol_Button,
        look::shade(command.isChecked ? look::moss : (isMain ? look::bark : look::well)));
    ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, ImVec2{0, 0.5F});
    const float width = labelWidth + ImGui::CalcTextSize(key.c_str()).x + 2 * style.FramePadding.x;
    if (ImGui::Button((command.label + "###" + key).c_str(), {width, 0})) {
        runCommand(state, command);
    }
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    const ImVec2 corner = ImGui::GetItemRectMin();
    ImGui::GetWindowDrawList()->AddText(
        {corner.x + style.FramePadding.x + labelWidth, corner.y + style.FramePadding.y},
        look::shade(look::gold, 200), key.c_str());
    look::tip(command.help);
}

} // namespace

std::vector<Command> commandsOf(EditorState& state, Window& window, PalettePanel& palette) {
    CommandList list{state, window};
    list.addFile();
    list.addEdit();
    list.addTools();
    list.addView(palette);
    list.addTest();
    list.addArrows();
    return std::move(list.commands);
}

void runShortcuts(EditorState& state, const std::vector<Command>& commands, const Gui& gui) {
    state.dialogKey.clear();
    for (const std::string& shortcut : gui.shortcuts()) {
        state.dialogKey = state.dialog != Dialog::none ? shortcut : "";
        if (shortcut == "Close") {
            state.afterSaving([&state] { state.exit = EditorState::Exit::quit; });
            continue;
        }
        if (shortcut == "Escape" && state.dialog == Dialog::none &&
            ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
            ImGui::ClosePopupToLevel(0, true);
            continue;
        }
        // A field that is being typed in has its own undo and clipboard, and a drag its Escape.
        const bool isBusy = ImGui::IsAnyItemActive() && shortcut != "Ctrl+S" && shortcut != "F5";
        for (const Command& command : commands) {
            if (state.dialog == Dialog::none && !isBusy && command.isEnabled &&
                std::ranges::count(command.shortcuts, shortcut) > 0) {
                runCommand(state, command);
            }
        }
    }
}

void drawMenusAndTools(EditorState& state, const std::vector<Command>& commands) {
    if (ImGui::BeginMenuBar()) {
        for (auto first = commands.begin(); first != commands.end() && !first->menu.empty();) {
            const auto end = std::find_if(first, commands.end(), [&](const Command& other) {
                return other.menu != first->menu;
            });
            drawMenu(state, {first, end});
            first = end;
        }
        ImGui::SameLine(0, 3 * ImGui::GetFontSize());
        look::text(printable(state.document().content().settings.name, 60), look::gold);
        look::tip(printable(state.level.path().string()));
        if (state.level.hasChanges()) {
            look::text(tr("not saved"), look::faint);
        }
        ImGui::EndMenuBar();
    }
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - 1);
    std::string menu;
    for (const Command& command : commands) {
        if (command.help.empty()) {
            continue;
        }
        if (!menu.empty()) {
            ImGui::SameLine(0, menu == command.menu ? 4 : 2 * ImGui::GetFontSize());
        }
        menu = command.menu;
        drawToolButton(state, command, menu == tr("Test"));
    }
}

} // namespace graft::host::editor
