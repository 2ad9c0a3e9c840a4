#pragma once

#include "leaves_art.hpp"

namespace orchard {

class Leaves final : public graft::Tile {
public:
    static void describe(graft::Type<Leaves>& type) {
        type.help("A solid mass of leaves or blossom, lit on top and dark within.");
        type.essential();
        type.still();
        describeSeason(type, &Leaves::season);
    }

    void onLoad() override { clumps.load(season); }

    [[nodiscard]] graft::TileShape shape() const override { return {.solid = graft::sides::all}; }

    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        const auto isLeafy = [&](int across, int down) {
            return game().tile(cell.column + across, cell.row + down).type == "canopy.leaves";
        };
        Clumps::Depth depth = Clumps::Depth::sunlit;
        if (isLeafy(0, -1)) {
            depth = isLeafy(0, -2) && isLeafy(-1, 0) ? Clumps::Depth::deep : Clumps::Depth::shaded;
        }
        clumps.draw(canvas, cell, Clumps::Depth::rim, graft::layers::tiles + 1);
        clumps.draw(canvas, cell, depth, graft::layers::tiles + 1);
    }

private:
    Season season = Season::green;
    Clumps clumps;
};

} // namespace orchard
