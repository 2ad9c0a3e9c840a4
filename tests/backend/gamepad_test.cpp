#include "backend/gamepad/gamepad_thread.hpp"
#include "backend/sdl/sdl_devices.hpp"
#include "backend/virtual_pad.hpp"
#include "input/controls.hpp"
#include "input/input_text.hpp"
#include "support/scratch.hpp"

#include <boost/test/unit_test.hpp>

#include <cstring>
#include <tuple>

namespace graft::host {
namespace {

/// Works what a mapping calls `b3`, `h0.4`, `-a1` or `a0~`, or lets it go. A whole axis goes to 1.
void operate(VirtualPad& pad, const std::string& source, bool isOn) {
    const int index = std::stoi(source.substr(source.find_first_of("0123456789")));
    if (source.starts_with('b')) {
        pad.set(index, isOn);
    } else if (source.starts_with('h')) {
        pad.setHat(index, isOn ? std::stoi(source.substr(source.find('.') + 1)) : 0);
    } else {
        const float end = source.starts_with('-') != source.ends_with('~') ? -1 : 1;
        pad.tilt(index, isOn ? end : 0);
    }
}

std::string fieldOf(const std::string& layout, const std::string& start) {
    const std::size_t at = layout.find(start);
    const std::string rest = at != std::string::npos ? layout.substr(at + start.size()) : "";
    return rest.substr(0, rest.find(','));
}

/// Each without its GUID.
std::set<std::string> layoutsThatSdlKnows() {
    std::set<std::string> layouts;
    for (int index = 0; index < SDL_GameControllerNumMappings(); ++index) {
        const std::unique_ptr<char, decltype(&SDL_free)> line{
            SDL_GameControllerMappingForIndex(index), SDL_free};
        layouts.insert(std::strchr(line.get(), ','));
    }
    return layouts;
}

struct PadRig {
    PadRig() { start(); }

    void start() {
        pads.reset();
        Folders folders;
        folders.settings = scratch / "config";
        pads = openGamepads({openSdlGamepads, openSdlSpeaker}, folders,
                            [this](const std::string& text) { warnings += text + '\n'; });
    }

    /// The actions of a tick, after two polls of a millisecond each.
    std::string tick() {
        for (int poll = 0; poll < 2; ++poll) {
            for (const WindowEvent& event : pads->poll(now += std::chrono::milliseconds{1})) {
                // A real pad may lie on the tester's desk.
                if (event.kind != WindowEvent::Kind::padPlugged ||
                    SDL_JoystickName(SDL_JoystickFromInstanceID(event.device)) ==
                        std::string{"Test pad"}) {
                    controls.handle(event);
                }
            }
        }
        return inputText(controls.take());
    }

    std::string tap(VirtualPad& pad, int button) {
        pad.set(button, true);
        std::string actions = tick();
        pad.set(button, false);
        BOOST_TEST(tick() == "");
        return actions;
    }

    std::string tiltX(VirtualPad& pad, float position) {
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, position);
        return tick();
    }

    [[nodiscard]] bool warns(const std::string& text) const {
        return warnings.find(text) != std::string::npos;
    }

    Scratch scratch;
    std::string warnings;
    std::unique_ptr<Gamepads> pads;
    Controls controls;
    std::chrono::steady_clock::time_point now;
};

BOOST_FIXTURE_TEST_SUITE(gamepads, PadRig)

BOOST_AUTO_TEST_CASE(each_button_does_what_the_manual_says) {
    controls.bind({{"dash", "PadX"}, {"grab", "PadY"}, {"fire", "PadRightTrigger"}});
    VirtualPad pad;
    pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    BOOST_TEST(tick() == "");
    const std::map<int, std::string> actions{{SDL_CONTROLLER_BUTTON_A, "+confirm +jump"},
                                             {SDL_CONTROLLER_BUTTON_B, "+cancel"},
                                             {SDL_CONTROLLER_BUTTON_X, "+dash"},
                                             {SDL_CONTROLLER_BUTTON_Y, "+grab"},
                                             {SDL_CONTROLLER_BUTTON_BACK, "+restart"},
                                             {SDL_CONTROLLER_BUTTON_START, "+pause"},
                                             {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "+rewind"},
                                             {SDL_CONTROLLER_BUTTON_DPAD_LEFT, "+left"},
                                             {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "+right"},
                                             {SDL_CONTROLLER_BUTTON_DPAD_UP, "+up"},
                                             {SDL_CONTROLLER_BUTTON_DPAD_DOWN, "+down"}};
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; ++button) {
        BOOST_TEST(tap(pad, button) == (actions.contains(button) ? actions.at(button) : ""));
    }
    pad.tilt(SDL_CONTROLLER_AXIS_RIGHTX, 1);
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, 1);
    pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    BOOST_TEST(tiltX(pad, -1) == "+down +fire +left");
}

BOOST_AUTO_TEST_CASE(every_layout_in_sdls_database_jumps_steers_and_restarts) {
    const std::set<std::string> layouts = layoutsThatSdlKnows();
    BOOST_TEST_MESSAGE(layouts.size() << " layouts of " << SDL_GameControllerNumMappings());
    BOOST_TEST(layouts.size() > 100U);
    for (const std::string& layout : layouts) {
        VirtualPad pad{0x1234, 0x5678, SDL_JOYSTICK_TYPE_UNKNOWN};
        pads->addMapping(pad.guid() + layout);
        BOOST_TEST(tick() == "", layout);
        for (const auto& [field, action] : {std::pair{",a:", "+confirm +jump"},
                                            {",back:", "+restart"},
                                            {",start:", "+pause"},
                                            {",dpleft:", "+left"},
                                            {",leftx:", "+right"}}) {
            // A button on a whole axis is down at the centre, which is where this one rests, and
            // a stick on a hat shares it with the D-pad.
            const char untestable = field == std::string{",leftx:"} ? 'h' : 'a';
            if (const std::string source = fieldOf(layout, field);
                !source.empty() && source[0] != untestable) {
                operate(pad, source, true);
                const std::string done = tick();
                BOOST_TEST(done == action, field << " does '" << done << "' on " << layout);
                operate(pad, source, false);
                BOOST_TEST(tick() == "", layout);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(pads_come_and_go_and_prompts_follow_the_one_in_use) {
    VirtualPad xbox;
    tick();
    BOOST_TEST(tiltX(xbox, 1) == "+right");
    {
        VirtualPad sony{0x054c, 0x0ce6};
        tick();
        BOOST_TEST(controls.prompt("jump") == "A");
        sony.set(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
        BOOST_TEST(tick() == "+rewind right");
        BOOST_TEST(controls.prompt("jump") == "✕");
    }
    BOOST_TEST(tick() == "right");
    BOOST_TEST(controls.label("PadA") == "A");
}

BOOST_AUTO_TEST_CASE(each_make_has_its_own_names_for_the_same_places) {
    using Make = std::tuple<Uint16, Uint16, std::string>;
    for (const auto& [vendor, product, names] :
         {Make{0x045e, 0x028e, "A LB Back Start "}, Make{0x045e, 0x0b12, "A LB View Menu "},
          Make{0x054c, 0x0268, "✕ L1 Select Start "}, Make{0x054c, 0x09cc, "✕ L1 Share Options "},
          Make{0x054c, 0x0ce6, "✕ L1 Create Options "}, Make{0x057e, 0x2009, "B L − + "},
          Make{0x28de, 0x1205, "A L1 View Menu "}}) {
        VirtualPad pad{vendor, product};
        tick();
        BOOST_TEST(tap(pad, SDL_CONTROLLER_BUTTON_A) == "+confirm +jump");
        std::string shown;
        for (const char* action : {"jump", "rewind", "restart", "pause"}) {
            shown += controls.prompt(action) + ' ';
        }
        BOOST_TEST(shown == names);
    }
}

BOOST_AUTO_TEST_CASE(a_joystick_that_is_no_pad_does_nothing_and_is_named_once_it_is_used) {
    VirtualPad wheel{0x1234, 0x5678, SDL_JOYSTICK_TYPE_WHEEL};
    tick();
    BOOST_TEST(tiltX(wheel, 1) == "");
    BOOST_TEST(!controls.currentPad());
    BOOST_TEST(warnings == "");
    BOOST_TEST(tap(wheel, 0) == "");
    BOOST_TEST(tap(wheel, 1) == "");
    BOOST_TEST((warns("'Test pad' is not a known gamepad") && warns(wheel.guid())), warnings);
    BOOST_TEST(std::ranges::count(warnings, '\n') == 1);
}

BOOST_AUTO_TEST_CASE(an_axis_that_rests_off_centre_steers_only_when_it_is_pushed) {
    for (const float rest : {0.35F, 0.6F, 1.F, -0.6F, -1.F}) {
        VirtualPad pad;
        BOOST_TEST(tiltX(pad, rest) == "");
        now += std::chrono::seconds{5};
        BOOST_TEST(tiltX(pad, rest * 0.97F) == "");
        BOOST_TEST(tiltX(pad, 0) == "");
        BOOST_TEST(tiltX(pad, rest > 0 ? -1 : 1) == (rest > 0 ? "+left" : "+right"));
        BOOST_TEST(tiltX(pad, rest) == "");
    }
    VirtualPad worn;
    tiltX(worn, 0.5F);
    BOOST_TEST(tiltX(worn, 1) == "+right");
    BOOST_TEST(tiltX(worn, 0.5F) == "");
}

BOOST_AUTO_TEST_CASE(what_is_held_while_plugging_in_counts_once_it_has_been_let_go) {
    VirtualPad pad;
    pad.set(SDL_CONTROLLER_BUTTON_BACK, true);
    BOOST_TEST(tiltX(pad, 1) == "");
    pad.set(SDL_CONTROLLER_BUTTON_BACK, false);
    BOOST_TEST(tiltX(pad, 0) == "");
    now += std::chrono::milliseconds{200};
    tick();
    BOOST_TEST(tap(pad, SDL_CONTROLLER_BUTTON_BACK) == "+restart");
    BOOST_TEST(tiltX(pad, 1) == "+right");
}

BOOST_AUTO_TEST_CASE(the_players_own_database_is_read_as_it_is_really_saved) {
    const std::string guid = VirtualPad{0x1234, 0x5678, SDL_JOYSTICK_TYPE_UNKNOWN}.guid();
    scratch.write("config/gamecontrollerdb.txt",
                  "\xef\xbb\xbf# Mine\r\n\r\n " + guid + ",Odd pad, a:b5, back:b0,dpleft:-a3 \r\n" +
                      guid + ",Elsewhere,a:b1,platform:Mac OS X,\r\n" + guid + ",No buttons\r\n" +
                      "0300,Short,a:b0\r\n");
    start();
    BOOST_TEST((warns("gamecontrollerdb.txt:5: the GUID must be followed") &&
                warns("gamecontrollerdb.txt:6: '0300' is not")),
               warnings);
    BOOST_TEST(std::ranges::count(warnings, '\n') == 2);
    VirtualPad pad{0x1234, 0x5678, SDL_JOYSTICK_TYPE_UNKNOWN};
    pad.tilt(3, -1); // the D-pad's axis is stuck
    BOOST_TEST(tick() == "");
    BOOST_TEST(tap(pad, 5) == "+confirm +jump");
    BOOST_TEST(tap(pad, 0) == "+restart");
    BOOST_TEST(tap(pad, 1) == "");
}

BOOST_AUTO_TEST_CASE(only_the_pad_that_is_asked_rumbles) {
    VirtualPad idle;
    VirtualPad held;
    tick();
    pads->rumble({held.number(), 0.5F, std::chrono::seconds{10}});
    pads->rumble({99, 1, std::chrono::seconds{10}});
    BOOST_TEST(held.motor == 0x7fff);
    BOOST_TEST(idle.motor == 0);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
