#include "tools/tool_bench.hpp"

#include <fmt/format.h>

namespace graft::host {

struct SolveBench : ToolBench {
    void draw(const std::string& map, const std::string& more = {}) const {
        scratch.write("level.toml", fmt::format(R"(map = '''{}'''
[legend]
"#" = "tiles.solid"
"^" = "tiles.spikes"
P = "player.hero"
G = "items.goal"
{}
)",
                                                map, more));
    }

    [[nodiscard]] Outcome solve(Words options = {}) const {
        options.insert(options.begin(), {"solve", "level.toml", "--out", "way.txt"});
        return graft(options);
    }

    [[nodiscard]] Outcome follow(const std::string& script, Words options = {}) const {
        options.insert(options.begin(),
                       {"play", "level.toml", "--headless", "--input", script, "--dump", "-"});
        return graft(options);
    }

    // Gives the flags at the finish.
    // NOLINTNEXTLINE(modernize-use-nodiscard)
    nlohmann::json expectSolved(const Words& options = {}, const Words& playOptions = {}) const {
        const Outcome solved = solve(options);
        BOOST_TEST_REQUIRE(solved.status == 0, solved.out << solved.errors);
        const nlohmann::json end = follow("way.txt", playOptions).dump();
        BOOST_TEST(end.at("finished") == true);
        BOOST_TEST(!end.at("flags").contains("deaths"));
        return end.at("flags");
    }

    [[nodiscard]] std::string script() const { return readFile(scratch / "way.txt", mebibyte); }

    void drawPit() const {
        draw(R"(
.
.P.........G
#####^^^####
)");
    }
};

BOOST_FIXTURE_TEST_SUITE(solving, SolveBench)

BOOST_AUTO_TEST_CASE(theSameSeedGivesTheSameScript) {
    drawPit();
    expectSolved();
    const std::string first = script();
    expectSolved({"--in-process"});
    BOOST_TEST(script() == first);
    expectSolved({"--seed", "7"});
    BOOST_TEST(script().substr(script().find('\n')) != first.substr(first.find('\n')));
}

BOOST_AUTO_TEST_CASE(itGoesBackForAKey) {
    draw(R"(
.............#...
.............#...
.k...............
###.....P....D..G
#################
)",
         R"(k = "puzzles.key"
D = "puzzles.door")");
    BOOST_TEST(expectSolved().contains("key"));
}

BOOST_AUTO_TEST_CASE(itUsesTheActionsThatPluginsDeclare) {
    draw(R"(
.
.
.P............G
####^^^^^^^####
)");
    expectSolved({"--flag", "powers.dash"}, {"--flag", "powers.dash"});
    BOOST_TEST(has(script(), " dash\n"));
    BOOST_TEST(has(script(), "# Play it with --flag"));
}

BOOST_AUTO_TEST_CASE(itWaitsForAPlatformAndRidesIt) {
    draw(R"(
.
.
.P.................G
###...........m..###
)",
         R"(m = { type = "machines.platform", path = [[-160, 0]], speed = 70 })");
    expectSolved();
}

BOOST_AUTO_TEST_CASE(aRequiredFlagIsSetAtTheFinish) {
    draw(R"(
.*..........
.##.........
............
....#..P...G
############
)",
         R"("*" = "puzzles.gem")");
    BOOST_TEST(expectSolved({"--require", "gems/level"}).at("gems/level") == 1);
}

BOOST_AUTO_TEST_CASE(aFailureShowsHowFarItGotAndKeepsTheOldScript) {
    draw(R"(
....#..
....#..
....#..
....#..
.P..#.G
#######
)");
    scratch.write("way.txt", "0 right\n");
    const Outcome outcome = solve({"--seconds", "0", "--require", "magic"});
    BOOST_TEST(outcome.status == 1);
    BOOST_TEST(has(outcome.out, "line 5, column 4"), outcome.out);
    BOOST_TEST(has(outcome.out, "5 ooo@#\n"));
    BOOST_TEST(has(outcome.out, "No try set the flag 'magic'"));
    BOOST_TEST(script() == "0 right\n");
    BOOST_TEST(follow("way.partial.txt").one("player.hero").at("x").get<double>() + 5 >= 48);
}

BOOST_AUTO_TEST_CASE(whatCannotBeSearchedIsNamed) {
    draw("G\n#\n");
    BOOST_TEST(solve().says("level.toml: the level has no player"));
    drawPit();
    BOOST_TEST(graft({"solve", "level.toml"}).status == 2);
    BOOST_TEST(solve({"--require", "=3"}).status == 2);
    BOOST_TEST(graft({"solve", "level.toml", "--out", "absent/way.txt"}).says("absent/way.txt"));
    const std::string level = readFile(scratch / "level.toml", mebibyte);
    BOOST_TEST(graft({"solve", "level.toml", "--out", "level.toml"}).status == 1);
    BOOST_TEST(readFile(scratch / "level.toml", mebibyte) == level);
}

BOOST_AUTO_TEST_CASE(aPluginThatCrashesEndsOnlyTheSearch) {
    putCareless("crash");
    draw("\nP.s.....G\n#########\n", R"(s = "careless.sloppy")");
    const Outcome outcome = solve({"--plugins", "mods"});
    BOOST_TEST(outcome.status == 1);
    BOOST_TEST(outcome.says("a fault in careless.sloppy (update)"), outcome.errors);
    BOOST_TEST(!fs::exists(scratch / "way.txt"));
}

BOOST_AUTO_TEST_CASE(aWayThatOnlyWorksInTheSearchIsNotWritten) {
    putCareless("cheat");
    draw("\nP.s.....\n########\n", R"(s = "careless.sloppy")");
    const Outcome outcome = solve({"--plugins", "mods"});
    BOOST_TEST(outcome.status == 1);
    BOOST_TEST(outcome.says("fails from a clean start"), outcome.errors);
    BOOST_TEST(!fs::exists(scratch / "way.txt"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
