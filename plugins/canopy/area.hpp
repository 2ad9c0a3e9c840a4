// An object that covers a block of cells.
#pragma once

#include "common/painting.hpp"

namespace orchard {

class Area : public graft::Gameobject {
public:
    void onSpawn() override {
        const graft::Vec2 cell = game().cellSize();
        position = {
            position.corner(),
            {cell.x * graft::clamp(columns, 1, widest), cell.y * graft::clamp(rows, 1, widest)}};
    }

protected:
    template <class T> static void describeArea(graft::Type<T>& type) {
        type.property("columns", &Area::columns, "Its width in cells, from its own to the right");
        type.property("rows", &Area::rows, "Its height in cells, from its own down");
    }

    /// From the bottom up, so that what is drawn overlaps as shingles do.
    template <class Visit> void forCellsInView(Visit visit) const {
        const graft::Vec2 size = game().cellSize();
        const graft::Rect seen = game().view().grown(2 * size.x);
        const auto across = [&](float x) {
            return rounded(graft::clamp(x, position.x, position.right()) / size.x);
        };
        const auto down = [&](float y) {
            return rounded(graft::clamp(y, position.y, position.bottom()) / size.y);
        };
        for (int row = down(seen.bottom()) - 1; row >= down(seen.y); --row) {
            for (int column = across(seen.x); column < across(seen.right()); ++column) {
                const graft::Vec2 place = pointAt(column, row);
                visit(graft::Cell{column, row, {{place.x * size.x, place.y * size.y}, size}});
            }
        }
    }

    [[nodiscard]] graft::Handle playerInside() const {
        return game().nearestHero(position.center(), position);
    }

private:
    static constexpr float widest = 16384; ///< cells

    float columns = 4;
    float rows = 4;
};

} // namespace orchard
