// A gate that opens one way.
#pragma once

#include "wicket_art.hpp"

#include <graft/graft.hpp>

namespace orchard {

class Wicket final : public graft::Tile {
public:
    static void describe(graft::Type<Wicket>& type) {
        type.help("A wall that can be passed in one direction only.");
        type.property("passes", &Wicket::passes,
                      {{"left", graft::Facing::left}, {"right", graft::Facing::right}},
                      "The way that it lets a body through");
    }

    [[nodiscard]] graft::TileShape shape() const override {
        return {.solid = passes == graft::Facing::left ? graft::sides::left : graft::sides::right};
    }

    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        canvas.draw(texture, wicketArt.frame(0), cell.area,
                    {.flipX = passes == graft::Facing::left});
    }

private:
    graft::Facing passes = graft::Facing::right;
    graft::Texture texture = wicketArt.texture();
};

} // namespace orchard
