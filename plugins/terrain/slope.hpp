// Sloping ground.
#pragma once

#include "tiles/solid_art.hpp"

#include <graft/graft.hpp>

namespace orchard {

class Slope final : public graft::Tile {
public:
    static void describe(graft::Type<Slope>& type) {
        type.help("Ground that slopes. A gentle one takes two cells: 0 to 0.5, and 0.5 to 1.");
        type.still();
        // Its turf hangs over the ground below.
        type.layer(graft::layers::tiles + 1);
        type.property("left", &Slope::left, "Its height at the left, from 0 to 1");
        type.property("right", &Slope::right, "Its height at the right, from 0 to 1");
    }

    [[nodiscard]] graft::TileShape shape() const override {
        return {.solid = graft::sides::bottom | (left >= 1 ? graft::sides::left : 0) |
                         (right >= 1 ? graft::sides::right : 0),
                .slope = {heightAt(0), heightAt(1)}};
    }

    // It is cut from the picture of level ground, a pixel at a time, so that the two always match.
    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        const graft::Rect area = cell.area;
        const bool isFounded = game().tile(cell.column, cell.row + 1).solid == graft::sides::all;
        const int width = static_cast<int>(area.w);
        for (int column = 0; column < width; ++column) {
            const float x = area.x + static_cast<float>(column);
            const float top = area.bottom() -
                              graft::floor(heightAt((x + 0.5F - area.x) / area.w) * area.h + 0.5F);
            const float depth = area.bottom() - top;
            const float shown = isFounded && depth < turf ? turf : depth;
            const auto source = static_cast<float>(8 + (column + 8) % 16);
            if (shown > 0) {
                canvas.draw(soil, {source, 0, 1, shown < turfAndSoil ? shown : turfAndSoil},
                            graft::Rect{x, top, 1, shown});
            }
        }
        if (!isFounded) {
            canvas.fill({area.x, area.bottom() - 1, area.w, 1}, colors::outline);
        }
        drawRim(canvas, cell, -1, heightAt(0));
        drawRim(canvas, cell, 1, heightAt(1));
    }

private:
    // Rows of the picture.
    static constexpr float turf = 8;
    static constexpr float turfAndSoil = 24;

    /// Both are fractions of the cell.
    [[nodiscard]] float heightAt(float across) const {
        return graft::clamp(left, 0, 1) * (1 - across) + graft::clamp(right, 0, 1) * across;
    }

    void drawRim(const graft::Canvas& canvas, graft::Cell cell, int side, float height) const {
        const graft::TileInfo beside = game().tile(cell.column + side, cell.row);
        if (height > 0 && beside.solid != graft::sides::all && !beside.isSlope) {
            const graft::Rect area = cell.area;
            canvas.fill({side < 0 ? area.x : area.right() - 1, area.bottom() - height * area.h, 1,
                         height * area.h},
                        colors::outline);
        }
    }

    float left = 0;
    float right = 1;
    graft::Texture soil = soilArt.texture();
};

} // namespace orchard
