// The third world's wind, creatures, boss and ending.
#include "media/images/png.hpp"
#include "plugins/level_fixture.hpp"

#include <boost/test/unit_test.hpp>

#include <set>

namespace graft::host {

struct CanopyFixture : LevelFixture {
    /// The hero has the dash and the double jump.
    void plant(std::string_view map, std::string_view legend = {}) {
        build(map, fmt::format(R"(B = "canopy.bough"
L = "canopy.leaves"
"-" = "canopy.twig"
"*" = "canopy.burr"
p = {{ type = "canopy.puff", drift = [0, 0] }}
s = "canopy.swift"
q = "canopy.squirrel"
O = "canopy.owl"
{}
[flags]
"powers.dash" = 1
"powers.doubleJump" = 1)",
                               legend));
    }

    [[nodiscard]] std::size_t count(const std::string& type, int ticks) const {
        return after(ticks).all(type).size();
    }

    [[nodiscard]] graft_color pixel(int ticks, int x, int y) const {
        static_cast<void>(after(ticks, {"--screenshot", "view.png"}));
        return readPng(scratch / "view.png").at(x, y);
    }

    /// The owl's room, with this as the row over its floor.
    void buildArena(std::string_view row, std::string_view legend = {}) {
        plant(fmt::format("{}{}\n{}", std::string(10, '\n'), row, std::string(19, 'B')), legend);
    }
};

BOOST_FIXTURE_TEST_SUITE(canopy, CanopyFixture, *boost::unit_test::tolerance(1e-4))

BOOST_AUTO_TEST_CASE(wood_and_leaves_stop_a_jump_and_a_twig_catches_it) {
    script = "0 jump";
    for (const auto& [roof, feet] : {std::pair{'B', 48.0}, {'L', 48.0}, {'-', 16.0}}) {
        plant(fmt::format(".\n{}\nP\nB", roof));
        BOOST_TEST(hero(60).bottom() == feet, roof);
    }
}

BOOST_AUTO_TEST_CASE(a_burr_hurts_from_each_side) {
    for (const auto& [map, keys] :
         {std::pair{"P.*\nBBB", "0 right"}, {"*\n.\nP\nB", "0 jump"}, {"P\n.\n*\nB", "0"}}) {
        plant(map);
        script = keys;
        BOOST_TEST(deaths(22) == 1, map);
    }
}

BOOST_AUTO_TEST_CASE(a_gust_blows_by_turns_and_hardest_in_the_air) {
    plant("W\n.\n.\n.\nP\nBBBBBBBBBBBB", R"(W = { type = "canopy.gust", columns = 12, rows = 5, )"
                                         R"(speed = 80, lull = 0.5, blow = 1, grounded = 0.25 })");
    script = "45 jump";
    BOOST_TEST(hero(25).vx == 0.0);
    BOOST_TEST(hero(44).vx == 20.0);
    BOOST_TEST(hero(70).vx == 80.0);
    BOOST_TEST(hero(110).vx == 0.0);
}

BOOST_AUTO_TEST_CASE(a_gust_lets_go_at_its_edge) {
    plant("W\nP\nBBBBBB", R"(W = { type = "canopy.gust", columns = 1, lull = 0, grounded = 1 })");
    BOOST_TEST(hero(60).x > 16);
    BOOST_TEST(hero(60).vx == 0.0);
}

BOOST_AUTO_TEST_CASE(a_puff_tosses_the_hero_and_grows_again) {
    plant("P\n.\np\n.\n.\nB");
    const int burst =
        ticksUntil(30, [&](int ticks) { return actor("canopy.puff", ticks).state == "bare"; });
    BOOST_TEST(hero(burst).vy == -300.0);
    BOOST_TEST(hero(burst + 85).onGround);
    BOOST_TEST(actor("canopy.puff", burst + 95).state == "idle");
    BOOST_TEST(deaths(burst + 95) == 0);
}

BOOST_AUTO_TEST_CASE(a_puff_gives_back_the_double_jump_and_the_dash) {
    script = "1 dash\n2\n14 jump\n15\n75 jump\n76 dash";
    for (const char under : {'p', '.'}) {
        plant(fmt::format("P.........\n.\n...{0}{0}{1}B", under, std::string(30, '\n')));
        BOOST_TEST((hero(76).vy == -250.0) == (under == 'p'));
        BOOST_TEST((hero(78).vx == 300.0) == (under == 'p'));
    }
}

BOOST_AUTO_TEST_CASE(a_swift_keeps_to_the_line_that_it_marked) {
    plant("........s\n.\n.\n....P\nBBBBBBBBB");
    BOOST_TEST(actor("canopy.swift", 75).state == "aim");
    BOOST_TEST(deaths(82) == 0);
    BOOST_TEST(deaths(110) == 1);
    script = "50 right";
    BOOST_TEST(actor("canopy.swift", 115).state == "back");
    BOOST_TEST(deaths(150) == 0);
}

BOOST_AUTO_TEST_CASE(a_swift_cannot_see_through_leaves_and_a_stomp_ends_it) {
    plant("....s\n.LLLL\n.P...\nBBBBB");
    BOOST_TEST(actor("canopy.swift", 60).state == "idle");
    plant("P\n.\ns\nB");
    BOOST_TEST(count("canopy.swift", 60) == 0U);
    BOOST_TEST(deaths(60) == 0);
}

BOOST_AUTO_TEST_CASE(a_squirrel_lobs_over_cover_at_where_the_hero_was) {
    plant(".\n.\n.\n...B\nP..B..q\nBBBBBBB");
    BOOST_TEST(count("canopy.acorn", 25) == 0U);
    BOOST_TEST(count("canopy.acorn", 40) == 1U);
    BOOST_TEST(deaths(110) == 1);
    script = "40 right\n55";
    BOOST_TEST(deaths(110) == 0);
    BOOST_TEST(count("canopy.acorn", 110) == 0U);
}

BOOST_AUTO_TEST_CASE(lightning_warns_and_spares_one_who_moves_or_has_a_roof) {
    const char* storm = R"(W = { type = "canopy.storm", columns = 8, interval = 1 })";
    plant("W\n.\n.P\nBBBBBBBB", storm);
    BOOST_TEST(deaths(110) == 0);
    BOOST_TEST(deaths(120) == 1);
    script = "95 right";
    BOOST_TEST(deaths(130) == 0);
    script = {};
    plant("W--\n.\n.P\nBBBBBBBB", storm);
    BOOST_TEST(actor("canopy.bolt", 118).bottom() == 0.0);
    BOOST_TEST(deaths(130) == 0);
}

BOOST_AUTO_TEST_CASE(a_thicket_parts_for_the_hero) {
    plant("P..T..\nBBBBBB", R"(T = { type = "canopy.thicket", columns = 3, rows = 1 })");
    script = "0 right";
    BOOST_TEST(after(10).one("canopy.thicket")["fields"]["cover"].get<double>() == 1.0);
    BOOST_TEST(after(60).one("canopy.thicket")["fields"]["cover"].get<double>() == 0.15);
}

BOOST_AUTO_TEST_CASE(each_weather_has_its_own_sky_and_a_flag_brings_the_sunrise) {
    const auto skyIn = [&](const char* weather, const char* flag) {
        plant("S", fmt::format(R"(S = {{ type = "canopy.sky", trees = false, weather = "{}", )"
                               R"(clearedBy = "{}" }})",
                               weather, flag));
        return pixel(125, 130, 62);
    };
    std::set<graft_color> skies;
    for (const char* weather : {"day", "afternoon", "dusk", "storm", "sunrise"}) {
        BOOST_TEST(skies.insert(skyIn(weather, "unset")).second, weather);
    }
    BOOST_TEST(skyIn("storm", "powers.dash") == skyIn("sunrise", "unset"));
}

BOOST_AUTO_TEST_CASE(the_owl_warns_of_its_swoop_and_starts_over_after_a_death) {
    buildArena("..P......O");
    BOOST_TEST(actor("canopy.owl", 170).state == "aim");
    const int died = ticksUntil(280, [&](int ticks) { return deaths(ticks) > 0; });
    BOOST_TEST(died > 200);
    const Actor owl = actor("canopy.owl", died);
    BOOST_TEST(owl.state == "idle");
    BOOST_TEST(owl.x + owl.w / 2 == 152.0);
}

BOOST_AUTO_TEST_CASE(the_owl_throws_feathers_and_then_rests_out_of_a_single_jumps_reach) {
    buildArena("..P......O");
    script = "0 invincible";
    BOOST_TEST(count("canopy.feather", 540) == 3U);
    const Actor owl = actor("canopy.owl", 800);
    BOOST_TEST(owl.state == "rest");
    // A stomp counts down to 0.7 of the body, and a jump is 50 px high.
    BOOST_TEST(176 - (owl.y + 0.7 * owl.h) > 52);
    BOOST_TEST(flag("canopy.owlHits", 800) == 0);
}

BOOST_AUTO_TEST_CASE(the_stock_holds_the_hero_and_finishes_after_its_words) {
    plant("P..K....\nBBBBBBBB", R"(K = { type = "canopy.stock", words = ["One", "Two"] })");
    script = "0 right\n40 left jump\n60 dash left";
    const Actor grafted = hero(120);
    BOOST_TEST(std::abs(grafted.x + grafted.w / 2 - 56) < 0.25);
    BOOST_TEST(grafted.onGround);
    BOOST_TEST(after(540).dump()["finished"] == false);
    BOOST_TEST(after(580).dump()["finished"] == true);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
