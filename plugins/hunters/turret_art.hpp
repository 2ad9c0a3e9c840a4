#pragma once

#include "common/sheet.hpp"

namespace orchard {

/// A pumpkin: asleep, about to spit, and spent.
inline constexpr Sheet turretArt{"turret", {16, 16}, R"(
    .......###...... .......###...... ................
    ......#dc#...... ......#dc#...... .......###......
    ....###cb###.... ...####cb####... ......#dc#......
    ..##yyxbbxxx##.. .##ssrrbbrrrr##. ..#####cb#####..
    .#yyxx4xxx4xxx#. #ssrrqrrrrqrrrq# .#yyxx4bbx4xxx#.
    .#yxx4xxxxx4xx#. #srrqr##rrr##rq# #yyxx4xxxxx4xx4#
    #yxx4xx##xx##x4# #srrqrww#r#wwrq# #yxx4xxxxxxxxx4#
    #yxx4xxw#xxw#x4# #srqrrw##r#w#rq# #yxx4x###xx###4#
    #xxx4xxxxxxxxx4# #rrqrrrrrrrrrrq# #xxx4xxxxxxxxx4#
    #xxx4xxxxxxxxx4# #rrqrrrrrrrrrrq# #xxx4xxxx####x4#
    #xxx4xxxx###xx4# #rrqrrrssr##rsq# #xxx4xxx#1111#4#
    #xxx4xxxx#1#xx4# #rrqrrrssr##rsq# #xxx4xxx#1pp1#4#
    #4xxx4xxx###x44# #qrrqrrrrrrrrqq# #4xxx4xxx####44#
    .#4xx4xxxxx444#. #qqrrqrrrrqrqqp# .#4xx4xxxxx444#.
    .#344344443443#. .#pqqpqqqqpqqp#. .#344344443443#.
    ..############.. ..############.. ..############..
)"};

} // namespace orchard
