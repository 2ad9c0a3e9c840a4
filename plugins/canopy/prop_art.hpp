#pragma once

#include "common/painting.hpp"
#include "common/sheet.hpp"

namespace orchard {

inline constexpr Sheet nestArt{"nest", {24, 14}, R"(
    .........###............
    ....###.#mwl#..###......
    ...#wml#mwllk##wml#.....
    ..#wmljl#lljk#wmllk#....
    ..#mlllk#llkk#mljlk#.#..
    #.#lljkk#lkkk#lllkk##6#.
    6###############3###54#.
    #56655465566546655654###
    .#4555664455665445566546
    #6544455566444555644#3#.
    .##3445444455443444433#.
    ...#33343334433344332#..
    ....##2233222332222##...
    ......#############.....
)"};

inline constexpr Sheet birdhouseArt{"birdhouse", {18, 28}, R"(
    ........##........
    .......#sr#.......
    ......#srrq#......
    .....#srrrqq#.....
    ....#srr##qqq#....
    ...#srr#44#qqq#...
    ..#srr#4554#qqq#..
    .#srr#456654#qqp#.
    #srr#45666654#qpp#
    .###4566##6654###.
    ...#566#11#654#...
    ...#56#1111#54#...
    ...#56#1111#54#...
    ...#566#11#654#...
    ...#5666##6654#...
    ...#5656666554#...
    ...#5656336554#...
    ...#4545445443#...
    ..##############..
    ..#555444444433#..
    ..##############..
    .......#43#.......
    .......#43#.aa....
    ....aa.#4c#adca...
    ...aeda#cb#cca....
    ....acdcb3#aa.....
    .....aa#43#.......
    .......#43#.......
)"};

/// A length of hanging vine, and its flowering end.
inline constexpr Sheet creeperArt{"creeper", {9, 12}, R"(
    ....b.... ....b....
    ....b.cd. ...bb....
    ....bccc. ..uvvu...
    ...b..b.. .uvswvu..
    ...b..... .vswsvv..
    .dcb..... .uvsvsu..
    cccb..... ..vwsv...
    .b..b.... ..uvsu...
    ....b.... ...sv....
    ....bc... ...vu....
    ....bcd.. ...s.....
    ....b.c.. .........
)"};

/// Leaves on a forked stem.
template <bool IsInFlower> [[nodiscard]] Painting paintSpray() {
    Painting painting{52, 48};
    for (const int place : {-1, 1, 0}) {
        const graft::Vec2 tip = pointAt(26 + place * 13, 14 + place * place * 8 + place * 2);
        painting.limb({26, 45}, {26, 30}, tip, {1.6F, 0.6F}, place < 0 ? '4' : '3');
    }
    for (const int place : {-1, 1, 0}) {
        painting.foliage(pointAt(26 + place * 13, 14 + place * place * 8 + place * 2),
                         place == 0 ? 12 : 10, IsInFlower ? "uvsw" : "bcde", 2 - place * place,
                         place);
    }
    painting.outline(IsInFlower ? 't' : 'a');
    return painting;
}

/// A bank of leaves in shadow. It has no outline, so that it does not pass for ground.
[[nodiscard]] inline Painting paintBower() {
    Painting painting{104, 72};
    for (int clump = 0; clump < 11; ++clump) {
        const int rank = clump / 4;
        painting.foliage(pointAt(20 + clump % 4 * 20 + rank / 2 * 12 + pick(clump, 1, 7) - 3,
                                 48 - rank * 13 + pick(clump, 2, 9) - 4),
                         static_cast<float>(13 + pick(clump, 3, 4)), "aabbc",
                         1 + rank / 2 + clump % 2, clump);
    }
    return painting;
}

/// The fork of a limb in its upper half, and in the lower a length of it that repeats.
[[nodiscard]] inline Painting paintLimb() {
    Painting painting{64, 128};
    for (const float side : {-1.F, 1.F}) {
        painting.limb({32, 50 + side * 8}, {32 + side * 20, 36}, {32 + side * 22, 4}, {3, 2}, '3');
    }
    for (int y = 0; y < painting.height; ++y) {
        const int middle = 32 + rounded(2 * graft::sin(static_cast<float>(y) * graft::pi / 32));
        const int half = y < 60 ? 3 + y / 20 : 6;
        for (int x = -half; x <= half; ++x) {
            const int furrow = pick(x, (y % 64 + x * 3 + 64) / 8, 4) == 0 ? 1 : 0;
            painting.at(middle + x, y) = toneOf("234", 1 + static_cast<int>(x < 2 - half) -
                                                           static_cast<int>(x > 2) - furrow);
        }
    }
    painting.outline('2');
    return painting;
}

} // namespace orchard
