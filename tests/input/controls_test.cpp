#include "input/controls.hpp"
#include "input/input_text.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

struct InspectorState {
    using Kind = WindowEvent::Kind;

    void press(const std::string& key, int device = WindowEvent::keyboard) {
        controls.handle({Kind::keyPressed, key, device});
    }
    void release(const std::string& key, int device = WindowEvent::keyboard) {
        controls.handle({Kind::keyReleased, key, device});
    }
    void tilt(const std::string& axis, float position) {
        controls.handle({Kind::axisMoved, axis, 0, position});
    }
    std::string tick() { return inputText(controls.take()); }

    Controls controls;
};

BOOST_FIXTURE_TEST_SUITE(keys_and_pads, InspectorState)

BOOST_AUTO_TEST_CASE(a_key_is_pressed_for_one_tick_and_held_until_released) {
    press("Space");
    BOOST_TEST(tick() == "+confirm +jump");
    BOOST_TEST(tick() == "confirm jump");
    release("Space");
    BOOST_TEST(tick() == "");
}

BOOST_AUTO_TEST_CASE(a_tap_within_a_tick_lasts_one_tick) {
    for (const auto& [key, action] :
         std::map<std::string, std::string>{{"Left", "+left"},
                                            {"A", "+left"},
                                            {"Right", "+right"},
                                            {"D", "+right"},
                                            {"Up", "+up"},
                                            {"W", "+up"},
                                            {"Down", "+down"},
                                            {"S", "+down"},
                                            {"Z", "+jump"},
                                            {"Backspace", "+rewind"},
                                            {"Q", "+rewind"},
                                            {"PadLeftShoulder", "+rewind"},
                                            {"R", "+restart"},
                                            {"PadBack", "+restart"},
                                            {"Escape", "+pause"},
                                            {"P", "+pause"},
                                            {"PadStart", "+pause"},
                                            {"Enter", "+confirm"},
                                            {"PadA", "+confirm +jump"},
                                            {"F9", ""}}) {
        press(key);
        release(key);
        BOOST_TEST(tick() == action);
        BOOST_TEST(tick() == "");
    }
}

BOOST_AUTO_TEST_CASE(letting_go_and_pressing_within_a_tick_is_a_new_press) {
    press("Z");
    tick();
    release("Z");
    press("Z");
    BOOST_TEST(tick() == "+jump");
}

BOOST_AUTO_TEST_CASE(an_action_is_held_while_either_of_its_keys_is) {
    press("Left");
    tick();
    press("A");
    release("Left");
    BOOST_TEST(tick() == "left");
    release("A");
    BOOST_TEST(tick() == "");
}

BOOST_AUTO_TEST_CASE(a_stick_has_a_dead_zone_and_does_not_chatter) {
    tilt("StickX", 0.35F);
    BOOST_TEST(tick() == "");
    tilt("StickX", 0.45F);
    BOOST_TEST(tick() == "+right");
    tilt("StickX", 0.35F);
    BOOST_TEST(tick() == "right");
    tilt("StickX", -1);
    tilt("DpadY", -1);
    BOOST_TEST(tick() == "+left +up");
    tilt("StickX", -0.25F);
    BOOST_TEST(tick() == "up");
}

BOOST_AUTO_TEST_CASE(unplugging_releases_one_pad_and_losing_focus_releases_all) {
    press("Left");
    press("PadBack", 1);
    tilt("StickY", 1);
    tick();
    controls.handle({.kind = Kind::padUnplugged, .device = 0});
    BOOST_TEST(tick() == "left restart");
    controls.handle({Kind::focusLost});
    BOOST_TEST(tick() == "");
}

BOOST_AUTO_TEST_CASE(dropping_presses_forgets_taps_but_not_what_is_down) {
    press("Left");
    press("Z");
    release("Z");
    controls.dropPresses();
    BOOST_TEST(tick() == "left");
}

BOOST_AUTO_TEST_CASE(binding_replaces_the_plugins_actions_only) {
    controls.bind({{"dash", "x PadX"}, {"run", "Z"}});
    press("PadX", 0);
    press("Z");
    BOOST_TEST(tick() == "+dash +jump +run");
    release("PadX", 0);
    controls.bind({{"grab", "x"}});
    press("X");
    BOOST_TEST(tick() == "+cancel +grab jump");
}

BOOST_AUTO_TEST_CASE(a_misspelt_default_key_is_reported) {
    const std::vector<std::string> messages =
        unknownKeys({{"dash", "x LeftShfit PadX"}, {"map", "f12 Numpad0 StickY-"}, {"spare", ""}});
    BOOST_TEST_REQUIRE(messages.size() == 1U);
    BOOST_TEST(messages[0] ==
               "the action 'dash' has an unknown key 'LeftShfit'; did you mean 'LeftShift'?");
}

BOOST_AUTO_TEST_CASE(an_action_has_only_the_pad_button_that_it_names) {
    controls.bind({{"map", "M"}, {"dash", "X PadX"}});
    BOOST_TEST(controls.keysOf("map", Device::pad).empty());
    press("PadY", 0);
    press("PadX", 0);
    BOOST_TEST(tick() == "+dash");
}

BOOST_AUTO_TEST_CASE(a_trigger_is_a_button) {
    controls.bind({{"fire", "PadRightTrigger"}});
    tilt("PadRightTrigger", 0.2F);
    BOOST_TEST(tick() == "");
    BOOST_TEST((controls.lastDevice() == Device::keyboard));
    tilt("PadRightTrigger", 0.9F);
    BOOST_TEST(tick() == "+fire");
}

BOOST_AUTO_TEST_CASE(the_players_bindings_replace_the_defaults_and_outlast_a_plugin) {
    const Bindings own{{"jump", {{"k", "NoSuchKey"}, {"PadB"}}}, {"dash", {{"L"}, {}}}};
    controls.setOwnBindings(own);
    for (const char* key : {"Z", "L", "X"}) {
        press(key);
    }
    BOOST_TEST(tick() == "+cancel");
    press("K");
    controls.bind({{"dash", "X PadX"}});
    BOOST_TEST(tick() == "cancel dash +jump");
    controls.bind({});
    BOOST_TEST((controls.ownBindings() == own));
}

BOOST_AUTO_TEST_CASE(rebinding_takes_a_key_from_another_action_and_leaves_it_one) {
    using Keys = std::vector<std::string>;
    controls.rebind("jump", "W");
    BOOST_TEST(controls.keysOf("jump", Device::keyboard) == Keys{"W"});
    BOOST_TEST(controls.keysOf("jump", Device::pad) == Keys{"PadA"});
    BOOST_TEST(controls.keysOf("up", Device::keyboard) == Keys{"Up"});
    controls.rebind("jump", "R");
    BOOST_TEST(controls.keysOf("restart", Device::keyboard) == Keys{"W"});
    controls.rebind("jump", "Enter");
    BOOST_TEST(controls.prompt("confirm") == "Enter");
}

BOOST_AUTO_TEST_CASE(a_captured_key_does_nothing_until_it_is_pressed_again) {
    controls.beginCapture();
    tilt("StickX", 0.2F);
    BOOST_TEST(controls.isCapturing());
    tilt("StickX", 0.7F);
    tilt("StickX", 1);
    BOOST_TEST(controls.takeCaptured().value_or("") == "StickX+");
    BOOST_TEST(!controls.takeCaptured());
    BOOST_TEST(tick() == "");
    tilt("StickX", 0);
    tilt("StickX", 1);
    BOOST_TEST(tick() == "+right");
}

BOOST_AUTO_TEST_CASE(prompts_follow_the_device_and_the_layout) {
    BOOST_TEST(controls.prompt("rewind") == "Q");
    controls.handle({.kind = Kind::keyLabelled, .key = "Q", .text = "A"});
    BOOST_TEST(controls.prompt("rewind") == "A");
    tilt("DpadX", 1);
    BOOST_TEST(controls.prompts().at("rewind") == "LB");
    controls.handle({.kind = Kind::padUnplugged, .device = 0});
    BOOST_TEST(controls.prompt("pause") == "Esc");
    BOOST_TEST(controls.prompt("nothing") == "");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
