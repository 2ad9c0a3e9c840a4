#pragma once

#include "common/sheet.hpp"

namespace orchard::caves {

/// Two clumps that point up, and two that point left. Only what hurts is red and pointed.
inline constexpr Sheet shardsArt{"shards", {16, 16}, R"(
    ................ ................ .........#####rr .............###
    ................ ................ ........#wwwsrrr .......######rrr
    ................ ................ ........#wwwsrrr ......#wwssssrrr
    ................ ................ .........##wqqqq .....#wwwrrqsrrr
    ........#....... ................ ...........##qp# ......###rrqqqqq
    .......#w#...... ...#.........#.. ...........####r .........###qqpp
    .......#w#...... ..#w#.......#w#. .......####ssrrr ...........#####
    ......#ww#...#.. .#ww#.......#w#. .....##wsssssrrr .........##wsrrr
    .##...#sr#..#w#. .#ww#...#..#ww#. ....#wwwrrrqqqqq ........#wwwqqqq
    #ww#..#srq#.#ww# .#srr#.#w#.#sr#. .....####qqqqqpp .........##wq###
    #ww#..#srq##www# .#srr#.#w##ssrq# .........#####pp ..........###rrr
    #www##ssqq##sqq# .#sqq##www#ssqq# ..........###r## ........##sssrrr
    #ssq##ssqq##sqq# .#ssqq#sqq#ssqq# ........##wssrrr ......##wssssrrq
    #rrqq#rrqq#rrqq# #rrrqq#rq#rrrqq# .......#wwwqqqqq .....#wwwrrqqqqq
    rrrqp#rrqpp#rqpp #rrrqp#rq#rrrqp# ........#wwqqqpp ......####qqqqpp
    rrrq#rrrqpp#rqpp #rrrqp#rq#rrqqp# .........#####pp ..........######
)"};

} // namespace orchard::caves
