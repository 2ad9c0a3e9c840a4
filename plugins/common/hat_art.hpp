#pragma once

#include "common/sheet.hpp"

namespace orchard {

inline constexpr int hatCount = 6;

/// In the order of the flag `player.look`: an acorn cup, a straw hat, a toadstool, a wreath of
/// blossom, a bobble hat and a crown.
inline constexpr Sheet hatArt{"hats", {16, 9}, R"(
    ................ ................ ................ ................ ...##........... ................
    .......##....... ................ .....######..... ................ ..#ww#.......... ................
    ......#43#...... .....######..... ...##rrwwrr##... ................ ..#mw####....... ..#...#..#...#..
    ....###43###.... ....#666665#.... ..#rrrrwwrrrr#.. ................ ...##kkkk##..... .#y#.#y##y#.#y#.
    ...#55545545#... ....#6z6665#.... .#rwwrrrrrrwwr#. ..#...##...#.... ...#jkkkkkkk#... .#zy#yzyyzy#yx#.
    ..#5454545454#.. ...#qrrrrrrq#... .#rwwrrrwrrwwr#. .#s#.#ws#.#s##.. ..#jjwkwkwkwk#.. .#zyyyyrryyyyx#.
    ..#4545454543#.. .##6666666665##. #qrrrrrrrrrrrrq# #sws#sysw#swsc#. ..#jjjkkkkkkk#.. ..#yykyrqykyx#..
    ..#3434343433#.. #65565565565554# .#qq66666666qq#. .#scdcsscdcsd#.. ..#mwmwmwmwmw#.. ..#xxxxxxxxxx#..
    ...##########... .##############. ..############.. ..###.##.#.##... ...##########... ...##########...
)"};

} // namespace orchard
