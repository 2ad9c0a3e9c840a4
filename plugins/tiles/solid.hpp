// The ground.
#pragma once

#include "solid_art.hpp"
#include "surroundings.hpp"

namespace orchard {

class Solid final : public graft::Tile {
public:
    static void describe(graft::Type<Solid>& type) {
        type.help("Ground. Its neighbours decide where it has edges and grass.");
        type.still();
        type.essential();
    }

    [[nodiscard]] graft::TileShape shape() const override { return {.solid = graft::sides::all}; }

    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        const Surroundings around{cell};
        const bool isDeep = around.isDeep(0, 0);
        drawQuarters(canvas, cell, soil, [&](int x, int y) { return around.isGround(x, y); });
        if (isDeep) {
            drawQuarters(canvas, cell, depths, [&](int x, int y) { return around.isDeep(x, y); });
        }

        const std::uint64_t luck = graft::scramble(cell.column, cell.row);
        const int pick = static_cast<int>(luck % 24);
        if (around.isGround(0, -1) && pick < buriedKinds) {
            const graft::Vec2 offset{static_cast<float>(3 + (luck >> 8U) % 3),
                                     static_cast<float>(2 + (luck >> 16U) % 4)};
            canvas.draw(buried, buriedArt.frame(pick, isDeep ? 1 : 0), cell.area.corner() + offset);
        }
        if (!around.isGround(0, -1) && pick / 2 < plantKinds &&
            game().tile(cell.column, cell.row - 1).type.empty()) {
            canvas.draw(plants, plantArt.frame(pick / 2),
                        cell.area.corner() + graft::Vec2{2, 1 - plantArt.frameSize.y},
                        {.flipX = pick % 2 == 0});
        }
    }

private:
    /// Each quarter of the cell comes from the rim or the middle of a patch of four by four, by
    /// whether the patch goes on beside it and above or below it.
    template <class Test>
    static void drawQuarters(const graft::Canvas& canvas, graft::Cell cell, graft::Texture patch,
                             Test goesOn) {
        const graft::Vec2 size = cell.area.size() / 2;
        for (const int y : {-1, 1}) {
            for (const int x : {-1, 1}) {
                const graft::Vec2 offset{x < 0 ? 0 : size.x, y < 0 ? 0 : size.y};
                canvas.draw(patch, soilArt.frame(slice(x, goesOn(x, 0)), slice(y, goesOn(0, y))),
                            graft::Rect{cell.area.corner() + offset, size});
            }
        }
    }

    /// A patch is two whole cells across: its slices are rim, second half, first half, rim.
    static int slice(int side, bool goesOn) {
        if (side < 0) {
            return goesOn ? 2 : 0;
        }
        return goesOn ? 1 : 3;
    }

    graft::Texture soil = soilArt.texture();
    graft::Texture depths = depthsArt.texture();
    graft::Texture buried = buriedArt.texture();
    graft::Texture plants = plantArt.texture();
};

} // namespace orchard
