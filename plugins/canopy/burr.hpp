#pragma once

#include "burr_art.hpp"

#include <graft/graft.hpp>

namespace orchard {

class Burr final : public graft::Tile {
public:
    static void describe(graft::Type<Burr>& type) {
        type.help("A spiny husk that hurts from every side: for floors, walls and ceilings.");
        // Above the sky's shade, so that it stays bright in a storm.
        type.layer(graft::layers::objects - 20);
    }

    // Smaller than the picture: a graze is forgiven.
    [[nodiscard]] graft::TileShape shape() const override {
        return {.touch = {0.25F, 0.25F, 0.5F, 0.5F}};
    }

    void onTouch(graft::Cell /*cell*/, graft::Handle other) const override {
        other.send(graft::Hurt{});
    }

    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        canvas.draw(texture, burrArt.frame((cell.column + cell.row) % 2), cell.area.grown(1));
    }

private:
    graft::Texture texture = burrArt.texture();
};

} // namespace orchard
