// Bracket fungus.
#pragma once

#include "light.hpp"
#include "shelf_art.hpp"

#include <graft/graft.hpp>

namespace orchard::caves {

class Shelf final : public graft::Tile {
public:
    static void describe(graft::Type<Shelf>& type) {
        type.help("A fungus to jump up through. Away from walls it stands on a stalk.");
        type.still();
        type.drawMargin(longestStalk * shelfArt.frameSize.y);
    }

    [[nodiscard]] graft::TileShape shape() const override { return {.solid = graft::sides::top}; }

    void onLoad() override { light.load(); }

    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        const int left = reach(cell, -1);
        const int right = reach(cell, 1);
        const bool isFreeLeft = !isFloor(cell.column - left - 1, cell.row);
        const bool isFreeRight = !isFloor(cell.column + right + 1, cell.row);
        const int look = (left == 0 && isFreeLeft ? 1 : 0) + (right == 0 && isFreeRight ? 2 : 0);
        canvas.draw(texture, shelfArt.frame(look), cell.area);
        if (left == right || left + 1 == right) {
            const graft::Rect middle = cell.area + graft::Vec2{left == right ? 0 : 8.F, 0};
            light.draw(canvas, middle.center(), 30, faded(colors::amber, 30));
            if (isFreeLeft && isFreeRight) {
                drawStalk(canvas.onLayer(graft::layers::tiles - 1), cell, middle);
            }
        }
    }

private:
    // In cells.
    static constexpr int longestStalk = 12;
    static constexpr int widest = 8;

    [[nodiscard]] bool isFloor(int column, int row) const {
        return (game().tile(column, row).solid & graft::sides::top) != 0;
    }

    /// How many more cells of shelf there are to one side.
    [[nodiscard]] int reach(graft::Cell cell, int way) const {
        int cells = 0;
        while (cells < widest &&
               game().tile(cell.column + way * (cells + 1), cell.row).solid == graft::sides::top) {
            ++cells;
        }
        return cells;
    }

    void drawStalk(const graft::Canvas& canvas, graft::Cell cell, graft::Rect part) const {
        for (int down = 0; down < longestStalk; ++down) {
            canvas.draw(texture, shelfArt.frame(down == 0 ? 4 : 5), part + graft::Vec2{0, 2});
            part.y += part.h;
            if (isFloor(cell.column, cell.row + down + 1)) {
                break;
            }
        }
    }

    graft::Texture texture = shelfArt.texture();
    Light light;
};

} // namespace orchard::caves
