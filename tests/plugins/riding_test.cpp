// Each move is the same on a platform that moves, whichever way and however fast.
#include "support/rig.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <cmath>

namespace graft::host {
namespace {

struct Ride {
    Vec2 way;
    int speed = 0;
    bool isOneWay = false;
};

class RidingRig : public Rig {
public:
    RidingRig() {
        options.wantsHashes = options.wantsFrames = options.keepsHistory = false;
        start("map = '''\nP\n#\n'''\n[legend]\nP = 'player.hero'\n'#' = 'tiles.solid'\n");
    }

    /// Puts `rows` in the middle of a large, empty level. An M is a platform 10 cells wide.
    void lay(const Ride& ride, const std::vector<std::string>& rows, const std::string& more = {}) {
        constexpr std::size_t margin = 50;
        std::string map = std::string(2 * margin + 10, '.') + "\n";
        const auto addEmptyRows = [&] {
            for (std::size_t i = 0; i < margin; ++i) {
                map += ".\n";
            }
        };
        addEmptyRows();
        for (const std::string& row : rows) {
            map += std::string(margin, '.') + row + "\n";
        }
        addEmptyRows();
        const std::string text = fmt::format(
            "flags = {{ 'powers.dash' = 1, 'powers.wallJump' = 1 }}\nmap = '''\n{}'''\n[legend]\n"
            "P = 'player.hero'\nc = 'puzzles.crate'\nw = 'enemies.walker'\nh = 'enemies.hopper'\n"
            "H = 'terrain.ladder'\n'=' = 'tiles.oneway'\n"
            "M = {{ type = 'machines.platform', columns = 10, path = [[{}, {}]], speed = {}, "
            "solid.sides = {}{} }}\n",
            map, 750 * ride.way.x, 750 * ride.way.y, ride.speed, ride.isOneWay ? 4 : 15, more);
        session->open(loader.open(scratch.write("ride.toml", text).string()));
    }

    /// The first tick of `keys` is a fresh press.
    void hold(const std::string& keys, int ticks) {
        run(static_cast<std::uint64_t>(ticks), fmt::format("{} {}", session->updates(), keys));
    }

    void place(const std::string& type, const Rect& box) {
        const Value::List sides{{static_cast<double>(box.x)},
                                {static_cast<double>(box.y)},
                                {static_cast<double>(box.w)},
                                {static_cast<double>(box.h)}};
        BOOST_TEST_REQUIRE(session->edit(SetField{{object(type).id}, "position", {sides}, true}));
    }

    /// From the platform's top left corner.
    Vec2 feetOf(const std::string& type = "player.hero") {
        return Rect{object(type).position}.feet() -
               Rect{object("machines.platform").position}.corner();
    }

    template <class Check> void onEachRide(const Check& check) {
        for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}, Vec2{1, 1},
                               Vec2{-1, 1}, Vec2{1, -1}, Vec2{-1, -1}}) {
            for (const Ride& ride :
                 {Ride{way, 30, true}, Ride{way, 100, false}, Ride{way, 100, true},
                  Ride{way, 250, false}, Ride{way, 250, true}}) {
                BOOST_TEST_CONTEXT("way " << way.x << ", " << way.y << " at " << ride.speed
                                          << (ride.isOneWay ? ", one-way" : ", solid")) {
                    check(ride);
                }
            }
        }
    }

    void checkNear(Vec2 found, Vec2 wanted, float slack = 0.05F) {
        BOOST_TEST(std::abs(found.x - wanted.x) <= slack, found.x << " is not " << wanted.x);
        BOOST_TEST(std::abs(found.y - wanted.y) <= 0.05F, found.y << " is not " << wanted.y);
    }
};

BOOST_FIXTURE_TEST_SUITE(riding, RidingRig)

BOOST_AUTO_TEST_CASE(walking_and_dashing_go_as_far_as_on_still_ground) {
    const auto stroll = [&](const Ride& ride) {
        lay(ride, {"..P", "M"});
        hold("right", 20);
        hold("dash", 25);
        hold("left", 10);
        return feetOf();
    };
    const Vec2 still = stroll({});
    BOOST_TEST(still.x > 100);
    onEachRide([&](const Ride& ride) { checkNear(stroll(ride), still); });
}

BOOST_AUTO_TEST_CASE(a_jump_and_a_short_hop_land_where_they_began) {
    onEachRide([&](const Ride& ride) {
        for (const int held : {2, 30}) {
            lay(ride, {"....P", "M"});
            hold("", 5);
            hold("jump", held);
            hold("", 5);
            BOOST_TEST(feetOf().y < (held == 2 ? -5 : -25));
            hold("", 140 - held);
            checkNear(feetOf(), {72, 0}, 5);
        }
    });
}

BOOST_AUTO_TEST_CASE(down_and_jump_drops_through_a_one_way_platform_only) {
    onEachRide([&](const Ride& ride) {
        lay(ride, {"....P", "M"});
        hold("", 5);
        hold("down jump", 3);
        hold("", 30);
        BOOST_TEST((ride.isOneWay ? feetOf().y > 14 : feetOf().y <= 0.05F), feetOf().y);
    });
}

BOOST_AUTO_TEST_CASE(a_platform_that_starts_to_sink_does_not_catch_a_drop) {
    // It rises 30 px, waits for 15 ticks, and comes down.
    for (int wait = 5; wait < 24; ++wait) {
        lay({{0, -0.04F}, 300, true}, {"....P", "M"}, ", pause = 0.25");
        hold("", wait);
        hold("down jump", 1);
        hold("", 40);
        BOOST_TEST(feetOf().y > 14, "after " << wait);
    }
}

BOOST_AUTO_TEST_CASE(a_drop_from_a_sinking_platform_stops_at_the_next_floor) {
    lay({{0, 1}, 250, true}, {"....P", "M", ".", "=========="});
    hold("", 3);
    hold("down jump", 1);
    hold("", 20);
    BOOST_TEST(Rect{object("player.hero").position}.bottom() == 54 * 16);
}

BOOST_AUTO_TEST_CASE(crates_and_enemies_stay_on) {
    onEachRide([&](const Ride& ride) {
        lay(ride, {"...w..h..c", "M"});
        hold("", 175);
        checkNear(feetOf("puzzles.crate"), {152, 0});
        checkNear(feetOf("enemies.walker"), {80, 0}, 80);
        BOOST_TEST(std::abs(feetOf("enemies.hopper").x - 104) < 6);
        BOOST_TEST(feetOf("enemies.hopper").y < 0.05F);
    });
}

BOOST_AUTO_TEST_CASE(a_crate_that_rides_lends_the_speed_to_a_jump) {
    onEachRide([&](const Ride& ride) {
        lay(ride, {"....P", "....c", "M"});
        place("player.hero", Rect{object("player.hero").position} + Vec2{0, 2}); // on the crate
        hold("", 5);
        const Vec2 before = feetOf();
        hold("jump", 20);
        BOOST_TEST(feetOf().y < before.y - 45);
        hold("", 125);
        checkNear(feetOf(), before, 5);
    });
}

BOOST_AUTO_TEST_CASE(the_side_of_a_platform_is_a_wall_to_jump_from) {
    for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        lay({way, 30, false}, {"PM"});
        place("machines.platform", {814, 760, 16, 160});
        hold("right", 12);
        hold("right jump", 1);
        BOOST_TEST(object("player.hero").velocity.x < -100);
        BOOST_TEST(object("player.hero").velocity.y < -250);
    }
}

BOOST_AUTO_TEST_CASE(a_ladder_takes_the_hero_off_a_platform) {
    const std::vector<std::string> rungs(12, "....H");
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        std::vector<std::string> rows = rungs;
        rows.insert(rows.end(), {"....P", "M"});
        lay({way, 30, true}, rows);
        hold("jump", 5);
        hold("up", 40);
        const Rect before = object("player.hero").position;
        hold("", 10);
        BOOST_TEST((Rect{object("player.hero").position}.y == before.y));
        BOOST_TEST(feetOf().y < -5);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
