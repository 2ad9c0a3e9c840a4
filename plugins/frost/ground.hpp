// The solid ground of the tree's crown.
#pragma once

#include "caves/ground.hpp"
#include "ground_art.hpp"

namespace orchard::frost {

/// A cell shows a rim wherever the next is not of its own type.
class Ground : public graft::Tile {
public:
    [[nodiscard]] graft::TileShape shape() const override { return {.solid = graft::sides::all}; }

protected:
    void load(graft::Texture pattern) {
        body = pattern;
        snow = painted<ground_art::snow>().texture("snow");
    }

    void draw(const graft::Canvas& canvas, graft::Cell cell, bool isSnowy) const {
        const caves::Neighbours around{cell};
        const graft::Name own = around.at(0, 0).type;
        const auto rim = [&](int across, int down, std::uint32_t side) {
            return around.at(across, down).type == own ? graft::sides::none : side;
        };
        const std::uint32_t left = rim(-1, 0, graft::sides::left);
        const std::uint32_t right = rim(1, 0, graft::sides::right);
        const bool isBare = around.at(0, -1).solid != graft::sides::all;
        const std::uint32_t top = isBare ? graft::sides::top : graft::sides::none;
        canvas.draw(body,
                    ground_art::frame(cell, left | right | top | rim(0, 1, graft::sides::bottom)),
                    cell.area);
        if (isSnowy && isBare) {
            using namespace ground_art;
            const int ends = (left != 0 ? 1 : 0) + (right != 0 ? 2 : 0);
            canvas.onLayer(graft::layers::tiles + 1)
                .draw(snow,
                      {pointAt(wrapped(cell.column * cellSide, side), ends * snowHeight),
                       pointAt(cellSide, snowHeight)},
                      cell.area.corner() - pointAt(0, overhang));
        }
    }

private:
    graft::Texture body;
    graft::Texture snow;
};

class Bough final : public Ground {
public:
    static void describe(graft::Type<Bough>& type) {
        type.help("Frozen wood, with snow on top. It is not slippery.");
        type.still();
        type.property("upright", &Bough::isUpright, "Whether its grain runs up, as a trunk's does");
    }

    void onLoad() override {
        load(isUpright ? painted<ground_art::bark<true>>().texture("frozen trunk")
                       : painted<ground_art::bark<false>>().texture("frozen bough"));
    }

    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        draw(canvas, cell, true);
    }

private:
    bool isUpright = false;
};

class Timber final : public Ground {
public:
    static void describe(graft::Type<Timber>& type) {
        type.help("The floors, walls and roofs of a tree house.");
        type.still();
        type.property("snowy", &Timber::isSnowy, "Whether snow lies on it");
    }

    void onLoad() override { load(painted<ground_art::timber>().texture("timber")); }

    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        draw(canvas, cell, isSnowy);
    }

private:
    bool isSnowy = false;
};

} // namespace orchard::frost
