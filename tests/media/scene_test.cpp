#include "media/game_font.hpp"
#include "media/render/raster.hpp"
#include "media/render/scene.hpp"
#include "media/render/spans.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <numbers>
#include <random>

namespace graft::host {
namespace {

constexpr graft_color red = 0xff0000ff;
constexpr graft_color green = 0x00ff00ff;
constexpr graft_color blue = 0x0000ffff;
constexpr graft_color white = 0xffffffff;
constexpr graft_color black = 0x000000ff;
constexpr graft_color neverDrawn = 0x123456ff;

struct Easel {
    void setView(std::uint32_t width, std::uint32_t height) {
        frame.viewWidth = width;
        frame.viewHeight = height;
    }

    /// The view's rows, between slashes, with a letter for each colour.
    [[nodiscard]] std::string shown() const {
        const std::map<graft_color, char> letters{
            {red, 'r'}, {green, 'g'}, {blue, 'b'}, {white, 'w'}, {black, '.'}};
        const Picture view = rasterize(compose(frame, atlas));
        std::string text;
        for (std::size_t i = 0; i < view.pixels.size(); ++i) {
            text += i > 0 && i % view.width == 0 ? "/" : "";
            text += letters.contains(view.pixels[i]) ? letters.at(view.pixels[i]) : '?';
        }
        return text;
    }

    std::string shown(const DrawCommand& only) {
        frame.draws = {only};
        return shown();
    }

    Frame frame;
    /// Image 1 lies between two others on its page.
    std::shared_ptr<const Atlas> atlas = std::make_shared<const Atlas>(
        gameFont(),
        std::vector{Picture{2, 2, {red, green, blue, white}}, Picture::filled(2, 3, neverDrawn),
                    Picture::filled(2, 2, neverDrawn)});
};

BOOST_FIXTURE_TEST_SUITE(scene, Easel)

BOOST_AUTO_TEST_CASE(a_picture_turns_clockwise_about_its_centre) {
    constexpr float quarter = std::numbers::pi_v<float> / 2;
    setView(2, 2);
    BOOST_TEST(shown({.image = 1, .target = {0, 0, 2, 2}, .angle = quarter}) == "br/wg");
    BOOST_TEST(shown({.image = 1, .target = {-1, 0, 2, 2}, .angle = 2 * quarter}) == "b./r.");
    setView(4, 4);
    BOOST_TEST(shown({.color = red, .target = {0, 1.5F, 4, 1}, .angle = quarter / 2}) ==
               "..../.r../..r./....");
    BOOST_TEST(shown({.target = {0, 0, 4, 4}, .angle = std::numeric_limits<float>::quiet_NaN()}) ==
               "..../..../..../....");
}

BOOST_AUTO_TEST_CASE(layers_come_first_and_then_the_order_of_the_calls) {
    setView(4, 1);
    frame.draws = {{.layer = 1, .color = red, .target = {0, 0, 1, 1}},
                   {.color = green, .target = {0, 0, 3, 1}},
                   {.color = blue, .target = {0, 0, 2, 1}},
                   {.layer = -1, .color = white, .target = {0, 0, 4, 1}}};
    BOOST_TEST(shown() == "rbgw");
}

BOOST_AUTO_TEST_CASE(the_camera_moves_the_world_but_not_the_screen) {
    setView(4, 2);
    frame.camera = {100, -50};
    frame.draws = {{.color = red, .target = {102, -49, 1, 1}},
                   {.flags = GRAFT_DRAW_SCREEN, .color = green, .target = {1, 0, 1, 1}},
                   {.color = blue, .target = {104, -50, 1, 1}}};
    BOOST_TEST(shown() == ".g../..r.");
    BOOST_TEST(compose(frame, atlas).quads.size() == 2U);
}

BOOST_AUTO_TEST_CASE(images_are_cut_flipped_stretched_and_clipped) {
    setView(4, 2);
    const graft_rect square{0, 0, 2, 2};
    BOOST_TEST(shown({.image = 1, .target = square}) == "rg../bw..");
    BOOST_TEST(shown({.flags = GRAFT_DRAW_FLIP_X, .image = 1, .target = square}) == "gr../wb..");
    BOOST_TEST(shown({.flags = GRAFT_DRAW_FLIP_Y, .image = 1, .target = square}) == "bw../rg..");
    BOOST_TEST(shown({.image = 1, .source = {1, 0, 1, 2}, .target = square}) == "gg../ww..");
    BOOST_TEST(shown({.image = 1, .target = {-1, 0, 4, 2}}) == "rgg./bww.");
    BOOST_TEST(shown({.flags = GRAFT_DRAW_FLIP_X, .image = 1, .target = {-1, 0, 4, 2}}) ==
               "grr./wbb.");
    BOOST_TEST(shown({.image = 1, .source = {-1, 1, 4, 2}, .target = {0, 0, 4, 2}}) == ".bw./....");
    BOOST_TEST(shown({.color = red, .target = {-1e9F, 1, 2e9F, 1e9F}}) == "..../rrrr");
}

BOOST_AUTO_TEST_CASE(colours_multiply_and_alpha_blends) {
    setView(1, 1);
    frame.background = 0x0000ff00;
    frame.draws = {{.color = 0xff800080, .target = {0, 0, 1, 1}}};
    BOOST_TEST(rasterize(compose(frame, atlas)).at(0, 0) == 0x80407fffU);
    frame.draws = {
        {.color = 0x80ffffff, .image = 1, .source = {0, 0, 1, 1}, .target = {0, 0, 1, 1}}};
    BOOST_TEST(rasterize(compose(frame, atlas)).at(0, 0) == 0x800000ffU);
}

BOOST_AUTO_TEST_CASE(tiles_have_no_seams_and_sprites_keep_their_size) {
    setView(40, 1);
    for (int step = -20; step < 20; ++step) {
        const float start = static_cast<float>(step) / 8;
        frame.camera.x = 3;
        frame.draws.clear();
        for (int tile = 0; tile < 20; ++tile) {
            frame.draws.push_back(
                {.color = red,
                 .target = {start + static_cast<float>(tile) * 2.375F, 0, 2.375F, 1}});
        }
        BOOST_TEST(shown() == std::string(40, 'r'));
        frame.camera.x = -10;
        BOOST_TEST(std::ranges::count(shown({.owner = 1, .target = {start, 0, 4.4F, 1}}), 'w') ==
                   4);
    }
}

BOOST_AUTO_TEST_CASE(text_is_aligned_line_by_line) {
    setView(7, 1);
    frame.texts = {"T", "T\n'"};
    const graft_rect anchor{3, 0, 0, 0};
    BOOST_TEST(shown({.color = red, .text = 1, .target = anchor}) == "...rrrr");
    BOOST_TEST(shown({.flags = GRAFT_DRAW_CENTER, .text = 1, .target = anchor}) == ".wwwww.");
    BOOST_TEST(shown({.flags = GRAFT_DRAW_RIGHT, .text = 1, .target = anchor}) == "www....");
    BOOST_TEST(shown({.flags = GRAFT_DRAW_RIGHT, .text = 2, .target = {3, -9, 0, 0}}) == "..w....");
    frame.texts = {"水"};
    BOOST_TEST(shown({.text = 1, .target = {0, -1, 0, 0}}) == "w...w..");
}

BOOST_AUTO_TEST_CASE(commands_that_make_no_sense_draw_nothing) {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    const graft_rect fine{0, 0, 9, 9};
    frame.draws = {{.image = 4, .target = fine},
                   {.text = 1, .target = fine},
                   {.target = {nan, 0, 9, 9}},
                   {.target = {9, 9, -9, -9}},
                   {.image = 1, .source = {0, 0, nan, 1}, .target = fine},
                   {.image = 1, .source = {2, 0, 1, 1}, .target = fine}};
    frame.viewWidth = 0;
    frame.viewHeight = 0xffffffff;
    const Scene safe = compose(frame, atlas);
    BOOST_TEST(safe.quads.empty());
    BOOST_TEST(safe.viewWidth == 1U);
    BOOST_TEST(safe.viewHeight == 2048U);
}

BOOST_AUTO_TEST_CASE(no_rectangle_shows_another_image) {
    using Limits = std::numeric_limits<float>;
    const std::array extremes{Limits::quiet_NaN(), Limits::infinity(), Limits::max(), 1e9F, 1e5F,
                              Limits::denorm_min()};
    std::mt19937 random{6};
    const auto number = [&](unsigned range) {
        const float size = random() % 5 == 0 ? extremes.at(random() % extremes.size())
                                             : static_cast<float>(random() % (range * 4)) / 4;
        return random() % 4 == 0 ? -size : size;
    };
    setView(12, 12);
    int drawn = 0;
    for (int round = 0; round < 20'000; ++round) {
        frame.draws = {{.owner = random() % 2,
                        .flags = static_cast<std::uint32_t>(random()),
                        .image = 1,
                        .source = {number(2), number(2), number(4), number(4)},
                        .target = {number(8), number(8), number(30), number(30)}}};
        if (!compose(frame, atlas).quads.empty()) {
            ++drawn;
            BOOST_TEST_REQUIRE(shown().find('?') == std::string::npos, "round " << round);
        }
    }
    BOOST_TEST(drawn > 1000);
}

BOOST_AUTO_TEST_CASE(a_flood_of_commands_is_cut_from_below) {
    frame.draws.assign(10'000, {.color = red, .target = {0, 0, 320, 180}});
    frame.draws[0].layer = 1;
    frame.draws[0].color = green;
    const Scene flooded = compose(frame, atlas);
    BOOST_TEST(flooded.quads.size() == Scene::mostPixelsDrawn / 320 / 180 + 1);
    BOOST_TEST(flooded.quads.back().color == green);

    frame.texts = {std::string(50, 'i')};
    frame.draws.assign(10'000, {.text = 1});
    BOOST_TEST(compose(frame, atlas).quads.size() == Scene::mostQuads);

    frame.texts = {"i" + std::string(Scene::mostTextBytes / 2 - 1, '\n')};
    BOOST_TEST(compose(frame, atlas).quads.size() == 2U);
}

BOOST_AUTO_TEST_CASE(the_quick_fit_at_one_to_one_is_the_general_one) {
    int taken = 0;
    for (const double start : {-1., 0., 7., 30., 38.}) {
        for (const spans::Extent source : {spans::Extent{0, 8}, {-1, 4}, {3, 1}, {3, 2}, {3, 6}}) {
            for (const bool isFlipped : {false, true}) {
                if (QuadSpan quick;
                    spans::unscaledSpan(start, 40, source, {1000, 8}, isFlipped, quick)) {
                    ++taken;
                    BOOST_TEST((spans::clipSpan({start, source.length}, 40, source, {1000, 8},
                                                isFlipped) == quick));
                }
            }
        }
    }
    BOOST_TEST(taken == 14);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
