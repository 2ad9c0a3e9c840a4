#include "app/gui/style.hpp"
#include "app/inspector/panels.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <array>
#include <locale>

namespace graft::host {
namespace {

bool editReference(InspectorState& state, Reference& reference) {
    const std::uint64_t before = reference.handle;
    const std::vector<TypeCount>& counts = state.seen.inspection.typeCounts;
    const auto owner = std::ranges::find_if(
        counts, [&](const TypeCount& kind) { return std::ranges::count(kind.ids, before) > 0; });
    const std::string shown =
        before == 0 ? "none"
                    : fmt::format("#{} {}", before, owner != counts.end() ? owner->type : "");
    ImGui::SetNextItemWidth(ImGui::CalcItemWidth() - ImGui::GetFrameHeightWithSpacing());
    if (ImGui::BeginCombo("##object", shown.c_str())) {
        reference.handle = ImGui::Selectable("none", before == 0) ? 0 : before;
        for (const TypeCount& kind : counts) {
            for (const std::uint64_t id : kind.ids) {
                if (ImGui::Selectable(fmt::format("#{} {}", id, kind.type).c_str(), id == before)) {
                    reference.handle = id;
                }
            }
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
    ImGui::BeginDisabled(before == 0);
    if (ImGui::ArrowButton("go", ImGuiDir_Right)) {
        state.choose({before});
    }
    ImGui::EndDisabled();
    look::tip("Inspect it");
    return reference.handle != before;
}

void searchBox(std::string& filter) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::InputTextWithHint("##search", "Search", &filter);
}

bool isFoundBy(const std::string& name, const std::string& filter) {
    return boost::algorithm::icontains(name, filter, std::locale::classic());
}

/// At the right end of the last item's line.
void sideNote(std::string_view words) {
    ImGui::SameLine(look::rightEdge() - ImGui::CalcTextSize(words.data(), words.end()).x -
                    ImGui::GetStyle().FramePadding.x);
    look::text(words, look::faint);
}

bool beginFieldTable(const char* name, float labelShare) {
    if (!ImGui::BeginTable(name, 2, ImGuiTableFlags_SizingStretchProp)) {
        return false;
    }
    ImGui::TableSetupColumn("name", 0, labelShare);
    ImGui::TableSetupColumn("value", 0, 1 - labelShare);
    return true;
}

void beginFieldRow(const std::string& name, std::uint32_t color, std::string_view help) {
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    look::text(name, color);
    look::tip(help.empty() ? name : fmt::format("{}: {}", name, help));
    ImGui::TableNextColumn();
}

void drawTypeCount(InspectorState& state, const TypeCount& counted) {
    ImGui::PushID(counted.type.c_str());
    if (counted.ids.size() <= 1) {
        const Subject only =
            counted.ids.empty() ? Subject{0, counted.type} : Subject{counted.ids[0]};
        ImGui::TreeNodeEx("only",
                          ImGuiTreeNodeFlags_Leaf | ImGuiTreeNodeFlags_NoTreePushOnOpen |
                              ImGuiTreeNodeFlags_SpanFullWidth |
                              (only == state.commands.chosen ? ImGuiTreeNodeFlags_Selected : 0),
                          "%s", counted.type.c_str());
        if (ImGui::IsItemClicked()) {
            state.choose(only);
        }
        sideNote(only.id == 0 ? "singleton" : fmt::format("#{}", only.id));
        ImGui::PopID();
        return;
    }
    const bool isOpen =
        ImGui::TreeNodeEx("many", ImGuiTreeNodeFlags_SpanFullWidth, "%s", counted.type.c_str());
    sideNote(fmt::format("× {}", counted.count));
    if (isOpen) {
        for (const std::uint64_t id : counted.ids) {
            if (ImGui::Selectable(fmt::format("#{}", id).c_str(), id == state.commands.chosen.id)) {
                state.choose({id});
            }
        }
        if (counted.count > counted.ids.size()) {
            look::paragraph("Click the others in the game.");
        }
        ImGui::TreePop();
    }
    ImGui::PopID();
}

void brushRow(InspectorState& state, const std::string& type, const std::string& help,
              bool isTile) {
    if (ImGui::Selectable(type.empty() ? "Erase tiles" : type.c_str(), state.brush == type)) {
        state.brush = state.brush == type ? std::nullopt : std::optional{type};
    }
    look::tip(help);
    if (isTile) {
        sideNote("tile");
    }
}

} // namespace

void SidePanel::draw(InspectorState& state) {
    if (!ImGui::BeginTabBar("tabs")) {
        return;
    }
    const bool showsObject = std::exchange(state.isNewlyChosen, false);
    const auto tab = [&](const char* name, void (SidePanel::*contents)(InspectorState&),
                         bool isWanted) {
        if (ImGui::BeginTabItem(name, nullptr, isWanted ? ImGuiTabItemFlags_SetSelected : 0)) {
            if (contents != &SidePanel::drawTypes) {
                state.brush.reset();
            }
            ImGui::BeginChild("contents");
            (this->*contents)(state);
            ImGui::EndChild();
            ImGui::EndTabItem();
        }
    };
    tab("Object", &SidePanel::drawObject, showsObject);
    tab("World", &SidePanel::drawWorld, false);
    tab("Spawn", &SidePanel::drawTypes, false);
    tab("Flags", &SidePanel::drawFlags, false);
    ImGui::EndTabBar();
}

void SidePanel::drawObject(InspectorState& state) {
    const ObjectDetail* object = state.chosen();
    if (object == nullptr) {
        look::paragraph("Click an object in the game, or pick one under World.", look::paper);
        look::paragraph("Drag it to move it. Drag a number to change it, or click it and type.");
        return;
    }
    const std::uint64_t id = object->subject.id;
    const bool isLocked = !state.mayChange || object->isPlaceholder;
    ImGui::AlignTextToFramePadding();
    look::text(object->type, look::gold);
    ImGui::SameLine();
    look::text(id != 0 ? fmt::format("#{}", id) : "singleton", look::faint);
    if (id != 0 && !isLocked) {
        ImGui::SameLine(look::rightEdge() - ImGui::CalcTextSize("Remove").x -
                        2 * ImGui::GetStyle().FramePadding.x);
        if (ImGui::Button("Remove")) {
            state.ask(RemoveObject{id});
        }
        look::tip("Delete");
    }
    if (object->isPlaceholder) {
        look::paragraph("Its plugin is missing. These values are kept for its return.");
    } else if (!state.mayChange) {
        look::paragraph("Nothing can be changed while a recording or a script plays.");
    } else if (!object->help.empty()) {
        look::paragraph(object->help);
    }
    ImGui::BeginDisabled(isLocked);
    ImGui::PushID(fmt::format("{} {}", id, object->type).c_str());
    drawFields(state, object->body, true);
    drawFields(state, object->fields, false);
    ImGui::PopID();
    ImGui::EndDisabled();
}

void SidePanel::drawFields(InspectorState& state, const std::vector<FieldDetail>& fields,
                           bool ofBody) {
    if (fields.empty()) {
        return;
    }
    ImGui::Separator();
    if (!beginFieldTable(ofBody ? "body" : "fields", ofBody ? 0.22F : 0.48F)) {
        return;
    }
    const Subject subject = state.seen.inspection.chosen->subject;
    // Properties first, since they are what a designer tunes.
    for (const bool isProperty : {true, false}) {
        for (const FieldDetail& field : fields) {
            if (field.isProperty != isProperty) {
                continue;
            }
            ImGui::PushID(field.name.c_str());
            beginFieldRow(field.name, isProperty ? look::leaf : look::paper, field.help);
            if (std::optional<Value> value =
                    editor.edit(field.shape, field.value,
                                [&](Reference& other) { return editReference(state, other); })) {
                state.ask(SetField{subject, field.name, std::move(*value), ofBody});
            }
            ImGui::PopID();
        }
    }
    ImGui::EndTable();
}

void SidePanel::drawWorld(InspectorState& state) {
    searchBox(objectFilter);
    ImGui::BeginChild("objects");
    for (const TypeCount& counted : state.seen.inspection.typeCounts) {
        if (isFoundBy(counted.type, objectFilter)) {
            drawTypeCount(state, counted);
        }
    }
    ImGui::EndChild();
}

void SidePanel::drawTypes(InspectorState& state) {
    look::paragraph("Pick a type, then click in the game. The right button puts it down.");
    searchBox(typeFilter);
    ImGui::BeginChild("types");
    ImGui::BeginDisabled(!state.mayChange);
    if (typeFilter.empty()) {
        brushRow(state, "", "", true);
    }
    if (state.seen.types) {
        for (const TypeSummary& type : *state.seen.types) {
            if (type.kind != GRAFT_KIND_SINGLETON && isFoundBy(type.name, typeFilter)) {
                brushRow(state, type.name, type.help, type.kind == GRAFT_KIND_TILE);
            }
        }
    }
    ImGui::EndDisabled();
    ImGui::EndChild();
}

void SidePanel::drawFlags(InspectorState& state) {
    constexpr std::array scopes{"lasts for this life", "lasts for this level", "is saved"};
    static_assert(GRAFT_SCOPE_LIFE == 0 && GRAFT_SCOPE_SAVE == 2);
    constexpr std::size_t mostRemembered = 4096;
    if (flags.size() > mostRemembered) {
        flags.clear();
    }
    for (auto& [name, flag] : flags) {
        flag.value = 0;
    }
    for (const SetFlag& flag : state.seen.inspection.flags) {
        flags[flag.flag] = flag;
    }
    ImGui::BeginDisabled(!state.mayChange);
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (ImGui::InputTextWithHint("##new", "Type a flag and press Enter to set it", &newFlag,
                                 ImGuiInputTextFlags_EnterReturnsTrue |
                                     ImGuiInputTextFlags_CharsNoBlank) &&
        !newFlag.empty()) {
        state.ask(SetFlag{std::exchange(newFlag, {}), 1});
    }
    if (beginFieldTable("flags", 0.7F)) {
        for (const auto& [name, flag] : flags) {
            ImGui::PushID(name.c_str());
            beginFieldRow(name, flag.value != 0 ? look::paper : look::faint,
                          flag.scope < scopes.size() ? scopes[flag.scope] : "");
            if (const std::optional<Value> value = editor.edit({}, {flag.value})) {
                state.ask(SetFlag{name, std::get<double>(value->data), flag.scope});
            }
            ImGui::PopID();
        }
        ImGui::EndTable();
    }
    ImGui::EndDisabled();
}

} // namespace graft::host
