#pragma once

#include "common/sheet.hpp"

namespace orchard {

/// One frame.
inline constexpr Sheet crateArt{"crate", {14, 14}, R"(
    ##############
    #o6666666666o#
    #655555555554#
    #652222222254#
    #652443445634#
    #652443456534#
    #652444565334#
    #652445653434#
    #652456533434#
    #652565343434#
    #653653443434#
    #655555555554#
    #o4444444444n#
    ##############
)"};

} // namespace orchard
