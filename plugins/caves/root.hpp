// A root of the great tree.
#pragma once

#include "ground.hpp"

namespace orchard::caves {

class Root final : public Ground {
public:
    static void describe(graft::Type<Root>& type) {
        type.help("A great root, as solid as rock. Its grain runs the way that it is longer.");
        type.still();
        type.essential();
    }

    void onLoad() override {
        upright = painted<paintUprightRoot>().texture("uprightRoot");
        level = painted<paintLevelRoot>().texture("levelRoot");
    }

    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        const graft::Name own = game().tile(cell.column, cell.row).type;
        const Mass mass{cell, [&](const graft::TileInfo& tile) { return tile.type == own; }};
        const bool isUpright = run(cell, own, 0, 1) + run(cell, own, 0, -1) >=
                               run(cell, own, 1, 0) + run(cell, own, -1, 0);
        fillCorners(canvas, cell);
        mass.draw(canvas, isUpright ? upright : level, shadeAt(cell));
        drawGrowth(canvas, cell);
    }

private:
    /// How many more cells of root there are one way, up to a few.
    [[nodiscard]] static int run(graft::Cell cell, graft::Name own, int across, int down) {
        int cells = 0;
        while (cells < 4 &&
               Neighbours{cell}.at(across * (cells + 1), down * (cells + 1)).type == own) {
            ++cells;
        }
        return cells;
    }

    /// It fades where it is buried, or it would look like something to stand on.
    [[nodiscard]] static graft::Color shadeAt(graft::Cell cell) {
        const Mass ground{
            cell, [](const graft::TileInfo& tile) { return tile.solid == graft::sides::all; }};
        if (ground.isBuried()) {
            return graft::rgb(0x787090);
        }
        return ground.isDeep(0, 0) ? graft::rgb(0xb8b0c4) : graft::Color{};
    }

    /// Or the distance would show between its round corners and the rock that it runs through.
    static void fillCorners(const graft::Canvas& canvas, graft::Cell cell) {
        const graft::Vec2 size = cell.area.size() / 2;
        for (const int y : {0, 1}) {
            for (const int x : {0, 1}) {
                if (Neighbours{cell}.at(2 * x - 1, 0).solid == graft::sides::all &&
                    Neighbours{cell}.at(0, 2 * y - 1).solid == graft::sides::all) {
                    const graft::Vec2 offset{x == 0 ? 0 : size.x, y == 0 ? 0 : size.y};
                    canvas.fill({cell.area.corner() + offset, size}, colors::outline);
                }
            }
        }
    }

    graft::Texture upright;
    graft::Texture level;
};

} // namespace orchard::caves
