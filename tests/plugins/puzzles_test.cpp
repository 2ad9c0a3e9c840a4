// The plugins puzzles and hunters.
#include "plugins/level_fixture.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

struct PuzzleFixture : LevelFixture {
    /// With the types' default properties, and `more` of the legend.
    void lay(std::string_view map, const std::string& more = {}) {
        build(map, R"(s = "puzzles.switch"
                      _ = "puzzles.plate"
                      g = "puzzles.gate"
                      k = "puzzles.key"
                      D = "puzzles.door"
                      c = "puzzles.crate"
                      "*" = "puzzles.gem"
                      t = "hunters.turret"
                      b = "hunters.chaser"
                      )" +
                       more);
    }

    [[nodiscard]] Actor gate(int ticks) const { return actor("puzzles.gate", ticks); }
    [[nodiscard]] Actor crate(int ticks) const { return actor("puzzles.crate", ticks); }
    [[nodiscard]] Actor chaser(int ticks) const { return actor("hunters.chaser", ticks); }
    [[nodiscard]] std::size_t seeds(int ticks) const {
        return after(ticks).all("hunters.seed").size();
    }
    [[nodiscard]] int gems(int ticks) const {
        return after(ticks).dump()["singletons"]["puzzles.gemCount"]["count"];
    }
};

BOOST_FIXTURE_TEST_SUITE(puzzles, PuzzleFixture, *boost::unit_test::tolerance(1e-4))

BOOST_AUTO_TEST_CASE(a_gate_bars_the_way_until_its_own_switch_is_touched) {
    script = "0 right";
    lay(".\nP.S.g..\n#######", R"(S = { type = "puzzles.switch", flag = "other" })");
    BOOST_TEST(flag("other", 90) == 1);
    BOOST_TEST(hero(90).x == 66.0 - 10);
    lay(".\nP.s.g..\n#######");
    BOOST_TEST(hero(90).x == 112.0 - 10);
}

BOOST_AUTO_TEST_CASE(a_switch_toggles_or_springs_back_only_if_told_to) {
    script = "0 right\n40 left";
    for (const auto& [properties, value] : {std::pair{"", 1}, {", toggles = true", 0}}) {
        lay("P.S..\n#####", fmt::format(R"(S = {{ type = "puzzles.switch"{} }})", properties));
        BOOST_TEST(flag("switch", 40) == 1);
        BOOST_TEST(flag("switch", 90) == value);
    }
    // It is touched in the 15th tick.
    script = "0 right";
    lay("P.S..\n#####", R"(S = { type = "puzzles.switch", seconds = 1 })");
    BOOST_TEST(flag("switch", 74) == 1);
    BOOST_TEST(flag("switch", 75) == 0);
    // Its bar runs out as it does.
    BOOST_TEST(after(74).one("puzzles.switch")["fields"]["ticksLeft"] == 1);
    BOOST_TEST(after(75).one("puzzles.switch")["fields"]["ticksLeft"] == 0);
}

BOOST_AUTO_TEST_CASE(a_flag_lasts_for_its_scope) {
    script = "0 right\n45\n60 restart\n61";
    for (const auto& [scope, afterDeath, afterRestart] :
         {std::tuple{"life", 0, 0}, {"level", 1, 0}, {"save", 1, 1}}) {
        BOOST_TEST_CONTEXT(scope) {
            lay("P.S.K^\n######", fmt::format(R"(S = {{ type = "puzzles.switch", scope = "{0}" }}
                                                 K = {{ type = "puzzles.key", scope = "{0}" }})",
                                              scope));
            const nlohmann::json flags = after(60).dump()["flags"];
            BOOST_TEST(flags.value("deaths", 0) == 1);
            BOOST_TEST(flags.value("switch", 0) == afterDeath);
            BOOST_TEST(flags.value("key", 0) == afterDeath);
            BOOST_TEST(flag("key", 62) == afterRestart);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_gate_can_need_two_plates) {
    lay("....c.\nP._._.H\n#######", R"(H = { type = "puzzles.gate", needs = 2, rows = 3 })");
    script = "20 right\n38\n60 left";
    BOOST_TEST(flag("switch", 20) == 1);
    BOOST_TEST(gate(20).state == "closed");
    BOOST_TEST(gate(60).state == "open");
    const Actor closed = gate(90);
    BOOST_TEST(closed.state == "closed");
    BOOST_TEST(closed.h == 48.0);
    BOOST_TEST(closed.bottom() == 32.0);
}

BOOST_AUTO_TEST_CASE(a_gate_does_not_close_on_the_hero) {
    lay(".\nPSg..\n#####", R"(S = { type = "puzzles.switch", seconds = 0.5 })");
    script = "0 right\n18\n60 right";
    BOOST_TEST(flag("switch", 60) == 0);
    BOOST_TEST(gate(60).state == "open");
    BOOST_TEST(gate(90).state == "closed");
}

BOOST_AUTO_TEST_CASE(an_inverted_gate_closes_on_its_flag) {
    lay(".\nPs..H.\n######", R"(H = { type = "puzzles.gate", inverted = true })");
    script = "0 right";
    BOOST_TEST(gate(1).state == "open");
    BOOST_TEST(hero(60).x == 66.0 - 10);
}

BOOST_AUTO_TEST_CASE(a_door_opens_only_to_a_hero_who_brings_the_key) {
    lay(".\nk.P.D..\n#######");
    script = "0 right\n30 left\n80 right";
    BOOST_TEST(hero(30).x == 66.0 - 10);
    BOOST_TEST(flag("key", 80) == 1);
    BOOST_TEST(actor("puzzles.door", 80).state == "locked");
    BOOST_TEST(hero(150).x == 112.0 - 10);
}

BOOST_AUTO_TEST_CASE(a_door_locks_again_when_its_key_is_lost) {
    lay(".\nPK.D..^\n#######", R"(K = { type = "puzzles.key", scope = "life" })");
    script = "0 right\n54";
    BOOST_TEST(actor("puzzles.door", 40).state == "open");
    BOOST_TEST(actor("puzzles.door", 70).state == "locked");
}

BOOST_AUTO_TEST_CASE(a_crate_is_a_wall_and_a_floor) {
    lay("P.c.\n####");
    script = "0 right";
    BOOST_TEST(hero(40).x == 33.0 - 10);
    lay("P\n.\nc\n#");
    script = "30 grab";
    BOOST_TEST(hero(40).bottom() == 48.0 - 14);
    BOOST_TEST(crate(40).state == "idle");
}

BOOST_AUTO_TEST_CASE(a_crate_is_carried_overhead_and_thrown) {
    lay(".\n.\n.\n.\nP.c...........\n##############");
    script = "0 grab\n1 right\n20 grab\n21 right jump\n40\n80 grab";
    BOOST_TEST(crate(10).state == "idle");
    const Outcome jumping = after(35);
    const Actor carrier{jumping.one("player.hero")};
    const Actor load{jumping.one("puzzles.crate")};
    BOOST_TEST(!carrier.onGround);
    BOOST_TEST(load.x == carrier.x - 2);
    BOOST_TEST(load.bottom() == carrier.y);

    const Actor thrown = crate(81);
    BOOST_TEST(thrown.vx == 150.0);
    BOOST_TEST(thrown.vy == -120 + pull);
    const Actor landed = crate(150);
    BOOST_TEST(landed.state == "idle");
    BOOST_TEST(landed.vx == 0.0);
    BOOST_TEST(landed.bottom() == 80.0);
}

BOOST_AUTO_TEST_CASE(a_crate_is_set_down_in_front_with_down_held) {
    lay(".\nPc...\n#####");
    script = "5 grab\n6\n20 down grab";
    const Actor placed = crate(60);
    BOOST_TEST(placed.bottom() == 32.0);
    BOOST_TEST(std::abs(placed.x - 14) < 1);
}

BOOST_AUTO_TEST_CASE(a_thrown_crate_flattens_an_enemy) {
    lay(".\n.\nPc..W..\n#######", R"(W = { type = "enemies.walker", speed = 0 })");
    script = "5 grab\n6\n20 grab";
    BOOST_TEST(after(90).all("enemies.walker").empty());
}

BOOST_AUTO_TEST_CASE(a_crate_goes_home_from_a_pit_and_from_a_death) {
    lay(".\n.\nPc......\n##......");
    script = "5 grab\n6\n20 grab";
    BOOST_TEST(crate(45).x > 60);
    BOOST_TEST(crate(90).x == 17.0);
    lay(".\nPc.^\n####");
    script = "5 grab\n6 right\n34";
    BOOST_TEST(deaths(60) == 1);
    const Actor back = crate(60);
    BOOST_TEST(back.state == "idle");
    BOOST_TEST(back.x == 17.0);
}

BOOST_AUTO_TEST_CASE(a_camera_zone_holds_the_view_only_while_the_hero_is_in_it) {
    lay("..........Z\n............P\n" + std::string(60, '#'),
        R"(Z = { type = "puzzles.cameraZone", columns = 20, rows = 3 })");
    script = "60 right";
    const auto left = [&](int ticks) { return after(ticks).dump()["camera"]["x"].get<double>(); };
    BOOST_TEST(left(60) == 160.0);
    BOOST_TEST(left(200) == 160.0);
    BOOST_TEST(left(300) > 400.0);
}

BOOST_AUTO_TEST_CASE(a_gem_stays_collected_and_counts_once) {
    lay("P.*...*\n#######");
    script = "0 right\n30 restart\n31 right";
    BOOST_TEST(gems(5) == 0);
    BOOST_TEST(gems(30) == 1);
    BOOST_TEST(gems(65) == 1);
    BOOST_TEST(gems(100) == 2);
}

BOOST_AUTO_TEST_CASE(rewinding_does_not_give_a_gem_twice) {
    lay("P.*..\n#####");
    script = "0 right\n30 rewind\n60 right";
    BOOST_TEST(hero(60).x == 3.0);
    BOOST_TEST(gems(100) == 1);
}

BOOST_AUTO_TEST_CASE(a_level_door_is_entered_with_up_and_the_gems_come_along) {
    scratch.write("cellar.toml", "name = 'Cellar'\nmap = '#'\n[legend]\n'#' = 'tiles.solid'");
    lay("P.*.L\n#####", R"(L = { type = "puzzles.levelDoor", level = "cellar" })");
    script = "0 up\n1 right\n60 up";
    BOOST_TEST(after(60).dump()["level"] == "Stage");
    BOOST_TEST(after(62).dump()["level"] == "Cellar");
    BOOST_TEST(gems(62) == 1);
}

BOOST_AUTO_TEST_CASE(the_puzzle_garden_can_be_played_through) {
    const fs::path folder = fs::path{GRAFT_SOURCE_DIR} / "tests/plugins";
    const Outcome outcome =
        graft({"play", (folder / "levels/puzzles.toml").string(), "--headless", "--input",
               (folder / "solutions/puzzles.txt").string(), "--dump", "-"});
    BOOST_TEST(outcome.errors == "");
    BOOST_TEST(outcome.dump()["level"] == "Morning Orchard");
    BOOST_TEST(outcome.dump()["singletons"]["puzzles.gemCount"]["count"] == 1);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(hunters, PuzzleFixture, *boost::unit_test::tolerance(1e-4))

BOOST_AUTO_TEST_CASE(a_turret_winds_up_and_shoots_at_the_hero) {
    // The hero is 3 cells up and 4 across.
    lay("P\n#\n.\n....T\n....#", R"(T = { type = "hunters.turret", shotSpeed = 50 })");
    BOOST_TEST(seeds(30) == 0U);
    const Actor seed = actor("hunters.seed", 31);
    BOOST_TEST(seed.vx == -40.0);
    BOOST_TEST(seed.vy == -30.0);
}

BOOST_AUTO_TEST_CASE(a_turret_sees_neither_far_nor_through_what_is_solid) {
    for (const char* map : {"P........t\n##########", "P.#.t\n#####", "P.c.t\n#####"}) {
        lay(map);
        BOOST_TEST(actor("hunters.turret", 10).state == "idle", map);
    }
}

BOOST_AUTO_TEST_CASE(a_turret_reloads_between_shots) {
    lay("P.......T\n#########", R"(T = { type = "hunters.turret", shotSpeed = 10, reload = 1 })");
    BOOST_TEST(seeds(120) == 1U);
    BOOST_TEST(seeds(121) == 2U);
}

BOOST_AUTO_TEST_CASE(a_seed_kills_unless_it_meets_a_wall) {
    lay("P...t\n#####");
    BOOST_TEST(deaths(60) == 0);
    BOOST_TEST(deaths(75) == 1);
    BOOST_TEST(seeds(75) == 0U);
    lay("P.#.S\n#####", R"(S = "hunters.seed")");
    BOOST_TEST(seeds(10) == 1U);
    BOOST_TEST(seeds(20) == 0U);
}

BOOST_AUTO_TEST_CASE(a_chaser_charges_and_kills_but_stops_at_a_ledge) {
    lay("P....b\n######");
    BOOST_TEST(chaser(30).vx == -80.0);
    BOOST_TEST(deaths(70) == 1);
    lay("P....b\n#..###");
    const Actor waiting = chaser(120);
    BOOST_TEST(waiting.state == "chase");
    BOOST_TEST(waiting.onGround);
    BOOST_TEST(std::abs(waiting.x - 48) < 2);
}

BOOST_AUTO_TEST_CASE(a_chaser_wanders_as_the_seed_decides) {
    lay("P..............b........\n#.........##############");
    const auto place = [&](const char* seed) {
        return Actor{after(400, {"--seed", seed}).one("hunters.chaser")}.x;
    };
    const double first = place("1");
    BOOST_TEST(place("1") == first);
    BOOST_TEST(std::abs(place("2") - first) > 1);
}

BOOST_AUTO_TEST_CASE(a_stomp_ends_a_chaser) {
    lay("P\n.\nb\n#");
    BOOST_TEST(chaser(20).state == "stomped");
    BOOST_TEST(after(60).all("hunters.chaser").empty());
    BOOST_TEST(deaths(60) == 0);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
