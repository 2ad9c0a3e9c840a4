// Textures, animations, and what reaches the Frame.
#include "world/draw/drawing.hpp"
#include "world/rig.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

Texture dancerSheet() {
    return Texture::fromRows("sheet", "\n  r.g\n  gr.\n  ", {{'r', rgb(0xff0000)}, {'g', {0x42}}});
}

struct Dancer final : Gameobject, Sprite {
    static void describe(Type<Dancer>& type) {
        type.animation("idle", dancerSheet(), {{0, 0, 12, 14}});
        type.animation("walkRight", dancerSheet(), {{12, 0, 12, 14}, {24, 0, 12, 14}}, 0.1F);
        type.animation("walkLeft", "reverseWalkRight");
        type.animation("bow", dancerSheet(), {{36, 0, 12, 14}, {48, 0, 12, 14}}, 0.1F,
                       Repeat::once);
    }

    Texture texture = dancerSheet();
};

struct Mirrorless final : Gameobject, Sprite {
    static void describe(Type<Mirrorless>& type) { type.animation("walkLeft", "reverseWalkRight"); }
};

struct Banner final : Gameobject {
    static void describe(Type<Banner>& type) {
        type.layer(layers::hud);
        type.alwaysDrawn();
    }
    void render(Canvas& canvas) const override {
        canvas.onScreen().text({1, 2}, "hello", {}, Align::right);
    }
};

struct DancerRig : Rig {
    DancerRig() { load<Dancer>("test", "dancer"); }

    void place(std::string_view map) {
        start(levelOf(map, {{'d', "test.dancer"}, {'n', "more.banner"}}));
    }

    // Where on its sheet the dancer's picture starts; negative if it is mirrored.
    float poseAfter(int ticks) {
        run(ticks);
        const DrawCommand draw = frame().draws.at(0);
        return draw.flags == GRAFT_DRAW_FLIP_X ? -draw.source.x : draw.source.x;
    }
};

BOOST_FIXTURE_TEST_SUITE(drawing, DancerRig)

BOOST_AUTO_TEST_CASE(a_texture_is_made_from_rows_once_for_each_plugin) {
    place("ddd");
    BOOST_REQUIRE(runtime.images.requests().size() == 1U);
    const ImageRequest image = runtime.images.requests().front();
    BOOST_TEST((image.width == 3 && image.height == 2));
    BOOST_TEST(image.pixels ==
               (std::vector<graft_color>{0xff0000ff, 0, 0x42, 0x42, 0xff0000ff, 0}));
    world.reset();
    load<Dancer>("more", "dancer");
    BOOST_TEST(runtime.images.requests().size() == 2U);
}

BOOST_AUTO_TEST_CASE(a_bad_texture_or_animation_refuses_the_plugin_with_the_cause) {
    const auto refusalOf = [&](const char* rows) {
        return load("more", [&](Plugin&) {
            static_cast<void>(Texture::fromRows("art", rows, {{'x', {}}}));
        });
    };
    BOOST_TEST(refusalOf("xx\nxy") == "texture 'art': row 2: 'y' is not in the palette");
    BOOST_TEST(refusalOf("xx\nx") == "texture 'art': row 2 has 1 pixels, but the first has 2");
    BOOST_TEST(refusalOf(" \n") == "texture 'art': it has no pixels");
    BOOST_TEST(refusalOf(std::string(4097, 'x').c_str()) ==
               "texture 'art': it is over 4096 pixels on a side");
    BOOST_TEST(load<Mirrorless>("more", "thing") ==
               "type 'more.thing': 'reverseWalkRight' needs an earlier animation 'walkRight'");
}

BOOST_AUTO_TEST_CASE(state_and_facing_choose_the_animation) {
    place("d");
    auto& dancer = object<Dancer>(1);
    BOOST_TEST(poseAfter(20) == 0.F);
    BOOST_TEST(shown(frame().draws.at(0).target) == "[2, 2, 12, 14]");
    dancer.state = "walk";
    BOOST_TEST(poseAfter(0) == 12.F);
    BOOST_TEST(poseAfter(6) == 12.F);
    BOOST_TEST(poseAfter(1) == 24.F);
    dancer.face(-1);
    BOOST_TEST(poseAfter(0) == -24.F);
    BOOST_TEST(poseAfter(6) == -12.F);
    dancer.state = "bow";
    BOOST_TEST(poseAfter(1) == 36.F);
    BOOST_TEST(poseAfter(12) == 48.F);
    dancer.sprite.visible = false;
    BOOST_TEST(frame().draws.empty());
}

BOOST_AUTO_TEST_CASE(a_missing_animation_is_a_placeholder_and_one_warning) {
    place("d");
    object<Dancer>(1).state = "swim";
    BOOST_TEST(frame().texts == std::vector<std::string>{"?"});
    BOOST_TEST(frame().draws.at(0).image == 0U);
    BOOST_TEST(warnings() == "test.dancer has no animation 'swimRight' or 'swim'");
}

BOOST_AUTO_TEST_CASE(any_type_can_be_drawn_in_any_pose_and_a_missing_one_is_a_warning) {
    place("1");
    Puppet::script = [](Puppet&, const std::string& event) {
        if (event == "render") {
            const Canvas canvas = Canvas{5}.onScreen();
            canvas.animation("test.dancer", "walk", {30, 40},
                             {.time = 0.1F, .direction = -1, .angle = 2});
            canvas.animation("test.dancer", "swim", {});
            canvas.animation("absent.type", "walk", {});
        }
    };
    const std::vector<DrawCommand> draws = frame().draws;
    BOOST_TEST_REQUIRE(draws.size() == 1U);
    BOOST_TEST(shown(draws[0].target) == shown(Rect{24, 26, 12, 14}));
    BOOST_TEST((draws[0].source.x == 24 && draws[0].layer == 5 && draws[0].angle == 2));
    BOOST_TEST(draws[0].flags == std::uint32_t{GRAFT_DRAW_SCREEN | GRAFT_DRAW_FLIP_X});
    BOOST_TEST(warnings() == "test.dancer has no animation 'swimRight' or 'swim'\n"
                             "base.puppet: animation: unknown type 'absent.type'");
}

BOOST_AUTO_TEST_CASE(only_what_is_near_the_view_is_drawn) {
    load<Banner>("more", "banner");
    place(std::string(23, '.') + "dd" + std::string(70, '.') + "n|" + std::string(96, '#'));
    const std::string before = snapshot();
    const Frame drawn = frame();
    std::map<graft_handle, int> byOwner;
    for (const DrawCommand& draw : drawn.draws) {
        ++byOwner[draw.owner];
    }
    const std::map<graft_handle, int> expected{{0, 22}, {handle(1).raw(), 1}, {handle(3).raw(), 1}};
    BOOST_TEST((byOwner == expected));
    const DrawCommand& banner = drawn.draws.at(22);
    BOOST_TEST(drawn.texts.at(banner.text - 1) == "hello");
    BOOST_TEST(banner.layer == layers::hud);
    BOOST_TEST(banner.flags == std::uint32_t{GRAFT_DRAW_SCREEN | GRAFT_DRAW_RIGHT});
    BOOST_TEST((snapshot() == before));
}

BOOST_AUTO_TEST_CASE(a_discarded_frame_still_calls_render_and_finds_its_faults) {
    start("1");
    int renders = 0;
    float x = 0;
    Puppet::script = [&](Puppet&, const std::string& event) {
        renders += event == "render" ? 1 : 0;
        if (event == "render") {
            Canvas{0}.fill({x, 0, 1, 1}, {});
        }
    };
    renderAndDiscard(*world);
    BOOST_TEST(renders == 1);
    x = 1e30F;
    BOOST_TEST(failureOf([&] { renderAndDiscard(*world); }) ==
               "base.puppet in render: it drew at a position that is NaN or huge");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
