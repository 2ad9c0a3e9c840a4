// The keys that type, which are named by their place, as on a US keyboard.
#pragma once

#include "input/window_event.hpp"

#include <array>
#include <string>
#include <string_view>

namespace graft::host {

/// From the row of digits down, and each from the left. `Grave` is before the first of them.
constexpr auto typingRows = std::to_array<std::string_view>({
    "Num1 Num2 Num3 Num4 Num5 Num6 Num7 Num8 Num9 Num0 Hyphen Equal",
    "Q W E R T Y U I O P LeftBracket RightBracket",
    "A S D F G H J K L Semicolon Apostrophe",
    "Z X C V B N M Comma Period Slash",
});

/// For a key that types `character` without Shift. The label is empty unless that is in Latin-1,
/// since a keyboard for another script has the US letters on it too. A digit's key has its digit.
[[nodiscard]] WindowEvent labelEvent(const std::string& key, char32_t character);

} // namespace graft::host
