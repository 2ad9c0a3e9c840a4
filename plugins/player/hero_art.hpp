#pragma once

#include "common/sheet.hpp"

namespace orchard {

/// Above: standing twice, blinking, rising, floating, falling. Below: the run.
inline constexpr Sheet heroArt{"hero", {12, 14}, R"(
    .##....###.. ............ .##....###.. ............ .##....###.. ...##.##....
    #ee#..#dee#. .###..####.. #ee#..#dee#. ..#######... #ee#..#dee#. ..#ee#ee#...
    #ddc##cdd#.. #edd##cdee#. #ddc##cdd#.. .#edcdcde#.. #ddc##cdd#.. ..#dd#dd#...
    .##cdc###... #d#cdcdd##.. .##cdc###... #ed##c##de#. .##cdc###... ...#cdc#....
    ..#cddde##.. .##cddde##.. ..#cddde##.. .##cddde##.. ..#cddde##.. ..#cddde##..
    .#6zdwwdww#. .#6zdwwdww#. .#6zdwwdww#. .#6zdwwdww#. .#6zdwwdww#. .#6zdwwdww#.
    #6zwwwwwwww# #6zwwwwwwww# #6zwwwwwwww# #6zww#ww#ww# #6zwwwwwwww# #6zwwwwwwww#
    #6zww#ww#ww# #6zww#ww#ww# #6zwwwwwwww# #6zww#ww#ww# #6zww#ww#ww# #6zww#ww#ww#
    #6zww#ww#ww# #6zww#ww#ww# #6zw##ww##w# #6zwwwwwwww# #6zww#ww#ww# #6zww#ww#ww#
    #56zswwwwsz# #56zswwwwsz# #56zswwwwsz# #56zswwwwsz# #56zswwwwsz# #56zswqqwsz#
    .#566zzzz6#. .#566zzzz6#. .#566zzzz6#. .#566zzzz6#. .#566zzzz6#. .#566zzzz6#.
    ..#4####4#.. ..#4####4#.. ..#4####4#.. ..##4##4##.. .#54####45#. ..#4####455#
    ..#55#.#55#. ..#55#.#55#. ..#55#.#55#. ..#5#.#5#... ..##....##.. .#55#...###.
    ...##...##.. ...##...##.. ...##...##.. ...#...#.... ............ ..##........
    .###..##.... ............ .###..##.... ....###..... ............ ....###.....
    #eed##ee#... ....###..... #eed##ee#... .###eed#.... .###..##.... .###eed#....
    .#ddc#dd#... .###eed#.... .#ddc#dd#... #eed#dd#.... #eed##ee#... #eed#dd#....
    ..##cdc#.... #eed#dd#.... ..##cdc#.... .#ddcdc#.... .#ddc#dd#... .#ddcdc#....
    ..#cddde##.. .#ddcdc#.... ..#cddde##.. ..#cddde##.. ..##cdc#.... ..#cddde##..
    .#6zdwwdww#. .##cddde###. .#6zdwwdww#. .#6zdwwdww#. .##cddde###. .#6zdwwdww#.
    #6zwwwwwwww# #6zzdwwdwww# #6zwwwwwwww# #6zwwwwwwww# #6zzdwwdwww# #6zwwwwwwww#
    #6zww#ww#ww# #6zww#ww#ww# #6zww#ww#ww# #6zww#ww#ww# #6zww#ww#ww# #6zww#ww#ww#
    #6zww#ww#ww# #6zww#ww#ww# #6zww#ww#ww# #6zww#ww#ww# #6zww#ww#ww# #6zww#ww#ww#
    #56zswwwwsz# #56zswwwwsz# #56zswwwwsz# #56zswwwwsz# #56zswwwwsz# #56zswwwwsz#
    .#566zzzz6#. .#566zzzz6#. .#566zzzz6#. .#566zzzz6#. .#566zzzz6#. .#566zzzz6#.
    .#44####4##. .#54###4##.. ..##554###.. ..#4####455# ..##4##45#.. ..##4#55##..
    #5##....#55# ..##..#55#.. ....##55#... .#55#...###. ...#55###... ..#55###....
    .#.......##. .......##... ......##.... ..##........ ....##...... ...##.......
)"};

} // namespace orchard
