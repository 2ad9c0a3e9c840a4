#include "support/game.hpp"
#include "support/mods.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

struct Doorway : GameFixture {
    // The saboteur asks for the level that its setting names, in tick 75.
    [[nodiscard]] Outcome enter(const std::string& name) const {
        scratch.write(libraryFile("mods/saboteur"), modBytes("saboteur", "door to " + name));
        return play("map = 'B'\nlegend.B = 'saboteur.bomb'", 100, "",
                    {"--plugins", "mods", "--record", "run.graftrec"});
    }

    const std::string hall = "name = 'Hall'\nmap = '''\nP.F.G\n#####'''\n";
    const std::string legend = "[legend]\n'#' = 'tiles.solid'\nP = 'player.hero'\n"
                               "F = { type = 'items.checkpoint', id = 'far' }\nG = 'items.coin'\n";
};

BOOST_FIXTURE_TEST_SUITE(doors, Doorway)

BOOST_AUTO_TEST_CASE(a_plugin_can_lead_to_another_level_and_a_recording_follows) {
    scratch.write("hall.toml", hall + legend);
    const Outcome run = enter("hall");
    BOOST_TEST(run.dump()["level"] == "Hall");
    BOOST_TEST(run.dump()["levelTick"] == 24);
    BOOST_TEST(
        graft({"replay", "run.graftrec", "--headless", "--plugins", "mods", "--dump", "-"}).out ==
        run.out);
}

BOOST_AUTO_TEST_CASE(a_plugin_cannot_name_just_any_file) {
    const fs::path outside = scratch.write("private/hall.toml", hall + legend);
    for (const std::string& name : {outside.string(), std::string{"mods/../private/hall"}}) {
        const Outcome run = enter(name);
        BOOST_TEST(run.dump()["levelTick"] == 100);
        BOOST_TEST(run.says("may name only levels"), run.errors);
    }
    BOOST_TEST(enter("nowhere").says("'nowhere' cannot be entered"));
}

BOOST_AUTO_TEST_CASE(a_level_or_the_command_line_sets_flags_and_where_to_start) {
    const std::string level =
        hall + "start = 'far'\nflags = { powers.dash = true, keys = 2 }\n" + legend;
    const Outcome asWritten = play(level, 1);
    BOOST_TEST(asWritten.one("player.hero")["x"] == 35);
    BOOST_TEST(asWritten.dump()["flags"] == (nlohmann::json{{"powers.dash", 1}, {"keys", 2}}));

    const Outcome asked =
        play(level, 3, "1 restart\n2",
             {"--start", "P", "--flag", "keys=0", "--flag", "lamp", "--record", "r"});
    BOOST_TEST(asked.one("player.hero")["x"] == 3);
    BOOST_TEST(asked.dump()["flags"] == (nlohmann::json{{"powers.dash", 1}, {"lamp", 1}}));
    BOOST_TEST(graft({"replay", "r", "--headless", "--dump", "-"}).out == asked.out);

    BOOST_TEST(play(level, 1, "", {"--start", "fra"}).says("did you mean 'far'"));
    BOOST_TEST(play(level, 1, "", {"--flag", "keys=two"}).status == 2);
    BOOST_TEST(play(hall + "flags = { keys = 'two' }\n" + legend, 1).says("level.toml:5:"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
