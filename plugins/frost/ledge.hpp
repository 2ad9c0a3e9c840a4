// A shelf.
#pragma once

#include "ledge_art.hpp"

#include <graft/graft.hpp>

namespace orchard::frost {

class Ledge final : public graft::Tile {
public:
    static void describe(graft::Type<Ledge>& type) {
        type.help("A shelf to jump up through.");
        type.still();
        type.property("snowy", &Ledge::isSnowy, "Whether snow lies on it");
    }

    [[nodiscard]] graft::TileShape shape() const override { return {.solid = graft::sides::top}; }

    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        const auto endsAt = [&](int across) {
            return game().tile(cell.column + across, cell.row).solid != graft::sides::top;
        };
        const int look = (endsAt(-1) ? 1 : 0) + (endsAt(1) ? 2 : 0);
        canvas.draw(texture, ledgeArt.frame(look, isSnowy ? 1 : 0), cell.area.corner());
    }

private:
    bool isSnowy = false;
    graft::Texture texture = ledgeArt.texture();
};

} // namespace orchard::frost
