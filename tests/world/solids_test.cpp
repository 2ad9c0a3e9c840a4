#include "rig.hpp"

#include <boost/test/unit_test.hpp>

#include <random>

namespace graft::host {

struct Slab final : Gameobject, Solid {};

struct Box final : Gameobject, Gravity, TileCollision, Solid {};

struct Victim final : Gameobject, Gravity, TileCollision {
    static void describe(Type<Victim>& type) { type.on<&Victim::onCrushed>(); }
    void onCrushed(const Crushed& message) { crusher = message.by; }
    Handle crusher;
};

struct Ramp final : Tile {
    static void describe(Type<Ramp>& type) {
        type.property("left", &Ramp::left);
        type.property("right", &Ramp::right);
    }
    [[nodiscard]] TileShape shape() const override { return {.slope = {left, right}}; }
    void renderCell(Canvas&, Cell) const override {}
    float left = 0;
    float right = 1;
};

struct Belt final : Tile {
    [[nodiscard]] TileShape shape() const override {
        return {.solid = sides::all, .surface = {0.25F, 60}};
    }
    void renderCell(Canvas&, Cell) const override {}
};

struct SolidsRig : Rig {
    SolidsRig() {
        load("s", [](Plugin& plugin) {
            plugin.add<Slab>("block");
            plugin.add<Box>("box");
            plugin.add<Victim>("victim");
            plugin.add<Ramp>("ramp");
            plugin.add<Belt>("belt");
        });
    }

    void build(std::string_view map) {
        start(levelOf(map, {{'B', "s.block"},
                            {'X', "s.box"},
                            {'v', "s.victim"},
                            {'=', "s.belt"},
                            {'/', "s.ramp"},
                            {'\\', "s.ramp", {{"left", {1.0}}, {"right", {0.0}}}}}));
    }
};

BOOST_FIXTURE_TEST_SUITE(solids, SolidsRig)

BOOST_AUTO_TEST_CASE(a_solid_carries_a_stack_and_lends_its_speed) {
    build("......|b.....|X.....|B.....|......|......");
    Ball& ball = object<Ball>(1);
    run(2);
    object<Slab>(3).velocity = {60, 120};
    run(10);
    BOOST_TEST(shown(object<Box>(2).position) == "[10, 52, 16, 16]");
    BOOST_TEST(shown(ball.position) == "[13, 38, 10, 14]");
    BOOST_TEST((object<Box>(2).groundSpeed() - Vec2{60, 120}).length() < 0.01F);
    object<Slab>(3).velocity = {0, -180};
    run(10);
    BOOST_TEST(shown(ball.position) == "[13, 8, 10, 14]");
    BOOST_TEST(ball.onGround());
    BOOST_TEST((ball.collision.groundObject == handle(2)));
    as(3, [&] { BOOST_TEST((game().ridersOf(handle(3)).first() == handle(2))); });

    object<Box>(2).solid.sides = sides::none;
    object<Slab>(3).velocity = {};
    run(30);
    BOOST_TEST(ball.position.bottom() == object<Slab>(3).position.y);
}

BOOST_AUTO_TEST_CASE(a_solid_pushes_at_any_speed_and_crushes_against_a_wall) {
    build("B.v.....#|#########");
    auto& victim = object<Victim>(2);
    object<Slab>(1).velocity.x = 80 * 60;
    run();
    BOOST_TEST(std::abs(victim.position.x - 96) < 0.01F);
    BOOST_TEST((victim.crusher == Handle{}));
    object<Slab>(1).velocity.x = 20 * 60;
    run();
    BOOST_TEST(victim.position.right() == 128.F);
    BOOST_TEST((victim.crusher == handle(1)));
}

BOOST_AUTO_TEST_CASE(a_body_keeps_to_the_ground_over_a_hill_at_any_speed) {
    std::mt19937 dice{3};
    for (int round = 0; round < 40; ++round) {
        build(R"(..........|..../#\...|.b./###\..|##########)");
        Ball& ball = object<Ball>(1);
        const float speed = 20 + static_cast<float>(dice() % 900);
        float highest = ball.position.bottom();
        for (int tick = 0; !ball.onWall(); ++tick) {
            ball.velocity.x = speed;
            run();
            highest = std::min(highest, ball.position.bottom());
            BOOST_TEST_REQUIRE(ball.onGround(),
                               "speed " << speed << " at " << shown(ball.position));
            BOOST_TEST_REQUIRE(tick < 600);
        }
        BOOST_TEST(highest == 16.F);
        BOOST_TEST(shown(ball.position) == "[150, 34, 10, 14]");
    }
}

BOOST_AUTO_TEST_CASE(a_surface_moves_what_stands_on_it_and_tells_its_grip) {
    build("b....|=====");
    run(31);
    BOOST_TEST(std::abs(object<Ball>(1).position.x - 33) < 0.01F);
    BOOST_TEST(object<Ball>(1).collision.surface.grip == 0.25F);
}

BOOST_AUTO_TEST_CASE(a_ray_stops_at_the_first_thing_that_faces_it) {
    build("1..B.#|......|-./...");
    as(1, [&] {
        const auto end = [](Vec2 from, Vec2 to) {
            const RayHit hit = game().raycast(from, to);
            return hit ? shown(Rect{hit.point, hit.normal}) : "nothing";
        };
        BOOST_TEST(end({0, 8}, {128, 8}) == "[48, 8, -1, 0]");
        BOOST_TEST((game().raycast({0, 8}, {128, 8}).object == handle(2)));
        BOOST_TEST(end({128, 8}, {0, 8}) == "[96, 8, 1, 0]");
        BOOST_TEST(end({8, 0}, {8, 64}) == "[8, 32, 0, -1]");
        BOOST_TEST(end({8, 64}, {8, 0}) == "nothing"); // up through a one-way floor
        BOOST_TEST(end({0, 8}, {47, 8}) == "nothing");
        BOOST_TEST(end({36, 0}, {36, 64}).starts_with("[36, 44, -0.707"));
    });
}

BOOST_AUTO_TEST_CASE(an_impulse_throws_any_body_and_keeps_its_speed_across) {
    build("1bB");
    object<Ball>(2).velocity = {30, 200};
    as(1, [&] { BOOST_TEST(handle(2).send(Impulse{{0, -400}})); });
    BOOST_TEST((object<Ball>(2).velocity == Vec2{30, -400}));
    as(1, [&] { BOOST_TEST(!handle(3).send(Impulse{{0, -400}})); });
    as(1, [&] { BOOST_TEST(!handle(3).send(Teleport{{50, 60}})); });
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
