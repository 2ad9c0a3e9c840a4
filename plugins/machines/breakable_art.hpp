#pragma once

#include "common/sheet.hpp"

namespace orchard {

inline constexpr Sheet breakableArt{"breakable", {16, 16}, R"(
    ################
    #yyyyyy2yyyyyyx#
    #yxxxxx2yxxxxx4#
    #xxxxx42xxxxxx4#
    #44444424444444#
    #22222222222222#
    #yy2yyyyyyy2yyx#
    #xx2yxxxxx42yx4#
    #x42xxxxxx42xx4#
    #44244444442444#
    #22222222222222#
    #yyyyyy2yyyyyyx#
    #yxxxxx2yxxxxx4#
    #xxxxx42xxxxxx4#
    #44444424444444#
    ################
)"};

} // namespace orchard
