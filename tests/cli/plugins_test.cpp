#include "support/game.hpp"
#include "support/game_copy.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

constexpr std::string_view emptyLevel = "map = '.'";

struct Modder : GameFixture {
    void copyEnemiesTo(const fs::path& name) const {
        scratch.write(name,
                      readFile(GRAFT_BUILD_DIR "/lib/graft/plugins/enemies.so", 64 * mebibyte));
    }

    /// The file that the plugin is loaded from.
    [[nodiscard]] std::string pathOfEnemies(Words options) const {
        options.insert(options.begin(), {"plugins", "--json"});
        return graft(options).plugin("enemies").at("path");
    }
};

bool prints(const Outcome& outcome, std::string_view text) {
    return outcome.out.find(text) != std::string::npos;
}

BOOST_FIXTURE_TEST_SUITE(finding_plugins, Modder)

BOOST_AUTO_TEST_CASE(the_list_has_each_plugin_and_its_types) {
    const Outcome outcome = graft({"plugins"});
    BOOST_TEST(outcome.status == 0);
    for (const char* text : {"player 1.0.0  loaded", "player.hero", "tiles.solid", "items.goal"}) {
        BOOST_TEST(prints(outcome, text), text);
    }
}

BOOST_AUTO_TEST_CASE(junk_is_refused_by_name_and_the_game_goes_on) {
    scratch.write("mods/junk.so", "This is not a library, whatever its name says.");
    scratch.write("mods/notes.txt", "Nor is this.");
    const Outcome listed = graft({"plugins", "--plugins", "mods"});
    BOOST_TEST(listed.status == 3);
    BOOST_TEST(prints(listed, "refused  mods/junk.so\n  it is not a plugin"));
    BOOST_TEST(!prints(listed, "notes"));

    const Outcome played = play(emptyLevel, 5, {}, {"--plugins", "mods"});
    BOOST_TEST(played.status == 3);
    BOOST_TEST(played.says("mods/junk.so"));
    BOOST_TEST(played.dump().at("tick") == 5);
    BOOST_TEST(played.plugin("junk").at("status") == "refused");
    BOOST_TEST(played.plugin("junk").at("reason").get<std::string>().starts_with("it is not a"));
}

BOOST_AUTO_TEST_CASE(of_two_with_one_name_the_later_wins_and_is_reported) {
    copyEnemiesTo("XDG_DATA_HOME/graft/plugins/mine.so");
    copyEnemiesTo("a/enemies.so");
    copyEnemiesTo("b/folder/enemies.so");
    BOOST_TEST(pathOfEnemies({}) == (scratch / "XDG_DATA_HOME/graft/plugins/mine.so").string());
    BOOST_TEST(pathOfEnemies({"--plugins", "a", "--plugins", "b"}) == "b/folder/enemies.so");
    BOOST_TEST(pathOfEnemies({"--plugins", "b", "--plugins", "a"}) == "a/enemies.so");
    const Outcome listed = graft({"plugins", "--plugins", "a"});
    BOOST_TEST(listed.status == 0);
    BOOST_TEST(prints(listed, "a/enemies.so replaces "));
}

BOOST_AUTO_TEST_CASE(safe_loads_the_shipped_plugins_only) {
    scratch.write("XDG_DATA_HOME/graft/plugins/junk.so", "junk");
    copyEnemiesTo("a/enemies.so");
    BOOST_TEST(play(emptyLevel, 1).status == 3);
    BOOST_TEST(play(emptyLevel, 1, {}, {"--safe"}).status == 0);
    BOOST_TEST(
        pathOfEnemies({"--safe", "--plugins", "a"}).ends_with("lib/graft/plugins/enemies.so"));
}

BOOST_AUTO_TEST_CASE(with_its_library_deleted_the_game_runs_without_enemies) {
    program = copyGame(scratch / "game");
    fs::remove(scratch / "game/lib/graft/plugins/enemies.so");
    const Outcome outcome =
        graft({"play", "1-1-morning-orchard", "--headless", "--ticks", "60", "--dump", "-"});
    BOOST_TEST(outcome.status == 0);
    BOOST_TEST(outcome.says("unknown type 'enemies.walker'"));
    BOOST_TEST(outcome.dump().at("tick") == 60);
    BOOST_TEST(outcome.one("enemies.walker").at("placeholder") == true);
    BOOST_TEST(!outcome.one("player.hero").contains("placeholder"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
