#pragma once

#include "common/sheet.hpp"

namespace orchard {

/// Its ragged mouth, then four pieces of wall.
inline constexpr Sheet caveArt{"cave", {16, 16}, R"(
    ...tthhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh
    ...tthhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh
    ....tthhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh hhh#hhhhhhhhhhhh hhhhhhhhhhhhhhhh
    .....tthhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhtthhh
    .....tthhhhhhhhh hhhhhhhhhhhhhhhh hhhhttthhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhh##hhh
    ....tthhhhhhhhhh hhhhhhhhhhhhhhhh hhhttttthhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh
    ...tthhhhhhhhhhh hhhhhhhhhhhhhhhh hhhh###hhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh
    ..tthhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh
    .tthhhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhtthhhh hhhhhhhhhhhhhhhh
    .tthhhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhtttthhh hhhh##hhhhhhhhhh
    ..tthhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhttttthhh hhhhhh#hhhhhhhhh
    ..tthhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhh###hhhh hhhhhh##hhhhhhhh
    ...tthhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhtthhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh
    ....tthhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh
    ....tthhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh
    ...tthhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh hhhhhhhhhhhhhhhh
)"};

} // namespace orchard
