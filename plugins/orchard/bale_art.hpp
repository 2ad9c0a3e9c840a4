#pragma once

#include "common/sheet.hpp"

namespace orchard {

/// One bale of a stack.
inline constexpr Sheet baleArt{"bale", {16, 16}, R"(
    ..############..
    .#zzrzzzzzzrzz#.
    #zzzrzzzzzzrzzx#
    #zzzqyyyyyyqyyx#
    #yxxqyyyyyyqyyx#
    #yzzqyyyyyyqyyx#
    #yyyqyxxxyyqyyx#
    #yyxqxyyyyyqyyx#
    #yyyqyyyyyyqxxx#
    #yyyqxxxyyyqyyx#
    #yyyqxxxyyyqyyx#
    #yyyqyyyyyxqxyx#
    #xxxp44xxxxpxxx#
    #xxxpxxxxx4p4xx#
    .#xxpxxxxxxpxx#.
    ..############..
)"};

} // namespace orchard
