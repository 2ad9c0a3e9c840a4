// Blended drawing, and lights in a darkness, from a frame to its pixels.
#include "media/game_font.hpp"
#include "media/render/raster.hpp"

#include <graft/ext/lights.h>

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

namespace graft::host {
namespace {

struct DarkRoom {
    DarkRoom() { frame.background = 0xffffffff; }

    void darken(graft_color ambient) {
        frame.draws.push_back({.flags = GRAFT_DRAW_SCREEN | drawsDarkness,
                               .layer = GRAFT_DARKNESS_LAYER,
                               .color = ambient});
    }
    void light(Vec2 center, float radius, graft_color color, float softness = 0) {
        frame.draws.push_back({.flags = drawsLight,
                               .layer = GRAFT_DARKNESS_LAYER,
                               .color = color,
                               .source = {0, 0, radius, softness},
                               .target = Rect{center, {}}});
    }
    [[nodiscard]] Picture shown() const { return rasterize(compose(frame, atlas)); }

    Frame frame;
    std::shared_ptr<const Atlas> atlas =
        std::make_shared<const Atlas>(gameFont(), std::vector<Picture>{});
};

BOOST_FIXTURE_TEST_SUITE(lighting, DarkRoom)

BOOST_AUTO_TEST_CASE(colours_are_added_and_multiplied_as_far_as_they_are_opaque) {
    frame.background = 0x80c040ff;
    const auto under = [&](Blend blend, graft_color color) {
        frame.draws = {{.color = color, .target = {0, 0, 1, 1}, .blend = blend}};
        return shown().at(0, 0);
    };
    BOOST_TEST(under(Blend::additive, 0x108000ff) == 0x90ff40ffU);
    BOOST_TEST(under(Blend::additive, 0x20ff0080) == 0x90ff40ffU);
    BOOST_TEST(under(Blend::multiply, 0xff8000ff) == 0x806000ffU);
    BOOST_TEST(under(Blend::multiply, 0xff000080) == 0x806020ffU);
}

BOOST_AUTO_TEST_CASE(darknesses_multiply_all_that_is_below_them_and_spare_the_hud) {
    frame.draws.push_back({.layer = 100, .color = 0x80ffffff, .target = {0, 0, 1, 1}});
    frame.draws.push_back({.layer = 200, .color = 0x80ffffff, .target = {1, 0, 1, 1}});
    darken(0x804020ff);
    BOOST_TEST(shown().at(0, 0) == 0x404020ffU);
    BOOST_TEST(shown().at(1, 0) == 0x80ffffffU);
    BOOST_TEST(shown().at(319, 179) == 0x804020ffU);
    darken(0x00000080);
    BOOST_TEST(shown().at(319, 179) == 0x402010ffU);
}

BOOST_AUTO_TEST_CASE(a_light_shows_only_in_a_darkness) {
    frame.background = 0x404040ff;
    const Picture plain = shown();
    light({100, 100}, 50, 0xffffffff);
    BOOST_TEST((shown() == plain));
}

BOOST_AUTO_TEST_CASE(lights_are_discs_that_add_up_wherever_the_camera_and_the_edges_are) {
    frame.camera = {1000, -50};
    const std::vector<std::pair<Vec2, graft_color>> lights{{{-10, 20}, 0x800000ff},
                                                           {{20, -15}, 0x908000ff},
                                                           {{325, 190}, 0x0000ffff},
                                                           {{160, 90}, 0x204060ff},
                                                           {{160, 400}, 0xffffffff}};
    constexpr float radius = 41;
    darken(0x101010ff);
    Picture expected = Picture::filled(320, 180, 0x101010ff);
    for (const auto& [center, color] : lights) {
        light(center + frame.camera, radius, color);
        for (std::size_t i = 0; i < expected.pixels.size(); ++i) {
            const std::size_t row = i / 320;
            const Vec2 at{static_cast<float>(i % 320) + 0.5F, static_cast<float>(row) + 0.5F};
            graft_color& pixel = expected.pixels[i];
            for (unsigned shift = 8; shift < 32 && (at - center).length() <= radius; shift += 8) {
                pixel += std::min(color >> shift & 0xffU, ~pixel >> shift & 0xffU) << shift;
            }
        }
    }
    BOOST_TEST((shown() == expected));
}

BOOST_AUTO_TEST_CASE(a_soft_light_fades_in_five_rings) {
    darken(0x000000ff);
    light({160, 90}, 50, 0xff0000ff, 1);
    const Picture view = shown();
    for (unsigned ring = 0; ring <= 5; ++ring) {
        BOOST_TEST((view.at(165 + 10 * ring, 90) >> 24U) == 255 - 51 * ring);
    }
    BOOST_TEST(std::set(view.pixels.begin(), view.pixels.end()).size() == 6U);
}

BOOST_AUTO_TEST_CASE(no_flood_of_lights_spills_into_another_channel) {
    darken(0x0000ffff);
    for (int i = 0; i < 3 * GRAFT_MOST_LIGHTS; ++i) {
        light({5, 5}, 2, 0x0000ffff);
    }
    BOOST_TEST(shown().at(5, 5) == 0x0000ffffU);
}

BOOST_AUTO_TEST_CASE(a_light_that_makes_no_sense_lights_nothing) {
    darken(0x000000ff);
    for (const float wild : {std::numeric_limits<float>::quiet_NaN(),
                             std::numeric_limits<float>::infinity(), -1e30F}) {
        light({wild, 0}, 50, 0xffffffff);
        light({0, wild}, 50, 0xffffffff);
        light({0, 0}, wild, 0xffffffff);
    }
    light({0, 0}, 50, 0xffffffff, std::numeric_limits<float>::quiet_NaN());
    BOOST_TEST((shown() == Picture::filled(320, 180, 0xff)));
    light({-1e6F, 1e6F}, 1e9F, 0xffffffff);
    BOOST_TEST((shown() == Picture::filled(320, 180, 0xffffffff)));
}

BOOST_AUTO_TEST_CASE(the_player_can_turn_down_flashes_but_not_fades) {
    frame.background = 0x000000ff;
    frame.draws = {{.flags = drawsFlash, .target = {0, 0, 1, 1}}, {.target = {1, 0, 1, 1}}};
    for (const auto& [percent, color] :
         {std::pair{100, 0xffffffffU}, {20, 0x333333ffU}, {0, 0x000000ffU}}) {
        DisplayList list{frame};
        list.dimFlashes(percent);
        const Picture view = rasterize(compose(std::move(list), atlas));
        BOOST_TEST(view.at(0, 0) == color);
        BOOST_TEST(view.at(1, 0) == 0xffffffffU);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
