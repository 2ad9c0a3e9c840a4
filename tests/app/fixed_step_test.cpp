#include "app/fixed_step.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

int ticksOfFrame(FixedStep& clock, double seconds) {
    clock.add(Seconds{seconds});
    return clock.take();
}

BOOST_AUTO_TEST_SUITE(fixed_step)

BOOST_AUTO_TEST_CASE(a_minute_has_the_same_ticks_at_any_frame_rate) {
    for (const int rate : {30, 50, 59, 60, 61, 75, 144, 1000}) {
        FixedStep clock;
        int ticks = 0;
        for (int frame = 0; frame < 60 * rate; ++frame) {
            ticks += ticksOfFrame(clock, 1.0 / rate);
        }
        BOOST_TEST(ticks == 3600, ticks << " ticks at " << rate);
    }
}

BOOST_AUTO_TEST_CASE(catching_up_is_capped_and_the_rest_is_dropped) {
    FixedStep clock;
    BOOST_TEST(ticksOfFrame(clock, 10) == 15);
    BOOST_TEST(ticksOfFrame(clock, 0) == 0);
    BOOST_TEST(ticksOfFrame(clock, 1.0 / 60) == 1);
}

BOOST_AUTO_TEST_CASE(jitter_at_60_gives_one_tick_in_every_frame) {
    FixedStep clock;
    for (int frame = 0; frame < 600; ++frame) {
        const double jitter = frame % 2 == 0 ? -0.002 : 0.002;
        BOOST_TEST_REQUIRE(ticksOfFrame(clock, 1.0 / 60 + jitter) == 1);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
