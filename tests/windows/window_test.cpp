// The Windows game's window, with real keys, on the X server that Wine uses.
#include "app/ui/menu_art.hpp"
#include "backend/background.hpp"
#include "media/images/png.hpp"
#include "saves/profile.hpp"
#include "support/game_copy.hpp"
#include "support/posix/shell_line.hpp"
#include "windows/windows_game.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

// The hero stops at 182 when it walks right, and at 32 when it walks left.
constexpr std::string_view corridor = R"(background = "#204060"
map = '''
....................
....................
....................
....................
....................
....................
....................
....................
.#..P.......#.......
####################
####################
'''
legend = { "#" = "tiles.solid", P = "player.hero" }
)";

/// The game's window is put in the screen's corner, and has a scale of 3.
class WineDesktop : public WindowsGame {
public:
    [[nodiscard]] Words onDisplay(Words command) const {
        command.insert(command.begin(), "DISPLAY=:" + display.substr(0, display.find('\n')));
        return command;
    }

    void launch(Words command) {
        command.insert(command.begin(), "SDL_AUDIODRIVER=dummy");
        game.emplace(shellLine(scratch / "", onDisplay(command)) + " 2>game.log");
        std::string window;
        BOOST_TEST_REQUIRE(eventually([&] {
            window =
                execute(onDisplay({"xdotool", "search", "--onlyvisible", "--name", "^Graft$"})).out;
            return !window.empty();
        }));
        window.pop_back();
        xdotool({"windowmove", window, "0", "0", "windowfocus", "--sync", window});
    }

    void xdotool(Words arguments) const {
        arguments.insert(arguments.begin(), "xdotool");
        BOOST_TEST_REQUIRE(execute(onDisplay(arguments)).status == 0);
    }

    template <class Condition> [[nodiscard]] bool comesToShow(Condition holds) const {
        return eventually([&] {
            const Words look{"import", "-silent", "-window", "root", "PNG24:screen.png"};
            return execute(onDisplay(look)).status == 0 && holds(readPng(scratch / "screen.png"));
        });
    }

    void waitForHeroAt(std::uint32_t left) const {
        constexpr graft_color backdrop = 0x204060ff;
        BOOST_TEST_REQUIRE(comesToShow([&](const Picture& screen) {
                               const auto isClear = [&](std::uint32_t x) {
                                   return screen.at(x * 3, 138 * 3) == backdrop;
                               };
                               return isClear(110) && !isClear(left + 5);
                           }),
                           "the hero is not at " << left << "\n"
                                                 << log());
    }

    /// Chooses the title's first row, which is Continue if there is a save.
    void enterFromTitle() const {
        BOOST_TEST_REQUIRE(comesToShow([](const Picture& screen) {
                               return std::ranges::count(screen.pixels, colors::gold) > 5'000;
                           }),
                           log());
        xdotool({"key", "Return"});
    }

    /// Holds the key until the hero is against a wall.
    void walkAndQuit(const std::string& key, std::uint32_t end) {
        xdotool({"keydown", key});
        waitForHeroAt(end);
        xdotool({"keyup", key, "key", "Escape", "Up", "Return"});
        BOOST_TEST_REQUIRE(game->wait() == 0, log());
        BOOST_TEST(log().find(".toml") == std::string::npos, log()); // no complaint of either file
    }

    [[nodiscard]] std::string log() const { return readFile(scratch / "game.log", mebibyte); }

    std::string display = readFile(GRAFT_BUILD_DIR "/wine/display", 100);
    std::optional<Background> game;
};

BOOST_FIXTURE_TEST_SUITE(wine_window, WineDesktop)

BOOST_AUTO_TEST_CASE(a_game_goes_from_linux_to_windows_and_back) {
    const auto fail = [](const std::string& text) { BOOST_ERROR(text); };
    const auto send = [&](const fs::path& from, const fs::path& to, const char* name) {
        scratch.write(to / name, readFile(from / name, mebibyte));
    };
    program = copyGame(scratch / "game");
    for (const fs::path& copy : std::vector<fs::path>{"game", unpacked()}) {
        scratch.write(copy / "share/graft/levels/0-corridor.toml", corridor);
        scratch.write(copy / "share/graft/worlds.toml", "[[worlds]]\nlevels = ['0-corridor']");
    }
    Settings chosen;
    chosen.keys = {{"left", {"J"}}, {"right", {"L"}}};
    chosen.scale = 3;
    SettingsStore{scratch / home::settings, fail}.set(chosen);

    launch({program.string()});
    enterFromTitle();
    waitForHeroAt(67);
    walkAndQuit("l", 182);

    send(scratch / home::saves, windowsHome, "save.toml");
    send(scratch / home::settings, windowsHome, "settings.toml");
    launch(underWine({}));
    enterFromTitle();
    waitForHeroAt(182);
    // The pause menu's options, and there less music.
    xdotool({"key", "Escape", "Down", "Down", "Down", "Return", "Left", "Escape", "Escape"});
    walkAndQuit("j", 32);

    send(windowsHome, scratch / home::saves, "save.toml");
    send(windowsHome, scratch / home::settings, "settings.toml");
    const Settings returned = SettingsStore{scratch / home::settings, fail}.get();
    BOOST_TEST(returned.musicVolume == chosen.musicVolume - 10);
    BOOST_TEST((returned.keys == chosen.keys));
    launch({program.string()});
    enterFromTitle();
    waitForHeroAt(32);
}

BOOST_AUTO_TEST_CASE(a_dll_that_is_overwritten_is_reloaded_and_a_crash_in_it_is_survived) {
    const auto counterBecomes = [&](graft_color color) {
        return comesToShow([&](const Picture& screen) { return screen.at(480, 270) == color; });
    };
    putDll("counter", dllBytes("counter", "\xff\xc3.wav")); // a name that no file can have
    scratch.write("level.toml", "map = 'c'\nlegend.c = 'counter.counter'");
    launch(underWine({"play", "level.toml", "--trust-mods", "--dump", "last.json"}));
    BOOST_TEST_REQUIRE(counterBecomes(0xff0000ff), log());

    putDll("counter", dllBytes("revised", "crashes", "counter"));
    BOOST_TEST_REQUIRE(
        eventually([&] { return log().find("the old version plays on") != std::string::npos; }));
    putDll("counter", dllBytes("revised", "", "counter"));
    BOOST_TEST_REQUIRE(counterBecomes(0x0000ffff), log());
    xdotool({"key", "Escape", "Up", "Return"});
    BOOST_TEST(game->wait() == 0, log());

    // It has counted in ones, and then in hundreds, with no tick lost.
    const Outcome last{0, readFile(scratch / "last.json", mebibyte), {}};
    const int ticks = last.dump()["tick"];
    const int total = last.one("counter.counter")["fields"]["total"];
    BOOST_TEST(last.plugin("counter")["version"] == "2.0.0");
    BOOST_TEST(total < 100 * ticks);
    BOOST_TEST((total - ticks) % 99 == 0);
}

BOOST_AUTO_TEST_CASE(the_editor_paints_tests_and_saves) {
    scratch.write("level.toml", corridor);
    launch(underWine({"edit", "level.toml"}));
    const auto showsEditor = [](const Picture& screen) {
        return screen.at(12, 36) == colors::moss;
    };
    BOOST_TEST_REQUIRE(comesToShow(showsEditor), log());
    xdotool({"mousemove", "480", "150", "click", "1", "key", "F5"});
    waitForHeroAt(67);
    xdotool({"key", "Escape"});
    BOOST_TEST_REQUIRE(comesToShow(showsEditor), log());
    xdotool({"key", "ctrl+s", "ctrl+q"});
    BOOST_TEST(game->wait() == 0, log());
    BOOST_TEST(std::ranges::count(readFile(scratch / "level.toml", mebibyte), '#') ==
               std::ranges::count(corridor, '#') + 1);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
