// Frozen bark, timber, and the snow that lies on both.
#pragma once

#include "common/painting.hpp"

#include <algorithm>
#include <cstdint>

namespace orchard::frost::ground_art {

inline constexpr int cellSide = 16;
/// A pattern repeats after this many px. A texture has it once for each set of open sides.
inline constexpr int side = 64;

[[nodiscard]] inline graft::Rect frame(graft::Cell cell, std::uint32_t open) {
    const auto set = static_cast<int>(open);
    return {pointAt(set % 4 * side + wrapped(cell.column * cellSide, side),
                    set / 4 * side + wrapped(cell.row * cellSide, side)),
            pointAt(cellSide, cellSide)};
}

/// How far a pixel is from the open sides of its cell.
struct Depth {
    Depth(int x, int y) {
        const auto open = static_cast<std::uint32_t>(x / side + y / side * 4);
        const auto from = [&](std::uint32_t edge, int distance) {
            return (open & edge) != 0 ? distance : side;
        };
        left = from(graft::sides::left, x % cellSide);
        right = from(graft::sides::right, cellSide - 1 - x % cellSide);
        top = from(graft::sides::top, y % cellSide);
        bottom = from(graft::sides::bottom, cellSide - 1 - y % cellSide);
    }

    /// From the nearest side, with corners of the given radius. Negative outside them.
    [[nodiscard]] int nearest(int radius) const {
        const int across = std::min(left, right);
        const int down = std::min(top, bottom);
        if (across < radius && down < radius) {
            return radius - rounded(pointAt(radius - across, radius - down).length());
        }
        return std::min(across, down);
    }

    int left;
    int right;
    int top;
    int bottom;
};

/// Plates of bark that waver along the grain: 0 in a crack, 2 on a lit edge and 1 elsewhere.
[[nodiscard]] inline int barkTone(int along, int across) {
    const float turn = static_cast<float>(along) * 2 * graft::pi / side;
    const float drift = 1.6F * graft::sin(turn + static_cast<float>(across) * graft::pi / 16) +
                        0.9F * graft::sin(3 * turn + static_cast<float>(across) * graft::pi / 8);
    const int bent = wrapped(across + rounded(drift), side);
    const int plate = bent / 8;
    const int run = wrapped(along + pick(plate, 1, side), side);
    if (bent % 8 == 0 || (run + bent % 8 / 2) % 32 == 0) {
        return 0;
    }
    if (bent % 8 == 1 && run % 32 < 14 + pick(plate, run / 32, 14)) {
        return 2;
    }
    return bent % 8 == 4 + plate % 2 && run % 16 < pick(plate, run / 16, 10) ? 0 : 1;
}

template <bool IsUpright> [[nodiscard]] Painting bark() {
    Painting tones{side, side, [](int x, int y) {
                       return static_cast<char>(IsUpright ? barkTone(y, x) : barkTone(x, y));
                   }};
    return {4 * side, 4 * side, [&](int x, int y) {
                const Depth depth{x, y};
                const int inside = depth.nearest(depth.top < depth.bottom ? 3 : 8);
                if (inside < 1) {
                    return inside < 0 ? '.' : '#';
                }
                const int ragged = pick(x % side / 2, y % side / 2, 3);
                const int tone = static_cast<unsigned char>(tones.at(x, y));
                if (depth.left < 3 + ragged && depth.bottom > 4) {
                    return toneOf("uol", tone); // rime, on the windward side
                }
                if (depth.bottom < 4 + ragged || depth.right < 3 + ragged) {
                    return toneOf("#1t", tone);
                }
                return toneOf(depth.top < 11 + ragged || depth.left < 8 + ragged ? "tuv" : "1tu",
                              tone);
            }};
}

/// Boards that are nailed at their ends.
[[nodiscard]] inline char boardInk(int x, int y) {
    const int board = y / 8;
    const int run = wrapped(x + board * 24, side) % 32;
    if (y % 8 == 7 || run == 0) {
        return '1';
    }
    if (y % 8 == 3 && (run == 3 || run == 29)) {
        return 'n';
    }
    const int shade = pick(board, wrapped(x + board * 24, side) / 32, 3) == 0 ? 0 : 1;
    if (y % 8 == 0) {
        return toneOf("34", shade);
    }
    return toneOf("223", shade + (pick((x + y * 5) % side / 8, y, 7) == 0 ? 0 : 1));
}

/// Boards, in a frame of pale beams.
[[nodiscard]] inline Painting timber() {
    return {4 * side, 4 * side, [](int x, int y) {
                const Depth depth{x, y};
                const int inside = depth.nearest(0);
                if (inside > 5) {
                    return boardInk(x % side, y % side);
                }
                const bool isLevel = inside == depth.top || inside == depth.bottom;
                const int along = (isLevel ? x : y) % side;
                if (inside == 3 && along % cellSide == 8) {
                    return '2';
                }
                const bool isGrain = inside > 1 && pick((along + inside * 3) / 5, inside, 5) == 0;
                if (inside == depth.top) {
                    return toneOf(isGrain ? "#64441" : "#65541", inside);
                }
                return toneOf(inside == depth.left ? "#54431" : "#34441",
                              isGrain && inside < 4 ? 4 : inside);
            }};
}

/// The snow reaches this far past the top of its cell.
inline constexpr int overhang = 1;
inline constexpr int snowHeight = 12;

/// A row for each of: no open end, the left, the right, and both.
[[nodiscard]] inline Painting snow() {
    return {side, 4 * snowHeight, [](int x, int y) {
                const int ends = y / snowHeight;
                const int down = y % snowHeight;
                const int inside = std::min(ends % 2 == 1 ? x % cellSide : side,
                                            ends / 2 == 1 ? cellSide - 1 - x % cellSide : side);
                const float turn = static_cast<float>(x) * 2 * graft::pi / side;
                const int depth = rounded(5.2F + 2.6F * graft::abs(graft::sin(2.5F * turn)) +
                                          graft::sin(2 * turn + 1)) +
                                  (inside < 5 && inside > 0 ? 1 : 0);
                const int top = std::max(2 - inside, 0);
                if (down < top || down > depth + 1) {
                    return '.';
                }
                if (down == top || down > depth || inside == 0) {
                    return down == top && inside > 0 ? 'i' : '#';
                }
                return down == depth ? 'k' : toneOf("lmw", depth - down - 1);
            }};
}

} // namespace orchard::frost::ground_art
