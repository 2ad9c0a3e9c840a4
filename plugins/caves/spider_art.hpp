#pragma once

#include "common/sheet.hpp"

namespace orchard::caves {

/// Lurking, blinking, spread out, two wriggles, and dazed.
inline constexpr Sheet spiderArt{"spider", {22, 16}, R"(
    ....#............#.... ....#............#.... ...................... ...................... ...................... ......................
    ...#o#..######..#o#... ...#o#..######..#o#... .#......######......#. ........######........ ..##....######....##.. ......................
    ...#o#.#ssssvv#.#o#... ...#o#.#ssssvv#.#o#... #o#....#ssssvv#....#o# .......#ssssvv#....... .#oo#..#ssssvv#..#oo#. ......................
    ..#o#.#ssszzvvv#.#o#.. ..#o#.#ssszzvvv#.#o#.. .#o#..#ssszzvvv#..#o#. ..##..#ssszzvvv#..##.. ..##o##ssszzvvv##o##.. ........######........
    ..#o##ssszyyzvvu##o#.. ..#o##ssszyyzvvu##o#.. ..#o##ssszyyzvvu##o#.. .#oo##ssszyyzvvu##oo#. ...#o#ssszyyzvvu##.... ......##ssssvv##......
    ...#o#ssssyyvvvu#o#... ...#o#ssssyyvvvu#o#... ...#o#ssssyyvvvu#o#... #o##o#ssssyyvvvu#o##o# ....##ssssyyvvvu##.... .....#sssszzvvvu#.....
    ....#vssssvvvvvuu#.... ....#vssssvvvvvuu#.... .#..#vssssvvvvvuu#..#. .#..#vssssvvvvvuu#..#. ..#.#vssssvvvvvuu#.#.. ....#vssszyyzvvvu#....
    ..###vvvvvvvvvuuu###.. ..###vvvvvvvvvuuu###.. #o###vvvvvvvvvuuu###o# ...##vvvvvvvvvuuu##... .#o##vvvvvvvvvuuu##o#. .####vssssvvvvvuu####.
    .#ooo#v########u#ooo#. .#ooo#v########u#ooo#. .#ooo#v########u#ooo#. ..#oo#v########u#oo#.. #o#oo#v########u#oo#o# #ooo#vv########uu#ooo#
    .#o####uuuuuutt####o#. .#o####uuuuuutt####o#. ..#####uuuuuutt#####.. .#o####uuuuuutt####o#. .#.####uuuuuutt####.#. .####v#uuuuuutt#u####.
    .#o#.#uuwwuuwwtt#.#o#. .#o#.#uuuuuuuttt#.#o#. ...###uww#uu#wwt###... #o#..#uww#uu#wwt#..#o# ...###uuwwuuwwtt###... .#####uwuwuuwtwt#####.
    .#o###uuw#uu#wtt###o#. .#o###uuoouuoott###o#. ..#oo#uwrwuuwrwt#oo#.. .#..##uwrwuuwrwt##..#. ..#oo#uuw#uu#wtt#oo#.. #oooo#uuwuuutwtt#oooo#
    ..##o#ttuttttttt#o##.. ..##o#ttuttttttt#o##.. .#o###ttwttttwtt###o#. ...#o#ttwttttwtt#o#... .#o###ttuttttttt##o#.. .#####twuwttwtwt#####.
    ...#o##tttttttt#o#.... ...#o##tttttttt#o#.... #o#...#tttttttt#...#o# ...#o##tttttttt###o#.. .#o#..#tttttttt#..#o#. ..##oo#tttttttt#oo##..
    ....#o###w##w###o#.... ....#o###w##w###o#.... .#.....##w##w##.....#. ..#o#..##w##w##..#o#.. ..#....##w##w##....#.. .#oo##.##w##w##.##oo#.
    .....#...#..#...#..... .....#...#..#...#..... .........#..#......... ...#.....#..#.....#... .........#..#......... ..##.....#..#.....##..
)"};

} // namespace orchard::caves
