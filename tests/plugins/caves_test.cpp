#include "media/images/png.hpp"
#include "plugins/level_fixture.hpp"

#include <boost/test/unit_test.hpp>

#include <tuple>

namespace graft::host {

struct CaveFixture : LevelFixture {
    void dig(std::string_view map, std::string_view more = {}) {
        build(map, fmt::format(R"(K = "caves.rock"
R = "caves.root"
F = "caves.falseRock"
S = "caves.spider"
V = "caves.stalactite"
g = "caves.grub"
M = "caves.mole"
{})",
                               more));
    }

    /// The mole's floor, with room above it.
    void digDen(std::string_view floorRow) {
        dig(fmt::format(".\n.\n.\nK\nK\nK\nK\nK\n{}\nKKKKKKKKKKKKKKKKKK", floorRow),
            "J = 'powers.wallJump'");
    }

    [[nodiscard]] std::string stateOf(const std::string& type, int ticks) const {
        return actor("caves." + type, ticks).state;
    }

    [[nodiscard]] Picture picture() const {
        static_cast<void>(after(1, {"--screenshot", "view.png"}));
        return readPng(scratch / "view.png");
    }
};

BOOST_FIXTURE_TEST_SUITE(caves, CaveFixture, *boost::unit_test::tolerance(1e-3))

BOOST_AUTO_TEST_CASE(rock_and_roots_stop_a_player_and_false_rock_does_not) {
    script = "0 right";
    for (const auto& [map, x] :
         {std::pair{"P.K.\nKKRR", 22.0}, {"P.R.\nRRKK", 22.0}, {"P.F.\nKKKK", 54.0}}) {
        dig(map);
        BOOST_TEST(hero(60).x == x);
    }
}

BOOST_AUTO_TEST_CASE(false_rock_looks_like_rock_from_afar) {
    dig("P.......KKK\nKKKKKKKKKKK");
    const Picture whole = picture();
    dig("P.......FFK\nKKKKKKKKKKK");
    const Picture hollow = picture();
    int differing = 0;
    for (std::size_t index = 0; index < whole.pixels.size(); ++index) {
        differing += whole.pixels[index] == hollow.pixels[index] ? 0 : 1;
    }
    // The glint of each of its two cells.
    BOOST_TEST(differing <= 10);
}

BOOST_AUTO_TEST_CASE(a_shelf_is_jumped_through_and_stood_on) {
    dig(".\n.\ns\nP\nK", "s = 'caves.shelf'");
    script = "0 jump";
    BOOST_TEST(hero(60).bottom() == 32.0);
}

BOOST_AUTO_TEST_CASE(shards_hurt_only_on_the_side_that_they_grow_on) {
    // The hero falls through the cell along its left edge.
    for (const auto& [pointing, lost] :
         {std::pair{"left", 0}, {"right", 1}, {"up", 1}, {"down", 1}}) {
        BOOST_TEST_CONTEXT(pointing) {
            dig("P\n.\nx\n.\nK",
                fmt::format("x = {{ type = 'caves.shards', pointing = '{}' }}", pointing));
            script = "0 left";
            BOOST_TEST(deaths(22) == lost);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_spider_warns_drops_to_the_floor_and_climbs_back) {
    dig("KKKKKKKK\n.......S\n.\n.\n....P\nKKKKKKKK");
    BOOST_TEST(stateOf("spider", 15) == "alert");
    BOOST_TEST(actor("caves.spider", 15).bottom() == 32.0);
    BOOST_TEST(actor("caves.spider", 40).bottom() == 78.0);
    script = "0 left";
    BOOST_TEST(stateOf("spider", 110) == "climb");
    BOOST_TEST(stateOf("spider", 200) == "lurk");
    BOOST_TEST(actor("caves.spider", 200).bottom() == 32.0);
}

BOOST_AUTO_TEST_CASE(a_spider_catches_who_runs_under_it_and_starts_over) {
    dig("KKKKKKKKKKKK\n.......S\n.\n.\n.\nP\nKKKKKKKKKKKK");
    script = "0 right";
    const int died = ticksUntil(90, [&](int ticks) { return deaths(ticks) > 0; });
    BOOST_TEST(stateOf("spider", died) == "lurk");
    BOOST_TEST(actor("caves.spider", died).bottom() == 32.0);
}

BOOST_AUTO_TEST_CASE(a_spider_is_a_stepping_stone) {
    dig("P\n.\nZ\n.", "Z = { type = 'caves.spider', drop = 0 }");
    BOOST_TEST(stateOf("spider", 20) == "stomped");
    BOOST_TEST(deaths(300) == 0);
}

BOOST_AUTO_TEST_CASE(a_grub_crawls_round_a_block_either_way) {
    // At one side of the block each second.
    for (const auto& [clockwise, first] : {std::pair{true, 32.0}, {false, 6.0}}) {
        dig(".q.\n.K.\n...",
            fmt::format("q = {{ type = 'caves.grub', speed = 16, clockwise = {} }}", clockwise));
        for (const auto& [ticks, x, y] : {std::tuple{60, first, 19.0},
                                          {120, 19.0, 32.0},
                                          {180, 38 - first, 19.0},
                                          {240, 19.0, 6.0}}) {
            const Actor grub = actor("caves.grub", ticks);
            BOOST_TEST(grub.x == x);
            BOOST_TEST(grub.y == y);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_grub_climbs_the_walls_of_a_hollow) {
    dig("KKKK\nK..K\nK.qK\nKKKK", "q = { type = 'caves.grub', speed = 16 }");
    BOOST_TEST(actor("caves.grub", 120).x == 38.0);
    BOOST_TEST(actor("caves.grub", 120).y == 19.0);
    BOOST_TEST(actor("caves.grub", 240).y == 16.0);
}

BOOST_AUTO_TEST_CASE(a_grub_cannot_be_stomped_but_falls_to_a_crate) {
    const char* legend = "q = { type = 'caves.grub', speed = 0 }\nb = 'puzzles.crate'";
    dig("P\n.\nq\nK", legend);
    BOOST_TEST(deaths(20) == 1);
    dig(".\n.\nPb..q.\nKKKKKK", legend);
    script = "0 right\n10 grab\n12\n20 grab\n22";
    BOOST_TEST(after(70).all("caves.grub").empty());
}

BOOST_AUTO_TEST_CASE(a_stalactite_falls_on_who_lingers_and_grows_back) {
    dig("KKKKKK\nV\n.\n.\nP\nKKKKKK");
    BOOST_TEST(stateOf("stalactite", 20) == "rattling");
    BOOST_TEST(deaths(60) == 1);
    script = "0 right";
    BOOST_TEST(stateOf("stalactite", 60) == "gone");
    BOOST_TEST(stateOf("stalactite", 240) == "idle");
    BOOST_TEST(deaths(240) == 0);
}

BOOST_AUTO_TEST_CASE(a_stalactite_does_not_see_through_a_floor) {
    dig("K\nV\n.\nK\nP\nK");
    BOOST_TEST(stateOf("stalactite", 10) == "idle");
}

BOOST_AUTO_TEST_CASE(a_tremor_hurts_and_ends_at_a_wall) {
    dig("t..P\nKKKK", "t = 'caves.tremor'");
    BOOST_TEST(deaths(40) == 1);
    dig("t..K\nKKKK", "t = 'caves.tremor'");
    BOOST_TEST(after(20).all("caves.tremor").size() == 1U);
    BOOST_TEST(after(30).all("caves.tremor").empty());
}

BOOST_AUTO_TEST_CASE(the_mole_wakes_hunts_and_keeps_off_the_wall) {
    digDen("KP.......M.......K");
    BOOST_TEST(stateOf("mole", 60) == "asleep");
    script = "0 right\n25 left";
    BOOST_TEST(flag("caves.moleAwake", 30) == 1);
    const Actor mole = actor("caves.mole", 400);
    BOOST_TEST(mole.state == "standing");
    BOOST_TEST(mole.x + mole.w / 2 == 16.0 + 44);
    BOOST_TEST(deaths(400) == 0);
}

BOOST_AUTO_TEST_CASE(a_plain_jump_does_not_reach_its_helmet_and_the_fight_starts_over) {
    digDen("KP.......M.......K");
    script = "0 right\n25 left\n400 jump\n408 jump right\n430";
    BOOST_TEST(deaths(440) == 1);
    BOOST_TEST(flag("caves.moleHits", 440) == 0);
    BOOST_TEST(flag("caves.moleAwake", 440) == 0);
    BOOST_TEST(stateOf("mole", 440) == "asleep");
}

BOOST_AUTO_TEST_CASE(a_wall_jump_does_and_then_it_sends_tremors) {
    digDen("KP.J.....M.......K");
    script = "0 right\n25 left\n400 jump left\n418 left\n420 jump right\n440\n470 left";
    BOOST_TEST(flag("caves.moleHits", 480) == 1);
    BOOST_TEST(deaths(480) == 0);
    BOOST_TEST(after(770).all("caves.tremor").size() == 2U);
    script += "\n490 retry";
    BOOST_TEST(deaths(500) == 1);
    BOOST_TEST(flag("caves.moleHits", 500) == 1);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
