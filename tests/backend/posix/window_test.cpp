#include "app/ui/menu_art.hpp"
#include "backend/background.hpp"
#include "media/images/png.hpp"
#include "os/posix/descriptor.hpp"
#include "saves/profile.hpp"
#include "support/game.hpp"
#include "support/game_copy.hpp"
#include "support/mods.hpp"
#include "support/posix/shell_line.hpp"

#include <boost/test/unit_test.hpp>

#include <poll.h>
#include <sys/inotify.h>

#include <array>
#include <future>
#include <set>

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
    return std::count(top, top + 960 * 150, colors::gold) > 5'000;
}

/// Kills the game the moment that it has made so many changes in a folder.
bool killAtChange(const Background& game, const Descriptor& watch, int changes) {
    pollfd ready{watch.get(), POLLIN, 0};
    alignas(inotify_event) std::array<char, 4096> events{};
    while (changes > 0 && ::poll(&ready, 1, 60'000) == 1) {
        const ssize_t size = ::read(watch.get(), events.data(), events.size());
        for (ssize_t at = 0; at < size; --changes) {
            const auto* event = reinterpret_cast<const inotify_event*>(events.data() + at);
            at += static_cast<ssize_t>(sizeof *event + event->len);
        }
    }
    game.send(SIGKILL);
    return changes <= 0;
}

/// An X server of the test's own.
class Desktop : public GameFixture {
public:
    /// The screen has the window's first size, so the window must open at its corner.
    explicit Desktop(const std::string& screen = "960x540x24")
        : server{shellLine(scratch / "", {"Xvfb", "-displayfd", "3", "-screen", "0", screen,
                                          "-nolisten", "tcp", "-noreset"}) +
                 " 3>display"} {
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

    /// The game, with the yard as its first level.
    void installYard() {
        program = copyGame(scratch / "game");
        scratch.write("game/share/graft/levels/0-yard.toml", yard);
        scratch.write("game/share/graft/worlds.toml", "[[worlds]]\nlevels = ['0-yard']");
    }

    /// Starts it, and waits for the title.
    void launch(Words environment = {}) {
        environment.push_back(program.string());
        game.emplace(shellLine(scratch / "", onDisplay(environment)));
        findWindow();
        BOOST_TEST_REQUIRE(eventually([&] { return showsLogo(look()); }));
        xdotool({"windowfocus", "--sync", window});
    }

    /// The picture is a little wider than the body.
    [[nodiscard]] bool heroComesTo(std::uint32_t bodyLeft) const {
        return eventually([&] {
            const std::uint32_t x = heroLeft(look());
            return x + 1 >= bodyLeft && x <= bodyLeft + 2;
        });
    }

    std::string window;
    Background server;
    std::string display;
    std::optional<Background> game; ///< it ends before the server does
};

/// A small monitor on the left, and the primary one, set lower, on its right. The desktop is so
/// wide that SFML 2.5 would open the window below it.
struct TwoMonitors : Desktop {
    TwoMonitors() : Desktop("2600x900x24") {
        for (const Words& command :
             {Words{"xrandr", "--setmonitor", "side", "800/200x600/150+0+0", "screen"},
              Words{"xrandr", "--setmonitor", "*main", "1300/300x800/200+800+100", "none"}}) {
            BOOST_TEST_REQUIRE(execute(onDisplay(command)).status == 0);
        }
    }

    [[nodiscard]] bool windowComesTo(const std::string& place) const {
        return eventually([&] {
            const Words command{"xdotool", "getwindowgeometry", "--shell", window};
            return execute(onDisplay(command)).out.find(place) != std::string::npos;
        });
    }
};

/// The most by which a channel differs, at a scale of 3 and below the HUD's clock.
int differenceFrom(const Picture& screenshot, const Picture& window) {
    int most = 0;
    for (std::size_t y = 60; y < window.height; ++y) {
        for (std::size_t x = 0; x < window.width; ++x) {
            for (const unsigned shift : {8U, 16U, 24U}) {
                const auto seen = static_cast<int>(window.at(x, y) >> shift & 0xffU);
                const auto meant = static_cast<int>(screenshot.at(x / 3, y / 3) >> shift & 0xffU);
                most = std::max(most, std::abs(seen - meant));
            }
        }
    }
    return most;
}

BOOST_FIXTURE_TEST_SUITE(real_window, Desktop)

BOOST_AUTO_TEST_CASE(lights_and_blending_look_as_they_do_in_a_screenshot) {
    scratch.write("mods/" + libraryFile("lamps"), modBytes("lamps"));
    const auto writeLevel = [&](const std::string& name, const std::string& more) {
        scratch.write(name, "background = '#80a0c0'\nmap = 'L'\n"
                            "legend.L = { type = 'lamps.lamps', count = 12, blends = true" +
                                more + " }\n");
    };
    writeLevel("calm.toml", "");
    const Outcome outcome = graft({"play", "calm.toml", "--plugins", "mods", "--headless",
                                   "--ticks", "1", "--screenshot", "calm.png"});
    BOOST_TEST_REQUIRE(outcome.status == 0, outcome.errors);
    const Picture screenshot = readPng(scratch / "calm.png");
    BOOST_TEST(std::set(screenshot.pixels.begin(), screenshot.pixels.end()).size() > 200U);

    // The window's level flashes too, which this player has turned off.
    writeLevel("stormy.toml", ", flashes = true");
    scratch.write("XDG_CONFIG_HOME/graft/settings.toml", "flashes = 0\n");
    game.emplace(shellLine(
        scratch / "", onDisplay({program.string(), "play", "stormy.toml", "--plugins", "mods"})));
    findWindow();
    int difference = 0;
    // Graphics drivers round each blend in their own way.
    BOOST_TEST(eventually([&] { return (difference = differenceFrom(screenshot, look())) <= 3; }),
               "a channel differs by " << difference);
}

BOOST_AUTO_TEST_CASE(from_the_title_through_options_and_a_level_to_quit_and_continue) {
    installYard();
    launch();
    // The options by mouse, and then less music and a new key for right.
    xdotool({"mousemove", "480", "314", "click", "1"});
    xdotool({"key", "Left", "Up", "Up", "Up", "Return", "Down", "Return"});
    BOOST_TEST_REQUIRE(eventually([&] {
        const Picture seen = look();
        return seen.at(305, 297) == colors::gold && seen.at(186, 260) == colors::wood;
    }));
    xdotool({"key", "l"});
    BOOST_TEST_REQUIRE(eventually([&] { return look().at(186, 260) != colors::wood; }));
    xdotool({"key", "Escape", "Escape", "Up", "Up", "Return"});
    BOOST_TEST_REQUIRE(heroComesTo(19));
    xdotool({"keydown", "l"});
    BOOST_TEST_REQUIRE(heroComesTo(182)); // against the wall at 192
    xdotool({"keyup", "l", "key", "Escape", "Up", "Return"});
    BOOST_TEST(game->wait() == 0);
    const std::string settings =
        readFile(scratch / "XDG_CONFIG_HOME/graft/settings.toml", mebibyte);
    BOOST_TEST(settings.find("music-volume = 60") != std::string::npos, settings);

    launch();
    xdotool({"key", "Return"});
    BOOST_TEST_REQUIRE(heroComesTo(182));

    // Twice the view fits, with 30 px to spare at each side and 70 above and below.
    xdotool({"windowsize", window, "700", "500"});
    BOOST_TEST(eventually([&] {
        const Picture seen = look();
        return seen.at(29, 200) == black && seen.at(30, 200) == sky && seen.at(669, 200) == sky &&
               seen.at(670, 200) == black && seen.at(350, 69) == black && seen.at(350, 70) == sky &&
               seen.at(350, 429) != black && seen.at(350, 430) == black;
    }));
    BOOST_TEST(game->stop() == 0);
}

BOOST_AUTO_TEST_CASE(a_kill_during_a_save_loses_nothing_that_was_saved) {
    installYard();
    const fs::path folder = scratch / "XDG_DATA_HOME/graft";
    const auto fail = [](const std::string& text) { BOOST_ERROR(text); };
    SaveData before;
    before.finished["elsewhere"] = {123, 45};
    // It is large, so that a write takes long enough for a kill to land inside it.
    before.progress.fields = {{"absent.diary/text", {std::string(100'000, 'x')}}};
    SaveStore{folder, fail}.change([&](SaveData& save) { save = before; });
    // A save makes a draft and renames it, for the previous file and then for the new one.
    for (const int changes : {1, 2, 3}) {
        launch();
        const Descriptor watch{::inotify_init1(IN_CLOEXEC)};
        ::inotify_add_watch(watch.get(), folder.c_str(), IN_CREATE | IN_MOVED_TO);
        auto killer =
            std::async(std::launch::async, [&] { return killAtChange(*game, watch, changes); });
        // Not `xdotool`, which fails the test if the window goes.
        static_cast<void>(execute(onDisplay({"xdotool", "key", "Return"})));
        while (killer.wait_for(std::chrono::milliseconds{100}) != std::future_status::ready) {
            static_cast<void>(execute(onDisplay({"xdotool", "key", "Escape"}))); // a pause saves
        }
        BOOST_TEST_REQUIRE(killer.get());
        BOOST_TEST(game->wait() == -1);
        const SaveData after = *SaveStore{folder, fail}.get();
        BOOST_TEST((after.finished == before.finished));
        BOOST_TEST((after.progress.fields.at(0) == before.progress.fields.at(0)));
    }
    for (const fs::directory_entry& entry : fs::directory_iterator{folder}) {
        BOOST_TEST((entry.is_directory() || entry.path().filename().string().starts_with("save.")),
                   entry.path());
    }
}

BOOST_AUTO_TEST_CASE(letters_steer_on_a_ukrainian_layout_and_the_inspector_moves_the_view) {
    installYard();
    BOOST_TEST_REQUIRE(execute(onDisplay({"setxkbmap", "ua"})).status == 0);
    launch();
    xdotool({"key", "Return"});
    BOOST_TEST_REQUIRE(heroComesTo(19));
    xdotool({"keydown", "40"}); // the key in D's place
    BOOST_TEST_REQUIRE(heroComesTo(182));
    xdotool({"keyup", "40", "key", "F1"});
    BOOST_TEST(eventually([&] {
        const Picture seen = look();
        return seen.at(639, 200) == sky && seen.at(640, 200) == colors::outline;
    }));
}

BOOST_AUTO_TEST_CASE(a_key_still_steers_after_a_dead_key_has_swallowed_it) {
    installYard();
    BOOST_TEST_REQUIRE(execute(onDisplay({"setxkbmap", "de"})).status == 0);
    launch();
    xdotool({"key", "Return"});
    BOOST_TEST_REQUIRE(heroComesTo(19));
    xdotool({"key", "49", "Right", "keydown", "Right"}); // the circumflex
    BOOST_TEST(heroComesTo(182));
}

BOOST_AUTO_TEST_CASE(a_pad_that_is_plugged_in_later_plays) {
    installYard();
    launch({"LD_PRELOAD=" PRELOADED_PAD});
    bool isDown = true;
    BOOST_TEST_REQUIRE(eventually([&] {
        isDown = !isDown;
        scratch.write("pad", isDown ? "0 0" : "0 -1");
        return !showsLogo(look());
    }));
    scratch.write("pad", "1 -1");
    BOOST_TEST(heroComesTo(182));
    BOOST_TEST(game->stop() == 0);
}

BOOST_AUTO_TEST_CASE(losing_the_window_or_the_display_saves_as_quitting_does) {
    installYard();
    launch();
    xdotool({"key", "Return"});
    BOOST_TEST_REQUIRE(heroComesTo(19));
    xdotool({"keydown", "Right"});
    BOOST_TEST_REQUIRE(heroComesTo(182));
    xdotool({"keyup", "Right", "windowkill", window});
    BOOST_TEST(game->wait() == 0);

    const fs::path save = scratch / "XDG_DATA_HOME/graft/save.toml";
    for (const bool isServerEnded : {false, true}) {
        launch();
        xdotool({"key", "Return"});
        BOOST_TEST_REQUIRE(heroComesTo(182));
        const std::string before = readFile(save, mebibyte);
        if (isServerEnded) {
            server.stop();
        } else {
            xdotool({"windowclose", window});
        }
        BOOST_TEST(game->wait() == 0);
        BOOST_TEST((readFile(save, mebibyte) != before));
    }
}

BOOST_FIXTURE_TEST_CASE(the_window_opens_on_the_primary_monitor_and_fills_its_own, TwoMonitors) {
    scratch.write("XDG_CONFIG_HOME/graft/settings.toml", "version = 1\nscale = 5\n");
    game.emplace(shellLine(scratch / "", onDisplay({program.string()})));
    findWindow();
    BOOST_TEST_REQUIRE(windowComesTo("X=810\nY=140\nWIDTH=1280\nHEIGHT=720"));
    BOOST_TEST_REQUIRE(eventually([&] { return look().at(1450, 500) != black; }));
    xdotool({"windowfocus", "--sync", window, "key", "F11"});
    BOOST_TEST_REQUIRE(windowComesTo("X=800\nY=100\nWIDTH=1300\nHEIGHT=800"));
    xdotool({"windowmove", window, "0", "0", "key", "alt+Return"});
    BOOST_TEST(windowComesTo("X=80\nY=120\nWIDTH=640\nHEIGHT=360"));
}

BOOST_AUTO_TEST_CASE(the_editor_paints_saves_undoes_and_outlasts_a_kill) {
    const auto startEditor = [&] {
        game.emplace(shellLine(scratch / "", onDisplay({program.string(), "edit", "yard.toml"})));
        findWindow();
        BOOST_TEST_REQUIRE(
            eventually([&] { return std::ranges::count(look().pixels, colors::moss) > 500; }));
        xdotool({"windowfocus", "--sync", window});
    };
    const auto comesToHave = [&](std::ptrdiff_t moreGround) {
        return eventually([&] {
            return std::ranges::count(readFile(scratch / "yard.toml", mebibyte), '#') ==
                   std::ranges::count(yard, '#') + moreGround;
        });
    };
    scratch.write("yard.toml", yard);
    startEditor();
    xdotool({"mousemove", "480", "270", "click", "1", "key", "ctrl+s"});
    BOOST_TEST(comesToHave(1));
    xdotool({"key", "ctrl+z", "ctrl+s"});
    BOOST_TEST(comesToHave(0));
    BOOST_TEST(readFile(scratch / "yard.toml", mebibyte) == yard);

    const fs::path drafts = scratch / "XDG_DATA_HOME/graft/editor/drafts";
    xdotool({"click", "1"});
    BOOST_TEST_REQUIRE(eventually([&] {
        return fs::exists(drafts) &&
               std::any_of(fs::directory_iterator{drafts}, {},
                           [](const auto& file) { return file.path().extension() == ".toml"; });
    }));
    game->send(SIGKILL);
    game->wait();
    startEditor();
    xdotool({"key", "Return", "ctrl+s"});
    BOOST_TEST(comesToHave(1));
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
    BOOST_TEST(!fs::exists(scratch / "XDG_DATA_HOME/graft"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
