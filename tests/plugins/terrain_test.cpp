#include "plugins/level_fixture.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>

namespace graft::host {
namespace {

constexpr std::string_view slopeLegend = R"(
"/" = "terrain.slope"
'\' = { type = "terrain.slope", left = 1, right = 0 }
a = { type = "terrain.slope", left = 0, right = 0.5 }
b = { type = "terrain.slope", left = 0.5, right = 1 }
c = { type = "terrain.slope", left = 1, right = 0.5 }
d = { type = "terrain.slope", left = 0.5, right = 0 }
)";

constexpr std::string_view ladderLegend = R"(
H = "terrain.ladder"
T = { type = "terrain.ladder", top = true }
)";

/// How far the hero has run from a standstill, after at least 8 ticks.
double runIn(int ticks) {
    return (15.0 * 28 + 110 * (ticks - 7)) / 60;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(terrain, LevelFixture, *boost::unit_test::tolerance(1e-4))

BOOST_AUTO_TEST_CASE(the_hero_keeps_its_pace_and_its_footing_over_a_steep_hill) {
    const auto hillAt = [](double x) { return std::clamp(std::min(x - 16, 96 - x), 0.0, 32.0); };
    for (const bool goesRight : {true, false}) {
        build(goesRight ? "../#\\..\nP/###\\.\n#######" : "../#\\..\n./###\\P\n#######",
              slopeLegend);
        script = goesRight ? "0 right" : "0 left";
        for (const int ticks : {10, 18, 30, 42, 50}) {
            BOOST_TEST_CONTEXT(script << " for " << ticks) {
                const Actor runner = hero(ticks);
                BOOST_TEST(runner.x == (goesRight ? 3 + runIn(ticks) : 99 - runIn(ticks)));
                BOOST_TEST(runner.bottom() ==
                           32 - std::max(hillAt(runner.x), hillAt(runner.x + 10)));
                BOOST_TEST(runner.onGround);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_gentle_slope_rises_by_half) {
    build("Pab#cd..\n########", slopeLegend);
    script = "0 right";
    BOOST_TEST(hero(18).bottom() == 16 - (13 + runIn(18) - 16) / 2);
    BOOST_TEST(hero(46).bottom() == (3 + runIn(46) - 64) / 2);
    BOOST_TEST(hero(46).onGround);
}

BOOST_AUTO_TEST_CASE(a_slope_is_solid_at_its_tall_side_and_below) {
    build("P.\\.\n####", slopeLegend);
    script = "0 right";
    BOOST_TEST(hero(40).x == 22.0);
    build("/\n.\nP\n#", slopeLegend);
    script = "0 jump";
    BOOST_TEST(hero(5).y == 16.0);
}

BOOST_AUTO_TEST_CASE(the_hero_stands_still_on_a_slope_and_jumps_from_it) {
    build("P\n/\n#", slopeLegend);
    script = "40 down jump";
    BOOST_TEST(hero(40).x == 3.0);
    BOOST_TEST(hero(40).bottom() == 19.0);
    BOOST_TEST(hero(41).vy == -290 + pull);
}

BOOST_AUTO_TEST_CASE(a_walker_crosses_a_hill_and_turns_at_the_ledge_beyond) {
    build("...../\\..\n..ab###\\w\n.########", slopeLegend);
    const Actor beyond = actor("enemies.walker", 220);
    BOOST_TEST(beyond.x == 130.0 - 110);
    BOOST_TEST(beyond.bottom() == 32.0);
    BOOST_TEST(actor("enemies.walker", 240).vx == 30.0);
}

BOOST_AUTO_TEST_CASE(ice_slows_starting_and_stopping_but_not_steering_in_the_air) {
    build("P.......\nIIIIIIII", "I = { type = 'terrain.ice', grip = 0.2 }");
    script = "1 right\n21";
    BOOST_TEST(hero(21).vx == 20 * 3.0);
    BOOST_TEST(hero(31).vx == 10 * 3.0);
    script = "0 jump\n1 jump right";
    BOOST_TEST(hero(5).vx == 4 * 15.0);
}

BOOST_AUTO_TEST_CASE(a_conveyor_moves_what_stands_on_it_and_speeds_a_jump) {
    build("P.......\n>>>>>>>>", "'>' = 'terrain.conveyor'");
    script = "41 jump";
    BOOST_TEST(hero(41).x == 3.0 + 30);
    BOOST_TEST(hero(41).state == "idle");
    BOOST_TEST(hero(60).vx == 45.0);
    build("...p\n<<<<", "'<' = { type = 'terrain.conveyor', speed = -30 }\np = 'meddler.pebble'");
    BOOST_TEST(actor("meddler.pebble", 61).x == 48.0 - 30);
}

BOOST_AUTO_TEST_CASE(a_ladder_is_climbed_hung_from_stood_on_and_descended) {
    build("..\n.T\n.H\nPH\n##", ladderLegend);
    script = "0 right\n20 up\n40\n60 up\n120 down";
    BOOST_TEST(hero(40).bottom() == 44.0);
    BOOST_TEST(hero(60).bottom() == 44.0);
    BOOST_TEST(hero(120).bottom() == 16.0);
    BOOST_TEST(hero(120).onGround);
    BOOST_TEST(hero(140).bottom() == 36.0);
    BOOST_TEST(hero(200).bottom() == 64.0);
    BOOST_TEST(after(200).dump()["singletons"]["terrain.climbing"]["climber"] ==
               after(1).dump()["singletons"]["terrain.climbing"]["climber"]);
}

BOOST_AUTO_TEST_CASE(a_climber_falls_again_after_a_jump_or_a_step_aside) {
    build(".T\n.H\n.H\nPH\n##", ladderLegend);
    script = "0 right\n20 up\n40 jump";
    BOOST_TEST(hero(45).vy == -220 + 5 * pull);
    script = "0 right\n20 up\n40 left";
    BOOST_TEST(hero(45).vx == -55.0);
    BOOST_TEST(hero(90).bottom() == 64.0);
}

BOOST_AUTO_TEST_CASE(a_wicket_lets_the_hero_through_one_way) {
    build("P.)..\n#####", "')' = 'terrain.wicket'");
    script = "0 right\n60 left";
    BOOST_TEST(hero(60).x == 70.0);
    BOOST_TEST(hero(120).x == 48.0);
    build("P.(..\n#####", "'(' = { type = 'terrain.wicket', passes = 'left' }");
    BOOST_TEST(hero(60).x == 22.0);
}

BOOST_AUTO_TEST_CASE(wind_blows_the_hero_and_walkers_until_they_are_out_of_it) {
    const std::string legend = "W = { type = 'terrain.wind', speed = 20, size = [48, 16] }";
    build("WP......\n########", legend);
    BOOST_TEST(hero(20).vx == 20.0);
    BOOST_TEST(hero(20).state == "idle");
    BOOST_TEST(hero(120).vx == 0.0);
    BOOST_TEST(hero(120).x == 48.0, boost::test_tools::tolerance(0.02));
    build("W.w\n###", legend);
    BOOST_TEST(actor("enemies.walker", 30).vx == -10.0);
}

BOOST_AUTO_TEST_CASE(an_updraught_lifts) {
    build("W.\n.\n.p\n##", "W = { type = 'terrain.wind', lift = 1100 }\np = 'meddler.pebble'");
    BOOST_TEST(actor("meddler.pebble", 11).vy == -50.0);
}

BOOST_AUTO_TEST_CASE(water_slows_a_fall_and_a_run_and_jump_swims) {
    build(".P\nW.......\n.\n.\n.\n########", "W = { type = 'terrain.water', size = [128, 64] }");
    script = "0 right\n40 jump";
    BOOST_TEST(hero(40).vy == 60.0);
    BOOST_TEST(hero(40).vx == 66.0);
    BOOST_TEST(hero(45).vy == -150 + 5 * 0.4 * pull);
}

BOOST_AUTO_TEST_CASE(low_gravity_stacks_and_ends_at_its_edge) {
    const auto gain = [&](int ticks) { return hero(ticks + 1).vy - hero(ticks).vy; };
    const std::string legend = "L = { type = 'terrain.lowGravity', weight = 0.5, size = [64, 32] }";
    build("L.P\n.\n.\n.\n.\n.\n.\n.", legend);
    BOOST_TEST(gain(5) == pull / 2);
    BOOST_TEST(gain(30) == pull);
    build("LLP\n.\n.\n.", legend);
    BOOST_TEST(gain(5) == pull / 4);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
