#pragma once

#include "common/sheet.hpp"

namespace orchard {

/// Asleep, and angry.
inline constexpr Sheet crusherArt{"crusher", {16, 16}, R"(
    ################ ################
    #oooooooooooooo# #oooooooooooooo#
    #onwnnnnnnnnwnt# #onwnnnnnnnnwnt#
    #onnnnnnnnnnnnt# #onnnnnnnnnnnnt#
    #onnnnnnnnnnnnt# #o###nnnnnn###t#
    #onnnnnnnnnnnnt# #onww##nn##wwnt#
    #on####nn####nt# #onwwr#nn#rwwnt#
    #onnttnnnnttnnt# #onnnnnnnnnnnnt#
    #onnnnnnnnnnnnt# #onn########nnt#
    #onnnnnnnnnnnnt# #onn#w#ww#w#nnt#
    #onnnn####nnnnt# #onn########nnt#
    #onnnnnnnnnnnnt# #onnnnnnnnnnnnt#
    #tttttttttttttt# #tttttttttttttt#
    #qqyyqqyyqqyyqq# #qqyyqqyyqqyyqq#
    #qyyqqyyqqyyqqy# #qyyqqyyqqyyqqy#
    ################ ################
)"};

} // namespace orchard
