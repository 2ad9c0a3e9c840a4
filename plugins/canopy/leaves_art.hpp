#pragma once

#include "common/painting.hpp"

#include <cstdint>

namespace orchard {

enum class Season : std::uint8_t { green, blossom, gold };

template <class T, class Owner> void describeSeason(graft::Type<T>& type, Season Owner::*member) {
    type.property("season", member,
                  {{"green", Season::green}, {"blossom", Season::blossom}, {"gold", Season::gold}},
                  "The colour of its leaves");
}

/// Clumps that are wider than a cell, so that they knit into a mass with a ragged rim.
class Clumps {
public:
    /// Each is drawn over those before it.
    enum class Depth : std::uint8_t { rim, deep, shaded, sunlit };

    void load(Season season) {
        using namespace colors;
        const Painting& art = painted<paint>();
        const auto dye = [&](const char* name, graft::Color darkest, graft::Color dark,
                             graft::Color middle, graft::Color light, graft::Color lightest) {
            texture = art.texture(name, {{'#', outline},
                                         {'a', darkest},
                                         {'b', dark},
                                         {'c', middle},
                                         {'d', light},
                                         {'e', lightest}});
        };
        if (season == Season::blossom) {
            dye("blossom", wine, mauve, mauve, peach, white);
        } else if (season == Season::gold) {
            dye("gold leaves", loam, colors::bark, amber, gold, cream);
        } else {
            dye("green leaves", pine, moss, leaf, grass, shoot);
        }
    }

    void draw(const graft::Canvas& canvas, graft::Cell cell, Depth depth, int layer,
              graft::Color tint = {}) const {
        const int row = static_cast<int>(depth);
        const graft::Rect source{pointAt(pick(cell.column, cell.row, looks) * side, row * side),
                                 pointAt(side, side)};
        graft::Rect target = source;
        target.setCenter(cell.area.center());
        canvas.onLayer(layer + row).draw(texture, source, target, {.tint = tint});
    }

private:
    static constexpr int side = 28;
    static constexpr int looks = 6;

    static Painting paint() {
        Painting painting{looks * side, 4 * side};
        for (int row = 0; row < 4; ++row) {
            for (int look = 0; look < looks; ++look) {
                painting.foliage(pointAt(look * side + side / 2, side / 2 + row * side), 11.5F,
                                 row == 0 ? "#" : "abcde", row, look);
            }
        }
        // The rim is the same shape as the others, and a pixel bigger.
        Painting grown = painting;
        grown.outline('#');
        for (int pixel = 0; pixel < looks * side * side; ++pixel) {
            painting.at(pixel / side, pixel % side) = grown.at(pixel / side, pixel % side);
        }
        return painting;
    }

    graft::Texture texture;
};

} // namespace orchard
