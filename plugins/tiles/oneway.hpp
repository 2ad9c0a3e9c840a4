// The planks of a trellis.
#pragma once

#include "oneway_art.hpp"

#include <graft/graft.hpp>

namespace orchard {

class OneWay final : public graft::Tile {
public:
    static void describe(graft::Type<OneWay>& type) {
        type.help("A floor to jump up through. Down and jump drops through it.");
        type.still();
        type.drawMargin(longestPost * postArt.frameSize.y);
    }

    [[nodiscard]] graft::TileShape shape() const override { return {.solid = graft::sides::top}; }

    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        const bool endsLeft = !isFloor(cell.column - 1, cell.row);
        const bool endsRight = !isFloor(cell.column + 1, cell.row);
        canvas.draw(planks, plankArt.frame((endsLeft ? 1 : 0) + (endsRight ? 2 : 0)),
                    graft::Rect{cell.area.corner(), {cell.area.w, cell.area.h / 2}});
        if (endsLeft || endsRight) {
            drawPost(canvas.onLayer(graft::layers::tiles - 1), cell);
        }
    }

private:
    static constexpr int longestPost = 8; ///< cells

    [[nodiscard]] bool isFloor(int column, int row) const {
        return (game().tile(column, row).solid & graft::sides::top) != 0;
    }

    /// Down to the next floor or out of the level, if either is near enough.
    void drawPost(const graft::Canvas& canvas, graft::Cell cell) const {
        const auto below = [&](int cells) {
            return cell.area + graft::Vec2{0, static_cast<float>(cells) * cell.area.h};
        };
        int length = 1;
        while (!isFloor(cell.column, cell.row + length) &&
               below(length).y < game().bounds().bottom()) {
            if (++length > longestPost) {
                return;
            }
        }
        for (int part = 0; part < length; ++part) {
            const auto look = static_cast<int>(graft::scramble(cell.column, cell.row + part) % 3);
            canvas.draw(posts, postArt.frame(look), below(part) + graft::Vec2{0, 1});
        }
    }

    graft::Texture planks = plankArt.texture();
    graft::Texture posts = postArt.texture();
};

} // namespace orchard
