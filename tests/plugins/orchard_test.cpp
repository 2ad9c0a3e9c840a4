#include "plugins/level_fixture.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

struct Orchard : LevelFixture {
    /// A dash is to be had where there is a `d`.
    void plant(std::string_view map) {
        build(map, R"(d = "powers.dash"
                      B = { type = "orchard.bale", rows = 2 }
                      x = "orchard.burr"
                      q = { type = "orchard.burr", reach = 0 }
                      K = "orchard.beetleKing")");
    }

    /// The king wakes at once, and is dazed beside the hero by tick 230.
    void plantArena() {
        plant("#.........q........#\n"
              "#..................#\n"
              "#..................#\n"
              "#..................#\n"
              "#...P..............#\n"
              "#...d.........K....#\n"
              "####################");
    }

    [[nodiscard]] std::string king(int ticks) const {
        return actor("orchard.beetleKing", ticks).state;
    }
    [[nodiscard]] int wounds(int ticks) const {
        return after(ticks).one("orchard.beetleKing")["fields"]["wounds"];
    }
    [[nodiscard]] std::string burr(int ticks) const { return actor("orchard.burr", ticks).state; }

    /// Rolls the king over and wounds it, unharmed.
    static constexpr std::string_view firstBlow = "0 invincible\n250 left dash\n260\n"
                                                  "300 left jump\n315 jump\n";
};

BOOST_FIXTURE_TEST_SUITE(orchard, Orchard, *boost::unit_test::tolerance(1e-4))

BOOST_AUTO_TEST_CASE(a_bale_stops_a_run_but_not_a_dash_even_from_a_standstill) {
    plant(".\nPd.B......\n##########");
    script = "0 right\n40 right dash";
    BOOST_TEST(hero(40).x == 38.0);
    BOOST_TEST(actor("orchard.bale", 40).h == 32.0);
    BOOST_TEST(actor("orchard.bale", 41).state == "burst");
    BOOST_TEST(hero(45).vx == 300.0);
}

BOOST_AUTO_TEST_CASE(a_bale_bears_a_dash_along_its_top_and_one_away_from_it) {
    plant("P\nd\n.\nB....\n#####");
    script = "30 right dash";
    BOOST_TEST(hero(32).vx == 300.0);
    BOOST_TEST(actor("orchard.bale", 60).state == "idle");
    plant(".\nPd.B\n####");
    script = "0 right\n40 left dash";
    BOOST_TEST(actor("orchard.bale", 60).state == "idle");
}

BOOST_AUTO_TEST_CASE(a_bale_is_whole_again_after_a_death) {
    plant(".\nPd.B..^\n#######");
    script = "0 right\n40 right dash";
    BOOST_TEST(deaths(150) == 1);
    BOOST_TEST(hero(150).x == 38.0);
}

BOOST_AUTO_TEST_CASE(a_burr_warns_and_then_hits_one_who_waits_under_it) {
    plant("x\n.\n.\nP\n#");
    BOOST_TEST(burr(28) == "trembling");
    BOOST_TEST(burr(35) == "falling");
    BOOST_TEST(deaths(45) == 0);
    BOOST_TEST(deaths(60) == 1);
}

BOOST_AUTO_TEST_CASE(a_burr_misses_a_runner_and_grows_back) {
    plant(".....x\n.\n.\n.\nP...........\n############");
    BOOST_TEST(burr(60) == "idle");
    script = "0 right";
    BOOST_TEST(burr(100) == "growing");
    BOOST_TEST(burr(200) == "idle");
    BOOST_TEST(deaths(200) == 0);
}

BOOST_AUTO_TEST_CASE(a_burr_does_not_notice_through_a_roof) {
    plant("x\n#\n.\nP\n#");
    BOOST_TEST(burr(10) == "idle");
}

BOOST_AUTO_TEST_CASE(the_king_sleeps_until_a_player_is_on_its_floor) {
    plant("P\n#\n#\n#....K..\n########");
    BOOST_TEST(king(120) == "asleep");
}

BOOST_AUTO_TEST_CASE(the_king_warns_before_a_charge_that_kills) {
    plantArena();
    BOOST_TEST(king(30) == "roaring");
    BOOST_TEST(king(100) == "pawing");
    BOOST_TEST(king(150) == "charging");
    BOOST_TEST(deaths(210) == 1);
    BOOST_TEST(actor("orchard.beetleKing", 210).x == 212.0);
}

BOOST_AUTO_TEST_CASE(the_kings_shell_takes_no_harm_from_a_stomp) {
    plantArena();
    script = "0 invincible\n250 left jump\n265 jump";
    BOOST_TEST(king(300) == "dazed");
    BOOST_TEST(96 - hero(280).bottom() > 60.0); // higher than a jump
    BOOST_TEST(wounds(300) == 0);
}

BOOST_AUTO_TEST_CASE(only_a_dazed_king_is_rolled_over_and_it_gets_up_again) {
    plantArena();
    script = "0 invincible\n170 invincible right dash\n180 invincible";
    BOOST_TEST(king(190) == "charging");
    script = "0 invincible\n250 left dash\n260";
    BOOST_TEST(king(300) == "overturned");
    BOOST_TEST(king(520) == "roaring");
    BOOST_TEST(wounds(520) == 0);
}

BOOST_AUTO_TEST_CASE(a_wounded_king_shakes_burrs_down_and_charges_again) {
    plantArena();
    script = std::string{firstBlow} + "340 invincible";
    BOOST_TEST(burr(230) == "idle");
    BOOST_TEST(wounds(360) == 1);
    BOOST_TEST(burr(595) == "trembling");
    BOOST_TEST(king(660) == "charging");
}

BOOST_AUTO_TEST_CASE(the_king_keeps_its_wounds_when_the_hero_dies) {
    plantArena();
    script = std::string{firstBlow} + "340";
    BOOST_TEST(deaths(560) > 0);
    BOOST_TEST(wounds(560) == 1);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
