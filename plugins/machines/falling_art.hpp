#pragma once

#include "common/sheet.hpp"

namespace orchard {

inline constexpr Sheet fallingArt{"falling", {16, 16}, R"(
    .##############.
    #wwwoooooooooon#
    #woooooooooooon#
    #wooooooooonoon#
    #ooooonnnnoooon#
    #ooooonnnnoooon#
    #onooonnnnoooon#
    #ooonnnnnnnnoon#
    #oooonnnnnnooon#
    #ooooonnnnoooon#
    #oooooonnooooon#
    #ooonoooooooonn#
    #ooooooooooonnn#
    #nonnooonnonnnn#
    #nnnnnnnnnnnntt#
    .##############.
)"};

} // namespace orchard
