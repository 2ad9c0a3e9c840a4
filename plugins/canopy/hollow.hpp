// It is an object, since a tile would leave no room for coins in front.
#pragma once

#include "area.hpp"
#include "bough_art.hpp"

namespace orchard {

class Hollow final : public Area {
public:
    static void describe(graft::Type<Hollow>& type) {
        type.help("The dark inside of a trunk, behind everything that is in it.");
        describeArea(type);
        type.layer(graft::layers::tiles - 20);
    }

    void onLoad() override { texture = painted<bark::paint<true>>().texture("trunk"); }

    void render(graft::Canvas& canvas) const override {
        // Behind the round corners of its roof.
        canvas.onLayer(graft::layers::tiles - 21)
            .fill({position.x + 1, position.y - 5, position.w - 2, 5}, colors::outline);
        forCellsInView([&](graft::Cell cell) {
            canvas.draw(texture, bark::frame(cell.row, cell.column, graft::sides::none), cell.area,
                        {.tint = graft::rgb(0x8898c8)});
        });
    }

private:
    graft::Texture texture;
};

} // namespace orchard
