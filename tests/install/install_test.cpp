#include "support/game.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

/// The game, installed and then moved.
struct Installed : GameFixture {
    Installed() {
        cmake({"--install", GRAFT_BUILD_DIR, "--prefix", (scratch / "first").string()});
        fs::rename(scratch / "first", prefix);
        program = prefix / "bin/graft";
        fs::copy(GRAFT_SOURCE_DIR "/tests/install", scratch / "sources",
                 fs::copy_options::recursive);
    }

    void cmake(Words arguments) const {
        arguments.insert(arguments.begin(), CMAKE_PROGRAM);
        const Outcome outcome = execute(arguments);
        BOOST_TEST_REQUIRE(outcome.status == 0, outcome.out << outcome.errors);
    }

    /// Builds the project in a folder of its name.
    void build(const std::string& project) const {
        cmake({"-S", "sources/" + project, "-B", project, "-DCMAKE_PREFIX_PATH=" + prefix.string(),
               std::string{"-DCMAKE_CXX_COMPILER="} + CXX_PROGRAM});
        cmake({"--build", project});
    }

    fs::path prefix = scratch / "moved game";
};

BOOST_FIXTURE_TEST_SUITE(installed_game, Installed)

BOOST_AUTO_TEST_CASE(it_plays_with_its_own_plugins_and_assets) {
    const Outcome played = graft(
        {"play", "1-1-morning-orchard", "--headless", "--ticks", "1", "--screenshot", "a.png"});
    BOOST_TEST(played.status == 0, played.errors);
    BOOST_TEST(!played.says("unknown type"));
    const std::string path = graft({"plugins", "--json"}).plugin("player").at("path");
    BOOST_TEST(fs::equivalent(path, prefix / "lib/graft/plugins/player.so"));
    BOOST_TEST(!fs::is_symlink(prefix / "share/graft"));
}

BOOST_AUTO_TEST_CASE(the_drifter_moves_100_px_in_60_ticks) {
    build("drifter");
    BOOST_TEST(fs::exists(scratch / "drifter/demo.so"));
    const Outcome outcome = play("map = '''\n..\n.d\n'''\nlegend = { d = 'demo.drifter' }", 60, {},
                                 {"--plugins", "drifter"});
    BOOST_TEST(outcome.status == 0, outcome.errors);
    const nlohmann::json drifter = outcome.one("demo.drifter");
    BOOST_TEST(drifter.at("x").get<double>() == 116.0, boost::test_tools::tolerance(1e-5));
    BOOST_TEST(drifter.at("y") == 16);
    BOOST_TEST(drifter.at("fields") == nlohmann::json({{"speed", 100}, {"ticks", 60}}));
    BOOST_TEST(outcome.plugin("demo").at("version") == "1.0.0");
}

BOOST_AUTO_TEST_CASE(the_manifest_arrives_as_text_and_its_requirements_hold) {
    build("quoted");
    const Outcome alone = graft({"plugins", "--json", "--plugins", "quoted"});
    BOOST_TEST(alone.status == 3);
    BOOST_TEST(alone.plugin("quoted").at("status") == "refused");
    const std::string reason = alone.plugin("quoted").at("reason");
    BOOST_TEST(reason.starts_with("it needs 'demo'"), reason);

    build("drifter");
    const nlohmann::json quoted =
        graft({"plugins", "--json", "--plugins", "quoted", "--plugins", "drifter"})
            .plugin("quoted");
    const std::string author = R"(Zoë "Z" O'Neil; \n)";
    const std::string description = R"(C:\mods\"; #error ${HOME} @escaped@ $<1:x> \)";
    BOOST_TEST(quoted.at("status") == "loaded");
    BOOST_TEST(quoted.at("author") == author);
    BOOST_TEST(quoted.at("description") == description);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
