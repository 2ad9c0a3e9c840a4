// The level's own settings, and its size.
#include "editor/ui/panels.hpp"

#include "assets/file_names.hpp"
#include "base/text.hpp"
#include "levels/level_file.hpp"

#include <imgui_stdlib.h>

namespace graft::host::editor {
namespace {

/// `list` is asked only while the box is open. The empty text is called `none`.
void chooseText(const char* id, std::string& text, const std::string& none,
                const std::function<std::vector<std::string>()>& list) {
    if (!ImGui::BeginCombo(id, (text.empty() ? none : printable(text, 80)).c_str())) {
        return;
    }
    std::vector<std::string> choices = list();
    choices.insert(choices.begin(), "");
    for (int i = 0; i < std::ssize(choices); ++i) {
        ImGui::PushID(i);
        if (look::selectable(i == 0 ? none : printable(choices[i], 80), choices[i] == text)) {
            text = choices[i];
        }
        ImGui::PopID();
    }
    ImGui::EndCombo();
}

std::vector<std::string> stemsIn(const fs::path& folder,
                                 const std::function<bool(const fs::path&)>& isWanted) {
    std::vector<std::string> stems;
    for (const std::string& name : namesInFolder(folder)) {
        if (isWanted(name)) {
            stems.push_back(fs::path{name}.stem().string());
        }
    }
    std::ranges::sort(stems);
    return stems;
}

void drawSize(EditorState& state) {
    const CellArea bounds = state.document().bounds();
    CellArea area = bounds;
    beginRow(tr("Size"), tr("In cells. You can also drag the blue handles at the level's edges, or "
                            "paint outside it."));
    std::array size{bounds.columns(), bounds.rows()};
    // The level keeps its bottom left corner, where the ground and the start usually are.
    if (ImGui::InputInt2("##size", size.data(), ImGuiInputTextFlags_EnterReturnsTrue)) {
        constexpr int most = 2 * Level::longestSide;
        area.last.column = std::clamp(size[0], 0, most) - 1;
        area.first.row = bounds.rows() - std::clamp(size[1], 0, most);
    }
    const auto edge = [&](const std::string& label, std::int32_t& line, std::int32_t outwards) {
        beginRow(label, {}, false);
        ImGui::PushID(label.c_str());
        for (const int cells : {-1, 1, 10}) {
            line += ImGui::Button(fmt::format("{:+}", cells).c_str()) ? cells * outwards : 0;
            ImGui::SameLine();
        }
        ImGui::NewLine();
        ImGui::PopID();
    };
    edge(tr("Left edge"), area.first.column, -1);
    edge(tr("Right edge"), area.last.column, 1);
    edge(tr("Top edge"), area.first.row, -1);
    edge(tr("Bottom edge"), area.last.row, 1);
    if (area != bounds) {
        state.edit([&](Edits&) { state.document().resize(area); });
    }
}

// Besides the level's own, those that a pickup sets under its type's name, as the powers do.
void drawFlags(const EditorState& state, std::vector<SavedFlag>& flags) {
    std::set<std::string> names;
    for (const SavedFlag& flag : flags) {
        names.insert(flag.name);
    }
    for (const auto& [name, type] : state.types->types) {
        if (type.flagsSet.contains(name)) {
            names.insert(name);
        }
    }
    beginRow(tr("Starts with"),
             tr("The flags that are set from the start, such as the hero's powers."));
    for (const std::string& name : names) {
        const auto given = std::ranges::find(flags, name, &SavedFlag::name);
        bool isSet = given != flags.end() && given->value != 0;
        ImGui::PushID(name.c_str());
        if (ImGui::Checkbox("##flag", &isSet)) {
            flags.erase(given, given == flags.end() ? given : given + 1);
            flags.insert(flags.end(), isSet ? 1 : 0, {name, 1});
        }
        ImGui::PopID();
        ImGui::SameLine();
        look::text(
            printable(state.types->find(name) != nullptr ? labelOf(shortName(name)) : name, 60));
    }
}

} // namespace

void drawLevelPanel(EditorState& state) {
    if (!beginForm()) {
        return;
    }
    LevelSettings settings = state.document().content().settings;
    beginRow(tr("Name"), tr("The name that players see."));
    ImGui::InputText("##name", &settings.name);
    beginRow(tr("Music"), {});
    chooseText("##music", settings.music, tr("Silence"), [&] {
        return stemsIn(state.folders.assets / "music", [](const fs::path&) { return true; });
    });
    beginRow(tr("Next level"), tr("The level that follows this one."));
    chooseText("##next", settings.next, tr("As listed"), [&] {
        return stemsIn(state.level.path().parent_path(), [&](const fs::path& file) {
            return hasLevelExtension(file) && file != state.level.path().filename();
        });
    });
    drawFlags(state, settings.setup.flags);
    beginRow(tr("Background"), tr("The colour behind everything, which a backdrop hides."));
    const ImVec4 color = ImGui::ColorConvertU32ToFloat4(look::shade(settings.background >> 8U));
    if (std::array channels{color.x, color.y, color.z};
        ImGui::ColorEdit3("##background", channels.data(), ImGuiColorEditFlags_DisplayHex)) {
        settings.background = 0;
        for (const float channel : channels) {
            settings.background =
                (settings.background |
                 static_cast<std::uint32_t>(std::lround(std::clamp(channel, 0.F, 1.F) * 255)))
                << 8U;
        }
        settings.background |= 0xffU;
    }
    beginRow(tr("View"), tr("How many pixels of the level the player sees, across and down."));
    if (std::array view{static_cast<int>(settings.viewWidth),
                        static_cast<int>(settings.viewHeight)};
        ImGui::DragInt2("##view", view.data(), 1, 64, Scene::longestViewSide, "%d",
                        ImGuiSliderFlags_AlwaysClamp)) {
        settings.viewWidth = static_cast<std::uint32_t>(view[0]);
        settings.viewHeight = static_cast<std::uint32_t>(view[1]);
    }
    state.document().setSettings(std::move(settings));
    drawSize(state);
    ImGui::EndTable();
}

} // namespace graft::host::editor
