// The two lines under the level: the proof and the warnings, and then a hint.
#include "editor/ui/panels.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace graft::host::editor {
namespace {

using Status = Finding::Status;

std::pair<std::string, std::uint32_t> verdictOf(const ProofKeeper& keeper) {
    const Finding& goal = keeper.proof().goal;
    const bool hasResult = goal.status == Status::found || goal.status == Status::notFound;
    if (keeper.isStale() && hasResult) {
        return {tr("The proof is stale: the level has changed. Press P to prove it again."),
                look::faint};
    }
    if (!keeper.isStale() && !keeper.error().empty()) {
        return {printable(keeper.error(), 200), look::apple};
    }
    if (goal.status == Status::found) {
        const std::vector<Placeholder> time{
            {"seconds",
             fmt::format("{:.1f}", static_cast<double>(goal.ticks) / GRAFT_TICKS_PER_SECOND)}};
        return {keeper.isByHand() ? tr("Proved: you finished it in {seconds} s.", time)
                                  : tr("Proved: it can be finished in {seconds} s.", time),
                look::leaf};
    }
    if (goal.status == Status::notFound) {
        return {tr("No way to the goal was found. Press P to search for longer."), look::apple};
    }
    if (keeper.isRunning() && keeper.isSearch()) {
        return {tr("Looking for a way... {count} cells reached.", {{"count", goal.reached.size()}}),
                look::gold};
    }
    return {tr("Not proved yet. Press P for the solver, or F5 to finish it yourself."),
            look::faint};
}

void drawGems(EditorState& state) {
    ProofKeeper& keeper = state.proofs;
    const std::vector<Finding>& gems = keeper.proof().gems;
    if (keeper.isStale() || gems.empty() || keeper.proof().goal.status != Status::found) {
        return;
    }
    const auto count = [&](Status status) {
        return std::ranges::count(gems, status, &Finding::status);
    };
    const std::vector<Placeholder> values{{"found", count(Status::found)}, {"all", gems.size()}};
    ImGui::SameLine();
    ImGui::PushStyleColor(ImGuiCol_Text,
                          look::shade(count(Status::notFound) > 0 ? look::apple : look::paper));
    const std::string label = keeper.isRunning()
                                  ? tr("Looking for gems: {found} of {all}...", values)
                                  : tr("Gems that can be had: {found} of {all}", values);
    if (ImGui::SmallButton((label + "###gems").c_str())) {
        ImGui::OpenPopup("gems");
    }
    ImGui::PopStyleColor();
    if (!ImGui::BeginPopup("gems")) {
        return;
    }
    if (look::selectable(tr("Show the way to the goal"), keeper.chosen == 0)) {
        keeper.chosen = 0;
    }
    for (std::size_t i = 0; i < gems.size(); ++i) {
        const std::vector<Placeholder> number{{"number", i + 1}};
        std::string text = tr("Gem {number}: not yet known. Press P to find out.", number);
        text = gems[i].status == Status::found
                   ? tr("Gem {number} can be had. Show the way.", number)
                   : text;
        text = gems[i].status == Status::notFound
                   ? tr("Gem {number}: no way was found. Show what was reached.", number)
                   : text;
        if (look::selectable(text, keeper.chosen == i + 1)) {
            keeper.chosen = i + 1;
            state.showsRoutes = true;
            state.view.center = boxOf(keeper.gems[i]).center();
        }
    }
    ImGui::EndPopup();
}

void drawProblems(EditorState& state, float edge) {
    std::vector<LevelProblem> problems = state.review.problems;
    for (const std::string& warning : state.picture->warnings) {
        problems.push_back({printable(warning, 300)});
    }
    if (problems.empty()) {
        return;
    }
    const float room = edge - ImGui::GetCursorPosX() - 2 * ImGui::GetFontSize();
    std::string label = problems.front().text +
                        (problems.size() > 1 ? fmt::format("  (+{})", problems.size() - 1) : "");
    if (ImGui::CalcTextSize(label.c_str()).x > room) {
        label = tr("Warnings: {count}", {{"count", problems.size()}});
    }
    const float width = ImGui::CalcTextSize(label.c_str()).x;
    ImGui::SameLine(edge - width);
    ImGui::PushID("problems");
    if (look::selectable(label, false, look::apple)) {
        ImGui::OpenPopup("list");
    }
    if (ImGui::BeginPopup("list")) {
        for (int i = 0; i < std::ssize(problems); ++i) {
            ImGui::PushID(i);
            if (const std::optional<GridCell> cell = problems[i].cell;
                look::selectable(problems[i].text, false) && cell) {
                state.view.center = boxOf(*cell).center();
            }
            ImGui::PopID();
        }
        ImGui::EndPopup();
    }
    ImGui::PopID();
}

std::string hintOf(const EditorState& state) {
    if (state.picking) {
        return state.picking->prompt;
    }
    switch (state.tool) {
    case Tool::brush:
        return tr("Click to paint, right-click to erase. Scroll or arrow keys: look around. T: "
                  "play from the cursor.");
    case Tool::eraser:
        return tr("Click or drag to clear cells.");
    case Tool::rectangle:
    case Tool::line:
        return tr("Drag from one end to the other. Escape cancels.");
    case Tool::fill:
        return tr("Click to paint all the joined cells that have the same ground.");
    case Tool::eyedropper:
        return tr("Click a thing to make it your brush.");
    case Tool::select:
        break;
    }
    return tr(
        "Click a thing to change it, drag it to move it, or drag a rectangle. Arrow keys nudge.");
}

} // namespace

void drawStatusBar(EditorState& state) {
    const float edge = look::rightEdge();
    const auto [verdict, color] = verdictOf(state.proofs);
    look::text(verdict, color);
    drawGems(state);
    ImGui::SameLine();
    drawProblems(state, edge);
    ImGui::SetCursorPos({ImGui::GetStyle().WindowPadding.x,
                         ImGui::GetStyle().WindowPadding.y + ImGui::GetFrameHeight()});
    const std::string place = fmt::format("{}, {}   {}%", state.cursor.column + 1,
                                          state.cursor.row + 1, state.view.zoom() * 100);
    if (!state.picking && std::chrono::steady_clock::now() < state.messageEnds) {
        look::text(state.message, state.isMessageBad ? look::apple : look::gold);
        look::tip(state.message);
        return;
    }
    look::text(hintOf(state), state.picking ? look::sky : look::paper);
    ImGui::SameLine(edge - ImGui::CalcTextSize(place.c_str()).x);
    look::text(place, look::faint);
}

} // namespace graft::host::editor
