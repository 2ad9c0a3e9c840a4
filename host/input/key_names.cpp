#include "input/key_names.hpp"

#include "base/text.hpp"

namespace graft::host {

std::vector<std::string> keyNames() {
    const std::vector<std::string_view> spelt =
        split("Left Right Up Down Space Enter Escape Backspace Tab LeftShift RightShift "
              "LeftControl RightControl LeftAlt RightAlt Insert Delete Home End PageUp PageDown "
              "LeftBracket RightBracket Semicolon Comma Period Slash Backslash Equal Hyphen "
              "Apostrophe Grave PadA PadB PadX PadY PadLeftShoulder PadRightShoulder PadBack "
              "PadStart StickX- StickX+ StickY- StickY+ DpadX- DpadX+ DpadY- DpadY+",
              ' ');
    std::vector<std::string> names{spelt.begin(), spelt.end()};
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        names.emplace_back(1, letter);
    }
    for (int digit = 0; digit <= 9; ++digit) {
        names.push_back("Num" + std::to_string(digit));
        names.push_back("Numpad" + std::to_string(digit));
    }
    for (int number = 1; number <= 15; ++number) {
        names.push_back(std::string{"F"}.append(std::to_string(number)));
    }
    return names;
}

} // namespace graft::host
