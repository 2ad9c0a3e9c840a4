#include "editor/ui/panels.hpp"

namespace graft::host::editor {
namespace {

constexpr float smallestZone = 12 * cellSide * cellSide;

Vec2 mouseInWindow() {
    return {ImGui::GetMousePos().x, ImGui::GetMousePos().y};
}

/// The things that a click there may mean, the likeliest first: the cell's objects, small objects
/// that reach there, the cell's tile, and then zones.
std::vector<Selection> thingsUnder(const EditorState& state, Vec2 point) {
    const GridCell cell = cellAt(point);
    std::multimap<float, Selection> ranked;
    const Stack things = state.document().thingsAt(cell);
    for (std::size_t i = things.size(); i-- > 0;) {
        const bool isTile = state.types->isTile(state.document().thing(things[i]).type);
        ranked.emplace(isTile ? smallestZone : 0, Selection{{cell, cell}, i});
    }
    for (const PlacedObject& object : state.picture->places) {
        if (Rect{object.box}.contains(point) && cellAt(object.placedAt) != cell) {
            if (const std::optional<Selection> one = selectionOf(state, object)) {
                ranked.emplace(object.box.w * object.box.h, *one);
            }
        }
    }
    std::vector<Selection> found;
    found.reserve(ranked.size());
    for (const auto& [rank, one] : ranked) {
        found.push_back(one);
    }
    return found;
}

std::optional<Handle> handleUnder(EditorState& state, Vec2 point) {
    std::optional<Handle> nearest;
    float least = ImGui::GetFontSize() * 0.6F / state.view.zoom();
    for (Handle& handle : handlesOf(state)) {
        if (const float distance = (handle.at - point).length(); distance < least) {
            least = distance;
            nearest = std::move(handle);
        }
    }
    return nearest;
}

bool isWide(const Rect& box) {
    return box.w * box.h > smallestZone;
}

void pickBrush(EditorState& state, const std::vector<Selection>& under) {
    if (const std::optional<Placed> one =
            under.empty() ? std::nullopt : state.edits().thingOf(under.front())) {
        state.chooseBrush(state.document().thing(one->entry));
    }
}

void drawHandle(const LevelPen& pen, const Handle& handle, bool isHot) {
    const ImVec2 at = pen.at(handle.at);
    const float size = std::round(ImGui::GetFontSize() * (isHot ? 0.5F : 0.4F));
    const ImU32 dark = look::shade(look::night);
    const ImU32 fill = look::shade(
        isHot ? look::paper : (handle.shape == Handle::Shape::edge ? look::sky : look::gold));
    if (handle.shape == Handle::Shape::square || handle.shape == Handle::Shape::edge) {
        pen.list.AddRectFilled({at.x - size - 1, at.y - size - 1},
                               {at.x + size + 1, at.y + size + 1}, dark, 2);
        pen.list.AddRectFilled({at.x - size, at.y - size}, {at.x + size, at.y + size}, fill, 2);
        return;
    }
    pen.list.AddCircleFilled(at, size + 2, dark);
    pen.list.AddCircleFilled(at, size + 0.5F, fill);
    if (handle.shape == Handle::Shape::plus) {
        pen.list.AddRectFilled({at.x - size + 2, at.y - 1}, {at.x + size - 2, at.y + 1}, dark);
        pen.list.AddRectFilled({at.x - 1, at.y - size + 2}, {at.x + 1, at.y + size - 2}, dark);
    }
}

} // namespace

void Canvas::work(EditorState& state, const Gui& gui) {
    ImGui::SetCursorScreenPos(look::point(state.view.area.corner()));
    ImGui::InvisibleButton("level", look::point(state.view.area.size()),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    isHovered = ImGui::IsItemHovered();
    if (isHovered) {
        scroll(state);
    }
    if (!isHovered && gesture == Gesture::none) {
        return;
    }
    mouse = state.view.toLevel(mouseInWindow());
    state.cursor = cellAt(mouse);
    if (ImGui::IsItemActivated()) {
        begin(state, gui);
    } else if (gesture != Gesture::none && std::ranges::count(gui.shortcuts(), "Escape") > 0) {
        state.edit([&](Edits&) { state.document().rollBack(); });
        state.selection.reset();
        gesture = Gesture::none;
    } else if (gesture != Gesture::none) {
        drag(state);
        if (!ImGui::IsItemActive()) {
            end(state);
        }
    }
}

void Canvas::scroll(EditorState& state) {
    const ImGuiIO& io = ImGui::GetIO();
    if (io.KeyCtrl) {
        // A touchpad gives parts of a notch.
        wheelLeft += io.MouseWheel;
        const float steps = std::trunc(wheelLeft);
        wheelLeft -= steps;
        state.view.zoomBy(static_cast<int>(steps), mouseInWindow());
        return;
    }
    const Vec2 notches =
        io.KeyShift ? Vec2{io.MouseWheel + io.MouseWheelH, 0} : Vec2{io.MouseWheelH, io.MouseWheel};
    state.view.center -= notches * (4 * ImGui::GetFontSize() / state.view.zoom());
}

void Canvas::begin(EditorState& state, const Gui& gui) {
    state.commit();
    shiftAtStart = state.document().shift();
    start = last = state.cursor - shiftAtStart;
    lastMouse = mouseInWindow();
    hasMoved = false;
    grows = !state.document().bounds().contains(state.cursor);
    gesture = Gesture::none;
    handle = state.picking ? std::nullopt : handleUnder(state, mouse);
    if (ImGui::IsMouseDown(ImGuiMouseButton_Middle) || gui.isDown("Space")) {
        gesture = Gesture::pan;
    } else if (const std::optional<Picking> picking = std::exchange(state.picking, std::nullopt)) {
        if (const std::vector<Selection> under = thingsUnder(state, mouse);
            !under.empty() && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
            picking->onPicked(under.front());
        }
    } else if (handle && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        gesture = Gesture::handle;
        if (handle->shape == Handle::Shape::plus) {
            state.edit([&](Edits& edits) { handle->drag(edits, mouse); });
        }
    } else if (handle && handle->remove) {
        state.edit(handle->remove);
    } else if (ImGui::IsMouseDown(ImGuiMouseButton_Right) || state.tool == Tool::eraser) {
        gesture = Gesture::erase;
        state.selection.reset();
        state.edit([&](Edits& edits) { edits.erase({&state.cursor, 1}); });
    } else if (state.tool == Tool::eyedropper || gui.isDown("LeftAlt")) {
        pickBrush(state, thingsUnder(state, mouse));
    } else if (state.tool == Tool::select) {
        beginSelecting(state);
    } else if (!state.brush.type.empty()) {
        beginPainting(state);
    }
}

void Canvas::beginPainting(EditorState& state) {
    // A click on a thing that has been given properties must not put a plain one in its place.
    const std::vector<Selection> under = thingsUnder(state, mouse);
    if (const auto one = under.empty() ? std::nullopt : state.edits().thingOf(under.front());
        one && state.tool == Tool::brush && !state.types->isTile(state.brush.type)) {
        const Thing& thing = state.document().thing(one->entry);
        if (thing != Thing{thing.type} && thing.type == state.brush.type &&
            state.itemFor(thing) == state.itemFor(state.brush) &&
            (one->cell == state.cursor || !isWide(boxOf(state, *one)))) {
            state.selection = under.front();
            wasSelected = false;
            gesture = Gesture::move;
            return;
        }
    }
    state.selection.reset();
    if (state.tool == Tool::fill) {
        state.edit([&](Edits& edits) { edits.paint(edits.regionAt(state.cursor), state.brush); });
        return;
    }
    gesture = state.tool == Tool::brush ? Gesture::paint : Gesture::shape;
    drag(state);
}

void Canvas::beginSelecting(EditorState& state) {
    const std::vector<Selection> under = thingsUnder(state, mouse);
    wasSelected =
        state.selection && (state.selection->only ? std::ranges::count(under, *state.selection) > 0
                                                  : state.selection->area.contains(state.cursor));
    gesture = Gesture::move;
    if (wasSelected) {
        return;
    }
    state.selection = under.empty() ? std::nullopt : std::optional{under.front()};
    // Ground and wide zones are where a rectangle is begun, so they move only once selected.
    const std::optional<Placed> one =
        state.selection ? state.edits().thingOf(*state.selection) : std::nullopt;
    if (!one || state.types->isTile(state.document().thing(one->entry).type) ||
        (one->cell != state.cursor && isWide(boxOf(state, *one)))) {
        gesture = Gesture::marquee;
    }
}

void Canvas::drag(EditorState& state) {
    Document& document = state.document();
    const Vec2 inWindow = mouseInWindow();
    const Vec2 step = inWindow - std::exchange(lastMouse, inWindow);
    const GridCell now = state.cursor - document.shift();
    const GridCell before = std::exchange(last, now);
    hasMoved = hasMoved || now != start;
    if (gesture == Gesture::pan) {
        state.view.center -= step / state.view.zoom();
        return;
    }
    // Past the canvas's edge, the view follows.
    const Rect area = state.view.area;
    const Vec2 beyond = inWindow - Vec2{std::clamp(inWindow.x, area.x, area.right()),
                                        std::clamp(inWindow.y, area.y, area.bottom())};
    if (gesture != Gesture::paint && gesture != Gesture::erase) {
        state.view.center +=
            beyond * (8 * std::min(ImGui::GetIO().DeltaTime, 0.05F) / state.view.zoom());
    }
    if (gesture == Gesture::handle && handle && (step != Vec2{} || beyond != Vec2{})) {
        const Vec2 target = mouse - cornerOf(document.shift() - shiftAtStart);
        state.edit([&](Edits& edits) {
            document.rollBack();
            handle->drag(edits, target);
        });
    }
    const bool isFirst = !hasMoved && !document.hasOpenStep();
    if (now == before && !isFirst) {
        return;
    }
    const auto paint = [&](Edits& edits, GridCell from) {
        if (grows) {
            const CellArea stroke = CellArea::between(from, now).movedBy(document.shift());
            const GridCell end = document.bounds().last;
            document.resize(
                {{std::min(stroke.first.column, 0), std::min(stroke.first.row, 0)},
                 {std::max(stroke.last.column, end.column), std::max(stroke.last.row, end.row)}});
        }
        const GridCell a = from + document.shift();
        const GridCell b = now + document.shift();
        edits.paint(state.tool == Tool::rectangle ? CellArea::between(document.bounds().nearest(a),
                                                                      document.bounds().nearest(b))
                                                        .cells()
                                                  : lineOfCells(a, b),
                    state.brush);
    };
    if (gesture == Gesture::paint && beyond == Vec2{}) {
        state.edit([&](Edits& edits) { paint(edits, before); });
    } else if (gesture == Gesture::shape) {
        state.edit([&](Edits& edits) {
            document.rollBack();
            paint(edits, start);
        });
    } else if (gesture == Gesture::erase && beyond == Vec2{}) {
        state.edit([&](Edits& edits) {
            edits.erase(lineOfCells(before + document.shift(), state.cursor));
        });
    } else if (gesture == Gesture::marquee && hasMoved) {
        state.selection = {CellArea::between(document.bounds().nearest(start + document.shift()),
                                             document.bounds().nearest(state.cursor))};
    } else if (gesture == Gesture::move) {
        state.moveSelection(now - before);
    }
}

void Canvas::end(EditorState& state) {
    const Gesture ended = std::exchange(gesture, Gesture::none);
    if (hasMoved) {
        return;
    }
    const std::vector<Selection> under = thingsUnder(state, mouse);
    if (ended == Gesture::move && wasSelected) {
        // A click on what is selected goes on to the next thing under it.
        auto next = std::ranges::find(under, state.selection.value_or(Selection{}));
        next = next == under.end() || next + 1 == under.end() ? under.begin() : next + 1;
        state.selection = under.empty() ? std::nullopt : std::optional{*next};
    } else if (ended == Gesture::paint && !state.types->isTile(state.brush.type)) {
        // So that its handles and properties are at hand.
        const Stack things = state.document().thingsAt(state.cursor);
        for (std::size_t i = 0; i < things.size(); ++i) {
            if (state.document().thing(things[i]).type == state.brush.type) {
                state.selection = {{state.cursor, state.cursor}, i};
            }
        }
    }
}

void Canvas::draw(EditorState& state) const {
    const LevelPen pen{state.view.viewport(), state.view.visible().corner()};
    const bool isIdle = isHovered && gesture == Gesture::none;
    const std::optional<Handle> hot =
        isIdle && !state.picking ? handleUnder(state, mouse) : std::nullopt;
    if (state.selection) {
        const std::optional<Placed> one = state.edits().thingOf(*state.selection);
        pen.box(one ? boxOf(state, *one).grown(1) : state.selection->area.box(), look::gold, 30, 2);
        if (state.picking && isHovered) {
            pen.line(boxOf(state.selection->area.first).center(), mouse, look::sky);
        }
    }
    if (isIdle && !hot &&
        (state.picking || state.tool == Tool::select || state.tool == Tool::eyedropper)) {
        const std::vector<Selection> under = thingsUnder(state, mouse);
        if (const std::optional<Placed> one =
                under.empty() ? std::nullopt : state.edits().thingOf(under.front())) {
            pen.box(boxOf(state, *one), look::paper, 40);
        }
    } else if (isHovered && !hot && (state.tool == Tool::eraser || gesture == Gesture::erase)) {
        pen.box(boxOf(state.cursor), look::apple, 70, 2);
    } else if (isIdle && !hot) {
        const ImVec2 corner = pen.at(cornerOf(state.cursor));
        drawIcon(state, state.brush,
                 {{corner.x, corner.y}, Vec2{cellSide, cellSide} * state.view.zoom()}, 150);
        pen.box(boxOf(state.cursor), look::paper, 0);
    }
    for (const Handle& one : handlesOf(state)) {
        drawHandle(pen, one, hot && hot->at == one.at);
    }
    if (hot) {
        ImGui::BeginTooltip();
        look::text(hot->help);
        ImGui::EndTooltip();
    }
}

} // namespace graft::host::editor
