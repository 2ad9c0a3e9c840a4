#pragma once

#include "common/sheet.hpp"

namespace orchard::frost {

/// Two that point up, and below them two that point left. Only what hurts is red and pointed.
inline constexpr Sheet thornsArt{"thorns", {16, 16}, R"(
    ................ ................
    ................ ................
    ................ ................
    ................ ................
    .......#........ ...#.......#....
    ......#w#....... ..#w#.....#w#...
    .#....#w#.....#. ..#w#.....#w#...
    #w#...#s#....#w# ..#sr#...#sr#...
    #w#..#srq#..#ww# .#srq#.#.#srq#..
    #sr#.#srq#..#sr# .#srq##w##rrq#..
    #srq##rrq#.#srq# .#rrq##s##rrq#.#
    .#rrq#rrqq##rqq# #.#rqq#rq#rqq##s
    .#rqq##qqp#rrq#. r##qqp#qq#qqp#rq
    ##pqqpqqqqpqqp## qqpqqqqppqqqqpqq
    qqpppq#ppp#pppqq pp#ppp#qq#ppp#pp
    pp###pp###pp##pp ##p###pppp###p##
    .......####..#qp ...........#rqp#
    ......#wwss###qp ........###.#qp#
    .......##rrrrpp# .....###ssr##p#p
    .........#qrqqp# ....#wwsrrrrqqp#
    ..........#qqqp# .....##rqqqqqqp#
    ........#####pqp .......####qpqp#
    .....###ssrr#q#p .........####q#p
    ....#wwsrrrrqqp# ........#wsrqpqp
    .....###qqqqqqp# .........##qqpqp
    ........###qpqp# .......######q#p
    ...........##p#p .....##ssrrrqqp#
    ..........##rqpp ....#wwrrrrqqqp#
    ........##srrqp# .....###qqqqpqp#
    .......#wsrqqpp# ........#####p#p
    ......#wwrqq##qp ...........#rqp#
    .......#####.#qp ..........#sqqp#
)"};

} // namespace orchard::frost
