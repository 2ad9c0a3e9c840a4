// Speech, questions and list menus, as far as the frame.
#include "rig.hpp"

#include <graft/dialog.hpp>

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

struct Talker final : Gameobject {
    static inline std::function<void(Name)> onChoice;
    static inline std::string heard;

    static void describe(Type<Talker>& type) { type.on<&Talker::onChosen>(); }
    // NOLINTNEXTLINE(readability-convert-member-functions-to-static): a handler is a member
    void onChosen(const Chosen& chosen) const {
        heard += std::string{chosen.choice.text} + ' ';
        if (onChoice) {
            onChoice(chosen.choice);
        }
    }
};

struct DialogRig : Rig {
    DialogRig() {
        Talker::onChoice = nullptr;
        Talker::heard.clear();
        load<Talker>("folk", "talker");
        start(levelOf("tb|.|.", {{'t', "folk.talker"}}));
    }

    void press(const char* action) { run(1, {{action, 0, true}}); }
    /// Waits until all of the text is there.
    void read() { run(static_cast<int>(view().typingTicks)); }
    [[nodiscard]] DialogView view() const { return frame().dialog.value_or(DialogView{}); }

    graft::Dialog dialog;
};

BOOST_FIXTURE_TEST_SUITE(dialogs, DialogRig)

BOOST_AUTO_TEST_CASE(one_press_completes_a_line_and_the_next_goes_on) {
    as(1, [&] {
        dialog.say("Ada", "Hello there");
        dialog.say("Ada", "Bye");
    });
    press("confirm");
    BOOST_TEST(view().page.text == "Hello there");
    BOOST_TEST(view().age == view().typingTicks);
    press("jump");
    BOOST_TEST(view().page.text == "Bye");
    read();
    press("confirm");
    BOOST_TEST(!frame().dialog);
    BOOST_TEST(world->levelTime() == 0U);
    BOOST_TEST(object<Ball>(2).velocity.y == 0);
}

BOOST_AUTO_TEST_CASE(a_dialog_that_does_not_pause_still_takes_the_controls) {
    start(levelOf("t1b|.|.", {{'t', "folk.talker"}}));
    as(1, [] { graft::Dialog{{.pauses = false}}.say("", "Run!"); });
    Puppet::script = [](Puppet& /*puppet*/, const std::string& event) {
        BOOST_TEST((event != "update" || !game().input().isHeld("right")));
    };
    press("right");
    BOOST_TEST(object<Ball>(3).velocity.y > 0);
}

BOOST_AUTO_TEST_CASE(what_an_answer_adds_comes_before_what_was_waiting) {
    as(1, [&] {
        dialog.ask("Ada", "Tea?", {{"yes", "Yes"}, {"no", "No"}});
        dialog.say("Ada", "Anyway");
    });
    Talker::onChoice = [&](Name) { dialog.say("Ada", "Pity"); };
    read();
    press("cancel"); // no answer is named that
    press("down");
    press("confirm");
    BOOST_TEST(Talker::heard == "no ");
    BOOST_TEST(view().page.text == "Pity");
}

BOOST_AUTO_TEST_CASE(skipping_sends_the_cues_and_stops_at_a_question) {
    as(1, [&] {
        dialog.say("", "One");
        dialog.then("bell");
        dialog.say("", "Two");
        dialog.ask("", "Well?", {{"yes", "Yes"}});
    });
    press("cancel");
    BOOST_TEST(Talker::heard == "bell ");
    BOOST_TEST(view().page.text == "Well?");
}

BOOST_AUTO_TEST_CASE(a_menu_refuses_a_disabled_row_and_keeps_its_place_when_it_opens_again) {
    const auto open = [&] {
        dialog.menu("Shop", {{"gold", "Gold", "9", false}, {"oil", "Oil"}, {"map", "Map"}});
    };
    as(1, open);
    Talker::onChoice = [&](Name choice) { choice == "cancel" ? void() : open(); };
    BOOST_TEST(view().selected == 1U);
    press("up");
    press("confirm");
    press("up");
    press("confirm");
    BOOST_TEST(view().selected == 2U);
    press("cancel");
    BOOST_TEST(Talker::heard == "map cancel ");
    BOOST_TEST(!frame().dialog);
}

BOOST_AUTO_TEST_CASE(a_dialog_is_restored_unless_its_plugin_is_absent) {
    as(1, [&] { dialog.ask("Ada", "Tea?", {{"yes", "Yes"}, {"no", "No"}}); });
    read();
    press("down");
    const std::string open = snapshot();
    resume(level, open);
    BOOST_TEST(view().selected == 1U);
    BOOST_TEST(snapshot() == open);
    world.reset();
    Rig without;
    without.resume(level, open);
    BOOST_TEST(!without.frame().dialog);
}

BOOST_AUTO_TEST_CASE(a_dialog_that_could_never_end_is_a_fault) {
    const auto causeOf = [&](const std::function<void()>& code) {
        start(level);
        return failureOf([&] { as(1, code); });
    };
    BOOST_TEST(causeOf([&] {
                   dialog.ask("", "?", {{"no", "No", "", false}});
               }).find("every answer is disabled") != std::string::npos);
    const auto flood = [&] {
        for (int i = 0; i < 300; ++i) {
            dialog.say("", "Again");
        }
    };
    BOOST_TEST(causeOf(flood).find("more than 256 steps") != std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
