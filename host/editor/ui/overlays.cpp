// What the editor draws over the level.
#include "editor/ui/panels.hpp"

namespace graft::host::editor {
namespace {

class Overlays {
public:
    explicit Overlays(const EditorState& editor) : state(editor) {}

    void drawOutside() const {
        const ImVec2 from = pen.at({});
        const ImVec2 to = pen.at(bounds.size());
        const Rect area = state.view.area;
        const ImU32 color = look::shade(look::night);
        pen.list.AddRectFilled({area.x, area.y}, {area.right(), from.y}, color);
        pen.list.AddRectFilled({area.x, to.y}, {area.right(), area.bottom()}, color);
        pen.list.AddRectFilled({area.x, from.y}, {from.x, to.y}, color);
        pen.list.AddRectFilled({to.x, from.y}, {area.right(), to.y}, color);
    }

    void drawGrid() const {
        const CellArea all = state.document().bounds();
        const GridCell first = all.nearest(cellAt(seen.corner()));
        const GridCell last = all.nearest(cellAt(seen.corner() + seen.size())) + GridCell{1, 1};
        const ImVec2 from = pen.at(cornerOf(first));
        const ImVec2 to = pen.at(cornerOf(last));
        const ImU32 color = look::shade(0x6e6a86, 60);
        for (std::int32_t column = first.column; column <= last.column; ++column) {
            const float x = pen.at(cornerOf({column, 0})).x;
            pen.list.AddRectFilled({x, from.y}, {x + 1, to.y}, color);
        }
        for (std::int32_t row = first.row; row <= last.row; ++row) {
            const float y = pen.at(cornerOf({0, row})).y;
            pen.list.AddRectFilled({from.x, y}, {to.x, y + 1}, color);
        }
    }

    // What has no look of its own in its cell could not otherwise be found again.
    void drawObjects() const {
        for (const PlacedObject& object : state.picture->places) {
            const Prefab& prefab = state.picture->level->level.prefabs[object.prefab];
            const Thing thing{prefab.type, {}, prefab.properties};
            const Rect cell = boxOf(cellAt(object.placedAt));
            const Rect box = object.box;
            if (const PaletteItem* item = state.itemFor(thing);
                item != nullptr && item->isStandIn) {
                const ImVec2 corner = pen.at(cell.corner());
                drawIcon(state, thing, {{corner.x, corner.y}, cell.size() * state.view.zoom()},
                         220);
                pen.box(cell, look::paper, 0);
                if (box.w * box.h > cell.w * cell.h) {
                    pen.box(box, look::faint, 0);
                }
            }
            for (const PropertySummary& property : state.types->propertiesOf(thing.type)) {
                if (state.showsLinks && isPath(property)) {
                    drawPath(box, itemsIn(valueOf(thing, property)));
                }
            }
        }
    }

    void drawLinks() const {
        for (const ThingLink& link : state.review.links) {
            const Vec2 to = boxOf(link.to).center();
            const Vec2 from = boxOf(link.from).center();
            if (from != to && CellArea::between(link.from, link.to).box().overlaps(seen)) {
                const std::uint32_t color = link.isFlag ? look::gold : look::sky;
                const Vec2 back = (from - to) / (from - to).length() * (10 / state.view.zoom());
                pen.line(from, to, color);
                pen.line(to + back + Vec2{back.y, -back.x} / 2, to, color);
                pen.line(to + back - Vec2{back.y, -back.x} / 2, to, color);
            }
        }
    }

    void drawProblems() const {
        for (const LevelProblem& problem : state.review.problems) {
            if (problem.cell) {
                drawBadge(cornerOf(*problem.cell), "!", look::apple);
            }
        }
    }

    void drawProof() const {
        const ProofKeeper& keeper = state.proofs;
        const Proof& proof = keeper.proof();
        const Vec2 shift = cornerOf(state.document().shift() - keeper.shift);
        const auto searched =
            std::ranges::find(proof.gems, Finding::Status::searching, &Finding::status);
        const Finding* shown = keeper.chosen > 0 && keeper.chosen <= proof.gems.size()
                                   ? &proof.gems[keeper.chosen - 1]
                                   : &proof.goal;
        shown = searched != proof.gems.end() && keeper.isRunning() ? &*searched : shown;
        const std::uint32_t opacity = keeper.isStale() ? 70 : 255;
        for (const GridCell cell : shown->reached) {
            if (const Rect box = boxOf(cell) + shift; box.overlaps(seen)) {
                pen.list.AddRectFilled(pen.at(box.corner()), pen.at(box.corner() + box.size()),
                                       look::shade(0x8a4fff, opacity / 3));
            }
        }
        const bool isFound = shown->status == Finding::Status::found;
        drawTrail(shown->trail, shift, isFound ? look::leaf : look::apple, opacity);
        if (keeper.isStale()) {
            return;
        }
        if (shown->stuckAt) {
            const Rect box = boxOf(*shown->stuckAt) + shift;
            pen.box(box, look::apple, 90, 3);
            drawLabel({box.center().x, box.y}, tr("Stuck here"));
        }
        for (std::size_t i = 0; i < proof.gems.size(); ++i) {
            const Finding::Status status = proof.gems[i].status;
            if (status == Finding::Status::found || status == Finding::Status::notFound) {
                drawBadge(cornerOf(keeper.gems[i]) + shift, std::to_string(i + 1),
                          status == Finding::Status::found ? look::leaf : look::apple);
            }
        }
    }

    void drawTestRun() const {
        drawTrail(state.trail, cornerOf(state.document().shift()), look::paper, 255);
    }

    void drawJump() const {
        for (const std::vector<Vec2>* arc : {&state.jumps->standing, &state.jumps->running}) {
            const ImU32 color =
                look::shade(arc == &state.jumps->running ? look::gold : look::paper);
            for (std::size_t i = 0; i < arc->size(); i += 2) {
                for (const float side : {-1.F, 1.F}) {
                    const ImVec2 at = pen.at(boxOf(state.cursor).center() +
                                             Vec2{(*arc)[i].x * side, (*arc)[i].y});
                    pen.list.AddCircleFilled(at, 3.5F, look::shade(look::night, 180), 8);
                    pen.list.AddCircleFilled(at, 2.2F, color, 8);
                }
            }
        }
    }

private:
    void drawPath(const Rect& box, const Value::List& points) const {
        Vec2 from;
        for (const Value& point : points) {
            const Vec2 to = pointIn(point);
            pen.line(box.center() + std::exchange(from, to), box.center() + to, look::paper);
            pen.box(box + to, look::paper, 30);
        }
    }

    // A leap is a death or a door, and is marked rather than joined.
    void drawTrail(const auto& points, Vec2 shift, std::uint32_t color,
                   std::uint32_t opacity) const {
        constexpr float longestStep = 3 * cellSide;
        for (const bool isEdge : {true, false}) {
            const ImU32 ink =
                isEdge ? look::shade(look::night, opacity / 2) : look::shade(color, opacity);
            for (std::size_t i = 1; i < points.size(); ++i) {
                const Vec2 from = shift + points[i - 1];
                const Vec2 to = shift + points[i];
                if (from == to || !seen.grown(longestStep).contains(from)) {
                    continue;
                }
                const float width = isEdge ? 4 : 2;
                if ((to - from).length() < longestStep) {
                    pen.list.AddLine(pen.at(from), pen.at(to), ink, width);
                    continue;
                }
                const ImVec2 at = pen.at({from.x, std::min(from.y, bounds.h - cellSide / 2)});
                const ImU32 cross = isEdge ? ink : look::shade(look::apple, opacity);
                pen.list.AddLine({at.x - 6, at.y - 6}, {at.x + 6, at.y + 6}, cross, width + 1);
                pen.list.AddLine({at.x - 6, at.y + 6}, {at.x + 6, at.y - 6}, cross, width + 1);
            }
        }
    }

    void drawBadge(Vec2 inLevel, const std::string& text, std::uint32_t color) const {
        const ImVec2 at = pen.at(inLevel);
        const ImVec2 size = ImGui::CalcTextSize(text.c_str());
        pen.list.AddCircleFilled(at, size.y * 0.62F + 1.5F, look::shade(look::night));
        pen.list.AddCircleFilled(at, size.y * 0.62F, look::shade(color));
        pen.list.AddText({std::round(at.x - size.x / 2), std::round(at.y - size.y / 2)},
                         look::shade(look::night), text.c_str());
    }

    void drawLabel(Vec2 above, const std::string& text) const {
        const ImVec2 size = ImGui::CalcTextSize(text.c_str());
        const ImVec2 at{std::round(pen.at(above).x - size.x / 2), pen.at(above).y - size.y - 6};
        pen.list.AddRectFilled({at.x - 4, at.y - 2}, {at.x + size.x + 4, at.y + size.y + 2},
                               look::shade(look::night, 220), 3);
        pen.list.AddText(at, look::shade(look::paper), text.c_str());
    }

    const EditorState& state;
    Rect seen = state.view.visible();
    Rect bounds = state.document().bounds().box();
    LevelPen pen{state.view.viewport(), seen.corner()};
};

} // namespace

void drawOverlays(const EditorState& state) {
    const Overlays overlays{state};
    overlays.drawOutside();
    if (state.showsGrid && state.view.zoom() >= 1) {
        overlays.drawGrid();
    }
    overlays.drawObjects();
    if (state.showsLinks) {
        overlays.drawLinks();
    }
    if (state.showsRoutes) {
        overlays.drawTestRun();
        overlays.drawProof();
    }
    overlays.drawProblems();
    if (state.showsJump) {
        overlays.drawJump();
    }
}

} // namespace graft::host::editor
