// Ice.
#pragma once

#include "ice_art.hpp"

#include <graft/graft.hpp>

namespace orchard {

class Ice final : public graft::Tile {
public:
    static void describe(graft::Type<Ice>& type) {
        type.help("Slippery ground.");
        type.still();
        type.property("grip", &Ice::grip, "1 is ordinary ground, and 0 is none at all");
    }

    [[nodiscard]] graft::TileShape shape() const override {
        return {.solid = graft::sides::all, .surface = {.grip = grip}};
    }

    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        const bool isCovered = game().tile(cell.column, cell.row - 1).solid == graft::sides::all;
        canvas.draw(texture, iceArt.frame(isCovered ? 1 : 0), cell.area);
    }

private:
    float grip = 0.15F;
    graft::Texture texture = iceArt.texture();
};

} // namespace orchard
