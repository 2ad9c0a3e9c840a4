// The handles by which paths, zones and the level's edges are dragged.
#include "editor/ui/panels.hpp"

namespace graft::host::editor {
namespace {

const PropertySummary* propertyNamed(const EditorState& state, const Thing& thing,
                                     std::string_view name) {
    for (const PropertySummary& property : state.types->propertiesOf(thing.type)) {
        if (property.name == name && property.shape.capacity == 0 &&
            property.shape.choices.empty()) {
            return &property;
        }
    }
    return nullptr;
}

// To whole cells, or with Ctrl to pixels.
Vec2 snapped(Vec2 offset) {
    const float step = ImGui::GetIO().KeyCtrl ? 1 : cellSide;
    return Vec2{std::round(offset.x / step), std::round(offset.y / step)} * step;
}

void addPathHandles(std::vector<Handle>& handles, const Selection& one, const Thing& thing,
                    const PropertySummary& property, Vec2 origin, float reach) {
    const Value::List points = itemsIn(valueOf(thing, property));
    const auto set = [one, thing, property](Edits& edits, const Value::List& changed) {
        Thing edited = thing;
        setProperty(edited, property, {changed});
        edits.change(one, std::move(edited));
    };
    for (std::size_t i = 0; i < points.size(); ++i) {
        handles.push_back({origin + pointIn(points[i]), Handle::Shape::round,
                           tr("Drag to move this stop of the path. A right click removes it."),
                           [=](Edits& edits, Vec2 mouse) {
                               Value::List changed = points;
                               changed[i] = valueOf(snapped(mouse - origin));
                               set(edits, changed);
                           },
                           [=](Edits& edits) {
                               Value::List changed = points;
                               changed.erase(changed.begin() + static_cast<std::ptrdiff_t>(i));
                               set(edits, changed);
                           }});
    }
    if (points.size() < property.shape.capacity) {
        const Vec2 end = points.empty() ? Vec2{} : pointIn(points.back());
        const Vec2 way = end - (points.size() > 1 ? pointIn(points[points.size() - 2]) : Vec2{});
        handles.push_back(
            {origin + end + (way == Vec2{} ? Vec2{1.5F, 0} : way / way.length()) * reach,
             Handle::Shape::plus, tr("Drag to add a stop to the path."),
             [=](Edits& edits, Vec2 mouse) {
                 Value::List changed = points;
                 changed.push_back(valueOf(snapped(mouse - origin)));
                 set(edits, changed);
             }});
    }
}

/// How one side of a zone follows the mouse. Whether it grows to one side of its cell or to both is
/// the plugin's affair, and is read from its box.
struct ZoneAxis {
    ZoneAxis(float boxStart, float boxSize, float cellStart, float usualWay)
        : middle(cellStart + cellSide / 2), size(boxSize),
          isCentered(size > cellSide && std::abs(boxStart + size / 2 - middle) < 1),
          way(size <= cellSide || isCentered ? usualWay
                                             : std::copysign(1.F, boxStart + size / 2 - middle)),
          end(way > 0 ? boxStart + size : boxStart) {}

    [[nodiscard]] float cellsFor(float mouse) const {
        const float reach = std::abs(mouse - middle);
        return std::max(std::round((isCentered ? 2 * reach : reach + cellSide / 2) / cellSide),
                        1.F);
    }

    float middle;
    float size;
    bool isCentered;
    float way;
    float end;
};

void addSizeHandle(std::vector<Handle>& handles, const EditorState& state, const Selection& one,
                   const Thing& thing, const Rect& box) {
    const PropertySummary* size = propertyNamed(state, thing, "size");
    size = size != nullptr && size->shape.kind == GRAFT_FIELD_VEC2 ? size : nullptr;
    const PropertySummary* columns = propertyNamed(state, thing, "columns");
    const PropertySummary* rows = propertyNamed(state, thing, "rows");
    if (size == nullptr && columns == nullptr && rows == nullptr) {
        return;
    }
    const Vec2 corner = cornerOf(one.area.first);
    const ZoneAxis across{box.x, box.w, corner.x, 1};
    const ZoneAxis down{box.y, box.h, corner.y, 1};
    // The types stay alive for as long as the drag does.
    handles.push_back({{size != nullptr || columns != nullptr ? across.end : box.center().x,
                        size != nullptr || rows != nullptr ? down.end : box.center().y},
                       Handle::Shape::square,
                       tr("Drag to change its size."),
                       [=, types = state.types](Edits& edits, Vec2 mouse) {
                           const Vec2 cells{across.cellsFor(mouse.x), down.cellsFor(mouse.y)};
                           Thing edited = thing;
                           if (size != nullptr) {
                               setProperty(edited, *size, valueOf(cells * cellSide));
                           }
                           if (columns != nullptr) {
                               setProperty(edited, *columns, {double{cells.x}});
                           }
                           if (rows != nullptr) {
                               setProperty(edited, *rows, {double{cells.y}});
                           }
                           edits.change(one, std::move(edited));
                       }});
}

void addEdgeHandles(std::vector<Handle>& handles, EditorState& state) {
    const CellArea bounds = state.document().bounds();
    const Rect box = bounds.box();
    const Rect seen = state.view.visible();
    const Vec2 middle{(std::max(seen.x, 0.F) + std::min(seen.right(), box.w)) / 2,
                      (std::max(seen.y, 0.F) + std::min(seen.bottom(), box.h)) / 2};
    const float gap = ImGui::GetFontSize() * 0.6F / state.view.zoom();
    for (const Vec2 way : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}}) {
        const Vec2 at = way.x != 0 ? Vec2{way.x < 0 ? -gap : box.w + gap, middle.y}
                                   : Vec2{middle.x, way.y < 0 ? -gap : box.h + gap};
        handles.push_back(
            {at, Handle::Shape::edge, tr("Drag to move this edge of the level."),
             [=, &document = state.document()](Edits&, Vec2 mouse) {
                 const GridCell by = cellAt(mouse - at + Vec2{cellSide, cellSide} / 2);
                 CellArea area = bounds;
                 GridCell& corner = way.x + way.y < 0 ? area.first : area.last;
                 corner = corner + (way.x != 0 ? GridCell{by.column, 0} : GridCell{0, by.row});
                 area.first = {std::min(area.first.column, bounds.last.column),
                               std::min(area.first.row, bounds.last.row)};
                 area.last = {std::max(area.last.column, 0), std::max(area.last.row, 0)};
                 document.resize(area);
             }});
    }
}

} // namespace

std::optional<Selection> selectionOf(const EditorState& state, const PlacedObject& object) {
    const GridCell cell = cellAt(object.placedAt);
    const Stack things = state.document().thingsAt(cell);
    const std::string& key = state.picture->level->level.prefabs[object.prefab].key;
    for (std::size_t i = 0; i < things.size(); ++i) {
        if (state.document().keyOf(things[i]) == key) {
            return Selection{{cell, cell}, i};
        }
    }
    return std::nullopt;
}

Rect boxOf(const EditorState& state, const Placed& placed) {
    for (const PlacedObject& object : state.picture->places) {
        if (cellAt(object.placedAt) == placed.cell && object.box.w >= 2 && object.box.h >= 2 &&
            state.picture->level->level.prefabs[object.prefab].type ==
                state.document().thing(placed.entry).type) {
            return object.box;
        }
    }
    return boxOf(placed.cell);
}

std::vector<Handle> handlesOf(EditorState& state) {
    std::vector<Handle> handles;
    addEdgeHandles(handles, state);
    const std::optional<Placed> placed =
        state.selection ? state.edits().thingOf(*state.selection) : std::nullopt;
    if (!placed || !state.selection) {
        return handles;
    }
    const Thing& thing = state.document().thing(placed->entry);
    const Rect box = boxOf(state, *placed);
    for (const PropertySummary& property : state.types->propertiesOf(thing.type)) {
        if (isPath(property)) {
            addPathHandles(handles, *state.selection, thing, property, box.center(),
                           std::max(cellSide, 2 * ImGui::GetFontSize() / state.view.zoom()));
        }
    }
    addSizeHandle(handles, state, *state.selection, thing, box);
    return handles;
}

} // namespace graft::host::editor
