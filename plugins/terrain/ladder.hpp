// A ladder. Climbing does the rest.
#pragma once

#include "ladder_art.hpp"

#include <graft/graft.hpp>

namespace orchard {

class Ladder final : public graft::Tile {
public:
    static void describe(graft::Type<Ladder>& type) {
        type.help("Up and down climb it, and jump lets go.");
        type.still();
        type.property("top", &Ladder::top, "Makes a one-way floor: set it on the highest cell");
        type.property("vine", &Ladder::vine, "Looks like a vine");
    }

    [[nodiscard]] graft::TileShape shape() const override {
        return {.solid = top ? graft::sides::top : graft::sides::none};
    }

    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        canvas.draw(texture, ladderArt.frame(top ? 1 : 0, vine ? 1 : 0), cell.area);
    }

private:
    bool top = false;
    bool vine = false;
    graft::Texture texture = ladderArt.texture();
};

} // namespace orchard
