#include "app/app_fixture.hpp"
#include "support/eventually.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

struct Playing : AppFixture {
    Playing() {
        choose({"Enter"});
        frames(9);
    }

    void loseHero() {
        fs::remove(*files / libraryFile("shipped/player"));
        BOOST_TEST_REQUIRE(eventually([&] {
            frames(1);
            return states() == "play pause";
        }));
    }
};

BOOST_FIXTURE_TEST_SUITE(game_manager, Playing)

BOOST_FIXTURE_TEST_CASE(a_change_of_state_takes_effect_between_frames, AppFixture) {
    choose({"Down", "Down"});
    tap("Enter");
    frames(1);
    BOOST_TEST(states() == "title");
    manager.beginFrame();
    BOOST_TEST(states() == "title options");
    manager.uninitialise();
    BOOST_TEST(states().empty());
}

BOOST_AUTO_TEST_CASE(the_world_runs_at_the_same_speed_at_any_frame_rate) {
    BOOST_TEST(tick() == 10U);
    frames(30, Seconds{1.0 / 30});
    BOOST_TEST(tick() == 70U);
    frames(240, Seconds{1.0 / 240});
    BOOST_TEST(tick() == 130U);
}

BOOST_AUTO_TEST_CASE(pause_sits_on_top_of_play_and_stops_the_world) {
    choose({"Escape"});
    frames(30);
    BOOST_TEST(states() == "play pause");
    BOOST_TEST(tick() == 10U);
    BOOST_TEST(std::ranges::count(window.shown.quads, colors::cherry, &Quad::color) > 0);
    choose({"Escape"});
    BOOST_TEST(states() == "play");
    BOOST_TEST(tick() == 11U);
}

BOOST_AUTO_TEST_CASE(the_key_that_resumes_is_no_jump) {
    const float standingAt = hero().position.y;
    choose({"Escape", "Space"});
    frames(2);
    BOOST_TEST(states() == "play");
    BOOST_TEST(hero().position.y == standingAt);
}

BOOST_AUTO_TEST_CASE(menu_keys_within_one_frame_all_count) {
    choose({"Escape", "Up", "Up", "Enter"});
    BOOST_TEST(states() == "title");
    choose({"Up", "Enter"});
    BOOST_TEST(context.navigator.wantsToQuit());
}

BOOST_AUTO_TEST_CASE(a_tap_during_a_busy_world_is_not_lost) {
    const float standingAt = hero().position.y;
    holdWorld();
    tap("Space");
    frames(3);
    BOOST_TEST(tick() == 10U);
    releaseWorld();
    frames(1);
    BOOST_TEST(hero().position.y < standingAt);
}

BOOST_AUTO_TEST_CASE(a_slow_world_is_not_asked_to_catch_up) {
    holdWorld();
    frames(18);
    releaseWorld();
    frames(1);
    BOOST_TEST(tick() == 11U);
}

BOOST_AUTO_TEST_CASE(menus_answer_while_the_world_is_busy) {
    holdWorld();
    choose({"Escape"});
    BOOST_TEST(states() == "play pause");
    choose({"Up", "Enter"});
    BOOST_TEST(context.navigator.wantsToQuit());
}

BOOST_AUTO_TEST_CASE(losing_the_focus_releases_the_keys) {
    context.settings.change([](Settings& now) { now.pausesOnFocusLoss = false; });
    press("Right");
    frames(15);
    BOOST_TEST(hero().velocity.x == 110);
    window.events.push_back({Kind::focusLost});
    frames(15);
    BOOST_TEST(hero().velocity.x == 0);
}

BOOST_AUTO_TEST_CASE(closing_the_window_ends_a_run_that_has_ticks_left) {
    context.launch.tickLimit = 1000;
    window.events.push_back({Kind::closed});
    frames(1);
    BOOST_TEST(context.navigator.wantsToQuit());
}

BOOST_FIXTURE_TEST_CASE(the_screen_stays_on_in_play_and_for_a_minute_after_a_pad_is_used,
                        AppFixture) {
    frames(1);
    BOOST_TEST(!window.isKeptAwake);
    choose({"Enter"});
    frames(2, Seconds{100});
    BOOST_TEST(window.isKeptAwake);
    window.events.push_back({Kind::keyPressed, "PadStart", 0});
    frames(2);
    BOOST_TEST_REQUIRE(states() == "play pause");
    frames(1, Seconds{50});
    BOOST_TEST(window.isKeptAwake);
    window.events.push_back({Kind::axisMoved, "StickX", 0, 0.1F}); // a worn stick is not a player
    frames(1, Seconds{20});
    BOOST_TEST(!window.isKeptAwake);
}

BOOST_AUTO_TEST_CASE(a_shake_rumbles_the_pad_in_use_unless_that_is_turned_off) {
    const auto shakeWith = [&](const std::string& key, int device) {
        window.events.push_back({Kind::keyPressed, key, device});
        window.events.push_back({Kind::keyReleased, key, device});
        frames(1);
        context.transitions.playLevel(
            [](const LevelLoader& levels) { return levels.open("thorns"); });
        arrive();
        window.rumbles.clear();
        bool hasShaken = false;
        for (int frame = 0; frame < 40; ++frame) {
            frames(1);
            hasShaken = hasShaken || context.presentation.view().frame->shake.y != 0;
        }
        BOOST_TEST_REQUIRE(hasShaken);
    };
    files->write("levels/thorns.toml", R"(map = '''
.P.
...
^^^
###
'''
legend = { "#" = "tiles.solid", "^" = "tiles.spikes", P = "player.hero" })");
    shakeWith("PadY", 2);
    BOOST_TEST_REQUIRE(!window.rumbles.empty());
    BOOST_TEST(window.rumbles.front().pad == 2);
    BOOST_TEST(window.rumbles.front().strength == 0.6F); // 3 pixels
    shakeWith("C", WindowEvent::keyboard);
    BOOST_TEST(window.rumbles.empty());
    context.settings.change([](Settings& now) { now.rumbles = false; });
    shakeWith("PadY", 2);
    BOOST_TEST(window.rumbles.empty());
}

BOOST_AUTO_TEST_CASE(losing_the_focus_or_a_pad_pauses) {
    for (const Kind kind : {Kind::focusLost, Kind::padUnplugged}) {
        window.events.push_back({kind});
        frames(2);
        BOOST_TEST(states() == "play pause");
        choose({"Escape"});
        BOOST_TEST(states() == "play");
    }
}

BOOST_AUTO_TEST_CASE(a_freeze_holds_the_world_and_loses_no_press) {
    const float standingAt = hero().position.y;
    context.presentation.freezeFor(6 * FixedStep::tickLength);
    tap("Space");
    frames(5);
    BOOST_TEST(tick() == 10U);
    frames(2);
    BOOST_TEST(tick() == 11U);
    BOOST_TEST(hero().position.y < standingAt);
}

BOOST_AUTO_TEST_CASE(a_standing_notice_stays_until_it_is_taken_down) {
    pinned.set("the build failed");
    frames(3, Seconds{20});
    BOOST_TEST(manager.noticeList().shows("the build failed"));
    pinned.set("");
    frames(1);
    BOOST_TEST(!manager.noticeList().shows("the build failed"));
}

BOOST_AUTO_TEST_CASE(q_rewinds_and_holding_r_restarts) {
    tap("Q");
    frames(1);
    BOOST_TEST(tick() == 10 - Session::rewindSpeed);
    tap("R");
    frames(1);
    BOOST_TEST(tick() == 11 - Session::rewindSpeed);
    holdRestart();
    BOOST_TEST(tick() == 0U);
}

BOOST_AUTO_TEST_CASE(closing_the_window_quits) {
    BOOST_TEST(!context.navigator.wantsToQuit());
    window.events.push_back({Kind::closed});
    frames(1);
    BOOST_TEST(context.navigator.wantsToQuit());
}

BOOST_AUTO_TEST_CASE(the_goal_leads_to_the_next_level) {
    runRight();
    choose({"Space"}); // a last jump, which must not choose
    BOOST_TEST(states() == "finished");
    frames(30);
    choose({"Enter"});
    BOOST_TEST(states() == "play");
    BOOST_TEST(levelName() == "Second");
}

BOOST_AUTO_TEST_CASE(a_lost_essential_plugin_pauses_until_it_is_back) {
    loseHero();
    BOOST_TEST(sessionThread.view()->lostEssential == "player");
    const std::uint64_t lostAt = tick();
    choose({"Space", "Escape"});
    frames(30);
    BOOST_TEST(states() == "play pause");
    files->putPlugin("shipped/player");
    BOOST_TEST_REQUIRE(eventually([&] { return sessionThread.view()->lostEssential.empty(); }));
    choose({"Enter"});
    BOOST_TEST(states() == "play");
    BOOST_TEST(tick() == lostAt + 1);
    BOOST_TEST(!hero().isPlaceholder);
}

BOOST_AUTO_TEST_CASE(a_lost_world_leads_to_the_shipped_plugins_only) {
    BOOST_TEST(loadedPlugins() == 4U);
    loseWorld();
    frames(30);
    BOOST_TEST(states() == "failure");
    BOOST_TEST(!sessionThread.view()->level);
    choose({"Enter"});
    BOOST_TEST(states() == "title");
    choose({"Enter"});
    BOOST_TEST(states() == "play");
    BOOST_TEST(tick() == 1U);
    BOOST_TEST(loadedPlugins() == 3U);
}

BOOST_AUTO_TEST_CASE(a_lost_world_fails_a_run_that_nobody_watches) {
    context.launch.tickLimit = 100;
    loseWorld();
    BOOST_CHECK_THROW(frames(1), Error);
}

BOOST_AUTO_TEST_CASE(a_tick_limit_is_exact_even_when_catching_up) {
    context.launch.tickLimit = sessionThread.view()->updates + 3;
    frames(2, Seconds{0.2});
    BOOST_TEST(tick() == 13U);
    BOOST_TEST(context.navigator.wantsToQuit());
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
