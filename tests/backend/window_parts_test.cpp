// What the window works out without a display.
#include "backend/window/key_places.hpp"
#include "backend/window/placement.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

BOOST_AUTO_TEST_SUITE(window_parts)

BOOST_AUTO_TEST_CASE(a_key_is_labelled_as_a_latin_layout_has_it) {
    BOOST_TEST(labelEvent("Q", U'a').text == "A");
    BOOST_TEST(labelEvent("M", U',').text == ",");
    BOOST_TEST(labelEvent("Semicolon", U'ö').text == "Ö");
    BOOST_TEST(labelEvent("Hyphen", U'ß').text == "ß");
    BOOST_TEST(labelEvent("Num2", U'é').text == "");
    BOOST_TEST(labelEvent("Q", U'й').text == "");
}

BOOST_AUTO_TEST_CASE(at_any_dpi_each_size_up_to_the_largest_gives_a_larger_window) {
    BOOST_TEST(placement::scaleAt(3, 96) == 3U);
    BOOST_TEST(placement::scaleAt(3, 120) == 4U);
    BOOST_TEST(placement::scaleAt(3, 192) == 6U);
    for (const Rect room :
         {Rect{0, 31, 1366, 697}, Rect{-1920, 45, 1920, 963}, Rect{0, 0, 3840, 2000}}) {
        for (unsigned dpi = 96; dpi <= 336; dpi += 24) {
            float width = 0;
            for (unsigned scale = 1; scale <= placement::largestScale(room, dpi); ++scale) {
                const Rect window = placement::centred(placement::scaleAt(scale, dpi), room);
                BOOST_TEST((window.w > width && placement::isOnOneMonitor(window, {room})));
                width = window.w;
            }
            BOOST_TEST(width == placement::centred(99, room).w);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
