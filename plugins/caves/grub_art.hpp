#pragma once

#include "common/sheet.hpp"

namespace orchard::caves {

/// Four steps to the right along a floor; below, the same down a wall that is to its right.
inline constexpr Sheet grubArt{"grub", {16, 16}, R"(
    ................ ................ ................ ................
    ................ ................ ................ ................
    .......#........ ................ ................ ..........#.....
    ......#w#.#..... .......#..#..... .......#..#..... .......#.#w#....
    ......#w##w#.... ..#...#w##w#.... ......#w##w#.... ......#w##w#....
    ..#..#wsr#w#.... .#w#..#w##w#.... ..#...#w##w#.... ..#...#w#wsr#...
    .#w#.#44#wsr#... .#w#.#ws#wsr#... .#w#.#ws#wsr#... .#w#.#ws#444#...
    .#w##zzz4444#... #ws4##444444#... .#w#.#444444#... .#w#.#44zzzx#...
    #ws4zzz4zzz###.. #s4y4zz4zzz###.. #ws4#zz4zzz###.. #ws4#z4zzzz###..
    #s44zz4zzz#ssr#. .#z4zz4zzz#ssr#. #s44zz4zzz#ssr#. #s44zz4zzz#ssr#.
    .#z4yy4zz#sswwq# #zz4zz4zz#sswwq# .#z4zz4zz#sswwq# .#z4zz4yy#sswwq#
    #zz4xy4yy#ssw#q# #yy4yy4yy#ssw#q# #zz4yy4yy#ssw#q# #zz4yy4xy#ssw#q#
    #yyy4x4xy#rrrrq# #4x4xy4xy#rrrrq# #yy4xy4xy#rrrrq# #yy4xyx4x#rrrrq#
    #4xx4444x#rrrqq# .#444xx4x#rrrqq# #4xx4xx4x#rrrqq# #4xx4xx44#rrrqq#
    .#4444#444#qqq#. ..##444444#qqq#. .#44444444#qqq#. .#44444444#qqq#.
    ..###...######.. .....###4#####.. ..######4#####.. ..#######..###..
    ........##.###.. .......##.###... ........##.###.. ........##.###..
    ......##ws#zy4#. .....##ws#zy4#.. ......##ws#zy4#. ......##ws#zy4#.
    .....#wws4zzyx4# ....#wws4zzyx4#. .....#wws4zzyx4# .....#wws4zzyx4#
    ......##4444yx4# .....##4y44444#. ......##44444x4# ......##44444x4#
    .......#zzyx444# .......#4zzyx44. ........#zzyx44# ........#zzyx44#
    .....##zzzyyx44. ......##zzzyyx4# ......##zzzyyx4# ......##zzzyyx4#
    ...##w4zz44444#. ....##w4z4444x4# ....##w4z4444x4# ....##w44444xx4#
    ..#wws4z4zzyx44. ...#wws44zzyx44# ...#wws44zzyx44# ...#wws4zzyx444#
    ...##r#4zzzyyx4# ....###4zzzyyx44 ....###4zzzyyx44 ....###zzzyyx44#
    ....##w4zz####4# ....##w4zz####4# ....##w4zz####4# ...##w4zzz####4.
    ...#wws4z#ssrr## ...#wws4z#ssrr## ...#wws4z#ssrr## ..#wws4zz#ssrr#.
    ....##r4#sssrrq# ....##r4#sssrrq# ....##r4#sssrrq# ...##r4x#sssrrq#
    ......###swwrrq# ......###swwrrq# ......###swwrrq# .....####swwrrq#
    ........#rw#rqq# ........#rw#rqq# ........#rw#rqq# ........#rw#rqq#
    .........#qqqq#. .........#qqqq#. .........#qqqq#. .........#qqqq#.
    ..........####.. ..........####.. ..........####.. ..........####..
)"};

} // namespace orchard::caves
