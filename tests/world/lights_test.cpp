// Blended drawing, lights, flashes and fades, as far as the frame.
#include "rig.hpp"
#include "world/draw/drawing.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <limits>

namespace graft::host {
namespace {

struct LightFlood final : Gameobject {
    void render(Canvas& canvas) const override {
        for (int i = 0; i < GRAFT_MOST_LIGHTS; ++i) {
            canvas.light(position.center(), 8);
        }
    }
};

struct Candle final : Gameobject {
    void render(Canvas& canvas) const override { canvas.light(position.center(), 8); }
};

struct GlowingTile final : Tile {
    static void describe(Type<GlowingTile>& type) { type.still(); }
    void renderCell(Canvas& canvas, Cell cell) const override {
        canvas.light(cell.area.center(), 20);
    }
};

struct LitRig : Rig {
    static void onRender(const std::function<void(const Canvas&)>& draw) {
        Puppet::script = [draw](Puppet& /*puppet*/, const std::string& event) {
            if (event == "render") {
                draw(Canvas{layers::objects});
            }
        };
    }

    /// The colour of the flash or the fade, or 0 if there is neither.
    [[nodiscard]] graft_color cover() const {
        const Frame drawn = frame();
        const auto found = std::ranges::find(drawn.draws, layers::fade, &DrawCommand::layer);
        return found != drawn.draws.end() ? found->color : 0;
    }
};

BOOST_FIXTURE_TEST_SUITE(lights, LitRig)

BOOST_AUTO_TEST_CASE(a_canvas_blends_in_the_last_way_that_it_was_asked_to) {
    start("1");
    onRender([](const Canvas& canvas) {
        canvas.additive().onScreen().fill({0, 0, 1, 1}, {});
        canvas.onScreen().additive().multiplied().text({}, "shadow");
        canvas.fill({0, 0, 1, 1}, {});
    });
    const Frame drawn = frame();
    BOOST_TEST_REQUIRE(drawn.draws.size() == 3U);
    BOOST_TEST((drawn.draws[0].blend == Blend::additive));
    BOOST_TEST((drawn.draws[1].blend == Blend::multiply));
    BOOST_TEST((drawn.draws[2].blend == Blend::normal));
    BOOST_TEST((drawn.draws[0].flags & drawn.draws[1].flags & GRAFT_DRAW_SCREEN) != 0U);
}

BOOST_AUTO_TEST_CASE(a_panel_is_lifted_above_a_darkness) {
    start("1");
    for (const bool isDark : {false, true}) {
        onRender([&](const Canvas& canvas) {
            canvas.panel({}, "Mind the gap");
            if (isDark) {
                canvas.darkness();
            }
        });
        BOOST_TEST((frame().draws.at(0).layer > layers::darkness) == isDark);
    }
}

BOOST_AUTO_TEST_CASE(too_many_lights_are_the_fault_of_the_type_that_drew_most) {
    load<LightFlood>("early", "flood");
    load<Candle>("late", "candle");
    start(levelOf("f", {{'f', "early.flood"}}));
    BOOST_TEST(frame().draws.size() == 4096U);
    BOOST_TEST(frame().draws.size() == 4096U);
    for (const bool keepsFrame : {true, false}) {
        start(levelOf("fc", {{'f', "early.flood"}, {'c', "late.candle"}}));
        const std::string failure =
            failureOf([&] { keepsFrame ? static_cast<void>(frame()) : renderAndDiscard(*world); });
        BOOST_TEST(failure.starts_with("early.flood"), failure);
        BOOST_TEST(failure.ends_with("it drew past the limit of 4096 lights in view"), failure);
    }
}

BOOST_AUTO_TEST_CASE(lights_far_from_the_view_are_free_and_still_tiles_count_in_each_frame) {
    load<GlowingTile>("mod", "glow");
    start(levelOf("1gg", {{'g', "mod.glow"}}));
    onRender([](const Canvas& canvas) {
        for (int i = 0; i < 2 * GRAFT_MOST_LIGHTS; ++i) {
            canvas.light({5000, 0}, 50);
        }
    });
    BOOST_TEST(frame().lightCount == 2U);
    BOOST_TEST(frame().lightCount == 2U);
    BOOST_TEST(warnings() == "");
}

BOOST_AUTO_TEST_CASE(a_light_that_would_go_out_at_the_edge_of_the_view_is_warned_of) {
    start("1");
    onRender([](const Canvas& canvas) { canvas.light({8, 8}, 72); });
    static_cast<void>(frame());
    BOOST_TEST(warnings() == "");
    onRender([](const Canvas& canvas) { canvas.light({8, 8}, 73); });
    static_cast<void>(frame());
    BOOST_TEST(warnings().find("base.puppet draws a light that reaches past its draw margin") ==
               0U);
}

BOOST_AUTO_TEST_CASE(misuse_is_the_callers_fault) {
    const auto faultOf = [&](const std::function<void()>& code, bool isInRender) {
        start("1");
        onRender([&](const Canvas& /*canvas*/) { code(); });
        return failureOf([&] { isInRender ? static_cast<void>(frame()) : as(1, code); });
    };
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    BOOST_TEST(faultOf([] { Canvas{0}.light({}, nan); }, true).ends_with("NaN or huge"));
    BOOST_TEST(faultOf([] { game().fadeOut(nan); }, false).ends_with("NaN or huge"));
    BOOST_TEST(faultOf([] { Canvas{0}.darkness(); }, false).ends_with("only in render"));
    BOOST_TEST(faultOf([] { game().flash(); }, true).ends_with("do it in onSpawn or update"));
}

BOOST_AUTO_TEST_CASE(a_flash_dies_away_and_no_more_than_three_come_in_a_second) {
    start("1");
    as(1, [] { game().flash(rgb(0xff0000, 200), 0.5F); });
    BOOST_TEST(cover() == 0xff0000c8U);
    run(15);
    BOOST_TEST(cover() == 0xff000064U);
    run(15);
    int flashes = 0;
    for (int tick = 0; tick < 60; ++tick) {
        as(1, [] { game().flash({}, 0); });
        flashes += cover() != 0 ? 1 : 0;
        run();
    }
    BOOST_TEST(flashes == 3);
}

BOOST_AUTO_TEST_CASE(a_fade_holds_and_turns_back_from_where_it_is) {
    start("1");
    for (int tick = 0; tick < 30; ++tick) {
        as(1, [] { game().fadeOut(1, rgb(0x102030)); });
        run();
    }
    BOOST_TEST(cover() == 0x1020307fU);
    run(200);
    BOOST_TEST(cover() == 0x102030ffU);
    as(1, [] { game().fadeIn(1); });
    run(30);
    as(1, [] { game().fadeOut(1, rgb(0x102030)); });
    BOOST_TEST(cover() == 0x1020307fU);
}

BOOST_AUTO_TEST_CASE(a_fade_ends_with_its_object) {
    start("12");
    as(1, [] { game().fadeOut(0); });
    run(5);
    BOOST_TEST(cover() == 0xffU);
    as(2, [&] { handle(1).remove(); });
    run(15);
    BOOST_TEST(cover() == 0U);
}

BOOST_AUTO_TEST_CASE(a_snapshot_holds_a_flash_and_a_fade_only_while_they_last) {
    start("1");
    run(70);
    const std::string untouched = snapshot();
    start("1");
    as(1, [] {
        game().fadeOut(0.5F);
        game().flash();
    });
    run(10);
    LitRig later;
    later.resume(*this);
    BOOST_TEST(later.cover() == 0x55U);
    BOOST_TEST(later.frame().draws.size() == 2U);
    later.as(1, [] { game().fadeIn(); });
    later.run(60);
    BOOST_TEST((later.snapshot() == untouched));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
