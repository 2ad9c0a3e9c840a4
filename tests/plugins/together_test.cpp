// Several heroes on one computer.
#include "media/images/png.hpp"
#include "plugins/level_fixture.hpp"

#include <boost/test/unit_test.hpp>

#include <set>

namespace graft::host {

struct Sofa : LevelFixture {
    [[nodiscard]] Outcome together(int ticks, Words more = {}) const {
        more.insert(more.end(), {"--players", std::to_string(players)});
        return after(ticks, more);
    }

    /// `player` is from 1.
    [[nodiscard]] static nlohmann::json heroOf(const Outcome& outcome, int player) {
        for (const nlohmann::json& hero : outcome.all("player.hero")) {
            if (hero.value("player", 0) == player) {
                return hero;
            }
        }
        throw std::runtime_error{fmt::format("player {} has no hero", player)};
    }

    [[nodiscard]] static double gapIn(const Outcome& outcome) {
        return Actor{heroOf(outcome, 2)}.x - Actor{heroOf(outcome, 1)}.x;
    }

    void buildFlat(const std::string& things, std::string_view legend = {}) {
        build(".\n.\n.\n.\n" + things + '\n' + std::string(things.size(), '#'), legend);
    }

    int players = 2;
};

BOOST_FIXTURE_TEST_SUITE(on_one_sofa, Sofa)

BOOST_AUTO_TEST_CASE(each_hero_has_its_own_place_colour_and_keys) {
    players = 4;
    buildFlat(".....P..........");
    const Outcome still = together(0, {"--screenshot", "view.png"});
    const Picture view = readPng(scratch / "view.png");
    std::set<graft_color> colors;
    for (int player = 1; player <= 4; ++player) {
        const Actor hero{heroOf(still, player)};
        const nlohmann::json camera = still.dump().at("camera");
        colors.insert(view.at(static_cast<std::size_t>(hero.x + 5 - camera.at("x").get<double>()),
                              static_cast<std::size_t>(hero.y + 6 - camera.at("y").get<double>())));
    }
    BOOST_TEST(colors.size() == 4U);

    script = "0 3:right 2:jump";
    const Outcome moved = together(10);
    BOOST_TEST(Actor{heroOf(moved, 1)}.state == "idle");
    BOOST_TEST(Actor{heroOf(moved, 2)}.state == "jump");
    BOOST_TEST(Actor{heroOf(moved, 3)}.state == "walk");
    BOOST_TEST(Actor{heroOf(moved, 4)}.state == "idle");
}

BOOST_AUTO_TEST_CASE(the_heroes_that_a_level_places_go_to_the_players_in_order) {
    buildFlat("..P.....P.....");
    BOOST_TEST(together(1).all("player.hero").size() == 2U);
    BOOST_TEST(gapIn(together(1)) == 96.0);
}

BOOST_AUTO_TEST_CASE(a_player_joins_with_the_heroes_properties_and_leaves_again) {
    buildFlat(".....H........", R"(H = { type = "player.hero", runSpeed = 40 })");
    script = "5 3:joinGame\n6\n20 3:leaveGame\n21";
    BOOST_TEST(heroOf(after(10), 3).at("fields").at("runSpeed") == 40);
    BOOST_TEST(after(10).dump().at("singletons").contains("3:powers.dashing"));
    BOOST_TEST(after(25).all("player.hero").size() == 1U);
    BOOST_TEST(!after(25).dump().at("singletons").contains("3:powers.dashing"));
}

BOOST_AUTO_TEST_CASE(a_script_for_a_player_who_is_not_there_is_refused) {
    const Outcome outcome =
        play("map = 'P'\nlegend = { P = 'player.hero' }", 1, "0 right\n4 2:left");
    BOOST_TEST(outcome.status == 1);
    BOOST_TEST(outcome.says(":2:3: there is no player 2; give --players"), outcome.errors);
}

BOOST_AUTO_TEST_CASE(each_has_their_own_dash_and_double_jump) {
    buildFlat(".....P..............");
    const Words powers{"--flag", "powers.dash", "--flag", "powers.doubleJump"};
    script = "0 2:dash\n3 dash";
    BOOST_TEST(Actor{heroOf(together(2, powers), 1)}.vx == 0.0);
    BOOST_TEST(Actor{heroOf(together(2, powers), 2)}.vx == 300.0);
    BOOST_TEST(Actor{heroOf(together(5, powers), 1)}.vx == 300.0);
    BOOST_TEST(Actor{heroOf(together(5, powers), 2)}.vx == 300.0);

    script = "0 jump 2:jump\n20\n22 jump\n24 jump 2:jump";
    BOOST_TEST(std::round(Actor{heroOf(together(23, powers), 1)}.vy) == -250.0);
    BOOST_TEST(std::round(Actor{heroOf(together(25, powers), 2)}.vy) == -250.0);
}

BOOST_AUTO_TEST_CASE(each_has_their_own_ladder_and_crate) {
    build("..L..L\n..L..L\n..L..L\n..X..X\n########", "L = 'terrain.ladder'\nX = ['L', 'P']");
    script = "0 up\n10 up 2:up";
    const Outcome climbing = together(20);
    BOOST_TEST(Actor{heroOf(climbing, 1)}.vy == -60.0);
    BOOST_TEST(Actor{heroOf(climbing, 2)}.vy == -60.0);
    BOOST_TEST(Actor{heroOf(climbing, 1)}.y < Actor{heroOf(climbing, 2)}.y);

    buildFlat(".PX...PX....", "X = 'puzzles.crate'");
    script = "0 right 2:right\n10 grab 2:grab\n12\n20 2:grab";
    BOOST_TEST(together(15).all("puzzles.crate").at(1).at("state") == "carried");
    const Outcome thrown = together(22);
    BOOST_TEST(thrown.all("puzzles.crate").at(0).at("state") == "carried");
    BOOST_TEST(thrown.all("puzzles.crate").at(1).at("state") == "thrown");
}

BOOST_AUTO_TEST_CASE(one_who_dies_comes_back_beside_the_other_and_the_level_goes_on) {
    buildFlat("^..P...........w....");
    script = "50 2:left\n80";
    const Outcome down = together(90);
    BOOST_TEST(heroOf(down, 2).at("down") == true);
    BOOST_TEST(down.dump().at("flags").at("deaths") == 1);
    const Outcome back = together(150);
    BOOST_TEST(heroOf(back, 2).at("down") == false);
    BOOST_TEST(std::abs(gapIn(back)) == 10.0);
    script = "";
    BOOST_TEST(back.one("enemies.walker").at("x") == together(150).one("enemies.walker").at("x"));
}

BOOST_AUTO_TEST_CASE(one_who_comes_back_cannot_be_hurt_for_a_moment) {
    buildFlat(".^^.P.......");
    script = "0 2:retry\n1 2:left";
    BOOST_TEST(heroOf(together(95), 2).at("down") == false);
    BOOST_TEST(Actor{heroOf(together(95), 2)}.x < 32);
    BOOST_TEST(together(95).dump().at("flags").at("deaths") == 1);
}

BOOST_AUTO_TEST_CASE(when_all_are_down_they_start_again_at_a_checkpoint_that_one_has_reached) {
    buildFlat("..P..C.......w.......");
    script = "0 2:right\n40 2:retry\n50 retry\n51";
    const Outcome outcome = together(52);
    BOOST_TEST(heroOf(outcome, 2).at("down") == false);
    BOOST_TEST(Actor{heroOf(outcome, 1)}.x == 83.0);
    BOOST_TEST(std::abs(gapIn(outcome)) == 10.0);
    BOOST_TEST(Actor{outcome.one("enemies.walker")}.x > 208);
}

BOOST_AUTO_TEST_CASE(a_hero_does_not_come_back_into_thorns) {
    buildFlat("..^P^..");
    script = "0 2:retry\n1";
    const Outcome outcome = together(200);
    BOOST_TEST(outcome.dump().at("flags").at("deaths") == 1);
    BOOST_TEST(heroOf(outcome, 2).at("down") == false);
}

BOOST_AUTO_TEST_CASE(the_camera_keeps_both_in_view_whichever_runs_ahead) {
    buildFlat("..P" + std::string(80, '.'));
    for (const char* runner : {"0 right", "0 2:right"}) {
        script = runner;
        for (const int ticks : {60, 120, 150, 200, 300, 400}) {
            const Outcome outcome = together(ticks);
            const double left = outcome.dump().at("camera").at("x");
            for (const nlohmann::json& hero : outcome.all("player.hero")) {
                BOOST_TEST(Actor{hero}.x + 10 >= left, runner << " at " << ticks);
                BOOST_TEST(Actor{hero}.x <= left + 320, runner << " at " << ticks);
            }
            BOOST_TEST(!outcome.dump().at("flags").contains("deaths"));
        }
        BOOST_TEST(Actor{heroOf(together(400), 1)}.x > 500);
    }
}

BOOST_AUTO_TEST_CASE(an_enemy_goes_for_the_nearest) {
    buildFlat("P.....h..P....");
    BOOST_TEST(together(55).one("enemies.hopper").at("vx") == 45);
    buildFlat("...P..h....P..");
    BOOST_TEST(together(55).one("enemies.hopper").at("vx") == -45);
}

BOOST_AUTO_TEST_CASE(a_recording_of_two_replays) {
    buildFlat("..P..C..w..^...");
    script = "0 right 2:jump\n30 2:right\n60 3:joinGame restart\n61 3:joinGame\n62 3:right";
    const Outcome played = together(150, {"--record", "run.graftrec"});
    const std::string extra = GRAFT_BUILD_DIR "/tests/plugins/extra";
    const Outcome replayed =
        graft({"replay", "run.graftrec", "--headless", "--dump", "-", "--plugins", extra});
    BOOST_TEST(replayed.errors == "");
    BOOST_TEST(replayed.all("player.hero").size() == 3U);
    BOOST_TEST(replayed.dump().at("hash") == played.dump().at("hash"));
}

BOOST_AUTO_TEST_CASE(every_level_is_finished_by_two) {
    const fs::path source{GRAFT_SOURCE_DIR};
    int played = 0;
    for (const fs::directory_entry& file : fs::directory_iterator{source / "assets/levels"}) {
        if (file.is_directory()) {
            continue;
        }
        const std::string key = file.path().stem().string();
        const fs::path solution = source / "tests/plugins/solutions-for-two" / (key + ".txt");
        const Outcome outcome = graft({"play", key, "--players", "2", "--headless", "--no-render",
                                       "--input", solution.string(), "--dump", "-"});
        BOOST_TEST_REQUIRE(outcome.errors == "");
        BOOST_TEST(outcome.dump().at("finished") == true, key);
        ++played;
    }
    BOOST_TEST(played == 28);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
