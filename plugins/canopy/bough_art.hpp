#pragma once

#include "common/painting.hpp"
#include "common/sheet.hpp"

#include <algorithm>

namespace orchard {

/// Bark has a row of cells for each set of open sides, and a column for each place in its grain.
namespace bark {

inline constexpr int side = 16;
inline constexpr int along = 4;  ///< cells before the grain repeats
inline constexpr int across = 2; ///< the same, over the grain

[[nodiscard]] constexpr graft::Rect frame(int cellAlong, int cellAcross, std::uint32_t open) {
    const int place = wrapped(cellAlong, along) + along * wrapped(cellAcross, across);
    return {pointAt(place * side, static_cast<int>(open) * side), pointAt(side, side)};
}

/// -1 in a furrow, 1 on a ridge, or 0.
[[nodiscard]] inline int grainAt(int u, int v) {
    const float x = 2 * graft::pi * static_cast<float>(u) / (along * side);
    const float y = 2 * graft::pi * static_cast<float>(v) / (across * side);
    const int bent = wrapped(v + rounded(1.5F * graft::sin(x + y) + 0.7F * graft::sin(3 * x - y)),
                             across * side);
    const int band = bent / 4;
    const int plate = pick(band, (u + band * 23) % (along * side) / 8, 10);
    if (bent % 4 == 3 && plate < 7) {
        return -1;
    }
    return bent % 4 == 0 && plate > 7 ? 1 : 0;
}

/// `lichen` is how far green reaches down from an open top.
[[nodiscard]] inline char inkAt(int x, int y, std::uint32_t open, int grain, int lichen,
                                bool isUpright) {
    const auto from = [&](std::uint32_t edge, int gap) { return (open & edge) != 0 ? gap : 99; };
    const int top = from(graft::sides::top, y);
    const int bottom = from(graft::sides::bottom, side - 1 - y);
    const int left = from(graft::sides::left, x);
    const int right = from(graft::sides::right, side - 1 - x);
    const int inX = left < right ? left : right;
    const int inY = top < bottom ? top : bottom;
    // A bough's underside sweeps up to its end, so that steps in it read as a taper.
    const bool isSwept = !isUpright && (open & graft::sides::top) == 0;
    const int sweep = isSwept ? 15 : 6;
    const int round = top < bottom ? 4 : sweep;
    const int inside = inX < round && inY < round
                           ? round - rounded(pointAt(round - inX, round - inY).length() - 0.3F)
                           : std::min(inX, inY);
    if (inside < 0) {
        return '.';
    }
    if (inside == 0) {
        return '#';
    }
    if (top <= lichen) {
        return toneOf("bcde", top == 1 ? 3 : 1 + static_cast<int>(top < lichen));
    }
    const int lit = top < left + 1 ? top : left + 1;
    // The shade's edge follows the grain.
    const int shaded = (inY == bottom && bottom < side ? inside : right) + 2 * grain;
    // A trunk has less of it, or it would melt into its hollows.
    const bool isInShade = !isUpright && shaded < 10;
    return toneOf("123456", 2 + grain + static_cast<int>(lit < 11) + static_cast<int>(lit < 5) +
                                static_cast<int>(top == 1) - static_cast<int>(shaded < 3) -
                                static_cast<int>(isInShade));
}

template <bool IsUpright> [[nodiscard]] Painting paint() {
    Painting painting{along * across * side, 16 * side};
    for (int column = 0; column < painting.width; ++column) {
        for (int y = 0; y < side; ++y) {
            const int x = column % side;
            const int u = column / side % along * side + (IsUpright ? y : x);
            const int v = column / side / along * side + (IsUpright ? x : y);
            const int grain = grainAt(u, v);
            const int lichen =
                rounded(1 + 3 * graft::sin(static_cast<float>(column) * graft::pi / 32)) +
                pick(column / 2, 1, 2);
            for (std::uint32_t open = 0; open < 16; ++open) {
                painting.at(column, static_cast<int>(open) * side + y) =
                    inkAt(x, y, open, grain, lichen, IsUpright);
            }
        }
    }
    return painting;
}

} // namespace bark

/// Two knots and a bracket fungus, then what grows on top, then what hangs beneath.
inline constexpr Sheet growthArt{"growth", {10, 9}, R"(
    ...4444... .......... .......... .......... .......... .......... abbcbba.b. .bcb..abba
    ..422224.. ....44.... ..######.. ......aa.. .......... ...aaa.... .bccb...b. .bc....bb.
    .42111124. ...4224... .#yyzzyx#. .aa..aeda. .......... ..awswa... .bcb....c. ..c....cb.
    .42111124. ..421124.. #xxyyyxxx# aeda.adca. .......... ..asysa... ..cb...... ..b....c..
    .32111124. ..321124.. .#466644#. adcdaaca.. ....aa.... ..awswa... ..c....... .dc....d..
    .32111154. ...3554... ..1#####.. .aacaca... ...aeda... ...aca.aa. ..dc...... .cd.......
    ..355554.. ....33.... ...#yyx#.. ...aca.... .aaadca... ...acaada. ...d...... ..c.......
    ...3333... .......... ...1###1.. ...aca.... aedaca.... ...acdca.. .......... ..d.......
    .......... .......... .......... ...aba.... .acdba.... ...abaa... .......... ..........
)"};

} // namespace orchard
