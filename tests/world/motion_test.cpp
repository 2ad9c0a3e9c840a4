// Falling, colliding, overlapping, and the camera that follows.
#include "world/physics/collision.hpp"
#include "world/rig.hpp"

#include <boost/test/unit_test.hpp>

#include <random>

namespace graft::host {
namespace {

std::uint32_t slide(const TileGrid& grid, Rect& box, Vec2 by, float cornerCorrection = 0) {
    graft_move move{};
    move.by = by;
    move.corner_correction = cornerCorrection;
    return moveThrough({grid}, box, move);
}

struct Pebble final : Gameobject, Gravity {};

struct Thorns final : Tile {
    [[nodiscard]] TileShape shape() const override { return {.touch = {0, 0.5F, 1, 0.5F}}; }
    void renderCell(Canvas&, Cell) const override {}
    void onTouch(Cell cell, Handle other) const override {
        game().setFlag("column", cell.column);
        game().setFlag("feet", static_cast<double>(other.position().bottom()));
        game().setTile(cell.column, cell.row, "base.ledge");
    }
};

float uniform(std::mt19937& dice, float low, float high) {
    return low + (high - low) * static_cast<float>(dice() >> 8U) / 0x1p24F;
}

// Whether a wall reaches well into the rectangle that holds both boxes.
bool isWallBetween(const TileGrid& grid, Rect from, Rect to) {
    const Vec2 corner{std::min(from.x, to.x), std::min(from.y, to.y)};
    const Vec2 end{std::max(from.right(), to.right()), std::max(from.bottom(), to.bottom())};
    const Rect swept = Rect{corner, end - corner}.grown(-0.05F);
    bool isWall = false;
    grid.forEachIn(swept, [&](const TileKind&, const graft_cell& cell) {
        isWall = isWall || swept.overlaps(cell.area);
    });
    return isWall;
}

using HandlePairs = std::vector<std::pair<graft_handle, graft_handle>>;

HandlePairs pairsByIndex(SpatialIndex& index, const std::vector<Rect>& boxes) {
    index.clear();
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        index.insert(boxes[i], i);
    }
    HandlePairs pairs;
    for (const SpatialIndex::Pair& pair : index.findPairs()) {
        pairs.emplace_back(std::minmax(pair.a, pair.b));
    }
    std::sort(pairs.begin(), pairs.end());
    return pairs;
}

HandlePairs pairsByBruteForce(const std::vector<Rect>& boxes) {
    HandlePairs pairs;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        for (std::size_t j = i + 1; j < boxes.size(); ++j) {
            if (boxes[i].overlaps(boxes[j])) {
                pairs.emplace_back(i, j);
            }
        }
    }
    return pairs;
}

BOOST_FIXTURE_TEST_SUITE(motion, Rig)

BOOST_AUTO_TEST_CASE(gravity_speeds_a_fall_up_to_its_cap) {
    load<Pebble>("test", "pebble");
    start(levelOf("p|#", {{'p', "test.pebble"}}));
    const Pebble& pebble = object<Pebble>(1);
    run(15);
    BOOST_CHECK_CLOSE(pebble.velocity.y, 200.F, 1e-3);
    BOOST_CHECK_CLOSE(pebble.position.y, 800.F * 120 / 3600, 1e-3);
    run(45);
    BOOST_TEST(pebble.velocity.y == 400.F);
}

BOOST_AUTO_TEST_CASE(tiles_and_the_sides_of_the_level_stop_a_body_flush) {
    start("####|....|.b.#|####");
    Ball& ball = object<Ball>(1);
    const auto throwAt = [&](Vec2 velocity) {
        ball.velocity = velocity;
        run();
        return shown(ball.position);
    };
    BOOST_TEST(throwAt({0, 0}) == "[19, 34, 10, 14]");
    BOOST_TEST((ball.onGround() && !ball.onWall() && !ball.onCeiling()));
    BOOST_TEST(throwAt({9000, 0}) == "[38, 34, 10, 14]");
    BOOST_TEST((ball.onWall(Facing::right) && !ball.onWall(Facing::left)));
    BOOST_TEST(throwAt({-9e8F, 0}) == "[0, 34, 10, 14]");
    BOOST_TEST((ball.onWall(Facing::left) && ball.velocity == Vec2{}));
    BOOST_TEST(throwAt({0, -9e8F}) == "[0, 16, 10, 14]");
    BOOST_TEST((ball.onCeiling() && !ball.onGround() && !ball.onWall()));
    BOOST_TEST(ball.velocity.y == 0.F);
}

BOOST_AUTO_TEST_CASE(a_one_way_floor_holds_from_above_unless_the_body_drops) {
    start(".|-|b|#");
    Ball& ball = object<Ball>(1);
    ball.velocity.y = -290;
    run(60);
    BOOST_TEST(ball.position.bottom() == 16.F);
    BOOST_TEST(ball.onGround());
    ball.collision.dropThrough = true;
    run(60);
    BOOST_TEST(ball.position.bottom() == 48.F);
}

BOOST_AUTO_TEST_CASE(a_rising_body_slides_round_a_near_corner) {
    start(".#.|...");
    const auto rise = [&](float x, float correction) {
        Rect box{x, 18, 10, 14};
        slide(world->grid, box, {0, -5}, correction);
        return shown(box);
    };
    BOOST_TEST(rise(10, 4) == "[6, 13, 10, 14]");
    BOOST_TEST(rise(28, 4) == "[32, 13, 10, 14]");
    BOOST_TEST(rise(11, 4) == "[11, 16, 10, 14]");
    BOOST_TEST(rise(7, 0) == "[7, 16, 10, 14]");
}

BOOST_AUTO_TEST_CASE(nothing_tunnels_or_stops_short_at_any_speed) {
    std::mt19937 dice{1};
    std::string map(20, '#');
    for (int cell = 0; cell < 400; ++cell) {
        map += cell % 20 == 0 ? "|" : "";
        map += cell > 0 && dice() % 8 == 0 ? '#' : '.';
    }
    start(map + '|' + std::string(20, '#'));
    const TileGrid& grid = world->grid;
    for (int body = 0; body < 40; ++body) {
        Rect box = nearestFreePlace(
            grid, {uniform(dice, 0, 300), 160, uniform(dice, 0.5F, 30), uniform(dice, 0.5F, 30)});
        for (int step = 0; step < 100; ++step) {
            const float reach = pow(10, uniform(dice, -3, 8));
            const Vec2 by{uniform(dice, -reach, reach), uniform(dice, -reach, reach)};
            const Rect from = box;
            const std::uint32_t blocked = slide(grid, box, by);
            const Rect bend{box.x, from.y, box.w, box.h};
            BOOST_TEST_INFO_SCOPE(shown(from) << " by " << by.x << ", " << by.y);
            BOOST_REQUIRE(!isWallBetween(grid, from, bend) && !isWallBetween(grid, bend, box));
            BOOST_REQUIRE(grid.bounds().grown(0.05F).contains(box.center()));
            if ((blocked & (sides::left | sides::right)) == 0) {
                BOOST_REQUIRE(box.x == from.x + by.x);
            }
            if ((blocked & (sides::top | sides::bottom)) == 0) {
                BOOST_REQUIRE(box.y == from.y + by.y);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_wall_holds_at_the_far_end_of_the_widest_level) {
    Level wide = levelOf(std::string(Level::longestSide - 2, '.') + "#.");
    wide.cellWidth = 64;
    start(wide);
    Rect box{0, 0, 10, 10};
    for (int push = 0; push < 3; ++push) {
        slide(world->grid, box, {2e6F, 0});
        BOOST_TEST(box.right() == static_cast<float>(Level::longestSide - 2) * 64);
    }
}

BOOST_AUTO_TEST_CASE(a_tile_is_touched_in_its_area_and_can_replace_itself) {
    load<Thorns>("test", "thorns");
    start(levelOf(".b|.^|##", {{'^', "test.thorns"}}));
    run(30);
    as(1, [] {
        BOOST_TEST(game().flag("column") == 1);
        BOOST_TEST((game().flag("feet") > 24 && game().flag("feet") < 27));
        BOOST_TEST((game().tile(1, 1).type == "base.ledge"));
    });
}

BOOST_AUTO_TEST_CASE(tiles_can_be_read_and_edited) {
    start("b|.|#|.");
    as(1, [] {
        BOOST_TEST(game().tileAt({15, 32}).solid == sides::all);
        BOOST_TEST(game().tileAt({-1, 32}).type.empty());
        game().setTile(0, 2, {});
        game().setTile(0, 3, "base.ledge");
        game().setTile(0, 99, "base.wall");
        game().setTile(0, 1, "base.wal");
    });
    BOOST_TEST(warnings() ==
               "base.ball: setTile: unknown type 'base.wal'; did you mean 'base.wall'?");
    resume(*this);
    run(60);
    BOOST_TEST(object<Ball>(1).position.bottom() == 48.F);
    BOOST_TEST(failureOf([&] { as(1, [] { game().setTile(0, 0, "base.ball"); }); }) ==
               "base.ball in update: it put 'base.ball' in a cell, but that is no tile");
}

BOOST_AUTO_TEST_CASE(the_index_finds_what_brute_force_does) {
    std::mt19937 dice{2};
    SpatialIndex index;
    const std::array sizes{0.F, 1.F, 16.F, 16.F, 31.9F, 32.F, 32.1F, 100.F};
    for (int round = 0; round < 120; ++round) {
        const float spread = std::array{40.F, 300.F, 3000.F, 9e8F}.at(dice() % 4);
        std::vector<Rect> boxes(dice() % 150);
        for (Rect& box : boxes) {
            box = {uniform(dice, -spread, spread), uniform(dice, -spread, spread),
                   sizes.at(dice() % sizes.size()), sizes.at(dice() % sizes.size())};
            if (const auto kind = dice() % 20; kind == 0) {
                box = {-5e8F, box.y, 1e9F, 1e9F};
            } else if (kind < 4) {
                box = boxes.front();
            } else if (kind < 8) {
                box = {floor(box.x / 32) * 32, floor(box.y / 32) * 32, box.w, box.h};
            }
        }
        BOOST_TEST((pairsByIndex(index, boxes) == pairsByBruteForce(boxes)), "round " << round);
    }
}

BOOST_AUTO_TEST_CASE(both_hear_of_entering_overlapping_and_leaving) {
    start("12b");
    std::string log;
    Puppet::script = [&](Puppet& puppet, const std::string& event) {
        if (puppet.other != Handle{}) {
            log += event + std::to_string(puppet.mark) + (puppet.other ? " " : "-gone ");
        }
    };
    const auto moveTo = [&](float x) {
        object<Puppet>(2).position.x = x;
        run();
        return std::exchange(log, {});
    };
    BOOST_TEST(moveTo(16) == "");
    BOOST_TEST(moveTo(15) == "onEnter1 onEnter2 onOverlap1 onOverlap2 ");
    resume(*this);
    BOOST_TEST(moveTo(0) == "onOverlap1 onOverlap2 ");
    BOOST_TEST(moveTo(32) == "onLeave1 onLeave2 "); // the ball is not in the index
    BOOST_TEST(moveTo(0) == "onEnter1 onEnter2 onOverlap1 onOverlap2 ");
    as(1, [&] { handle(1).remove(); });
    BOOST_TEST(moveTo(0) == "onLeave2-gone ");
}

BOOST_AUTO_TEST_CASE(what_removes_itself_on_entering_meets_only_one) {
    start("123");
    object<Puppet>(2).position.w = 20;
    object<Puppet>(1).position.w = 20;
    std::string log;
    Puppet::script = [&](Puppet& puppet, const std::string& event) {
        if (puppet.other != Handle{}) {
            log += event + std::to_string(puppet.mark) + ' ';
            if (puppet.mark == 2) {
                puppet.remove();
            }
        }
    };
    run(2);
    BOOST_TEST(log == "onEnter1 onEnter2 onLeave1 ");
}

BOOST_AUTO_TEST_CASE(the_camera_has_a_dead_zone_and_stays_inside_the_level) {
    Puppet::script = [](Puppet& puppet, const std::string& event) {
        if (event == "onSpawn") {
            game().follow(puppet.handle);
        }
    };
    start(std::string(20, '|') + std::string(30, '.') + '1' + std::string(29, '.') +
          std::string(19, '|'));
    const auto viewWith = [&](Vec2 corner) {
        object<Puppet>(1).position = {corner, {16, 16}};
        run();
        return shown(world->view());
    };
    BOOST_TEST(shown(world->view()) == "[328, 222, 320, 180]");
    BOOST_TEST(viewWith({496, 270}) == "[328, 222, 320, 180]");
    BOOST_TEST(viewWith({500.3F, 330}) == "[332, 232, 320, 180]");
    BOOST_TEST(viewWith({-500, -500}) == "[0, 0, 320, 180]");
    BOOST_TEST(viewWith({5000, 5000}) == "[640, 460, 320, 180]");
    start("1.");
    BOOST_TEST(shown(world->view()) == "[-144, -82, 320, 180]");
    start(std::string(10, '|') + "1.");
    BOOST_TEST(shown(world->view()) == "[-144, -4, 320, 180]");
}

BOOST_AUTO_TEST_CASE(with_nothing_to_follow_the_keys_move_the_camera) {
    start(std::string(40, '#'));
    run(5, {{"right"}});
    BOOST_TEST(world->view().x == 20.F);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
