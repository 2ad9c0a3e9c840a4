#pragma once

#include "common/sheet.hpp"

namespace orchard {

/// An arch of stone.
inline constexpr Sheet levelDoorArt{"levelDoor", {20, 26}, R"(
    .......######.......
    .....##oodcoo##.....
    ...##ooondcnooo##...
    ..#ooonn####nnoon#..
    ..#oon##hhhh##non#..
    .#nnn#hhhhhhhh#nnt#.
    .#oo#hhhhhhhhhh#on#.
    #oon#hhhhhhhhhh#onn#
    #on#hhhhhhhhhhhh#on#
    #tt#hhhhhhhhlhhh#tt#
    #oo#hhhhhhhhhhhh#oo#
    #dn#hhhhhhhhhhhh#on#
    #cd#hhlhhhhhhhhh#on#
    #tc#hhhhhhhhhhhh#tt#
    #oo#hhhhhhhhhhhh#oo#
    #on#hihihihihihi#on#
    #on#ihihihihihih#od#
    #tt#iiiiiiiiiiii#dc#
    #oo#iiiiiiiiliii#co#
    #on#iiiiiiiiiiii#on#
    #on#ijijijijijij#on#
    #tt#jijijijijiji#tt#
    #oo#jjjjjjjjjjjj#oo#
    #on#jjjjjjjjjjjj#on#
    #nn#kkkkkkkkkkkk#nn#
    ####################
)"};

} // namespace orchard
