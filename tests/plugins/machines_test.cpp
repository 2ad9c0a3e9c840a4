#include "plugins/level_fixture.hpp"

#include <boost/test/unit_test.hpp>

#include <cmath>

namespace graft::host {
namespace {

/// The legend's entry for an `M`.
std::string platformWith(std::string_view properties) {
    return fmt::format("M = {{ type = 'machines.platform', {} }}", properties);
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(machines, LevelFixture, *boost::unit_test::tolerance(1e-4))

BOOST_AUTO_TEST_CASE(a_spring_throws_players_enemies_and_movable_things) {
    for (const std::string type : {"player.hero", "enemies.hopper", "meddler.pebble"}) {
        BOOST_TEST_CONTEXT(type) {
            build("X\ns\n#", "s = 'machines.spring'\nX = '" + type + "'");
            // Each falls the 8 px to it in just over 8 ticks.
            BOOST_TEST(actor(type, 9).vy == -420.0);
            BOOST_TEST(actor(type, 19).vy == -420 + 10 * pull);
        }
    }
    BOOST_TEST(actor("machines.spring", 10).state == "sprung");
    BOOST_TEST(actor("machines.spring", 30).state == "idle");
}

BOOST_AUTO_TEST_CASE(neither_letting_go_nor_a_late_jump_spoils_a_throw) {
    build("PX\n##", "X = { type = 'meddler.poker', tick = 3, impulse = [0, -400] }");
    for (const char* keys : {"0 jump\n5", "5 jump\n6"}) {
        script = keys;
        BOOST_TEST(hero(13).vy == -400 + 10 * pull);
    }
}

BOOST_AUTO_TEST_CASE(a_sideways_throw_outlasts_the_steering) {
    build("PX......\n########", "X = { type = 'meddler.poker', tick = 0, impulse = [200, 0] }");
    script = "0 left";
    // Its 15 px/s a tick comes back over 18 ticks.
    BOOST_TEST(hero(8).vx == 200 - 15.0 * 36 / 18);
    BOOST_TEST(hero(40).vx == -110.0);
}

BOOST_AUTO_TEST_CASE(a_bumper_throws_away_from_its_middle) {
    const std::string legend = "b = 'machines.bumper'\np = 'meddler.pebble'";
    build("p\nb\n#", legend);
    BOOST_TEST(actor("meddler.pebble", 1).vy == -260.0);
    build(".....Pb\n#######", legend);
    script = "0 right";
    BOOST_TEST(hero(5).vx == -260.0, boost::test_tools::tolerance(0.01));
    BOOST_TEST(actor("machines.bumper", 5).state == "hit");
    build("......bw........\n################", legend);
    BOOST_TEST(actor("enemies.walker", 12).vx > 150);
    BOOST_TEST(actor("enemies.walker", 90).vx == -30.0);
}

BOOST_AUTO_TEST_CASE(a_platform_goes_back_along_its_path_or_loops) {
    const auto place = [&](int ticks) {
        const Actor platform = actor("machines.platform", ticks);
        return std::vector{platform.x, platform.y};
    };
    const auto lay = [&](const char* more) {
        build(
            "M.....\n.\n.",
            fmt::format(
                "M = {{ type = 'machines.platform', speed = 60, path = [[30, 0], [30, 40]], {} }}",
                more));
    };
    using boost::test_tools::per_element;
    lay("pause = 0");
    BOOST_TEST(place(50) == (std::vector{30.0, 20.0}), per_element());
    BOOST_TEST(place(95) == (std::vector{30.0, 15.0}), per_element());
    BOOST_TEST(place(150) == (std::vector{10.0, 0.0}), per_element());
    lay("pause = 0, loop = true");
    BOOST_TEST(place(95) == (std::vector{15.0, 20.0}), per_element());
    lay("pause = 1");
    BOOST_TEST(place(89) == (std::vector{30.0, 0.0}), per_element());
    BOOST_TEST(place(99) == (std::vector{30.0, 10.0}), per_element());
}

BOOST_AUTO_TEST_CASE(a_platform_carries_its_rider_every_way) {
    for (const auto& [x, y] :
         {std::pair{48, 0}, {-48, 0}, {0, 48}, {0, -48}, {30, 40}, {-30, -40}}) {
        BOOST_TEST_CONTEXT(x << ", " << y) {
            build("..........\n.\n.\n....P\n....M\n.\n.\n.\n.",
                  fmt::format("M = {{ type = 'machines.platform', path = [[{}, {}]] }}", x, y));
            const Actor rider = hero(80);
            BOOST_TEST(rider.x == 67.0 + x);
            BOOST_TEST(rider.bottom() == 64.0 + y);
            BOOST_TEST(rider.state == "idle");
        }
    }
}

BOOST_AUTO_TEST_CASE(a_platform_lends_its_speed_to_a_jump) {
    build("P.........\nM", platformWith("path = [[120, 0]], speed = 60"));
    script = "10 jump";
    BOOST_TEST(hero(30).vx == 60.0);
    BOOST_TEST(std::abs(hero(80).x - (3 + 80)) <= 1.0);
    BOOST_TEST(hero(80).state == "idle");
    build("P.\nM", platformWith("path = [[0, -120]], speed = 60"));
    BOOST_TEST(hero(11).vy == -350 + pull);
}

BOOST_AUTO_TEST_CASE(a_platform_pushes_and_then_crushes) {
    build("M..P.#\n######", platformWith("path = [[48, 0]], speed = 60"));
    BOOST_TEST(hero(30).x == 62.0);
    BOOST_TEST(deaths(38) == 0);
    BOOST_TEST(deaths(39) == 1);
    BOOST_TEST(actor("machines.platform", 39).x == 0.0);
}

BOOST_AUTO_TEST_CASE(down_and_jump_drops_only_through_a_one_way_platform) {
    script = "5 down jump";
    build("P.\nM\n.\n#", platformWith("path = []"));
    BOOST_TEST(hero(6).vy == -290 + pull);
    build("P.\nM\n.\n#", platformWith("path = [], 'solid.sides' = 4"));
    BOOST_TEST(hero(40).bottom() == 48.0);
}

BOOST_AUTO_TEST_CASE(a_walker_keeps_to_a_platform) {
    build("..w..\n.M\n.", platformWith("path = [[16, 0]], speed = 10"));
    const Actor walker = actor("enemies.walker", 600);
    BOOST_TEST(walker.bottom() == 16.0);
    BOOST_TEST(std::abs(walker.vx) == 30.0);
}

BOOST_AUTO_TEST_CASE(nothing_throws_a_block) {
    build("BX\n.", "B = 'machines.breakable'\nX = { type = 'meddler.poker', target = "
                   "'machines.breakable', impulse = [0, 90] }");
    BOOST_TEST(actor("machines.breakable", 10).y == 0.0);
}

BOOST_AUTO_TEST_CASE(a_falling_block_waits_for_a_player_and_takes_it_down) {
    build("w\nF\n.\n.\n#", "F = 'machines.falling'");
    BOOST_TEST(actor("machines.falling", 60).state == "idle");
    build("P\nF\n.\nw\n#", "F = 'machines.falling'");
    BOOST_TEST(actor("machines.falling", 25).y == 16.0);
    BOOST_TEST(actor("machines.falling", 26).y == 16 + 500.0 / 3600);
    BOOST_TEST(hero(40).bottom() == actor("machines.falling", 40).y);
    BOOST_TEST(hero(90).bottom() == 48.0);
    BOOST_TEST(actor("machines.falling", 90).state == "landed");
    BOOST_TEST(after(90).all("enemies.walker").empty());
}

BOOST_AUTO_TEST_CASE(a_fallen_block_is_back_under_a_hero_who_respawns) {
    build("P\nF", "F = 'machines.falling'");
    const int died = ticksUntil(64, [&](int ticks) { return deaths(ticks) > 0; });
    BOOST_TEST(actor("machines.falling", died).y == 16.0);
    script = fmt::format("{} jump respawnAtOnce", died - 1);
    BOOST_TEST(hero(died).vy == -290 + pull);
}

BOOST_AUTO_TEST_CASE(a_crusher_slams_rests_and_rises) {
    build("X\n.\n.\n#", "X = 'machines.crusher'");
    BOOST_TEST(actor("machines.crusher", 60).y == 0.0);
    BOOST_TEST(actor("machines.crusher", 65).y == 20.0);
    BOOST_TEST(actor("machines.crusher", 98).y == 32.0);
    BOOST_TEST(actor("machines.crusher", 128).y == 12.0);
    BOOST_TEST(actor("machines.crusher", 150).state == "idle");
    build("X\n.\n.\n#", "X = { type = 'machines.crusher', reach = 10 }");
    BOOST_TEST(actor("machines.crusher", 80).y == 10.0);
}

BOOST_AUTO_TEST_CASE(a_crusher_kills_under_it_and_may_wait_to_see_a_player) {
    const std::string legend = "X = { type = 'machines.crusher', sight = 8 }";
    build("X..\n.\nP\n###", legend);
    BOOST_TEST(deaths(64) == 0);
    BOOST_TEST(deaths(65) == 1);
    build("X..\n.\n..P\n###", legend);
    BOOST_TEST(actor("machines.crusher", 70).state == "idle");
}

BOOST_AUTO_TEST_CASE(a_crumbling_block_drops_its_rider_and_grows_back) {
    build("P\nc\n.\n#", "c = 'machines.crumbling'");
    BOOST_TEST(hero(30).bottom() == 16.0);
    BOOST_TEST(!hero(31).onGround);
    BOOST_TEST(actor("machines.crumbling", 180).state == "gone");
    BOOST_TEST(actor("machines.crumbling", 181).state == "idle");
    script = "190 jump";
    BOOST_TEST(hero(191).y == 32.0);
}

BOOST_AUTO_TEST_CASE(a_crumbling_block_never_grows_round_a_body_but_is_back_for_a_new_life) {
    build("P\nc\n#", "c = 'machines.crumbling'");
    BOOST_TEST(actor("machines.crumbling", 300).state == "gone");
    build("P\nc", "c = { type = 'machines.crumbling', regrow = 0 }");
    BOOST_TEST(deaths(60) == 1);
    BOOST_TEST(hero(60).bottom() == 16.0);
}

BOOST_AUTO_TEST_CASE(a_breakable_block_gives_way_to_a_head_but_not_to_feet) {
    for (const char* legend : {"B = 'machines.breakable'",
                               "B = { type = 'machines.breakable', disguise = 'tiles.solid' }"}) {
        BOOST_TEST_CONTEXT(legend) {
            script = "0 jump\n39\n40 jump";
            build("B\n.\nP\n#", legend);
            BOOST_TEST(hero(5).y == 16.0);
            BOOST_TEST(actor("machines.breakable", 6).state == "gone");
            BOOST_TEST(hero(61).bottom() == 48 - 50.16667);
            build("P\nB\n#", legend);
            BOOST_TEST(actor("machines.breakable", 120).state == "idle");
        }
    }
}

BOOST_AUTO_TEST_CASE(a_breakable_block_gives_way_to_hurt_and_is_back_for_a_new_life) {
    build("PX\nB", "B = { type = 'machines.breakable', disguise = 'tiles.solid' }\nX = { type = "
                   "'meddler.poker', target = 'machines.breakable', tick = 5 }");
    BOOST_TEST(actor("machines.breakable", 6).state == "gone");
    BOOST_TEST(deaths(120) == 1);
    BOOST_TEST(hero(120).bottom() == 16.0);
}

BOOST_AUTO_TEST_CASE(the_level_that_shows_them_all_is_finished_without_a_death) {
    const fs::path folder = fs::path{GRAFT_SOURCE_DIR} / "tests/plugins";
    const Outcome outcome =
        graft({"play", (folder / "levels/machines.toml").string(), "--headless", "--input",
               (folder / "solutions/machines.txt").string(), "--dump", "-"});
    BOOST_TEST(outcome.errors == "");
    BOOST_TEST(outcome.dump()["finished"] == true);
    BOOST_TEST(outcome.dump()["flags"].value("deaths", 0) == 0);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
