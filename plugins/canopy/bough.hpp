// The tree's wood.
#pragma once

#include "bough_art.hpp"

namespace orchard {

class Bough final : public graft::Tile {
public:
    static void describe(graft::Type<Bough>& type) {
        type.help("Solid wood. Its neighbours decide where it has edges, moss and shoots.");
        type.still();
        type.essential();
        type.property("upright", &Bough::upright, "Its grain runs up, as a trunk's does");
    }

    void onLoad() override {
        texture = upright ? painted<bark::paint<true>>().texture("trunk")
                          : painted<bark::paint<false>>().texture("bough");
    }

    [[nodiscard]] graft::TileShape shape() const override { return {.solid = graft::sides::all}; }

    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        const std::uint32_t open =
            ifOpen(cell, {-1, 0}, graft::sides::left) | ifOpen(cell, {1, 0}, graft::sides::right) |
            ifOpen(cell, {0, -1}, graft::sides::top) | ifOpen(cell, {0, 1}, graft::sides::bottom);
        canvas.draw(texture,
                    upright ? bark::frame(cell.row, cell.column, open)
                            : bark::frame(cell.column, cell.row, open),
                    cell.area);

        const int roll = pick(cell.column, cell.row, 36);
        const auto grow = [&](int frame, float down) {
            canvas.draw(growth, growthArt.frame(frame), cell.area.corner() + graft::Vec2{3, down},
                        {.flipX = roll % 2 == 0});
        };
        if (roll < 3 && (open & (graft::sides::top | graft::sides::bottom)) == 0) {
            grow(roll, 3);
        }
        if (roll < 12 && (open & graft::sides::top) != 0) {
            grow(3 + roll % 3, 1 - growthArt.frameSize.y);
        }
        if (roll >= 22 && (open & graft::sides::bottom) != 0) {
            grow(6 + roll / 2 % 2, cell.area.h - 1);
        }
    }

private:
    /// Past the level's edges the wood goes on.
    [[nodiscard]] std::uint32_t ifOpen(graft::Cell cell, graft::Vec2 way,
                                       std::uint32_t side) const {
        const graft::Vec2 beside = cell.area.center() + way * cell.area.w;
        const bool goesOn =
            !game().bounds().contains(beside) || game().tileAt(beside).solid == graft::sides::all;
        return goesOn ? graft::sides::none : side;
    }

    bool upright = false;
    graft::Texture texture;
    graft::Texture growth = growthArt.texture();
};

} // namespace orchard
