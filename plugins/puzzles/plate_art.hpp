#pragma once

#include "common/sheet.hpp"

namespace orchard {

/// Up, then pressed.
inline constexpr Sheet plateArt{"plate", {16, 5}, R"(
    ..############.. ................
    ..#ssrrrrrrrq#.. ................
    .##rqqqqqqqqq##. .##############.
    #oooooooooooonn# #oeeddddddddccn#
    #nnnnnnnnnnnntt# #nnnnnnnnnnnntt#
)"};

} // namespace orchard
