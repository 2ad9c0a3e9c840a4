#pragma once

#include "common/painting.hpp"
#include "twig_art.hpp"

namespace orchard {

class Twig final : public graft::Tile {
public:
    static void describe(graft::Type<Twig>& type) {
        type.help("A floor to jump up through. Down and jump drops through it.");
        type.still();
    }

    [[nodiscard]] graft::TileShape shape() const override { return {.solid = graft::sides::top}; }

    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        const auto endsAt = [&](int side) {
            return game().tile(cell.column + side, cell.row).solid == graft::sides::none;
        };
        const int look = endsAt(-1) || endsAt(1) ? 2 : pick(cell.column, cell.row, 2);
        canvas.draw(texture, twigArt.frame(look), cell.area.corner() - graft::Vec2{0, 3},
                    {.flipX = endsAt(-1)});
    }

private:
    graft::Texture texture = twigArt.texture();
};

} // namespace orchard
