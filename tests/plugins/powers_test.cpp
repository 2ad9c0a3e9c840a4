// Plugins that change a hero or a level that knows nothing of them: powers, and the examples.
#include "media/images/png.hpp"
#include "plugins/level_fixture.hpp"

#include <boost/test/unit_test.hpp>

#include <cmath>

namespace graft::host {

struct PowerFixture : LevelFixture {
    /// The hero starts with these powers.
    void grant(const Words& powers, std::string_view map) {
        std::string flags = "[flags]\n";
        for (const std::string& power : powers) {
            flags += fmt::format("'powers.{}' = 1\n", power);
        }
        build(map, flags);
    }

    const std::string plain = "P...............\n################";
    /// Long enough to fall down for a second.
    const std::string shaft = [] {
        std::string map = "P#......\n";
        for (int row = 0; row < 30; ++row) {
            map += ".#\n";
        }
        return map + "########";
    }();
};

struct ExampleFixture : LevelFixture {
    [[nodiscard]] static std::string folder(const char* example) {
        return std::string{GRAFT_BUILD_DIR "/examples/"} + example;
    }

    [[nodiscard]] int pixelsOf(graft_color color) const {
        const Picture view = readPng(scratch / "view.png");
        int count = 0;
        for (int y = 20; y < 180; ++y) {
            for (int x = 0; x < 320; ++x) {
                count += view.at(x, y) == color ? 1 : 0;
            }
        }
        return count;
    }
};

BOOST_FIXTURE_TEST_SUITE(powers, PowerFixture, *boost::unit_test::tolerance(1e-4))

BOOST_AUTO_TEST_CASE(each_pickup_sets_its_flag_for_its_scope) {
    build("Pdjx..^\n#######", R"(d = "powers.doubleJump"
                                 j = "powers.wallJump"
                                 x = { type = "powers.dash", scope = "life" })");
    script = "0 right\n54";
    nlohmann::json flags{{"powers.dash", 1}, {"powers.doubleJump", 1}, {"powers.wallJump", 1}};
    BOOST_TEST(after(40).dump()["flags"] == flags);
    flags.erase("powers.dash");
    flags["deaths"] = 1;
    BOOST_TEST(after(70).dump()["flags"] == flags);
}

BOOST_AUTO_TEST_CASE(none_acts_without_its_flag) {
    build(shaft);
    script = "0 right";
    const Actor falling = hero(40);
    BOOST_TEST(falling.vy == 400.0);
    script = "0 right\n20 right jump dash";
    BOOST_TEST(hero(40).y == falling.y);
}

BOOST_AUTO_TEST_CASE(a_dash_goes_50_px_and_ends_at_a_run) {
    grant({"dash"}, plain);
    script = "0 dash\n1 right";
    const Actor dashing = hero(10);
    BOOST_TEST(dashing.x == 3.0 + 50);
    BOOST_TEST(dashing.onGround);
    BOOST_TEST(hero(11).vx == 110.0);
}

BOOST_AUTO_TEST_CASE(a_dash_is_level_and_goes_the_way_that_is_held) {
    grant({"dash"}, "......P\n#######");
    script = "0 jump\n5 left dash";
    const Actor rising = hero(5);
    const Actor dashed = hero(15);
    BOOST_TEST(dashed.x == rising.x - 50);
    BOOST_TEST(dashed.y == rising.y);
    BOOST_TEST(hero(16).vy == pull);
}

BOOST_AUTO_TEST_CASE(a_dash_comes_back_after_a_rest_and_a_landing) {
    script = "0 dash\n1\n20 dash\n21\n40 dash";
    grant({"dash"}, plain);
    BOOST_TEST(hero(21).vx < 110.0);
    BOOST_TEST(hero(41).vx == 300.0);
    grant({"dash"}, "P" + std::string(30, '\n') + "################");
    BOOST_TEST(hero(1).vx == 300.0);
    BOOST_TEST(hero(41).vx == 0.0);
}

BOOST_AUTO_TEST_CASE(a_wall_or_a_death_ends_a_dash) {
    script = "0 dash";
    grant({"dash"}, shaft);
    BOOST_TEST(hero(3).vy == 2 * pull);
    grant({"dash"}, "P.^.....\n########");
    BOOST_TEST(deaths(12) == 1);
    BOOST_TEST(hero(12).x == 3.0);
}

BOOST_AUTO_TEST_CASE(the_hero_slides_down_a_wall_while_pressing_on_it) {
    grant({"wallJump"}, shaft);
    script = "0 right\n30";
    BOOST_TEST(hero(30).vy == 60.0);
    BOOST_TEST(hero(31).vy == 60 + pull);
}

BOOST_AUTO_TEST_CASE(a_wall_jump_leaves_the_wall_but_the_ground_comes_first) {
    grant({"wallJump"}, "...P#\n#####");
    script = "0 right\n10 right jump\n18 right\n20 right jump";
    const Actor plainJump = hero(11);
    BOOST_TEST(plainJump.vx == 0.0);
    BOOST_TEST(plainJump.vy == -290 + pull);
    grant({"wallJump"}, "....#\n....#\n....#\n....#\n...P#\n#####");
    const Actor kicked = hero(21);
    BOOST_TEST(kicked.vx < -110.0);
    BOOST_TEST(kicked.vy == -270 + pull);
    BOOST_TEST(hero(29).vx <= -110.0);
}

BOOST_AUTO_TEST_CASE(a_double_jump_comes_once_for_each_landing) {
    grant({"doubleJump"}, plain);
    script = "0 jump\n18\n20 jump\n21\n30 jump\n31\n100 jump\n118\n120 jump";
    BOOST_TEST(hero(21).vy == -250.0);
    BOOST_TEST(hero(31).vy == -250 + 10 * pull);
    BOOST_TEST(hero(121).vy == -250.0);
}

BOOST_AUTO_TEST_CASE(a_jump_just_past_a_ledge_does_not_spend_the_double_jump) {
    grant({"doubleJump"}, "P.......\n#\n.\n.");
    script = "0 right\n14 jump\n28\n30 jump";
    BOOST_TEST(!hero(13).onGround);
    BOOST_TEST(hero(15).vy == -290 + pull);
    BOOST_TEST(hero(31).vy == -250.0);
}

BOOST_AUTO_TEST_CASE(a_wall_jump_does_not_spend_the_double_jump) {
    grant({"doubleJump", "wallJump"}, "......P#\n.......#\n.......#\n.\n.\n.");
    script = "0 right\n10 jump\n11\n25 jump";
    BOOST_TEST(hero(11).vy == -270 + pull);
    BOOST_TEST(hero(26).vy == -250.0);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(examples, ExampleFixture, *boost::unit_test::tolerance(1e-4))

BOOST_AUTO_TEST_CASE(a_balloon_is_drawn_from_its_png_and_throws_the_hero) {
    build("P\n.\nb\n.", R"(b = "balloons.balloon")");
    const Words loaded{"--plugins", folder("balloons"), "--screenshot", "view.png"};
    constexpr graft_color apple = 0xe8584aff;
    BOOST_TEST(after(1, loaded).errors == "");
    BOOST_TEST(pixelsOf(apple) == 62);
    const Outcome popped = after(10, loaded);
    BOOST_TEST(Actor{popped.one("balloons.balloon")}.state == "popped");
    BOOST_TEST(Actor{popped.one("player.hero")}.vy == -300.0);
}

BOOST_AUTO_TEST_CASE(the_balloons_level_comes_with_the_plugin_and_can_be_finished) {
    scratch.write("script.txt", "0 right\n300");
    const Outcome outcome = graft({"play", "balloon-ride", "--plugins", folder("balloons"),
                                   "--headless", "--input", "script.txt", "--dump", "-"});
    BOOST_TEST(outcome.errors == "");
    BOOST_TEST(outcome.dump()["finished"] == true);
    BOOST_TEST(outcome.dump()["flags"].value("deaths", 0) == 0);
}

BOOST_AUTO_TEST_CASE(a_rope_holds_its_rider_at_its_length_until_a_jump) {
    build("..r...\n.\n.\n..P\n.\n.\n.\n.\n######", R"(r = "rope.rope")");
    script = "0\n30 right\n60\n200 jump";
    const auto rider = [&](int ticks) {
        return Actor{after(ticks, {"--plugins", folder("rope")}).one("player.hero")};
    };
    const auto fromHook = [](const Actor& body) {
        return std::pair{body.x + body.w / 2 - 40, body.y + body.h / 2};
    };
    const auto [right, rightDown] = fromHook(rider(60));
    const auto [left, leftDown] = fromHook(rider(112));
    BOOST_TEST(right > 10);
    BOOST_TEST(left < -10);
    BOOST_TEST(std::abs(std::hypot(right, rightDown) - 64) < 0.5);
    BOOST_TEST(std::abs(std::hypot(left, leftDown) - 64) < 0.5);
    BOOST_TEST(rider(201).vy < -100);
}

BOOST_AUTO_TEST_CASE(a_portal_turns_a_fall_into_a_throw_from_its_twin) {
    build("P...b.....\n.\n.\n.\na\n##########",
          "a = { type = 'portals.portal', twin = 'b' }\n"
          "b = { type = 'portals.portal', twin = 'a', way = [1, 0] }");
    const auto body = [&](int ticks) {
        return Actor{after(ticks, {"--plugins", folder("portals")}).one("player.hero")};
    };
    BOOST_TEST(body(20).x == 3.0);
    BOOST_TEST(body(20).vy == 20 * pull);
    const Actor thrown = body(21);
    BOOST_TEST((thrown.x == 81 && thrown.y == 1 && thrown.vy == 0));
    BOOST_TEST(thrown.vx == 21 * pull);
}

BOOST_AUTO_TEST_CASE(the_ropes_and_the_portals_levels_can_be_finished) {
    for (const auto& [example, place] :
         {std::pair{"rope", "rope-swing"}, std::pair{"portals", "portal-drop"}}) {
        const Outcome solved =
            graft({"solve", place, "--plugins", folder(example), "--out", "script.txt"});
        BOOST_TEST_REQUIRE(solved.status == 0, solved.errors);
        const Outcome outcome = graft({"play", place, "--plugins", folder(example), "--headless",
                                       "--input", "script.txt", "--dump", "-"});
        BOOST_TEST(outcome.errors == "");
        BOOST_TEST(outcome.dump()["finished"] == true);
        BOOST_TEST(outcome.dump()["flags"].value("deaths", 0) == 0);
    }
}

BOOST_AUTO_TEST_CASE(a_ghost_is_drawn_where_the_hero_was_two_seconds_before) {
    build(".\n.\n.\n.\n.\n.\n.\n.\n.\n.P..................\n####################");
    script = "0 right\n20 right jump";
    // The first column in which the ghost changes the picture.
    const auto ghostAfter = [&](int ticks) {
        static_cast<void>(after(ticks, {"--screenshot", "plain.png"}));
        static_cast<void>(after(ticks, {"--screenshot", "view.png", "--plugins", folder("ghost")}));
        const Picture plain = readPng(scratch / "plain.png");
        const Picture haunted = readPng(scratch / "view.png");
        for (int x = 0; x < 320; ++x) {
            for (int y = 0; y < 180; ++y) {
                if (plain.at(x, y) != haunted.at(x, y)) {
                    return x;
                }
            }
        }
        return -1;
    };
    BOOST_TEST(ghostAfter(119) == -1);
    BOOST_TEST(std::abs(ghostAfter(149) - hero(30).x) <= 2);
}

BOOST_AUTO_TEST_CASE(toads_replaces_walkers_and_adds_coins) {
    build(".\n.\n..w..w\n######");
    BOOST_TEST(after(1).all("enemies.walker").size() == 2U);
    const Outcome outcome = after(10, {"--plugins", folder("toads")});
    BOOST_TEST(outcome.all("enemies.walker").empty());
    BOOST_TEST(outcome.all("enemies.hopper").size() == 2U);
    BOOST_TEST(outcome.all("items.coin").size() == 2U);
    const Actor hopper{outcome.one("enemies.hopper")};
    BOOST_TEST(hopper.x + hopper.w / 2 == 40.0);
    BOOST_TEST(hopper.bottom() == 48.0);
}

BOOST_AUTO_TEST_CASE(snowfall_draws_over_a_level_and_slows_the_start_of_a_run) {
    build("P...\n####");
    script = "0 right";
    constexpr graft_color snow = 0xffffffff;
    const auto speed = [&](const Words& more) {
        return Actor{after(5, more).one("player.hero")}.vx;
    };
    BOOST_TEST(speed({"--screenshot", "view.png"}) == 5 * 15.0);
    BOOST_TEST(pixelsOf(snow) == 0);
    BOOST_TEST(speed({"--screenshot", "view.png", "--plugins", folder("snowfall")}) == 5 * 6.0);
    BOOST_TEST(pixelsOf(snow) > 100);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
