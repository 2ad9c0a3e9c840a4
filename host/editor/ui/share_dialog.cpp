#include "editor/ui/panels.hpp"

#include "base/text.hpp"
#include "os/desktop.hpp"

#include <fmt/ranges.h>
#include <imgui_stdlib.h>

namespace graft::host::editor {

void ShareDialog::drawForm(EditorState& state) {
    look::paragraph(
        tr("This makes one file that a friend drops into their folder of mods. It has the levels, "
           "a picture, the names of the mods that they need, and their proofs."));
    if (beginForm()) {
        beginRow(tr("Title"), {});
        ImGui::InputText("##title", &order.title);
        beginRow(tr("Author"), {});
        ImGui::InputText("##author", &order.author);
        beginRow(tr("Description"), {});
        ImGui::InputText("##description", &order.description);
        beginRow(tr("Version"),
                 tr("Up to three numbers. The last one rises if this version is packed already."));
        ImGui::InputText("##version", &order.version);
        ImGui::EndTable();
    }
    look::text(tr("Levels, in the order of play"), look::gold);
    ImGui::BeginChild("levels",
                      {0, ImGui::GetFrameHeightWithSpacing() *
                              static_cast<float>(std::min<std::size_t>(levels.size(), 7))});
    for (int i = 0; i < std::ssize(levels); ++i) {
        ImGui::PushID(i);
        ImGui::BeginDisabled(i == 0);
        if (ImGui::ArrowButton("earlier", ImGuiDir_Up)) {
            std::swap(levels[i], levels[i - 1]);
        }
        ImGui::EndDisabled();
        ImGui::SameLine();
        ImGui::Checkbox("##chosen", &levels[i].second);
        ImGui::SameLine();
        look::text(printable(levels[i].first.stem().string(), 100));
        ImGui::PopID();
    }
    ImGui::EndChild();
    order.levels.clear();
    for (const auto& [path, isChosen] : levels) {
        order.levels.insert(order.levels.end(), isChosen ? 1 : 0, path);
    }
    if (job) {
        look::paragraph(printable(job->error()), look::apple);
    }
    ImGui::BeginDisabled(order.levels.empty() || order.title.empty());
    if (ImGui::Button(tr("Pack").c_str()) ||
        (state.dialogKey == "Enter" && !order.levels.empty() && !order.title.empty())) {
        job = std::make_unique<BackgroundJob<PackProgress>>(
            [asked = order, folders = state.folders, setup = state.setup,
             types = state.types](const std::stop_token& stop, const auto& publish) {
                packLevels(asked, folders, setup, *types, stop, publish);
            });
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (ImGui::Button(tr("Cancel").c_str())) {
        state.dialog = Dialog::none;
    }
}

void ShareDialog::drawResult(EditorState& state) {
    const std::shared_ptr<const PackProgress> progress = job->latest();
    if (progress->archive.empty()) {
        look::paragraph(tr("Proving {level}...", {{"level", printable(progress->level, 100)}}),
                        look::paper);
        if (ImGui::Button(tr("Cancel").c_str())) {
            job.reset();
        }
        return;
    }
    const auto listed = [](const std::vector<std::string>& names) {
        return std::vector<Placeholder>{
            {"names", printable(fmt::to_string(fmt::join(names, ", ")))}};
    };
    look::paragraph(
        tr("Your levels are packed as {file}", {{"file", printable(progress->archive.string())}}),
        look::paper);
    if (!progress->required.empty()) {
        look::paragraph(tr("Players will need these mods: {names}", listed(progress->required)),
                        look::paper);
    }
    look::paragraph(progress->unproved.empty()
                        ? tr("Every level has a proof.")
                        : tr("No way was found through these, so they have no proof: {names}",
                             listed(progress->unproved)),
                    progress->unproved.empty() ? look::leaf : look::apple);
    if (ImGui::Button(tr("Show the folder").c_str())) {
        state.attempt([&] { showFolder(progress->archive.parent_path()); });
    }
    ImGui::SameLine();
    if (ImGui::Button(tr("Close").c_str()) || state.dialogKey == "Enter") {
        state.dialog = Dialog::none;
    }
}

void ShareDialog::draw(EditorState& state) {
    modal(state, Dialog::share, tr("Share"), [&] {
        if (ImGui::IsWindowAppearing()) {
            order.title =
                order.title.empty() ? state.document().content().settings.name : order.title;
            std::vector<fs::path> paths = ownLevels(state.folders);
            std::erase(paths, state.level.path());
            std::ranges::sort(paths);
            levels = {{state.level.path(), true}};
            for (const fs::path& path : paths) {
                levels.emplace_back(path, false);
            }
        }
        if (job && (job->isRunning() || job->error().empty())) {
            drawResult(state);
        } else {
            drawForm(state);
        }
    });
    if (state.dialog != Dialog::share) {
        job.reset();
    }
}

} // namespace graft::host::editor
