// The messages are as Windows sends them, which Wine does not always do.
#include "backend/window/win32/keyboard.hpp"

#include <boost/test/unit_test.hpp>

#include <array>
#include <set>

namespace graft::host {
namespace {

struct KeyboardRig {
    static constexpr unsigned extended = KF_EXTENDED;

    void send(UINT kind, unsigned virtualKey = 0, unsigned scanCode = 0) {
        keyboard.handle({nullptr, kind, virtualKey, MAKELPARAM(1, scanCode), time, {}});
    }

    std::string heard() {
        std::string text;
        while (const std::optional<WindowEvent> event = keyboard.next()) {
            if (!event->key.empty()) {
                text += (event->kind == WindowEvent::Kind::keyPressed ? "+" : "-") + event->key;
            }
        }
        return text;
    }

    std::string tap(unsigned virtualKey, unsigned scanCode) {
        time += 100;
        send(WM_KEYDOWN, virtualKey, scanCode);
        send(WM_KEYDOWN, virtualKey, scanCode | KF_REPEAT);
        send(WM_KEYUP, virtualKey, scanCode);
        return heard();
    }

    Win32Keyboard keyboard;
    DWORD time = 0;
};

BOOST_FIXTURE_TEST_SUITE(win32_keyboard, KeyboardRig)

BOOST_AUTO_TEST_CASE(keys_that_type_go_by_place_and_the_others_by_meaning) {
    BOOST_TEST(tap('Z', 0x11) == "+W-W"); // on a French layout
    BOOST_TEST(tap('M', 0x27) == "+Semicolon-Semicolon");
    BOOST_TEST(tap(VK_ESCAPE, 0x3a) == "+Escape-Escape"); // in place of Caps Lock
    BOOST_TEST(tap(VK_LEFT, extended | 0x4bU) == "+Left-Left");
    BOOST_TEST(tap(VK_LEFT, 0x4b) == "+Numpad4-Numpad4");
    BOOST_TEST(tap(VK_RETURN, extended | 0x1cU) == "+Enter-Enter");
    BOOST_TEST(tap(VK_VOLUME_MUTE, extended | 0x20U) == ""); // without the mark it is D
    BOOST_TEST(tap(VK_LEFT, 0) == "+Left-Left");
}

BOOST_AUTO_TEST_CASE(every_key_that_settings_may_name_can_be_pressed) {
    std::set<std::string> names;
    for (unsigned code = 1; code < 0xff; ++code) {
        for (const auto& [virtualKey, scanCode] :
             {std::pair{0U, code}, {code, 0x70}, {code, extended | 0x70U}, {VK_SHIFT, 0x36}}) {
            const std::string both = tap(virtualKey, scanCode);
            names.insert(both.empty() ? "" : both.substr(1, both.size() / 2 - 1));
        }
    }
    std::set<std::string> known{""};
    for (const std::string& name : keyNames()) {
        known.insert(deviceOf(name) == Device::keyboard ? name : "");
    }
    BOOST_TEST(names == known, boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(alt_gr_is_no_ctrl) {
    for (int repeat = 0; repeat < 2; ++repeat, ++time) {
        send(WM_KEYDOWN, VK_CONTROL, 0x1d);
        send(WM_KEYDOWN, VK_MENU, extended | 0x38U);
    }
    send(WM_SYSKEYUP, VK_CONTROL, 0x1d);
    send(WM_KEYUP, VK_MENU, extended | 0x38U);
    BOOST_TEST(heard() == "+RightAlt-RightAlt");
    send(WM_KEYDOWN, VK_CONTROL, 0x1d);
    BOOST_TEST(tap(VK_MENU, extended | 0x38U) == "+LeftControl+RightAlt-RightAlt");
}

BOOST_AUTO_TEST_CASE(no_key_sticks_when_its_release_is_never_sent) {
    send(WM_KEYDOWN, VK_SHIFT, 0x2a);
    send(WM_KEYDOWN, VK_SHIFT, 0x36);
    std::array<BYTE, 256> state{};
    state[VK_RSHIFT] = 0x80;
    ::SetKeyboardState(state.data());
    keyboard.checkShiftKeys();
    BOOST_TEST(heard() == "+LeftShift+RightShift-LeftShift");
    send(WM_KILLFOCUS);
    BOOST_TEST(heard() == "-RightShift");
    BOOST_TEST(tap(VK_SHIFT, 0x36) == "+RightShift-RightShift");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
