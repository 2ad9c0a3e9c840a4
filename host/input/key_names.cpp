#include "input/key_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace graft::host {
namespace {

/// Each with its label, unless that is its name.
constexpr auto speltKeys = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Left", ""},
    {"Right", ""},
    {"Up", ""},
    {"Down", ""},
    {"Space", ""},
    {"Enter", ""},
    {"Escape", "Esc"},
    {"Backspace", ""},
    {"Tab", ""},
    {"LeftShift", "Shift"},
    {"RightShift", "Right Shift"},
    {"LeftControl", "Ctrl"},
    {"RightControl", "Right Ctrl"},
    {"LeftAlt", "Alt"},
    {"RightAlt", "Right Alt"},
    {"Insert", ""},
    {"Delete", ""},
    {"Home", ""},
    {"End", ""},
    {"PageUp", "Page Up"},
    {"PageDown", "Page Down"},
    {"LeftBracket", "["},
    {"RightBracket", "]"},
    {"Semicolon", ";"},
    {"Comma", ","},
    {"Period", "."},
    {"Slash", "/"},
    {"Backslash", "\\"},
    {"Equal", "="},
    {"Hyphen", "-"},
    {"Apostrophe", "'"},
    {"Grave", "`"},
    {"StickX-", "Stick left"},
    {"StickX+", "Stick right"},
    {"StickY-", "Stick up"},
    {"StickY+", "Stick down"},
    {"DpadX-", "Left"},
    {"DpadX+", "Right"},
    {"DpadY-", "Up"},
    {"DpadY+", "Down"},
});

struct PadButton {
    std::string_view name;
    std::array<std::string_view, 7> labels; ///< by PadModel
};

constexpr auto padButtons = std::to_array<PadButton>({
    {"PadA", {"A", "A", "✕", "✕", "✕", "B", "A"}},
    {"PadB", {"B", "B", "○", "○", "○", "A", "B"}},
    {"PadX", {"X", "X", "□", "□", "□", "Y", "X"}},
    {"PadY", {"Y", "Y", "△", "△", "△", "X", "Y"}},
    {"PadLeftShoulder", {"LB", "LB", "L1", "L1", "L1", "L", "L1"}},
    {"PadRightShoulder", {"RB", "RB", "R1", "R1", "R1", "R", "R1"}},
    {"PadLeftTrigger", {"LT", "LT", "L2", "L2", "L2", "ZL", "L2"}},
    {"PadRightTrigger", {"RT", "RT", "R2", "R2", "R2", "ZR", "R2"}},
    {"PadLeftStick", {"LS", "LS", "L3", "L3", "L3", "LS", "L3"}},
    {"PadRightStick", {"RS", "RS", "R3", "R3", "R3", "RS", "R3"}},
    {"PadBack", {"Back", "View", "Select", "Share", "Create", "−", "View"}},
    {"PadStart", {"Start", "Menu", "Start", "Options", "Options", "+", "Menu"}},
});

std::vector<std::string> listKeyNames() {
    std::vector<std::string> names;
    names.reserve(speltKeys.size());
    for (const auto& [name, label] : speltKeys) {
        names.emplace_back(name);
    }
    for (const PadButton& button : padButtons) {
        names.emplace_back(button.name);
    }
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        names.emplace_back(1, letter);
    }
    for (int digit = 0; digit <= 9; ++digit) {
        names.push_back(fmt::format("Num{}", digit));
        names.push_back(fmt::format("Numpad{}", digit));
    }
    for (int number = 1; number <= 15; ++number) {
        names.push_back(fmt::format("F{}", number));
    }
    return names;
}

} // namespace

const std::vector<std::string>& keyNames() {
    static const std::vector<std::string> names = listKeyNames();
    return names;
}

std::string knownKey(std::string_view name) {
    const auto folded = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    for (const std::string& known : keyNames()) {
        if (std::ranges::equal(known, name, {}, folded, folded)) {
            return known;
        }
    }
    return {};
}

Device deviceOf(std::string_view key) {
    return key.starts_with("Pad") || key.starts_with("Stick") || key.starts_with("Dpad")
               ? Device::pad
               : Device::keyboard;
}

std::string usualLabel(std::string_view key, PadModel model) {
    for (const PadButton& button : padButtons) {
        if (button.name == key) {
            return std::string{button.labels.at(static_cast<std::size_t>(model))};
        }
    }
    for (const auto& [name, label] : speltKeys) {
        if (name == key && !label.empty()) {
            return std::string{label};
        }
    }
    if (key.starts_with("Num")) {
        return fmt::format("{}{}", key.starts_with("Numpad") ? "Numpad " : "", key.back());
    }
    return std::string{key};
}

} // namespace graft::host
