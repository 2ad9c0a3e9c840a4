#include "plugins/level_fixture.hpp"

#include <boost/test/unit_test.hpp>
#include <cmath>

namespace graft::host {
namespace {

/// The hero stands at x = 83, with its feet at y = 16.
constexpr std::string_view meadow = ".....P....X.........\n"
                                    "####################";

} // namespace

BOOST_FIXTURE_TEST_SUITE(player, LevelFixture, *boost::unit_test::tolerance(1e-4))

BOOST_AUTO_TEST_CASE(stands_idle_in_a_body_of_10_by_14) {
    build(".P.\n###");
    for (const int ticks : {1, 60}) {
        const Actor standing = hero(ticks);
        BOOST_TEST(standing.w == 10.0);
        BOOST_TEST(standing.h == 14.0);
        BOOST_TEST(standing.x == 19.0);
        BOOST_TEST(standing.bottom() == 16.0);
        BOOST_TEST(standing.state == "idle");
    }
}

BOOST_AUTO_TEST_CASE(approaches_110_at_900_and_stops_as_fast) {
    build(".....P......\n############");
    script = "0 right\n20\n30 left";
    BOOST_TEST(hero(1).vx == 15.0);
    BOOST_TEST(hero(7).vx == 105.0);
    BOOST_TEST(hero(8).vx == 110.0);
    BOOST_TEST(hero(20).vx == 110.0);
    BOOST_TEST(hero(21).vx == 95.0);
    BOOST_TEST(hero(28).vx == 0.0);
    BOOST_TEST(hero(40).vx == -110.0);
}

BOOST_AUTO_TEST_CASE(walks_only_above_10) {
    script = "0 right";
    build("H..\n###", R"(H = { type = "player.hero", runSpeed = 10 })");
    BOOST_TEST(hero(5).state == "idle");
    build("H..\n###", R"(H = { type = "player.hero", runSpeed = 10.5 })");
    BOOST_TEST(hero(5).state == "walk");
}

BOOST_AUTO_TEST_CASE(jumps_at_290_to_about_50_px_and_once_for_each_press) {
    build(".P.\n###");
    script = "0 jump";
    BOOST_TEST(hero(1).vy == -290 + pull);
    BOOST_TEST(hero(1).state == "jump");
    BOOST_TEST(hero(2).vy == -290 + 2 * pull);
    BOOST_TEST(16 - hero(21).bottom() == 50.1667);
    BOOST_TEST(hero(22).vy > 0.0);
    BOOST_TEST(hero(22).state == "jump");
    BOOST_TEST(hero(50).state == "idle");
}

BOOST_AUTO_TEST_CASE(letting_go_cuts_the_rise_to_100) {
    build(".P.\n###");
    script = "0 jump\n5";
    BOOST_TEST(hero(5).vy == -290 + 5 * pull);
    BOOST_TEST(hero(6).vy == -100 + pull);
    script = "0 jump\n18";
    BOOST_TEST(hero(19).vy == -290 + 19 * pull);
}

BOOST_AUTO_TEST_CASE(cannot_jump_again_in_the_air) {
    build(".P.\n###");
    script = "0 jump\n1\n2 jump";
    BOOST_TEST(hero(3).vy == -100 + 2 * pull);
}

BOOST_AUTO_TEST_CASE(falls_no_faster_than_400) {
    build("P" + std::string(30, '\n') + "#");
    BOOST_TEST(hero(29).vy == 29 * pull);
    BOOST_TEST(hero(31).vy == 400.0);
    BOOST_TEST(hero(60).vy == 400.0);
}

BOOST_AUTO_TEST_CASE(can_jump_for_six_ticks_past_a_ledge) {
    build("P.......\n##\n.\n.\n.\n.");
    script = "0 right";
    const int airborne = ticksUntil(30, [&](int ticks) { return !hero(ticks).onGround; });
    script = fmt::format("0 right\n{} right jump", airborne + 5);
    BOOST_TEST(hero(airborne + 6).vy == -290 + pull);
    script = fmt::format("0 right\n{} right jump", airborne + 6);
    BOOST_TEST(hero(airborne + 7).vy > 0.0);
}

BOOST_AUTO_TEST_CASE(keeps_an_early_jump_for_five_ticks) {
    build("P\n.\n.\n#");
    const int landed = ticksUntil(30, [&](int ticks) { return hero(ticks).onGround; });
    script = fmt::format("{} jump", landed - 5);
    BOOST_TEST(hero(landed + 1).vy == -290 + pull);
    script = fmt::format("{} jump", landed - 6);
    BOOST_TEST(hero(landed + 1).onGround);
}

BOOST_AUTO_TEST_CASE(slides_4_px_round_a_corner_and_keeps_its_arc) {
    // It moves a pixel in a tick, and 3 take it to the edge of the block.
    build("..#.\n....\n.H..\n####",
          R"(H = { type = "player.hero", runSpeed = 60, acceleration = 9000 })");
    script = "0 right\n7\n10 jump";
    BOOST_TEST(hero(10).x == 26.0);
    BOOST_TEST(hero(31).x == 22.0);
    BOOST_TEST(48 - hero(31).bottom() == 50.1667);
    script = "0 right\n8\n10 jump";
    BOOST_TEST(hero(15).x == 27.0);
    BOOST_TEST(hero(15).y == 16.0);
}

BOOST_AUTO_TEST_CASE(another_plugin_can_override_its_intent) {
    script = "0 right jump";
    build(meadow, R"(X = { type = "meddler.puppeteer", move = -1 })");
    BOOST_TEST(hero(10).vx == -110.0);
    BOOST_TEST(hero(10).onGround);
    script = "";
    build(meadow, R"(X = { type = "meddler.puppeteer", jump = true })");
    BOOST_TEST(hero(2).vy == -290 + 2 * pull);
}

BOOST_AUTO_TEST_CASE(another_plugin_can_modify_its_stats) {
    script = "0 right jump";
    build(meadow, R"(X = { type = "meddler.burden", stat = "runSpeed" })");
    BOOST_TEST(hero(10).vx == 55.0);
    build(meadow, R"(X = { type = "meddler.burden", stat = "acceleration" })");
    BOOST_TEST(hero(1).vx == 7.5);
    build(meadow, R"(X = { type = "meddler.burden", stat = "jumpSpeed" })");
    BOOST_TEST(hero(1).vy == -145 + pull);
}

BOOST_AUTO_TEST_CASE(falling_out_respawns_it_at_the_start) {
    build(".P..\n##..");
    script = "0 right\n20";
    const int died = ticksUntil(60, [&](int ticks) { return deaths(ticks) == 1; });
    BOOST_TEST(hero(died - 1).y > 32.0);
    BOOST_TEST(hero(died).x == 19.0);
    BOOST_TEST(hero(died).bottom() == 16.0);
}

BOOST_AUTO_TEST_CASE(respawns_at_the_last_checkpoint_and_at_once_if_it_is_told_to) {
    build("P.C.C..^.\n#########");
    script = "0 right respawnAtOnce";
    const int died = ticksUntil(80, [&](int ticks) { return deaths(ticks) > 0; });
    const Actor respawned = hero(died);
    BOOST_TEST(respawned.x == 67.0);
    BOOST_TEST(respawned.bottom() == 16.0);
    BOOST_TEST(respawned.vx == 0.0);
    BOOST_TEST(hero(died + 1).vx == 15.0);
    BOOST_TEST(actor("items.checkpoint", 1).state == "idle");
    BOOST_TEST(actor("items.checkpoint", died).state == "lit");
}

BOOST_AUTO_TEST_CASE(two_hazards_at_once_are_one_death) {
    build(".aPb.\n#####", R"(a = { type = "enemies.walker", heading = "right" }
                             b = { type = "enemies.walker", heading = "left" })");
    BOOST_TEST(deaths(15) == 1);
}

BOOST_AUTO_TEST_CASE(jumps_up_through_a_one_way_and_stands_on_it) {
    build("...\n===\n.P.\n###");
    script = "0 jump";
    BOOST_TEST(hero(60).bottom() == 16.0);
    BOOST_TEST(hero(60).onGround);
}

BOOST_AUTO_TEST_CASE(down_and_jump_drops_through_a_single_one_way) {
    build(".P.\n===\n===\n###");
    script = "0 down";
    BOOST_TEST(hero(40).bottom() == 16.0);
    script = "0 down jump";
    BOOST_TEST(hero(2).vy == 2 * pull);
    BOOST_TEST(hero(40).bottom() == 32.0);
}

BOOST_AUTO_TEST_CASE(down_and_jump_on_the_ground_is_a_jump) {
    build(".P.\n###");
    script = "0 down jump";
    BOOST_TEST(hero(1).vy == -290 + pull);
}

BOOST_AUTO_TEST_CASE(the_assist_spares_it_from_harm_but_not_from_a_pit) {
    build("P.^.w...\n######..");
    script = "0 right invincible";
    BOOST_TEST(hero(50).x > 80);
    BOOST_TEST(deaths(50) == 0);
    BOOST_TEST(deaths(90) == 1);
}

BOOST_AUTO_TEST_CASE(the_view_stays_on_a_death_for_a_tick_and_then_goes_back) {
    build("P" + std::string(29, '.') + "^\n" + std::string(60, '#'));
    script = "0 right\n275";
    const auto left = [&](int ticks) { return after(ticks).dump()["camera"]["x"].get<double>(); };
    const int died = ticksUntil(275, [&](int ticks) { return deaths(ticks) > 0; });
    BOOST_TEST(hero(died).x == 3.0);
    BOOST_TEST(left(died) > 250.0);
    BOOST_TEST(left(died + 45) == 0.0);
}

BOOST_AUTO_TEST_CASE(after_a_death_nothing_obeys_the_keys_for_24_ticks) {
    build(".P.^....\n########", "[flags]\n'powers.dash' = 1");
    script = "0 right";
    const int died = ticksUntil(30, [&](int ticks) { return deaths(ticks) > 0; });
    script += fmt::format("\n{} right dash jump", died + 5);
    BOOST_TEST(hero(died + 23).x == 19.0);
    BOOST_TEST(hero(died + 26).vx == 45.0);
    BOOST_TEST(hero(died + 26).onGround);
}

BOOST_AUTO_TEST_CASE(a_recording_from_1_0_still_respawns_at_once) {
    build(".P.^....\n########");
    script = "0 right respawnAtOnce";
    BOOST_TEST(after(60, {"--record", "run.graftrec"}).dump()["flags"]["deaths"] > 1);
    nlohmann::json recording = nlohmann::json::parse(readFile(scratch / "run.graftrec", mebibyte));
    for (nlohmann::json& step : recording["steps"]) {
        step["held"] = {{{"action", "right"}, {"player", 0}, {"pressed", false}}};
    }
    const auto statusOfReplay = [&] {
        scratch.write("run.graftrec", recording.dump());
        return graft({"replay", "run.graftrec", "--headless", "--plugins",
                      (fs::path{GRAFT_BUILD_DIR} / "tests/plugins/extra").string()})
            .status;
    };
    BOOST_TEST(statusOfReplay() != 0);
    recording.erase("uniqueKeys");
    BOOST_TEST(statusOfReplay() == 0);
}

BOOST_AUTO_TEST_CASE(retry_goes_back_to_the_checkpoint_and_keeps_the_coins) {
    build("P.C.o.......\n############");
    script = "0 right\n60 retry\n61";
    BOOST_TEST(hero(62).x == 35.0);
    BOOST_TEST(flag("coins", 62) == 1);
}

BOOST_AUTO_TEST_CASE(an_invincible_hero_can_jump_out_of_a_pit_of_thorns) {
    build(".\n.\n#P###\n#.#\n#.#\n#.#\n#.#\n#.#\n#.#\n#.#\n#^#\n###");
    script = "0 invincible\n60 invincible jump right\n120 invincible";
    BOOST_TEST(hero(60).bottom() == 176.0);
    BOOST_TEST(hero(150).bottom() == 32.0);
    BOOST_TEST(deaths(150) == 0);
}

BOOST_AUTO_TEST_CASE(the_view_leads_and_peeks_but_keeps_the_hero_in_it) {
    const auto viewAfter = [&](const std::string& before, const char* keys) {
        const std::string sky(20, '\n');
        build(sky + before + "P\n" + std::string(80, '#') + sky);
        script = fmt::format("0 {}", keys);
        const nlohmann::json camera = after(120).dump().at("camera");
        const Actor body = hero(120);
        return std::pair{std::round(body.x) + 5 - camera.at("x").get<double>(),
                         body.y + 7 - camera.at("y").get<double>()};
    };
    const std::string far(30, '.');
    BOOST_TEST(viewAfter(".", "").first == 24.0);
    BOOST_TEST(viewAfter(far, "").first == 128.0);
    BOOST_TEST(viewAfter(far, "right").first == 128.0);
    BOOST_TEST(viewAfter(far, "left").first == 192.0);
    BOOST_TEST(viewAfter(far, "").second == 106.0);
    BOOST_TEST(viewAfter(far, "down").second == 42.0);
    BOOST_TEST(viewAfter(far, "up").second == 166.0);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
