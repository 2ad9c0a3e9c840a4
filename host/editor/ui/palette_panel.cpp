#include "editor/ui/panels.hpp"

#include "base/text.hpp"
#include "world/names.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <imgui_stdlib.h>

namespace graft::host::editor {
namespace {

std::string helpOf(const EditorState& state, const Thing& thing) {
    const TypeFacts* type = state.types->find(thing.type);
    return type != nullptr ? printable(type->summary.help) : tr("Its mod is not loaded.");
}

bool hasEveryWord(const std::string& text, const std::string& search) {
    return std::ranges::all_of(split(search, ' '), [&](std::string_view word) {
        return boost::algorithm::icontains(text, word, std::locale::classic());
    });
}

void drawTile(EditorState& state, const Thing& thing, Vec2 size) {
    const bool isChosen = thing == state.brush;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    if (ImGui::InvisibleButton("thing", look::point(size))) {
        state.chooseBrush(thing);
    }
    if (!ImGui::IsItemVisible()) {
        return;
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 end{corner.x + size.x, corner.y + size.y};
    list.AddRectFilled(
        corner, end,
        look::shade(isChosen ? look::moss : (ImGui::IsItemHovered() ? look::raised : look::well)),
        3);
    const float fontSize = std::round(ImGui::GetFontSize() * 0.8F);
    drawIcon(state, thing, {corner.x, corner.y + 2, size.x, size.y - fontSize - 3});
    const PaletteItem* item = state.itemFor(thing);
    const std::string caption = printable(
        labelOf(item != nullptr && !item->thing.properties.empty() && item->thing == thing &&
                        !item->isStandIn && !state.types->isTile(thing.type)
                    ? textIn(item->thing.properties.front().value)
                    : shortName(thing.type)),
        40);
    const float width = ImGui::CalcTextSize(caption.c_str()).x * fontSize / ImGui::GetFontSize();
    const ImVec4 clip{corner.x, corner.y, end.x, end.y};
    list.AddText(ImGui::GetFont(), fontSize,
                 {corner.x + std::floor(std::max(size.x - width, 0.F) / 2), end.y - fontSize - 1},
                 look::shade(look::paper), caption.c_str(), nullptr, 0, &clip);
    look::tip(nameOf(state, thing) + "  (" + printable(thing.type) + ")\n" + helpOf(state, thing));
}

void drawGroup(EditorState& state, const std::string& title, const std::vector<Thing>& things) {
    if (things.empty()) {
        return;
    }
    constexpr int across = 4;
    const float gap = std::round(ImGui::GetFontSize() / 7);
    const Vec2 size{std::floor((ImGui::GetContentRegionAvail().x + gap) / across - gap),
                    std::round(ImGui::GetFontSize() * 3.3F)};
    look::text(title, look::gold);
    ImGui::PushID(title.c_str());
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{gap, gap});
    for (int i = 0; i < std::ssize(things); ++i) {
        if (i % across != 0) {
            ImGui::SameLine();
        }
        ImGui::PushID(i);
        drawTile(state, things[i], size);
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    ImGui::PopID();
}

// The basic one stands for its type, since it has what a first use needs.
Thing offered(const EditorState& state, const Thing& thing) {
    for (const LegendEntry& basic : state.types->basics) {
        if (basic.thing.type == thing.type && thing.properties.empty()) {
            return basic.thing;
        }
    }
    return thing;
}

} // namespace

void drawRecent(EditorState& state) {
    const float side = ImGui::GetFrameHeight();
    if (state.recent.empty()) {
        return;
    }
    ImGui::SameLine(0, 2 * ImGui::GetFontSize());
    look::text(tr("Recent"), look::faint);
    const std::deque<Thing> recent = state.recent;
    for (int i = 0; i < std::ssize(recent); ++i) {
        ImGui::SameLine(0, i == 0 ? 6 : 2);
        if (ImGui::GetContentRegionAvail().x < side) {
            ImGui::NewLine();
            break;
        }
        ImGui::PushID(i);
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        if (ImGui::Button("##recent", {side, side})) {
            state.chooseBrush(recent[i]);
        }
        drawIcon(state, recent[i], {corner.x, corner.y, side, side});
        look::tip(nameOf(state, recent[i]));
        ImGui::PopID();
    }
}

void drawIcon(const EditorState& state, const Thing& thing, const Rect& box,
              std::uint32_t opacity) {
    const PaletteItem* item = state.itemFor(thing);
    if (item == nullptr || item->icon.w == 0) {
        return;
    }
    const Rect icon = item->icon;
    const Viewport place = Viewport::fit(box, icon.size());
    const float scale = std::min(place.scale, std::max(std::floor(box.h / cellSide), 1.F));
    const Vec2 exact = box.center() - icon.size() * (scale / 2);
    const Vec2 corner{std::floor(exact.x), std::floor(exact.y)};
    const Vec2 whole{static_cast<float>(state.palette->picture->width),
                     static_cast<float>(state.palette->picture->height)};
    ImGui::GetWindowDrawList()->AddImage(
        imgui::artTexture(), look::point(corner), look::point(corner + icon.size() * scale),
        {icon.x / whole.x, icon.y / whole.y}, {icon.right() / whole.x, icon.bottom() / whole.y},
        look::shade(0xffffff, opacity));
}

std::string nameOf(const EditorState& state, const Thing& thing) {
    const PaletteItem* item = state.itemFor(thing);
    const bool hasLook = item != nullptr && !item->thing.properties.empty();
    return printable(labelOf(shortName(thing.type)) +
                         (hasLook ? ": " + textIn(item->thing.properties.front().value) : ""),
                     80);
}

void PalettePanel::draw(EditorState& state) {
    if (std::exchange(wantsFocus, false)) {
        ImGui::SetWindowFocus(); // Dear ImGui 1.90.1 moves the focus only within a window
        ImGui::SetKeyboardFocusHere();
    }
    const float button = ImGui::GetFrameHeight();
    ImGui::SetNextItemWidth(search.empty() ? -FLT_MIN : -button - 2);
    const bool isEntered = ImGui::InputTextWithHint(
        "##search", tr("Search  (Ctrl+F)").c_str(), &search,
        ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_EnterReturnsTrue);
    const bool isEdited = ImGui::IsItemEdited() || isEntered;
    if (!search.empty()) {
        ImGui::SameLine(0, 2);
        search.resize(ImGui::Button("×", {button, button}) ? 0 : search.size());
    }
    ImGui::BeginChild("things");
    if (isEdited) {
        ImGui::SetScrollY(0);
    }
    if (search.empty()) {
        drawAll(state);
    } else {
        drawFound(state, isEntered);
    }
    ImGui::EndChild();
}

void PalettePanel::drawFound(EditorState& state, bool takesFirst) {
    std::vector<Thing> named;
    std::vector<Thing> described;
    for (const PaletteItem& item : state.palette->items) {
        const std::string name = nameOf(state, item.thing) + ' ' + item.thing.type;
        if (hasEveryWord(name + ' ' + helpOf(state, item.thing), search)) {
            (hasEveryWord(name, search) ? named : described).push_back(offered(state, item.thing));
        }
    }
    named.insert(named.end(), described.begin(), described.end());
    drawGroup(state, tr("Found"), named);
    if (named.empty()) {
        look::paragraph(tr("Nothing matches."));
    } else if (takesFirst) {
        state.chooseBrush(named.front());
        search.clear();
    }
}

void PalettePanel::drawAll(EditorState& state) {
    std::vector<Thing> basics;
    for (const LegendEntry& basic : state.types->basics) {
        if (state.types->find(basic.thing.type) != nullptr) {
            basics.push_back(basic.thing);
        }
    }
    drawGroup(state, tr("Basics"), basics);
    // A mod's types come before the game's, since they are few and would never be seen.
    std::map<std::pair<bool, std::string>, std::vector<Thing>> groups;
    for (const PaletteItem& item : state.palette->items) {
        const PluginPtr plugin =
            findPlugin(state.setup.plugins, std::string{pluginOf(item.thing.type)});
        if (plugin) {
            groups[{plugin->isShipped, printable(labelOf(plugin->title()), 60)}].push_back(
                offered(state, item.thing));
        }
    }
    for (const auto& [group, things] : groups) {
        drawGroup(state, group.second, things);
    }
}

} // namespace graft::host::editor
