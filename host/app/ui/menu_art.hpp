// The menus' pictures, from `assets/ui`, and their colours.
#pragma once

#include "media/images/png.hpp"
#include "model/picture.hpp"
#include "os/files.hpp"

namespace graft::host {

/// From the palette of the shipped art.
namespace colors {
inline constexpr graft_color outline = 0x231a2eff;
inline constexpr graft_color white = 0xfffaf0ff;
inline constexpr graft_color soil = 0x70423aff;
inline constexpr graft_color bark = 0x9a6240ff;
inline constexpr graft_color wood = 0xc68f55ff;
inline constexpr graft_color straw = 0xecc78aff;
inline constexpr graft_color moss = 0x24684cff;
inline constexpr graft_color leaf = 0x3f9a48ff;
inline constexpr graft_color grass = 0x7fcb4eff;
inline constexpr graft_color shoot = 0xcdee7aff;
inline constexpr graft_color midnight = 0x1c2247ff;
inline constexpr graft_color navy = 0x2c3c70ff;
inline constexpr graft_color cobalt = 0x3f68a8ff;
inline constexpr graft_color haze = 0xa4daf0ff;
inline constexpr graft_color mist = 0xd6f2eeff;
inline constexpr graft_color slate = 0x6e6a86ff;
inline constexpr graft_color pebble = 0xaaa6b8ff;
inline constexpr graft_color wine = 0x6b2248ff;
inline constexpr graft_color cherry = 0xb0304aff;
inline constexpr graft_color apple = 0xe8584aff;
inline constexpr graft_color peach = 0xf9a08cff;
inline constexpr graft_color amber = 0xd9812eff;
inline constexpr graft_color gold = 0xffc63fff;
inline constexpr graft_color cream = 0xfff09eff;

[[nodiscard]] constexpr graft_color faded(graft_color color, std::uint8_t opacity) {
    return (color & 0xffffff00U) | opacity;
}
} // namespace colors

/// In the order of `icons.png`.
// clang-format off
enum class Icon {
    play, levels, options, mods, quit, restart, home, music, sound, screen, scale, shake, pause,
    language, pad, heart, speed, rewind, gem, noGem, clock, lock, fine, asleep, warning, fault,
    folder, flask, star, crown, cursor, cursorHop, left, right, up, down, coin, death,
    goldMedal, silverMedal, bronzeMedal, noMedal, book, bin
};
// clang-format on

/// Each picture but the logo is a row of squares.
struct MenuArt {
    /// Throws an Error if a file cannot be read.
    explicit MenuArt(const fs::path& assets)
        : logo(readPng(assets / "ui/logo.png")), icons(readPng(assets / "ui/icons.png")),
          sprigs(readPng(assets / "ui/sprigs.png")), cast(readPng(assets / "ui/cast.png")) {}

    Picture logo;
    Picture icons;
    Picture sprigs; ///< for a panel's top left and bottom right corners
    Picture cast;   ///< in the order of the credits
};

} // namespace graft::host
