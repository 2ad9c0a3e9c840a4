#pragma once

#include "common/sheet.hpp"

namespace orchard {

/// Dash, wall jump and double jump.
inline constexpr Sheet charmArt{"charm", {14, 14}, R"(
    ....######.... ....######.... ....######....
    ..##ssssrr##.. ..##eeeedd##.. ..##llllkk##..
    .#ssrrrrrrrq#. .#eecccccccb#. .#lljjwwjjji#.
    .#srrrrrrrrq#. .#ewwccwwwwb#. .#ljjwwwwjji#.
    #srwwrrwwrrrq# #ecwwcccwwwcb# #ljjwwjjwwjji#
    #srrwwrrwwrrq# #ecwwccwwwwcb# #ljwwjjjjwwji#
    #srrrwwrrwwrq# #ecwwcwwwcwcb# #ljjjjjjjjjji#
    #srrrwwrrwwrq# #ecwwwwwccccb# #ljjjjwwjjjji#
    #rrrwwrrwwrrq# #dcwwcwcccccb# #kjjjwwwwjjji#
    #rrwwrrwwrrqq# #dcwwccccccbb# #kjjwwjjwwjii#
    .#rrrrrrrrqq#. .#cwwcccccbb#. .#jwwjjjjwwi#.
    .#qrrrrrrqqp#. .#bccccccbba#. .#ijjjjjjiih#.
    ..##qqqqqq##.. ..##bbbbbb##.. ..##iiiiii##..
    ....######.... ....######.... ....######....
)"};

} // namespace orchard
