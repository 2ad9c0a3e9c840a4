// The colours of all the shipped art. Each ramp runs from a cool dark to a warm light.
#pragma once

#include <graft/canvas.hpp>

#include <cstdint>

namespace orchard {

namespace colors {
// Outline and highlight
inline constexpr graft::Color outline = graft::rgb(0x231a2e);
inline constexpr graft::Color white = graft::rgb(0xfffaf0);
// Earth
inline constexpr graft::Color peat = graft::rgb(0x38242f);
inline constexpr graft::Color loam = graft::rgb(0x4f3036);
inline constexpr graft::Color soil = graft::rgb(0x70423a);
inline constexpr graft::Color bark = graft::rgb(0x9a6240);
inline constexpr graft::Color wood = graft::rgb(0xc68f55);
inline constexpr graft::Color straw = graft::rgb(0xecc78a);
// Leaves
inline constexpr graft::Color pine = graft::rgb(0x1d3f45);
inline constexpr graft::Color moss = graft::rgb(0x24684c);
inline constexpr graft::Color leaf = graft::rgb(0x3f9a48);
inline constexpr graft::Color grass = graft::rgb(0x7fcb4e);
inline constexpr graft::Color shoot = graft::rgb(0xcdee7a);
// Leaves in the distance
inline constexpr graft::Color sage = graft::rgb(0x62aa9c);
inline constexpr graft::Color mint = graft::rgb(0x8fcab8);
// Sky
inline constexpr graft::Color midnight = graft::rgb(0x1c2247);
inline constexpr graft::Color navy = graft::rgb(0x2c3c70);
inline constexpr graft::Color cobalt = graft::rgb(0x3f68a8);
inline constexpr graft::Color azure = graft::rgb(0x6cb4e8);
inline constexpr graft::Color haze = graft::rgb(0xa4daf0);
inline constexpr graft::Color mist = graft::rgb(0xd6f2ee);
// Stone
inline constexpr graft::Color slate = graft::rgb(0x6e6a86);
inline constexpr graft::Color pebble = graft::rgb(0xaaa6b8);
// Fruit
inline constexpr graft::Color wine = graft::rgb(0x6b2248);
inline constexpr graft::Color cherry = graft::rgb(0xb0304a);
inline constexpr graft::Color apple = graft::rgb(0xe8584a);
inline constexpr graft::Color peach = graft::rgb(0xf9a08c);
// Dusk
inline constexpr graft::Color damson = graft::rgb(0x463062);
inline constexpr graft::Color plum = graft::rgb(0x754a8c);
inline constexpr graft::Color mauve = graft::rgb(0xb86f9e);
// Gold
inline constexpr graft::Color amber = graft::rgb(0xd9812e);
inline constexpr graft::Color gold = graft::rgb(0xffc63f);
inline constexpr graft::Color cream = graft::rgb(0xfff09e);
} // namespace colors

// clang-format off
inline constexpr graft::Palette palette{
    {'#', colors::outline}, {'w', colors::white},
    {'1', colors::peat}, {'2', colors::loam}, {'3', colors::soil},
    {'4', colors::bark}, {'5', colors::wood}, {'6', colors::straw},
    {'a', colors::pine}, {'b', colors::moss}, {'c', colors::leaf},
    {'d', colors::grass}, {'e', colors::shoot},
    {'f', colors::sage}, {'g', colors::mint},
    {'h', colors::midnight}, {'i', colors::navy}, {'j', colors::cobalt},
    {'k', colors::azure}, {'l', colors::haze}, {'m', colors::mist},
    {'n', colors::slate}, {'o', colors::pebble},
    {'p', colors::wine}, {'q', colors::cherry}, {'r', colors::apple}, {'s', colors::peach},
    {'t', colors::damson}, {'u', colors::plum}, {'v', colors::mauve},
    {'x', colors::amber}, {'y', colors::gold}, {'z', colors::cream},
};
// clang-format on

[[nodiscard]] constexpr graft::Color faded(graft::Color color, std::uint8_t opacity) {
    return graft::rgb(color.rgba >> 8U, opacity);
}

} // namespace orchard
