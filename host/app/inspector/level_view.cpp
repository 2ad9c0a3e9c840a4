#include "app/gui/level_pen.hpp"
#include "app/gui/style.hpp"
#include "app/inspector/panels.hpp"
#include "world/objects/field.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace graft::host {
namespace {

using Corners = std::set<std::pair<float, float>>;

// A side that a wholly solid tile lies against is left out, so that the ground has one outline.
void drawSolidSides(const LevelPen& pen, const Collider& collider, const Corners& blocks) {
    const Rect box = collider.box;
    const auto side = [&](std::uint32_t which, Vec2 from, Vec2 to, Vec2 outwards) {
        if ((collider.solidSides & which) != 0 &&
            (collider.id != 0 ||
             !blocks.contains({box.x + outwards.x * box.w, box.y + outwards.y * box.h}))) {
            pen.line(from, to, look::sky);
        }
    };
    side(GRAFT_SIDE_TOP, {box.x, box.y}, {box.right(), box.y}, {0, -1});
    side(GRAFT_SIDE_BOTTOM, {box.x, box.bottom()}, {box.right(), box.bottom()}, {0, 1});
    side(GRAFT_SIDE_LEFT, {box.x, box.y}, {box.x, box.bottom()}, {-1, 0});
    side(GRAFT_SIDE_RIGHT, {box.right(), box.y}, {box.right(), box.bottom()}, {1, 0});
    if (Vec2{collider.slope} != Vec2{}) {
        pen.line({box.x, box.bottom() - box.h * collider.slope.x},
                 {box.right(), box.bottom() - box.h * collider.slope.y}, look::sky);
    }
}

void drawColliders(const LevelPen& pen, const std::vector<Collider>& colliders) {
    constexpr std::uint32_t everySide =
        GRAFT_SIDE_LEFT | GRAFT_SIDE_RIGHT | GRAFT_SIDE_TOP | GRAFT_SIDE_BOTTOM;
    Corners blocks;
    for (const Collider& collider : colliders) {
        if (collider.id == 0 && collider.solidSides == everySide) {
            blocks.emplace(collider.box.x, collider.box.y);
        }
    }
    for (const Collider& collider : colliders) {
        if (collider.touch.w > 0) {
            pen.box(collider.touch, look::apple, 40);
        } else if (collider.id != 0) {
            pen.box(collider.box, look::paper, 16);
        }
        drawSolidSides(pen, collider, blocks);
    }
}

/// The objects there, the smallest first, and then the tile.
std::vector<const Collider*> collidersAt(const std::vector<Collider>& colliders, Vec2 at) {
    std::vector<const Collider*> found;
    for (const Collider& collider : colliders) {
        if (Rect{collider.box}.grown(collider.id != 0 ? 1 : 0).contains(at)) {
            found.push_back(&collider);
        }
    }
    std::ranges::stable_sort(found, {}, [](const Collider* collider) {
        return std::pair{collider->id == 0, collider->box.w * collider->box.h};
    });
    return found;
}

// A click on what is already chosen goes on to the next under it, unless it begins a drag.
void chooseAmong(InspectorState& state, std::vector<const Collider*> under, bool isRelease) {
    std::erase_if(under, [](const Collider* collider) { return collider->id == 0; });
    const auto chosen = std::ranges::find(under, state.commands.chosen.id, &Collider::id);
    if (chosen == under.end()) {
        state.choose({under.empty() ? 0 : under.front()->id});
    } else if (isRelease) {
        state.choose({(chosen + 1 != under.end() ? *(chosen + 1) : under.front())->id});
    }
}

Rect cellAround(const InspectorState& state, Vec2 at) {
    const Vec2 size = state.seen.inspection.cellSize;
    return {{std::floor(at.x / size.x) * size.x, std::floor(at.y / size.y) * size.y}, size};
}

/// Null if the brush makes or erases tiles.
const TypeSummary* objectOfBrush(const InspectorState& state) {
    const std::vector<TypeSummary>& types = *state.seen.types;
    const auto type = std::ranges::find(types, *state.brush, &TypeSummary::name);
    return type != types.end() && type->kind != GRAFT_KIND_TILE ? &*type : nullptr;
}

Rect brushArea(const InspectorState& state, Vec2 mouse) {
    const TypeSummary* type = objectOfBrush(state);
    return type != nullptr && isInRange(type->defaultSize)
               ? Rect{mouse - Vec2{type->defaultSize} / 2, type->defaultSize}
               : cellAround(state, mouse);
}

const Collider* chosenCollider(const InspectorState& state) {
    const std::vector<Collider>& colliders = state.seen.inspection.colliders;
    const auto found = std::ranges::find(colliders, state.commands.chosen.id, &Collider::id);
    return found != colliders.end() && found->id != 0 ? &*found : nullptr;
}

} // namespace

void LevelView::draw(InspectorState& state, const Viewport& viewport) {
    const InspectorView& seen = state.seen;
    if (!seen.types) {
        return;
    }
    const Vec2 camera{seen.view.x, seen.view.y};
    const LevelPen pen{viewport, camera};
    const ImVec2 from = pen.at(camera);
    const ImVec2 to = pen.at(camera + seen.view.size());
    ImGui::PushClipRect(from, to, false);
    ImGui::SetCursorScreenPos(from);
    ImGui::InvisibleButton("level", {std::max(to.x - from.x, 1.F), std::max(to.y - from.y, 1.F)});
    const bool isHovered = ImGui::IsItemHovered();
    const Vec2 exact = camera + viewport.toView({ImGui::GetMousePos().x, ImGui::GetMousePos().y});
    const Vec2 mouse{std::floor(exact.x), std::floor(exact.y)};

    if (state.showsColliders) {
        drawColliders(pen, seen.inspection.colliders);
    }
    if (const Collider* chosen = chosenCollider(state)) {
        pen.box(Rect{chosen->box}.grown(1), look::gold, 30, 2);
    }
    if (state.brush && isHovered) {
        pen.box(brushArea(state, mouse), state.brush->empty() ? look::apple : look::leaf, 90, 2);
        paint(state, mouse);
    } else if (!state.brush) {
        const std::vector<const Collider*> under = collidersAt(seen.inspection.colliders, exact);
        if (isHovered && !under.empty()) {
            const Collider& first = *under.front();
            pen.box(first.box, look::paper, 50);
            look::tip(first.id != 0 ? fmt::format("{} #{}", first.type, first.id) : first.type);
        }
        if (ImGui::IsItemActivated()) {
            const Subject before = state.commands.chosen;
            chooseAmong(state, under, false);
            mayCycle = before == state.commands.chosen;
        } else if (ImGui::IsItemDeactivated() && mayCycle && !state.isDragging) {
            chooseAmong(state, under, true);
        }
        drag(state, mouse);
    }
    ImGui::PopClipRect();
}

void LevelView::paint(InspectorState& state, Vec2 mouse) {
    const Rect cell = cellAround(state, mouse);
    const bool isStroke =
        ImGui::IsItemActive() && objectOfBrush(state) == nullptr && paintedCell != cell;
    if (ImGui::IsItemActivated() || isStroke) {
        state.ask(Place{*state.brush, mouse});
        paintedCell = cell;
    }
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        state.brush.reset();
    }
}

void LevelView::drag(InspectorState& state, Vec2 mouse) {
    if (ImGui::IsItemActivated()) {
        const Collider* chosen = chosenCollider(state);
        dragOffset = chosen != nullptr ? std::optional{Rect{chosen->box} + -mouse} : std::nullopt;
        draggedTo = mouse;
    }
    const ObjectDetail* object = state.chosen();
    state.isDragging = ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left) &&
                       dragOffset && object != nullptr && !object->isPlaceholder && state.mayChange;
    if (state.isDragging && std::exchange(draggedTo, mouse) != mouse) {
        const Rect box = *dragOffset + mouse;
        Value::List numbers;
        for (const float number : {box.x, box.y, box.w, box.h}) {
            numbers.emplace_back().data = shortestDecimal(number);
        }
        state.ask(SetField{object->subject, "position", {std::move(numbers)}, true});
    }
}

} // namespace graft::host
