#pragma once

#include "common/sheet.hpp"

namespace orchard {

/// A length of bars, then the beam that they rise into.
inline constexpr Sheet gateArt{"gate", {12, 8}, R"(
    #on#.##.#on# ############
    #on##on##on# #ooooooooon#
    ############ #onnnxxnnnt#
    #ooooooooon# #onnxyyxnnt#
    #nnnnnnnnnt# #onnnxxnnnt#
    ############ #nttttttttt#
    #on##on##on# ############
    #on#.##.#on# ............
)"};

} // namespace orchard
