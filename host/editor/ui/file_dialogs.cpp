// The dialogs about opening, saving and recovering, and the list of keys.
#include "editor/ui/panels.hpp"

#include "base/text.hpp"

#include <imgui_stdlib.h>

namespace graft::host::editor {
namespace {

/// The first of a dialog's buttons, which Enter presses too.
bool defaultButton(const EditorState& state, const std::string& label) {
    ImGui::PushStyleColor(ImGuiCol_Button, look::shade(look::moss));
    const bool isPressed = ImGui::Button(label.c_str());
    ImGui::PopStyleColor();
    return isPressed || state.dialogKey == "Enter";
}

bool otherButton(const std::string& label) {
    ImGui::SameLine();
    return ImGui::Button(label.c_str());
}

void cancelButton(EditorState& state, const std::string& label) {
    if (otherButton(label)) {
        state.dialog = Dialog::none;
        state.waitsForSave = {};
    }
}

std::vector<Placeholder> fileOf(const fs::path& path) {
    return {{"file", printable(path.filename().string(), 100)}};
}

void drawUnsaved(EditorState& state) {
    look::paragraph(tr("{file} has changes that are not saved.", fileOf(state.level.path())),
                    look::paper);
    if (defaultButton(state, tr("Save"))) {
        state.save();
    }
    if (otherButton(tr("Discard the changes"))) {
        state.discardChanges();
    }
    cancelButton(state, tr("Cancel"));
}

void drawConflict(EditorState& state) {
    look::paragraph(tr("Another program has changed {file} since it was opened here.",
                       fileOf(state.level.path())),
                    look::paper);
    if (ImGui::Button(tr("Save mine as a copy").c_str())) {
        state.saveAs(state.document().content().settings.name);
    }
    if (otherButton(tr("Overwrite it"))) {
        state.save(true);
    }
    if (otherButton(tr("Load it"))) {
        state.dialog = Dialog::none;
        state.waitsForSave = {};
        state.selection.reset();
        state.attempt([&] { state.level.reload(); });
    }
    look::tip(tr("Undo brings your version back."));
    cancelButton(state, tr("Cancel"));
}

void drawDraft(EditorState& state) {
    const Draft draft = state.drafts.front();
    look::paragraph(
        tr("The editor stopped before your changes to {file} were saved. It kept a draft of them.",
           fileOf(draft.level)),
        look::paper);
    if (defaultButton(state, tr("Restore the draft"))) {
        state.restore(draft);
    }
    if (otherButton(tr("Delete it"))) {
        discardDraft(draft.file);
        state.drafts.erase(state.drafts.begin());
        state.dialog = state.drafts.empty() ? Dialog::none : Dialog::draft;
    }
    cancelButton(state, tr("Not now"));
}

void drawHelp(EditorState& state, const std::vector<Command>& commands) {
    std::vector<std::pair<std::string, std::string>> rows{
        {tr("Left button"), tr("Use the tool. Painting outside the level makes it larger.")},
        {tr("Right button"), tr("Erase. On a property, put its default back.")},
        {tr("Alt+click"), tr("Make that thing your brush.")},
        {tr("Wheel, touchpad"), tr("Look around. Shift goes sideways, and Ctrl zooms.")},
        {tr("Middle button"), tr("Drag the view. Space and the left button do the same.")},
        {tr("Arrow keys"), tr("Look around, faster with Shift. With the Select tool, nudge.")},
        {tr("Ctrl+drag"), tr("Move a path's stop by pixels.")}};
    for (const Command& command : commands) {
        if (!command.menu.empty()) {
            rows.emplace_back(command.shortcuts.front(), command.label);
        }
    }
    ImGui::BeginChild("keys", {0, ImGui::GetIO().DisplaySize.y * 0.65F});
    for (const auto& [keys, meaning] : rows) {
        look::text(keys, look::gold);
        ImGui::SameLine(ImGui::GetFontSize() * 9);
        look::paragraph(meaning, look::paper);
    }
    ImGui::EndChild();
    if (defaultButton(state, tr("Close"))) {
        state.dialog = Dialog::none;
    }
}

} // namespace

void modal(EditorState& state, Dialog which, const std::string& title,
           const std::function<void()>& contents) {
    const std::string id = title + "###dialog" + std::to_string(static_cast<int>(which));
    if (state.dialog == which && !ImGui::IsPopupOpen(id.c_str())) {
        ImGui::OpenPopup(id.c_str());
    }
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({size.x / 2, size.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({ImGui::GetFontSize() * 34, 0});
    if (!ImGui::BeginPopupModal(id.c_str(), nullptr,
                                ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) {
        return;
    }
    if (state.dialog == which) {
        contents();
        if (std::exchange(state.dialogKey, {}) == "Escape" && state.dialog == which) {
            state.dialog = Dialog::none;
            state.waitsForSave = {};
        }
    }
    if (state.dialog != which) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void FileDialogs::listLevels(const EditorState& state, const std::vector<PluginPtr>& loadOrder) {
    const Folders& folders = state.folders;
    groups = {{tr("Your levels"), {}}, {tr("A copy of one of the game's text levels"), {}}};
    const std::vector<fs::path> own = ownLevels(folders);
    for (const fs::path& path : own) {
        groups[0].second.push_back(
            {path.stem().string(), [path, folders] { return OpenLevel::ofFile(path, folders); }});
    }
    const auto offerCopies = [&](auto& choices, const AssetFolder& files,
                                 const ModContents& contents) {
        for (const std::string& name : contents.levelFiles) {
            const fs::path file = contents.levelFolder / name;
            if (isTiledMap(file, {})) {
                continue;
            }
            choices.push_back({file.stem().string(), [files, file, folders] {
                                   const std::optional<Asset> found = files.find(file);
                                   if (!found) {
                                       throw Error{file.string() + ": there is no such file"};
                                   }
                                   return OpenLevel::copyOf(*found, folders);
                               }});
        }
    };
    const AssetFolder shipped{folders.assets, Origin::game};
    offerCopies(groups[1].second, shipped, listContents(shipped, false));
    for (const PluginPtr& mod : loadOrder) {
        if (mod->contents.levelFiles.empty() ||
            (!own.empty() && mod->folder() == own.front().parent_path().parent_path())) {
            continue;
        }
        groups.push_back(
            {tr("A copy of a level of {mod}", {{"mod", printable(mod->title(), 60)}}), {}});
        offerCopies(groups.back().second, mod->files, mod->contents);
    }
}

void FileDialogs::drawOpen(EditorState& state) {
    ImGui::BeginChild("levels", {0, ImGui::GetIO().DisplaySize.y * 0.55F});
    int number = 0;
    for (const auto& [title, choices] : groups) {
        if (!choices.empty()) {
            look::text(title, look::gold);
        }
        ImGui::Indent();
        for (const Choice& choice : choices) {
            ImGui::PushID(++number);
            if (look::selectable(printable(choice.label, 100), false)) {
                state.open(choice.read);
            }
            ImGui::PopID();
        }
        ImGui::Unindent();
    }
    ImGui::EndChild();
    if (defaultButton(state, tr("New level"))) {
        state.open([folders = state.folders] { return OpenLevel::blank(folders); });
    }
    cancelButton(state, tr("Cancel"));
}

void FileDialogs::drawSaveAs(EditorState& state) {
    look::text(tr("The name of the new level:"));
    if (ImGui::IsWindowAppearing()) {
        typed = state.document().content().settings.name;
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::InputText("##name", &typed, ImGuiInputTextFlags_AutoSelectAll);
    if (defaultButton(state, tr("Save"))) {
        state.saveAs(typed);
    }
    cancelButton(state, tr("Cancel"));
}

void FileDialogs::draw(EditorState& state, const std::vector<PluginPtr>& loadOrder,
                       const std::vector<Command>& commands) {
    modal(state, Dialog::open, tr("Open a level"), [&] {
        if (ImGui::IsWindowAppearing()) {
            listLevels(state, loadOrder);
        }
        drawOpen(state);
    });
    modal(state, Dialog::saveAs, tr("Save as"), [&] { drawSaveAs(state); });
    modal(state, Dialog::unsaved, tr("Save your changes?"), [&] { drawUnsaved(state); });
    modal(state, Dialog::conflict, tr("The file has changed"), [&] { drawConflict(state); });
    modal(state, Dialog::draft, tr("A draft was found"), [&] { drawDraft(state); });
    modal(state, Dialog::help, tr("Mouse and keys"), [&] { drawHelp(state, commands); });
    modal(state, Dialog::error, tr("That did not work"), [&] {
        look::paragraph(state.errorText, look::paper);
        if (defaultButton(state, tr("Close"))) {
            state.dialog = Dialog::none;
        }
    });
}

} // namespace graft::host::editor
