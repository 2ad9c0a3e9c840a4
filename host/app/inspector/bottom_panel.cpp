#include "app/gui/style.hpp"
#include "app/inspector/panels.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

void drawLog(const std::vector<std::string>& log) {
    ImGui::BeginChild("lines");
    if (log.empty()) {
        look::paragraph("The game's messages, and what plugins print, appear here.");
    }
    for (const std::string& line : log) {
        look::paragraph(line, line.starts_with("graft: warning") ? look::gold : look::paper);
    }
    if (ImGui::GetScrollY() >= ImGui::GetScrollMaxY()) {
        ImGui::SetScrollHereY(1);
    }
    ImGui::EndChild();
}

struct PluginTime {
    TypeTime sum;
    std::vector<TypeTime> types;
};

/// The slowest first.
std::vector<PluginTime> byPlugin(const std::vector<TypeTime>& times) {
    std::vector<PluginTime> plugins;
    for (const TypeTime& time : times) {
        const std::string name = time.type.substr(0, time.type.find('.'));
        if (plugins.empty() || plugins.back().sum.type != name) {
            plugins.push_back({{name}, {}});
        }
        plugins.back().sum.update += time.update;
        plugins.back().sum.render += time.render;
        plugins.back().types.push_back(time);
    }
    std::ranges::stable_sort(plugins, std::greater{}, [](const PluginTime& plugin) {
        return plugin.sum.update + plugin.sum.render;
    });
    return plugins;
}

void drawTimeCells(const TypeTime& time, double all) {
    for (const double seconds : {time.update, time.render}) {
        ImGui::TableNextColumn();
        const std::string words = fmt::format("{:.1f} µs", seconds * 1e6);
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x -
                             ImGui::CalcTextSize(words.c_str()).x);
        look::text(words, seconds > 1e-3 ? look::gold : look::paper);
    }
    ImGui::TableNextColumn();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ImGui::GetFontSize() / 4);
    ImGui::ProgressBar(static_cast<float>((time.update + time.render) / std::max(all, 1e-9)),
                       {-1, ImGui::GetFontSize() / 2}, "");
}

void drawCosts(const std::vector<TypeTime>& times) {
    if (times.empty()) {
        look::paragraph("Let the game run to time the plugins.");
        return;
    }
    if (!ImGui::BeginTable("costs", 4, ImGuiTableFlags_ScrollY)) {
        return;
    }
    double all = 0;
    for (const TypeTime& time : times) {
        all += time.update + time.render;
    }
    const float em = ImGui::GetFontSize();
    const std::string share =
        fmt::format("   In all, {:.1f}% of a tick###share", all * GRAFT_TICKS_PER_SECOND * 100);
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableSetupColumn("Plugin", ImGuiTableColumnFlags_WidthFixed, em * 13);
    ImGui::TableSetupColumn("       Update", ImGuiTableColumnFlags_WidthFixed, em * 5.5F);
    ImGui::TableSetupColumn("       Render", ImGuiTableColumnFlags_WidthFixed, em * 5.5F);
    ImGui::TableSetupColumn(share.c_str(), ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableHeadersRow();
    for (const PluginTime& plugin : byPlugin(times)) {
        ImGui::TableNextColumn();
        const char* name = plugin.sum.type.c_str();
        const bool isOpen = ImGui::TreeNodeEx(name, ImGuiTreeNodeFlags_SpanFullWidth, "%s", name);
        drawTimeCells(plugin.sum, all);
        if (isOpen) {
            for (const TypeTime& time : plugin.types) {
                ImGui::TableNextColumn();
                look::text(time.type, look::faint);
                drawTimeCells(time, all);
            }
            ImGui::TreePop();
        }
    }
    ImGui::EndTable();
}

} // namespace

void drawBottomPanel(const InspectorState& state, const std::vector<std::string>& log) {
    if (!ImGui::BeginTabBar("tabs")) {
        return;
    }
    if (ImGui::BeginTabItem("Log")) {
        drawLog(log);
        ImGui::EndTabItem();
    }
    if (ImGui::BeginTabItem("Time per plugin")) {
        drawCosts(state.seen.times);
        ImGui::EndTabItem();
    }
    ImGui::EndTabBar();
}

} // namespace graft::host
