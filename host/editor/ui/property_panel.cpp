#include "editor/ui/panels.hpp"

#include "base/text.hpp"

#include <imgui_stdlib.h>

namespace graft::host::editor {
namespace {

// In the form of the default, which the widgets go by: `30` in a file may be a real number.
Value inShapeOf(const PropertySummary& property, Value value) {
    if (auto* list = std::get_if<Value::List>(&value.data)) {
        for (Value& item : *list) {
            item = inShapeOf(property, item);
        }
    } else if (const std::uint32_t kind = property.shape.kind;
               std::holds_alternative<std::int64_t>(value.data) &&
               (kind == GRAFT_FIELD_FLOAT || kind == GRAFT_FIELD_VEC2 ||
                kind == GRAFT_FIELD_RECT)) {
        return {numberIn(value)};
    } else if (kind == GRAFT_FIELD_COLOR &&
               textIn(value).size() == std::string_view{"#rrggbb"}.size()) {
        return {textIn(value) + "ff"};
    }
    return value;
}

void changeSelected(EditorState& state, Edits& edits, const std::function<void(Thing&)>& change) {
    if (const std::optional<Selection> selection = state.selection) {
        if (const std::optional<Placed> one = edits.thingOf(*selection)) {
            Thing thing = state.document().thing(one->entry);
            change(thing);
            edits.change(*selection, std::move(thing));
        }
    }
}

void pickReference(EditorState& state, const PropertySummary& property) {
    state.picking = {
        tr("Click the thing that it should refer to. Escape cancels."),
        [&state, property](const Selection& target) {
            state.edit([&](Edits& edits) {
                const std::optional<Placed> other = edits.thingOf(target);
                const TypeFacts* type =
                    other ? state.types->find(state.document().thing(other->entry).type) : nullptr;
                if (type != nullptr && type->summary.kind != GRAFT_KIND_OBJECT) {
                    throw Error{tr("Only an object can be referred to, and not a tile.")};
                }
                const Value key{edits.keyFor(target)};
                changeSelected(state, edits, [&](Thing& thing) {
                    Value::List keys = itemsIn(valueOf(thing, property));
                    std::erase(keys, key);
                    keys.push_back(key);
                    setProperty(thing, property, property.shape.capacity > 0 ? Value{keys} : key);
                });
            });
        }};
}

std::string freeFlag(const EditorState& state, const std::string& stem) {
    std::set<std::string> taken;
    for (const LegendEntry& entry : state.document().content().legend) {
        for (const NamedValue& property : entry.thing.properties) {
            taken.insert(textIn(property.value));
        }
    }
    int number = 1;
    while (taken.contains(stem + std::to_string(number))) {
        ++number;
    }
    return stem + std::to_string(number);
}

// Both get a flag of their own, unless the other has one already.
void pickFlag(EditorState& state, const PropertySummary& property) {
    state.picking = {
        tr("Click the thing that should share its flag, such as a gate or a key. Escape cancels."),
        [&state, property](const Selection& target) {
            state.edit([&](Edits& edits) {
                const std::optional<Placed> placed = edits.thingOf(target);
                Thing other = placed ? state.document().thing(placed->entry) : Thing{};
                const std::span<const PropertySummary> properties =
                    state.types->propertiesOf(other.type);
                auto theirs = std::ranges::find(properties, "flag", &PropertySummary::name);
                theirs = theirs != properties.end() ? theirs
                                                    : std::ranges::find_if(properties, namesFlag);
                if (theirs == properties.end() || !namesFlag(*theirs)) {
                    throw Error{tr("That has no flag to link to.")};
                }
                changeSelected(state, edits, [&](Thing& thing) {
                    Value flag = valueOf(other, *theirs);
                    if (flag == theirs->defaultValue) {
                        flag = valueOf(thing, property);
                        flag =
                            flag == property.defaultValue ? Value{freeFlag(state, "link")} : flag;
                    }
                    setProperty(thing, property, flag);
                    setProperty(other, *theirs, flag);
                });
                edits.change(target, other);
            });
        }};
}

void drawReferences(EditorState& state, Thing& thing, const PropertySummary& property,
                    bool isPlaced) {
    Value::List keys = itemsIn(valueOf(thing, property));
    std::erase_if(keys, [](const Value& key) { return textIn(key).empty(); });
    for (int i = 0; i < std::ssize(keys); ++i) {
        ImGui::PushID(i);
        const bool isDropped = ImGui::Button("×");
        ImGui::PopID();
        ImGui::SameLine();
        look::text(printable(textIn(keys[i]), 40), look::sky);
        if (isDropped) {
            keys.erase(keys.begin() + i);
            setProperty(thing, property,
                        property.shape.capacity > 0 ? Value{keys} : Value{Reference{}});
            return;
        }
    }
    if (!isPlaced) {
        look::paragraph(tr("Place it first."));
    } else if ((property.shape.capacity == 0 || keys.size() < property.shape.capacity) &&
               ImGui::Button(tr("Pick in the level").c_str())) {
        pickReference(state, property);
    }
}

} // namespace

bool beginForm() {
    if (!ImGui::BeginTable("form", 2)) {
        return false;
    }
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch, 0.4F);
    ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch, 0.6F);
    return true;
}

void beginRow(const std::string& label, std::string_view help, bool isSet) {
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    look::text(label, isSet ? look::paper : look::faint);
    look::tip(help.empty() ? label : label + ": " + std::string{help});
    ImGui::TableNextColumn();
    ImGui::SetNextItemWidth(-FLT_MIN);
}

void PropertyPanel::drawProperty(EditorState& state, Thing& thing, const PropertySummary& property,
                                 bool isPlaced) {
    ImGui::PushID(property.name.c_str());
    const bool isSet = std::ranges::count(thing.properties, property.name, &NamedValue::name) > 0;
    beginRow(printable(labelOf(property.name), 60), printable(property.help), isSet);
    if (property.shape.kind == GRAFT_FIELD_HANDLE) {
        drawReferences(state, thing, property, isPlaced);
    } else if (const std::optional<Value> value = valueEditor.edit(
                   property.shape, inShapeOf(property, valueOf(thing, property)))) {
        setProperty(thing, property, *value);
    }
    if (isSet && ImGui::IsItemHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        setProperty(thing, property, property.defaultValue);
    }
    if (isPlaced && namesFlag(property)) {
        if (ImGui::Button(tr("Link to...").c_str())) {
            pickFlag(state, property);
        }
        look::tip(tr("Things with the same flag work together. This gives it and another thing a "
                     "flag of their own."));
    }
    ImGui::PopID();
}

void PropertyPanel::drawThing(EditorState& state) {
    const std::optional<Selection> selection = state.selection;
    const std::optional<Placed> placed =
        selection ? state.edits().thingOf(*selection) : std::nullopt;
    if (selection && !placed) {
        look::paragraph(tr(
            "{columns} by {rows} cells are selected. Drag them, or nudge them with the arrow keys. "
            "The Edit menu copies, flips and deletes them.",
            {{"columns", selection->area.columns()}, {"rows", selection->area.rows()}}));
        return;
    }
    const Thing before = placed ? state.document().thing(placed->entry) : state.brush;
    Thing thing = before;
    const TypeFacts* type = state.types->find(thing.type);
    look::text(nameOf(state, thing), look::gold);
    ImGui::SameLine();
    look::text(placed ? tr("(selected)") : tr("(brush)"), look::faint);
    look::tip(printable(thing.type));
    look::paragraph(type != nullptr ? printable(type->summary.help)
                                    : tr("No loaded mod has the type {type}. It is kept as it is.",
                                         {{"type", printable(thing.type)}}));
    // Those of its abilities, such as `sprite.tint`, are seldom wanted.
    const auto drawAll = [&](bool areOwn) {
        for (const PropertySummary& property : state.types->propertiesOf(thing.type)) {
            if ((property.name.find('.') == std::string::npos) == areOwn) {
                drawProperty(state, thing, property, placed.has_value());
            }
        }
    };
    if (beginForm()) {
        drawAll(true);
        ImGui::EndTable();
    }
    if (ImGui::TreeNodeEx(tr("More").c_str(), ImGuiTreeNodeFlags_NoTreePushOnOpen) && beginForm()) {
        drawAll(false);
        if (placed) {
            beginRow(tr("Id"), tr("A name of its own, by which saves and other things know it."),
                     !thing.id.empty());
            ImGui::InputText("##id", &typedId);
            thing.id = ImGui::IsItemDeactivatedAfterEdit() ? typedId : thing.id;
            typedId = ImGui::IsItemActive() ? typedId : thing.id;
        }
        ImGui::EndTable();
    }
    if (thing != before && placed && selection) {
        state.edit([&](Edits& edits) { edits.change(*selection, thing); });
    } else if (thing != before) {
        state.brush = thing;
    }
}

void PropertyPanel::draw(EditorState& state) {
    const bool hasOtherThing = std::exchange(shown, state.selection) != state.selection ||
                               std::exchange(shownBrush, state.brush.type) != state.brush.type;
    if (!ImGui::BeginTabBar("tabs")) {
        return;
    }
    if (ImGui::BeginTabItem(tr("Properties").c_str(), nullptr,
                            hasOtherThing ? ImGuiTabItemFlags_SetSelected : 0)) {
        ImGui::BeginChild("thing");
        drawThing(state);
        ImGui::EndChild();
        ImGui::EndTabItem();
    }
    if (ImGui::BeginTabItem(tr("Level").c_str())) {
        ImGui::BeginChild("level");
        drawLevelPanel(state);
        ImGui::EndChild();
        ImGui::EndTabItem();
    }
    ImGui::EndTabBar();
}

} // namespace graft::host::editor
