#include "backend/window/win32/keyboard.hpp"

#include "backend/window/key_places.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <array>
#include <string_view>
#include <utility>

namespace graft::host {
namespace {

namespace scan_codes {
constexpr unsigned extended = 0xe000;
constexpr unsigned leftControl = 0x1d;
constexpr unsigned leftShift = 0x2a;
constexpr unsigned rightShift = 0x36;
constexpr unsigned rightAlt = extended | 0x38U;
} // namespace scan_codes

/// The keys that no layout moves, unless the player meant it to. A name that is added here belongs
/// in input/key_names.cpp too.
constexpr auto namedVirtualKeys = std::to_array<std::pair<unsigned, std::string_view>>({
    {VK_LEFT, "Left"},
    {VK_RIGHT, "Right"},
    {VK_UP, "Up"},
    {VK_DOWN, "Down"},
    {VK_SPACE, "Space"},
    {VK_RETURN, "Enter"},
    {VK_ESCAPE, "Escape"},
    {VK_BACK, "Backspace"},
    {VK_TAB, "Tab"},
    {VK_INSERT, "Insert"},
    {VK_DELETE, "Delete"},
    {VK_HOME, "Home"},
    {VK_END, "End"},
    {VK_PRIOR, "PageUp"},
    {VK_NEXT, "PageDown"},
});

/// The keys that type, by scan code.
const std::map<unsigned, std::string>& keysByScanCode() {
    static const std::map<unsigned, std::string> keys = [] {
        constexpr std::array rowStarts{0x02U, 0x10U, 0x1eU, 0x2cU};
        std::map<unsigned, std::string> all{{0x29, "Grave"}, {0x2b, "Backslash"}};
        for (std::size_t row = 0; row < rowStarts.size(); ++row) {
            unsigned scanCode = rowStarts[row];
            for (const std::string_view name : split(typingRows[row], ' ')) {
                all[scanCode++] = name;
            }
        }
        return all;
    }();
    return keys;
}

unsigned scanCodeOf(const MSG& message) {
    const auto virtualKey = static_cast<unsigned>(message.wParam);
    const unsigned flags = HIWORD(message.lParam);
    // Some tools that press keys for the player give no scan code.
    const unsigned code =
        (flags & 0xffU) != 0 ? flags & 0xffU : ::MapVirtualKeyW(virtualKey, MAPVK_VK_TO_VSC);
    const bool isArrow = virtualKey >= VK_LEFT && virtualKey <= VK_DOWN;
    const bool isExtended = (flags & KF_EXTENDED) != 0 || ((flags & 0xffU) == 0 && isArrow);
    // Input methods mark the right Shift as extended.
    return isExtended && virtualKey != VK_SHIFT ? code | scan_codes::extended : code;
}

// One that types is known by its place, and any other by its meaning.
std::string keyNameOf(unsigned virtualKey, unsigned scanCode) {
    if (const auto typing = keysByScanCode().find(scanCode); typing != keysByScanCode().end()) {
        return typing->second;
    }
    // The keypad, from 7 at 0x47 to the point, whether Num Lock is on or not.
    constexpr std::string_view keypad = "789 456 1230 ";
    if (const unsigned place = scanCode - 0x47; place < keypad.size()) {
        return keypad[place] != ' ' ? fmt::format("Numpad{}", keypad[place]) : "";
    }
    if (virtualKey >= VK_F1 && virtualKey <= VK_F15) {
        return fmt::format("F{}", virtualKey - VK_F1 + 1);
    }
    const bool isRight = scanCode >= scan_codes::extended || scanCode == scan_codes::rightShift;
    for (const auto& [modifier, name] : {std::pair<unsigned, const char*>{VK_SHIFT, "Shift"},
                                         {VK_CONTROL, "Control"},
                                         {VK_MENU, "Alt"}}) {
        if (modifier == virtualKey) {
            return fmt::format("{}{}", isRight ? "Right" : "Left", name);
        }
    }
    for (const auto& [named, name] : namedVirtualKeys) {
        if (named == virtualKey) {
            return std::string{name};
        }
    }
    return {};
}

} // namespace

void Win32Keyboard::handle(const MSG& message) {
    switch (message.message) {
    case WM_KEYDOWN:
    case WM_SYSKEYDOWN:
        if (message.wParam != VK_PACKET) { // which is text from a program, and no key
            const unsigned scanCode = scanCodeOf(message);
            press(scanCode, keyNameOf(static_cast<unsigned>(message.wParam), scanCode),
                  message.time);
        }
        break;
    case WM_KEYUP:
    case WM_SYSKEYUP:
        release(scanCodeOf(message));
        break;
    // The window will not hear of a key that is let go after any of these.
    case WM_KILLFOCUS:
    case WM_ENTERSIZEMOVE:
    case WM_ENTERMENULOOP:
        while (!down.empty()) {
            release(down.begin()->first);
        }
        break;
    default:
        break;
    }
}

void Win32Keyboard::checkShiftKeys() {
    for (const auto& [scanCode, virtualKey] :
         {std::pair{scan_codes::leftShift, VK_LSHIFT}, {scan_codes::rightShift, VK_RSHIFT}}) {
        if (down.contains(scanCode) && ::GetKeyState(virtualKey) >= 0) {
            release(scanCode);
        }
    }
}

std::optional<WindowEvent> Win32Keyboard::next() {
    if (events.empty()) {
        return std::nullopt;
    }
    WindowEvent event = std::move(events.front());
    events.pop_front();
    return event;
}

std::vector<WindowEvent> Win32Keyboard::newLabels() {
    std::vector<WindowEvent> labels;
    if (HKL layout = ::GetKeyboardLayout(0); std::exchange(labelledLayout, layout) != layout) {
        for (const auto& [scanCode, key] : keysByScanCode()) {
            const UINT virtualKey = ::MapVirtualKeyExW(scanCode, MAPVK_VSC_TO_VK, layout);
            // The upper half marks a dead key.
            labels.push_back(
                labelEvent(key, LOWORD(::MapVirtualKeyExW(virtualKey, MAPVK_VK_TO_CHAR, layout))));
        }
    }
    return labels;
}

void Win32Keyboard::press(unsigned scanCode, const std::string& key, DWORD time) {
    if (scanCode == scan_codes::rightAlt) {
        undoControlOfAltGr(time);
    }
    controlPressedAt.reset();
    if (down.try_emplace(scanCode, key).second) {
        events.push_back({WindowEvent::Kind::keyPressed, key});
        if (scanCode == scan_codes::leftControl) {
            controlPressedAt = time;
        }
    }
}

void Win32Keyboard::release(unsigned scanCode) {
    if (auto held = down.extract(scanCode)) {
        events.push_back({WindowEvent::Kind::keyReleased, std::move(held.mapped())});
    }
}

// Windows sends AltGr as the left Ctrl and then the right Alt, with the same time on both.
void Win32Keyboard::undoControlOfAltGr(DWORD time) {
    if (controlPressedAt != time) {
        return;
    }
    if (!events.empty() && events.back().kind == WindowEvent::Kind::keyPressed) {
        events.back().key.clear();
        down.erase(scan_codes::leftControl);
    } else {
        release(scan_codes::leftControl);
    }
}

} // namespace graft::host
