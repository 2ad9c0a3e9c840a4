// A replay fails at the first tick whose hash is not the recorded one.
#include "media/images/png.hpp"
#include "windows/windows_game.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

struct TwoSystems : WindowsGame {
    /// Records on each system and replays on the other. `between` may move the level.
    void checkSameGame(
        Words arguments, const std::function<void()>& between = [] {}) const {
        arguments.insert(arguments.begin(), "play");
        arguments.insert(arguments.end(), {"--headless", "--dump", "-", "--record", "linux.rec"});
        const Outcome onLinux = graft(arguments);
        arguments.back() = "windows.rec";
        const Outcome onWindows = windows(arguments);
        BOOST_TEST_REQUIRE(onLinux.dump()["tick"] > 50);
        between();
        for (const Outcome& other :
             {onWindows,
              windows({"replay", "linux.rec", "--headless", "--no-render", "--dump", "-"}),
              graft({"replay", "windows.rec", "--headless", "--no-render", "--dump", "-"})}) {
            BOOST_TEST(other.status == 0);
            BOOST_TEST(!other.says("differs"), other.errors);
            BOOST_TEST((other.out == onLinux.out),
                       nlohmann::json::diff(onLinux.dump(), other.dump()).dump().substr(0, 500));
        }
    }
};

BOOST_FIXTURE_TEST_SUITE(wine_same_game, TwoSystems)

BOOST_AUTO_TEST_CASE(every_solution_has_the_same_hash_in_every_tick) {
    const fs::path tests = GRAFT_SOURCE_DIR "/tests/plugins";
    int levels = 0;
    for (const fs::directory_entry& script : fs::directory_iterator{tests / "solutions"}) {
        std::string level = script.path().stem().string();
        BOOST_TEST_INFO_SCOPE(level);
        if (const fs::path own = tests / "levels" / (level + ".toml"); fs::exists(own)) {
            level += ".toml"; // beside the recordings, as when they are sent
            scratch.write(level, readFile(own, mebibyte));
        }
        checkSameGame({level, "--input", script.path().string()});
        ++levels;
    }
    BOOST_TEST(levels >= 18);
}

BOOST_AUTO_TEST_CASE(a_recording_with_a_rewind_finds_the_level_that_was_sent_with_it) {
    scratch.write("мій/рівень 1.toml", "map = '''\r\nP.g..w.\r\n#######'''\r\n[legend]\r\n"
                                       "'#' = 'tiles.solid'\r\nP = 'player.hero'\r\n"
                                       "g = 'puzzles.gem'\r\nw = 'enemies.walker'\r\n");
    scratch.write("steps.txt", "0 right\r\n30 rewind\r\n40 right jump\r\n90\r\n");
    checkSameGame({"мій/рівень 1.toml", "--input", "steps.txt", "--seed", "7"},
                  [&] { fs::rename(scratch / "мій/рівень 1.toml", scratch / "рівень 1.toml"); });
}

BOOST_AUTO_TEST_CASE(a_file_property_of_a_tiled_map_is_the_same_text) {
    scratch.write("parts/door.tx", R"(<template><object type="puzzles.levelDoor"><properties>
<property name="level" type="file" value="../далі/hall.tmx"/></properties></object></template>)");
    scratch.write("map.tmx", R"(<map width="4" height="3" tilewidth="16" tileheight="16">
<objectgroup><object id="1" template="parts/door.tx" x="16" y="16"/></objectgroup></map>)");
    const Words arguments{"play", "map.tmx", "--headless", "--ticks=1", "--dump=-"};
    BOOST_TEST(windows(arguments).one("puzzles.levelDoor")["fields"]["level"] == "далі/hall.tmx");
    checkSameGame({"map.tmx", "--ticks=60"});
}

BOOST_AUTO_TEST_CASE(a_screenshot_has_the_same_pixels) {
    Words arguments{"play", "1-3-making-hay", "--headless", "--ticks=90", "--screenshot", "a.png"};
    BOOST_TEST_REQUIRE(graft(arguments).status == 0);
    arguments.back() = "b.png";
    BOOST_TEST_REQUIRE(windows(arguments).status == 0);
    BOOST_TEST((readPng(scratch / "a.png") == readPng(scratch / "b.png")));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
