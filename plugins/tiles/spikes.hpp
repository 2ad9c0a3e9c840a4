// Thorns.
#pragma once

#include "spikes_art.hpp"

#include <graft/graft.hpp>

namespace orchard {

class Spikes final : public graft::Tile {
public:
    static void describe(graft::Type<Spikes>& type) {
        type.help("Hurts what touches it.");
        // Above whatever shades the ground, so that it stays bright at night.
        type.layer(graft::layers::objects - 20);
        type.property("hanging", &Spikes::hanging, "Points down from a ceiling");
    }

    // Smaller than the picture: a graze is forgiven.
    [[nodiscard]] graft::TileShape shape() const override {
        return {.touch = {0.125F, hanging ? 0 : 0.625F, 0.75F, 0.375F}};
    }

    void onTouch(graft::Cell /*cell*/, graft::Handle other) const override {
        other.send(graft::Hurt{});
    }

    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        canvas.draw(thorns, spikesArt.frame(0), cell.area, {.flipY = hanging});
    }

private:
    bool hanging = false;
    graft::Texture thorns = spikesArt.texture();
};

} // namespace orchard
