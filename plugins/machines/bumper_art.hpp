#pragma once

#include "common/sheet.hpp"

namespace orchard {

/// At rest, and hit.
inline constexpr Sheet bumperArt{"bumper", {16, 16}, R"(
    .....######..... .....######.....
    ...##vvvvvv##... ...##zzzzzz##...
    ..#vvsssvvvvu#.. ..#zzwwwzzzzy#..
    .#vvswwsvvvvuu#. .#zzwwwwzzzzyy#.
    .#vswwsvvvvvvu#. .#zwwwwzzzzzzy#.
    #vvsssvyyvvvvuu# #zzwwwzwwzzzzyy#
    #vvvvvyzzyvvvuu# #zzzzzwwwwzzzyy#
    #vvvvyzwzzyvvuu# #zzzzwwwwwwzzyy#
    #vvvvyzzzzxvvuu# #zzzzwwwwwwzzyy#
    #vvvvvyzzxvvuut# #zzzzzwwwwzzyyx#
    #uvvvvvxxvvvuut# #yzzzzzwwzzzyyx#
    .#uvvvvvvvvuut#. .#yzzzzzzzzyyx#.
    .#uuuvvvvuuutt#. .#yyyzzzzyyyxx#.
    ..#tuuuuuuutt#.. ..#xyyyyyyyxx#..
    ...##tttttt##... ...##xxxxxx##...
    .....######..... .....######.....
)"};

} // namespace orchard
