// The ground.
#pragma once

#include "solid_art.hpp"
#include "strata_art.hpp"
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
        if (around.isDeep(0, 0)) {
            drawDepths(canvas, cell, around);
        } else {
            drawSoil(canvas, cell, around);
        }
    }

private:
    void drawDepths(const graft::Canvas& canvas, graft::Cell cell,
                    const Surroundings& around) const {
        constexpr int side = 16;
        canvas.draw(
            strata,
            {pointAt(wrapped(cell.column * side, strataSide), wrapped(cell.row * side, strataSide)),
             pointAt(side, side)},
            cell.area);
        if (!around.isDeep(-1, 0) || !around.isDeep(1, 0) || !around.isDeep(0, -1) ||
            !around.isDeep(0, 1)) {
            drawQuarters(canvas, cell, subsoil, [&](int x, int y) { return around.isDeep(x, y); });
        } else if (const int find = pick(cell.column, cell.row, 30 * findKinds); find < findKinds) {
            canvas.draw(finds, findArt.frame(find), cell.area.corner() + graft::Vec2{0, 1});
        }
    }

    void drawSoil(const graft::Canvas& canvas, graft::Cell cell, const Surroundings& around) const {
        drawQuarters(canvas, cell, soil, [&](int x, int y) { return around.isGround(x, y); });
        const int roll = pick(cell.column, cell.row, 24);
        const graft::Vec2 corner = cell.area.corner();
        if (around.isGround(0, -1)) {
            if (roll < 2 * buriedKinds) {
                const int place = pick(cell.row, cell.column, 12);
                canvas.draw(buried, buriedArt.frame(roll / 2),
                            corner + pointAt(3 + place % 3, 2 + place / 3));
            }
            return;
        }
        if (roll / 2 < plantKinds && game().tile(cell.column, cell.row - 1).type.empty()) {
            canvas.draw(plants, plantArt.frame(roll / 2),
                        corner + graft::Vec2{2, 1 - plantArt.frameSize.y},
                        {.flipX = roll % 2 == 0});
        }
        if (const int root = pick(cell.row, cell.column, 4 * rootKinds);
            root < rootKinds && around.isGround(0, 1)) {
            canvas.draw(roots, rootArt.frame(root), corner + graft::Vec2{2, 7});
        }
    }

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
    graft::Texture subsoil = subsoilArt.texture();
    graft::Texture strata = painted<paintStrata>().texture("strata");
    graft::Texture finds = findArt.texture();
    graft::Texture roots = rootArt.texture();
    graft::Texture buried = buriedArt.texture();
    graft::Texture plants = plantArt.texture();
};

} // namespace orchard
