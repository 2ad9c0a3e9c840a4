#pragma once

#include "common/sheet.hpp"

namespace orchard {

/// It tumbles.
inline constexpr Sheet seedArt{"seed", {6, 6}, R"(
    ...... ..##..
    .####. .#wz#.
    #wwz6# .#wz#.
    #zz66# .#z6#.
    .####. .#66#.
    ...... ..##..
)"};

} // namespace orchard
