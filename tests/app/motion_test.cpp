#include "app/fixed_step.hpp"
#include "app/frame_pacer.hpp"
#include "app/tween.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <limits>
#include <memory>
#include <optional>
#include <random>

namespace graft::host {
namespace {

using LoopTime = FramePacer::Time;

struct Monitor {
    double rate = 60;
    bool hasSync = true;
    double reportedRate = rate;
};

/// The frame loop for ten seconds on a made-up clock that wakes up to 1.5 ms late. Gives the
/// moment of the game, in ticks, that each frame shows.
std::vector<double> momentsShown(const Monitor& monitor) {
    const auto at = [](double seconds) {
        return LoopTime{std::chrono::duration_cast<LoopTime::duration>(Seconds{seconds})};
    };
    std::mt19937 random{1};
    FramePacer pacer{at(0)};
    FixedStep clock;
    std::vector<double> moments;
    double ticks = 0;
    for (double now = 1 / monitor.rate; now < 10;) {
        clock.add(pacer.beginFrame(at(now), monitor.reportedRate));
        ticks += clock.take();
        moments.push_back(ticks - clock.lead());
        now += 0.001;
        now = monitor.hasSync ? std::ceil(now * monitor.rate) / monitor.rate : now;
        now = std::max(now, Seconds{pacer.nextFrame().time_since_epoch()}.count());
        now += static_cast<double>(random() % 1500) * 1e-6;
    }
    return moments;
}

/// A hero that the camera follows, a tile, and a layer of strips that scrolls at half its speed.
Frame chaseFrame(std::uint64_t tick, float speed) {
    const float x = 200.3F + speed * static_cast<float>(tick);
    Frame frame;
    frame.camera.x = std::floor(x + 0.5F) - 160;
    frame.draws.push_back({.owner = 1, .target = {x, 50, 10, 14}});
    frame.draws.push_back({.target = {400, 64, 16, 16}});
    for (int strip = 0; strip < 6; ++strip) {
        const float left = static_cast<float>(strip * 64) - std::fmod(frame.camera.x / 2, 64.F);
        frame.draws.push_back({.owner = 2, .flags = GRAFT_DRAW_SCREEN, .target = {left, 0, 64, 9}});
    }
    return frame;
}

/// `frame` as it is shown `lead` ticks before its own tick.
Frame interpolated(Tween& tween, const Frame& frame, std::uint64_t tick, double lead) {
    tween.update(std::make_shared<const Frame>(frame), tick);
    DisplayList list{frame};
    tween.interpolate(list, lead);
    Frame shown = frame;
    shown.camera = list.camera;
    std::ranges::transform(list.draws, shown.draws.begin(), [](const auto* draw) { return *draw; });
    return shown;
}

Frame halfwayBetween(const Frame& first, const Frame& second, std::uint64_t tick = 2) {
    Tween tween;
    tween.update(std::make_shared<const Frame>(first), 1);
    return interpolated(tween, second, tick, 0.5);
}

BOOST_AUTO_TEST_SUITE(motion)

BOOST_AUTO_TEST_CASE(each_frame_moves_the_game_on_by_the_same_time_on_any_display) {
    for (const Monitor& monitor : std::vector<Monitor>{
             {60}, {59.94}, {70}, {75}, {144}, {50}, {60, false}, {144, false}, {60, true, 144}}) {
        BOOST_TEST_CONTEXT(monitor.rate << " Hz, sync " << monitor.hasSync) {
            const std::vector<double> moments = momentsShown(monitor);
            // Neither spinning nor missing frames, and at the game's own speed.
            BOOST_TEST(std::abs(static_cast<double>(moments.size()) - monitor.rate * 10) <= 3);
            const auto frames = static_cast<double>(moments.size() - 101);
            BOOST_TEST(std::abs(moments.back() - moments[100] - frames * 60 / monitor.rate) < 1);
            double worst = 0;
            for (std::size_t i = 100; i < moments.size(); ++i) {
                worst = std::max(worst, std::abs(moments[i] - moments[i - 1] - 60 / monitor.rate));
            }
            BOOST_TEST(worst < 0.01);
        }
    }
}

BOOST_AUTO_TEST_CASE(at_60_hz_each_frame_shows_the_newest_tick_as_it_is) {
    for (const Monitor& monitor : std::vector<Monitor>{{59.94}, {60, false}, {60, true, 144}}) {
        const std::vector<double> moments = momentsShown(monitor);
        BOOST_TEST(std::all_of(moments.begin() + 100, moments.end(), [](double moment) {
            return std::abs(moment - std::round(moment)) < 1e-9;
        }));
    }
}

BOOST_AUTO_TEST_CASE(a_stall_is_made_up_at_once_and_no_burst_of_frames_follows) {
    FramePacer pacer{LoopTime{}};
    const LoopTime late{std::chrono::seconds{1}};
    BOOST_TEST(pacer.beginFrame(late, 60).count() > 0.95);
    BOOST_TEST((pacer.nextFrame() > late));
}

BOOST_AUTO_TEST_CASE(the_hero_is_still_against_the_camera_and_all_else_scrolls_evenly) {
    for (const double rate : {60.0, 75.0, 144.0}) {
        for (const float speed : {1.5F, 4.F, -2.7F}) {
            Tween tween;
            std::optional<Frame> last;
            for (const double moment : momentsShown({rate})) {
                const auto tick = static_cast<std::uint64_t>(std::ceil(moment - 1e-9));
                const std::uint64_t place = speed > 0 ? tick : 1000 - tick;
                Frame frame = chaseFrame(place, std::abs(speed));
                frame = interpolated(tween, frame, tick, static_cast<double>(tick) - moment);
                BOOST_TEST_REQUIRE(std::floor(frame.draws[0].target.x + 0.5F) - frame.camera.x ==
                                   160);
                BOOST_TEST_REQUIRE(frame.draws[1].target.x == 400);
                if (last && tick > 30) {
                    // Whole pixels allow no better than this.
                    const auto even = static_cast<float>(60 / rate) * speed;
                    const float step = frame.camera.x - last->camera.x;
                    const float scroll =
                        std::remainder(last->draws[4].target.x - frame.draws[4].target.x, 64.F);
                    BOOST_TEST_REQUIRE((step * speed >= 0 && std::abs(step - even) < 1.5F), step);
                    BOOST_TEST_REQUIRE(std::abs(scroll - even / 2) < 1.5F);
                }
                last = frame;
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_teleport_a_cut_a_rewind_and_a_new_level_are_not_shown_on_the_way) {
    const Frame first = chaseFrame(0, 4);
    const Frame second = chaseFrame(1, 4);
    const auto heroOf = [](const Frame& frame) { return frame.draws[0].target.x; };
    BOOST_TEST(heroOf(halfwayBetween(first, second)) == heroOf(second) - 2);
    BOOST_TEST(heroOf(halfwayBetween(first, second, 0)) == heroOf(second));
    BOOST_TEST(halfwayBetween(first, second, 0).camera.x == second.camera.x);

    Frame teleported = first;
    teleported.draws[0].target.x += 30;
    BOOST_TEST(heroOf(halfwayBetween(first, teleported)) == heroOf(teleported));
    Frame reborn = second;
    reborn.draws[0].owner = 9;
    BOOST_TEST(heroOf(halfwayBetween(first, reborn)) == heroOf(reborn));
    const Frame cut = chaseFrame(50, 4);
    BOOST_TEST(halfwayBetween(first, cut).camera.x == cut.camera.x);
}

BOOST_AUTO_TEST_CASE(a_maps_layer_keeps_its_share_of_the_cameras_motion) {
    Frame second = chaseFrame(1, 8);
    second.parallaxes = {{0, 0}, {0.5F, 1}};
    second.draws = {{.target = {second.camera.x, 0, 9, 9}, .parallax = 1},
                    {.target = {second.camera.x, 0, 9, 9}, .parallax = 2}};
    const Frame between = halfwayBetween(chaseFrame(0, 8), second);
    BOOST_TEST(between.camera.x == second.camera.x - 4);
    BOOST_TEST(between.draws[0].target.x - between.camera.x == 0);
    BOOST_TEST(between.draws[1].target.x - between.camera.x == 2);
}

BOOST_AUTO_TEST_CASE(a_squash_keeps_its_feet_and_a_turn_goes_the_short_way) {
    Frame first;
    first.draws.push_back({.owner = 1, .target = {10, 10, 16, 16}, .angle = 6.2F});
    Frame second;
    second.draws.push_back({.owner = 1, .target = {8, 14, 20, 12}, .angle = 0.1F});
    const DrawCommand between = halfwayBetween(first, second).draws[0];
    BOOST_TEST((Rect{between.target} == Rect{8, 14, 20, 12}));
    BOOST_TEST(std::abs(between.angle) < 0.02F);
}

BOOST_AUTO_TEST_CASE(nonsense_from_the_world_moves_nothing_else) {
    Frame first = chaseFrame(0, 4);
    first.camera.x = first.draws[0].target.x = std::numeric_limits<float>::quiet_NaN();
    const Frame second = chaseFrame(1, 4);
    BOOST_TEST(halfwayBetween(first, second).camera.x == second.camera.x);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
