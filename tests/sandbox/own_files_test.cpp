// Which of the player's files count as a plugin's own.
#include "media/images/png.hpp"
#include "support/game.hpp"
#include "support/mods.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>

namespace graft::host {

struct PhotoBench : GameFixture {
    /// Of the plugin `counter`, which draws the image that its setting names.
    [[nodiscard]] bool showsPhoto(const std::string& folder) const {
        const Outcome outcome = play("map = 'c'\n[legend]\nc = 'counter.counter'", 1, "",
                                     {"--plugins", folder, "--screenshot", "shot.png"});
        BOOST_TEST(outcome.status == 0);
        const bool isShown =
            std::ranges::count(readPng(scratch / "shot.png").pixels, photoColor) > 0;
        BOOST_TEST(outcome.says("has no files of its own") == !isShown, outcome.errors);
        return isShown;
    }

    static constexpr graft_color photoColor = 0x12ab34ff;
};

BOOST_FIXTURE_TEST_CASE(a_lone_library_has_none_of_the_files_beside_it, PhotoBench) {
    scratch.write(libraryFile("home/downloads/counter"), modBytes("counter", "photo.png"));
    scratch.write("home/downloads/photo.png", encodePng(Picture::filled(1, 1, photoColor)));
    BOOST_TEST(!showsPhoto("home/downloads"));
    BOOST_TEST(!showsPhoto("home/downloads/"));
    BOOST_TEST(showsPhoto("home"));
    scratch.write("home/downloads/CMakeCache.txt", "");
    BOOST_TEST(showsPhoto("home/downloads"));
}

} // namespace graft::host
