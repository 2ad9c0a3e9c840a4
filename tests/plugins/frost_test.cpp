// The fourth world's ground, creatures, bell and boss.
#include "media/images/png.hpp"
#include "os/files.hpp"
#include "plugins/level_fixture.hpp"

#include <boost/test/unit_test.hpp>

#include <set>

namespace graft::host {

struct FrostFixture : LevelFixture {
    void freeze(std::string_view map, std::string_view legend = {}) {
        build(map, fmt::format(R"(W = "frost.bough"
T = "frost.timber"
"-" = "frost.ledge"
"*" = "frost.thorns"
I = "terrain.ice"
B = "machines.breakable"
c = {{ type = "puzzles.crate", id = "crate" }}
H = "frost.hedgehog"
S = "frost.snowman"
Z = {{ type = "frost.bear", arena = [304, 176] }}
{})",
                               legend));
    }

    /// The bear's room, with these as the rows over its floor.
    void buildDen(std::string_view rows) {
        freeze(fmt::format("{}{}\n{}", std::string(10, '\n'), rows, std::string(19, 'I')));
    }

    [[nodiscard]] std::size_t count(const std::string& type, int ticks) const {
        return after(ticks).all(type).size();
    }

    [[nodiscard]] static std::string shipped(const std::string& key) {
        return readFile(fs::path{GRAFT_SOURCE_DIR} / "assets/levels" / (key + ".toml"), mebibyte);
    }
};

BOOST_FIXTURE_TEST_SUITE(frost, FrostFixture, *boost::unit_test::tolerance(1e-4))

BOOST_AUTO_TEST_CASE(wood_stops_a_jump_and_a_ledge_catches_it) {
    script = "0 jump";
    for (const auto& [roof, feet] : {std::pair{'W', 48.0}, {'T', 48.0}, {'-', 16.0}}) {
        freeze(fmt::format(".\n{}\nP\nW", roof));
        BOOST_TEST(hero(60).bottom() == feet, roof);
    }
}

BOOST_AUTO_TEST_CASE(thorns_hurt_the_hero_and_let_a_crate_by) {
    freeze("P.*\nWWW");
    script = "0 right";
    BOOST_TEST(deaths(25) == 1);
    freeze("c.*..\n>>>>>", R"(">" = "terrain.conveyor")");
    BOOST_TEST(actor("puzzles.crate", 80).x > 48);
}

BOOST_AUTO_TEST_CASE(a_bell_calls_its_crate_home_only_for_a_hero_in_front_of_it) {
    constexpr const char* legend = R"(b = { type = "frost.bell", crates = ["crate"] }
        ">" = "terrain.conveyor")";
    freeze("P.bc......\nWWW>>>>>>>", legend);
    script = "60 up";
    BOOST_TEST(actor("puzzles.crate", 62).x > 90);
    script = "0 right\n14\n60 up";
    BOOST_TEST(actor("puzzles.crate", 62).x < 52);
}

BOOST_AUTO_TEST_CASE(a_hedgehog_curls_up_before_it_rolls_at_the_hero) {
    freeze("P.....H\nWWWWWWW");
    BOOST_TEST(actor("frost.hedgehog", 30).state == "curl");
    BOOST_TEST(actor("frost.hedgehog", 45).vx == -140.0);
    BOOST_TEST(deaths(60) == 0);
    BOOST_TEST(deaths(90) == 1);
}

BOOST_AUTO_TEST_CASE(a_hedgehog_cannot_be_stomped_or_lured_off_its_ledge) {
    freeze("P\n.\nH\nW");
    BOOST_TEST(deaths(25) == 1);
    freeze("P....H.\nW..WWWW");
    BOOST_TEST(actor("frost.hedgehog", 400).bottom() == 16.0);
}

BOOST_AUTO_TEST_CASE(a_hedgehog_breaks_bricks_only_by_rolling_and_is_then_harmless) {
    freeze("B.H\nWWW");
    BOOST_TEST(actor("machines.breakable", 200).state == "idle");
    freeze(".\n.\n.\nB.P....H\nWWWWWWWW");
    script = "45 jump";
    BOOST_TEST(actor("machines.breakable", 100).state == "gone");
    script = "45 jump\n100 left";
    BOOST_TEST(actor("frost.hedgehog", 150).state == "dazed");
    BOOST_TEST(hero(150).x == 0.0);
    BOOST_TEST(deaths(150) == 0);
}

BOOST_AUTO_TEST_CASE(a_moth_circles_its_place_either_way_and_bears_a_bounce) {
    for (const int way : {1, -1}) {
        freeze("...M...\n.", fmt::format("M = {{ type = 'frost.moth', period = {} }}", 2 * way));
        const Actor moth = actor("frost.moth", 30);
        BOOST_TEST(moth.x + moth.w / 2 == 56.0 + 24 * way);
    }
    freeze("P\n.\nM\n.", "M = { type = 'frost.moth', radius = 0 }");
    BOOST_TEST(actor("frost.moth", 20).state == "stomped");
    BOOST_TEST(deaths(300) == 0);
}

BOOST_AUTO_TEST_CASE(a_snowman_winds_up_and_bowls_only_near_the_hero) {
    freeze("P.....S\nWWWWWWW");
    BOOST_TEST(actor("frost.snowman", 30).state == "aim");
    BOOST_TEST(actor("frost.snowball", 50).vx == -70.0);
    BOOST_TEST(deaths(110) == 1);
    freeze("P.....N\nWWWWWWW", "N = { type = 'frost.snowman', range = 40 }");
    BOOST_TEST(count("frost.snowball", 50) == 0U);
}

BOOST_AUTO_TEST_CASE(a_stomped_snowman_builds_itself_again) {
    freeze("P.....\n.\nS.....\nWWWWWW");
    script = "25 right";
    BOOST_TEST(actor("frost.snowman", 200).state == "stomped");
    BOOST_TEST(actor("frost.snowman", 270).state != "stomped");
}

BOOST_AUTO_TEST_CASE(a_snowball_breaks_bricks_and_turns_as_often_as_it_may) {
    freeze("B.s\nWWW", "s = 'frost.snowball'");
    BOOST_TEST(actor("machines.breakable", 30).state == "gone");
    BOOST_TEST(count("frost.snowball", 30) == 0U);
    freeze("W.s.W\nWWWWW", "s = { type = 'frost.snowball', turns = 1 }");
    BOOST_TEST(actor("frost.snowball", 30).vx == 70.0);
    BOOST_TEST(count("frost.snowball", 60) == 0U);
}

BOOST_AUTO_TEST_CASE(the_bear_warns_before_he_slides) {
    buildDen("P........Z");
    BOOST_TEST(actor("frost.bear", 200).state == "crouch");
    BOOST_TEST(actor("frost.bear", 230).state == "slide");
    BOOST_TEST(deaths(230) == 0);
    BOOST_TEST(deaths(270) == 1);
}

BOOST_AUTO_TEST_CASE(a_shelf_is_no_place_to_wait_for_the_bear) {
    buildDen("P\n-\n.\n.........Z");
    BOOST_TEST(deaths(290) == 0);
    BOOST_TEST(deaths(400) == 1);
}

BOOST_AUTO_TEST_CASE(a_crate_wounds_the_bear_only_while_he_dozes_and_a_death_does_not_heal_him) {
    buildDen("....Pc...Z");
    const auto wounds = [&](int ticks) {
        return after(ticks).one("frost.bear")["fields"]["hits"].get<int>();
    };
    script = "0 right\n10 grab\n11 right\n25\n100 grab\n101";
    BOOST_TEST(actor("puzzles.crate", 99).state == "carried");
    BOOST_TEST(actor("puzzles.crate", 130).x == 81.0);
    BOOST_TEST(wounds(130) == 0);

    // He slides to the left wall, bowls, and slides to the right one.
    script = "0 right invincible\n10 grab invincible\n11 invincible\n"
             "760 right\n845\n860 grab\n861";
    BOOST_TEST(actor("frost.bear", 850).state == "doze");
    BOOST_TEST(wounds(900) == 1);
    BOOST_TEST(deaths(1300) > 0);
    BOOST_TEST(wounds(1300) == 1);
}

BOOST_AUTO_TEST_CASE(each_hour_has_its_own_sky_and_a_flag_brings_the_thaw) {
    const auto sky = [&](const std::string& properties, int ticks) {
        freeze("K",
               fmt::format("K = {{ type = 'frost.sky', {} }}\n[flags]\nspring = 1", properties));
        static_cast<void>(after(ticks, {"--screenshot", "view.png"}));
        return readPng(scratch / "view.png").pixels;
    };
    std::set<std::vector<graft_color>> skies;
    for (const char* hour : {"morning", "afternoon", "dusk", "night", "thaw"}) {
        BOOST_TEST(skies.insert(sky(fmt::format("hour = '{}'", hour), 1)).second, hour);
    }
    BOOST_TEST((sky("hour = 'night', thawedBy = 'spring'", 130) == sky("hour = 'thaw'", 130)));
}

BOOST_AUTO_TEST_CASE(a_hero_can_rest_at_each_checkpoint) {
    int visited = 0;
    for (const char* key : {"4-1-black-ice", "4-2-the-cider-house", "4-3-lock-and-key",
                            "4-4-northern-lights", "4-5-the-winter-bear"}) {
        std::string text = shipped(key);
        const std::size_t map = text.find("map = ");
        const std::size_t legend = text.find("[legend]");
        text[text.find('P', map)] = '.';
        for (std::size_t at = text.find('C', map); at < legend; at = text.find('C', at + 1)) {
            text[at] = 'P';
            const Outcome outcome = play(text, 900, "", {"--no-render"});
            BOOST_TEST(outcome.dump().at("flags").value("deaths", 0) == 0, key << " at " << at);
            text[at] = 'C';
            ++visited;
        }
    }
    BOOST_TEST(visited == 17);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
