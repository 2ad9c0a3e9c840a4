#pragma once

#include "common/sheet.hpp"

namespace orchard {

/// In the open, and under more ground.
inline constexpr Sheet iceArt{"ice", {16, 16}, R"(
    iiiiiiiiiiiiiiii mmmmmmmmmmmmmmml
    wwwwwwwwwwwwwwww mllllllllllllllk
    mwwmmmwwwmmwwmmm lllllllllllllllk
    lllllllllllllllk lllllllllllllllk
    llllmllllllllllk llllmllllllllllk
    lllmllllllllmllk lllmllllllllmllk
    llmllmlllllmlllk llmllmlllllmlllk
    lmllmllllllllllk lmllmllllllllllk
    lllmlllllllllllk lllmlllllllllllk
    llllllllllmllllk llllllllllmllllk
    lllllllllmlllllk lllllllllmlllllk
    llllllllmlllllkk llllllllmlllllkk
    llllllllllllllkk llllllllllllllkk
    klllllllllllkkkk klllllllllllkkkk
    kkkkkkkkkkkkkkkj kkkkkkkkkkkkkkkj
    jjjjjjjjjjjjjjjj jjjjjjjjjjjjjjjj
)"};

} // namespace orchard
