#include "render/png.hpp"
#include "shell/overlay.hpp"
#include "support/game.hpp"
#include "support/game_copy.hpp"
#include "window/background.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

constexpr graft_color sky = 0x204060ff;
constexpr graft_color black = 0x000000ff;

// Only the hero is between the sky and the wall, and the camera has nowhere to go.
constexpr std::string_view yard = R"(background = "#204060"
map = '''
....................
....................
....................
....................
....................
....................
....................
....................
.P..........#.......
####################
####################
'''
legend = { "#" = "tiles.solid", P = "player.hero" }
)";

/// The level's x of the first thing at the height of the hero's face, at a scale of 3.
std::uint32_t heroLeft(const Picture& window) {
    std::uint32_t x = 0;
    while (x < 320 && window.at(x * 3, 138 * 3) == sky) {
        ++x;
    }
    return x;
}

bool showsLogo(const Picture& window) {
    const auto top = window.pixels.begin() + 960 * 60;
    return std::count(top, top + 960 * 150, colors::leaf) > 10'000;
}

/// An X server of the test's own.
class Desktop : public GameFixture {
public:
    Desktop() {
        BOOST_TEST_REQUIRE(eventually([&] {
                               display = fs::exists(scratch / "display")
                                             ? readFile(scratch / "display", 100)
                                             : "";
                               return display.ends_with('\n');
                           }),
                           "Xvfb did not start");
        display.pop_back();
    }

    [[nodiscard]] Words onDisplay(Words command) const {
        command.insert(command.begin(), {"env", "DISPLAY=:" + display});
        return command;
    }

    void xdotool(Words arguments) const {
        arguments.insert(arguments.begin(), "xdotool");
        const Outcome outcome = execute(onDisplay(arguments));
        BOOST_TEST_REQUIRE(outcome.status == 0, outcome.errors);
    }

    void findWindow() {
        BOOST_TEST_REQUIRE(eventually([&] {
            window =
                execute(onDisplay({"xdotool", "search", "--onlyvisible", "--name", "^Graft$"})).out;
            return !window.empty();
        }));
        window.pop_back();
    }

    /// The whole screen.
    [[nodiscard]] Picture look() const {
        // Not `import -window ID`, which waits for a click if the window is gone.
        const Outcome outcome =
            execute(onDisplay({"import", "-silent", "-window", "root", "PNG24:screen.png"}));
        BOOST_TEST_REQUIRE(outcome.status == 0, outcome.errors);
        return readPng(scratch / "screen.png");
    }

    std::string window;

private:
    // The screen has the window's first size, so the window must open at its corner.
    Background server{shellLine({"Xvfb", "-displayfd", "3", "-screen", "0", "960x540x24",
                                 "-nolisten", "tcp", "-noreset"}) +
                      " 3>display"};
    std::string display;
};

BOOST_FIXTURE_TEST_SUITE(real_window, Desktop)

BOOST_AUTO_TEST_CASE(from_the_title_to_moving_the_hero_and_a_letterbox) {
    program = copyGame(scratch / "game");
    scratch.write("game/share/graft/levels/0-yard.toml", yard);
    Background game{shellLine(onDisplay({program.string()}))};
    findWindow();
    BOOST_TEST_REQUIRE(eventually([&] { return showsLogo(look()); }));

    xdotool({"windowfocus", "--sync", window, "key", "Return"});
    BOOST_TEST_REQUIRE(eventually([&] { return !showsLogo(look()); }));
    // The body is at 19, and the picture is a little wider.
    const std::uint32_t start = heroLeft(look());
    BOOST_TEST((start >= 18 && start <= 21), "the hero is at " << start);

    xdotool({"keydown", "Right"});
    BOOST_TEST(eventually([&] {
        const std::uint32_t x = heroLeft(look());
        return x >= 181 && x <= 184; // against the wall at 192
    }));
    xdotool({"keyup", "Right"});

    // Twice the view fits, with 30 px to spare at each side and 70 above and below.
    xdotool({"windowsize", window, "700", "500"});
    BOOST_TEST(eventually([&] {
        const Picture seen = look();
        return seen.at(29, 200) == black && seen.at(30, 200) == sky && seen.at(669, 200) == sky &&
               seen.at(670, 200) == black && seen.at(350, 69) == black && seen.at(350, 70) == sky &&
               seen.at(350, 429) != black && seen.at(350, 430) == black;
    }));
    BOOST_TEST(game.stop() == 0);
}

BOOST_AUTO_TEST_CASE(a_script_and_its_replay_end_as_they_do_headless) {
    const nlohmann::json headless = play(yard, 40, "0 right\n10 right jump\n30 rewind\n35").dump();
    const Outcome played =
        execute(onDisplay({program.string(), "play", "level.toml", "--input", "script.txt",
                           "--ticks", "40", "--record", "a.rec", "--dump", "-"}));
    BOOST_TEST(played.status == 0, played.errors);
    BOOST_TEST(played.dump() == headless);
    const Outcome replayed =
        execute(onDisplay({program.string(), "replay", "a.rec", "--dump", "-"}));
    BOOST_TEST(replayed.status == 0, replayed.errors);
    BOOST_TEST(replayed.dump() == headless);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
