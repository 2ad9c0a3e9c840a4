#include "support/game.hpp"
#include "support/game_copy.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

constexpr std::string_view emptyLevel = "map = '.'";

struct Modder : GameFixture {
    void copyEnemiesTo(const std::string& name) const {
        scratch.write(libraryFile(name), shippedPluginBytes("enemies"));
    }

    /// The file that the plugin is loaded from.
    [[nodiscard]] fs::path pathOfEnemies(Words options) const {
        options.insert(options.begin(), {"plugins", "--json"});
        return graft(options).plugin("enemies").at("path").get<std::string>();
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
    scratch.write(libraryFile("mods/junk"), "This is not a library, whatever its name says.");
    scratch.write("mods/notes.txt", "Nor is this.");
    const std::string junk = (fs::path{"mods"} / libraryFile("junk")).string();
    const Outcome listed = graft({"plugins", "--plugins", "mods"});
    BOOST_TEST(listed.status == 3);
    BOOST_TEST(prints(listed, "refused  " + junk + "\n  it is not a plugin"));
    BOOST_TEST(!prints(listed, "notes"));

    const Outcome played = play(emptyLevel, 5, {}, {"--plugins", "mods"});
    BOOST_TEST(played.status == 3);
    BOOST_TEST(played.says(junk));
    BOOST_TEST(played.dump().at("tick") == 5);
    BOOST_TEST(played.plugin("junk").at("status") == "refused");
    BOOST_TEST(played.plugin("junk").at("reason").get<std::string>().starts_with("it is not a"));
}

BOOST_AUTO_TEST_CASE(of_two_with_one_name_the_later_wins_and_is_reported) {
    copyEnemiesTo(home::plugins + "mine");
    copyEnemiesTo("a/enemies");
    copyEnemiesTo("b/folder/enemies");
    BOOST_TEST(pathOfEnemies({}) == scratch / libraryFile(home::plugins + "mine"));
    BOOST_TEST(pathOfEnemies({"--plugins", "a", "--plugins", "b"}) ==
               libraryFile("b/folder/enemies"));
    BOOST_TEST(pathOfEnemies({"--plugins", "b", "--plugins", "a"}) == libraryFile("a/enemies"));
    const Outcome listed = graft({"plugins", "--plugins", "a"});
    BOOST_TEST(listed.status == 0);
    BOOST_TEST(prints(listed, (fs::path{"a"} / libraryFile("enemies")).string() + " replaces "));
}

BOOST_AUTO_TEST_CASE(safe_loads_the_shipped_plugins_only) {
    scratch.write(libraryFile(home::plugins + "junk"), "junk");
    copyEnemiesTo("a/enemies");
    BOOST_TEST(play(emptyLevel, 1).status == 3);
    BOOST_TEST(play(emptyLevel, 1, {}, {"--safe"}).status == 0);
    BOOST_TEST(pathOfEnemies({"--safe", "--plugins", "a"})
                   .generic_string()
                   .ends_with(libraryFile("lib/graft/plugins/enemies")));
}

BOOST_AUTO_TEST_CASE(with_its_library_deleted_the_game_runs_without_enemies) {
    program = copyGame(scratch / "game");
    fs::remove(scratch / libraryFile("game/lib/graft/plugins/enemies"));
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
