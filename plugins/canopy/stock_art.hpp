#pragma once

#include "common/painting.hpp"
#include "common/sheet.hpp"

namespace orchard {

/// The cut end of the topmost branch, and the binding that is drawn over the sprout's feet.
inline constexpr Sheet stockArt{"stock", {20, 10}, R"(
    .................... ....................
    .................... ....##########..##..
    .................... ...#wzzwzzzwz6##wz#.
    .................... ...#z66z666z65#z6#..
    ..#######..#######.. ...#6zwzzwzzw6z6#...
    .#zz666zz##zz666z6#. ...#566z66z665##z#..
    .#56zzz65#1566zz54#. ...#wzzzwzzz66#.#6#.
    .#5455545#14544543#. ...#6665666555#..#..
    #55454454414434433#. ....##########......
    #545443443443343332# ....................
)"};

inline constexpr Sheet flowerArt{"flower", {9, 9}, R"(
    ...ttt...
    ..twwwt..
    .ttwwstt.
    twwsysswt
    twwyzywwt
    tswsysswt
    .twwsswt.
    .tswtwst.
    ..tt.tt..
)"};

/// The crown that the sprout grows, with its stem in the middle of the bottom edge.
[[nodiscard]] inline Painting paintCrown() {
    Painting painting{144, 88};
    const auto tipOf = [](int place) {
        return pointAt(72 + place * 17, 24 + place * place * 3 + wrapped(place, 2) * 4);
    };
    for (const int place : {-3, 3, -2, 2, 0}) {
        painting.limb({72, 84}, {72, 56}, tipOf(place), {2, 1}, place < 0 ? 'd' : 'c');
    }
    for (const int place : {-3, 3, -2, 2, -1, 1, 0}) {
        const auto radius = static_cast<float>(21 - place * place);
        painting.foliage(tipOf(place) + graft::Vec2{0, 8}, radius - 2, "bcde", 1, place + 9);
        painting.foliage(tipOf(place), radius, "uvsw", 2, place);
    }
    painting.outline('t');
    return painting;
}

} // namespace orchard
