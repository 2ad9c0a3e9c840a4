#pragma once

#include "common/sheet.hpp"
#include "common/stones.hpp"

namespace orchard {

/// The side of the wall's picture in px. It repeats both ways.
inline constexpr int caveWallSide = 96;

/// Cobbles, colder and darker than any ground, so that they are not taken for it.
[[nodiscard]] inline Painting paintCaveWall() {
    constexpr int across = 6;
    constexpr int down = 8;
    Painting painting{caveWallSide, caveWallSide};
    for (int y = 0; y < caveWallSide; ++y) {
        for (int x = 0; x < caveWallSide; ++x) {
            painting.at(x, y) = '#';
        }
    }
    for (int stone = 0; stone < across * down; ++stone) {
        const int row = stone / across;
        const graft::Vec2 center =
            pointAt(stone % across * caveWallSide / across + row * 7 + pick(stone, 1, 4),
                    row * caveWallSide / down + pick(stone, 2, 3));
        const int roll = pick(stone, 3, 8);
        paintStone(painting, center, pointAt(4 + roll / 2, 3 + roll / 3), roll < 4 ? "h" : "hht");
    }
    return painting;
}

inline constexpr int danglerKinds = 4;

/// What hangs from the roof: two roots, a creeper and glowworms.
inline constexpr Sheet danglerArt{"danglers", {12, 22}, R"(
    ..23332..... .232...2332. ..abba.ab... ..a...a..a..
    ..2332.2.... .32.....332. ...ba...b... ..a...a..a..
    ...332..2... .32.....32.. ..ab....ba.. ..a...a..a..
    ...232..2... ..3....332.. ...bb..ab... ..a...a..b..
    ...32....2.. ..2....32... ...ba...b... ..b...a..e..
    ..332....2.. ..2....32... ..bb....bb.. ..e...a.....
    ..32........ .2....232... ..ab....a... ......a.....
    ..32.2...... ......2.3... ...b........ ......a.....
    ..232....... .....2..3... ...bb....... ......b.....
    ...32....... ........2... ...ba....... .....bzb....
    ...32....... .........2.. ..ab........ ......b.....
    ....3....... .........2.. ..bb........ ............
    ....3....... ............ ...b........ ............
    ....2....... ............ ...ba....... ............
    ...2........ ............ ...bb....... ............
    ...2........ ............ ...a........ ............
    ...2........ ............ ..ab........ ............
    ............ ............ ...b........ ............
    ............ ............ ...a........ ............
    ............ ............ ............ ............
    ............ ............ ............ ............
    ............ ............ ............ ............
)"};

} // namespace orchard
