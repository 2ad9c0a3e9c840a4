#include "support/game.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

bool hasDpkg(boost::unit_test::test_unit_id) {
    return fs::exists("/usr/bin/dpkg-deb");
}

struct Packager : GameFixture {
    Packager() {
        fs::copy(GRAFT_SOURCE_DIR "/tests/install", scratch / "sources",
                 fs::copy_options::recursive);
    }

    /// Gives what it printed. It must succeed.
    // NOLINTNEXTLINE(modernize-use-nodiscard): most callers want only that
    std::string run(const Words& command) const {
        const Outcome outcome = execute(command);
        BOOST_TEST_REQUIRE(outcome.status == 0, outcome.out << outcome.errors);
        return outcome.out;
    }

    void cmake(Words arguments) const {
        arguments.insert(arguments.begin(), CMAKE_PROGRAM);
        run(arguments);
    }

    void cpack(Words arguments) const {
        const fs::path config = fs::path{GRAFT_BUILD_DIR} / "CPackConfig.cmake";
        arguments.insert(arguments.begin(), {CPACK_PROGRAM, "--config", config.string(), "-B",
                                             (scratch / "packages").string()});
        run(arguments);
    }

    /// The .tar.gz, unpacked and then moved.
    void unpackGame() {
        cpack({"-G", "TGZ", "-D", "CPACK_PACKAGE_FILE_NAME=graft"});
        cmake({"-E", "tar", "xf", "packages/graft.tar.gz"});
        fs::remove_all(scratch / "packages");
        fs::rename(scratch / "graft", prefix);
        program = prefix / "bin/graft";
    }

    /// Builds the project in a folder of its name.
    void build(const std::string& project, const std::string& setting) const {
        cmake({"-S", "sources/" + project, "-B", project, setting,
               std::string{"-DCMAKE_CXX_COMPILER="} + CXX_PROGRAM});
        cmake({"--build", project});
    }

    void checkDrifter(const std::string& folder) const {
        const Outcome outcome = play("map = '''\n..\n.d\n'''\nlegend = { d = 'demo.drifter' }", 60,
                                     {}, {"--plugins", folder});
        BOOST_TEST(outcome.status == 0, outcome.errors);
        const nlohmann::json drifter = outcome.one("demo.drifter");
        BOOST_TEST(drifter.at("x").get<double>() == 116.0, boost::test_tools::tolerance(1e-5));
        BOOST_TEST(drifter.at("y") == 16);
        BOOST_TEST(drifter.at("fields") == nlohmann::json({{"speed", 100}, {"ticks", 60}}));
        BOOST_TEST(outcome.plugin("demo").at("version") == "1.0.0");
    }

    fs::path prefix = scratch / "moved game";
};

BOOST_FIXTURE_TEST_SUITE(packages, Packager)

BOOST_AUTO_TEST_CASE(the_tarball_plays_and_builds_plugins_wherever_it_is_put) {
    unpackGame();
    // The checkout's own path may be as short as /graft, which many of the files have in them.
    const std::string source = GRAFT_SOURCE_DIR;
    BOOST_TEST(
        execute({"grep", "-rlF", "-e", source + "/sdk", "-e", source + "/assets", "-e",
                 GRAFT_BUILD_DIR, (prefix / "lib/cmake").string(), (prefix / "share").string()})
            .out == "");
    BOOST_TEST(run({"find", prefix.string(), "-type", "l"}) == "");
    const Outcome played = graft(
        {"play", "1-1-morning-orchard", "--headless", "--ticks", "1", "--screenshot", "a.png"});
    BOOST_TEST(played.status == 0, played.errors);
    BOOST_TEST(!played.says("unknown type"));
    const std::string path = graft({"plugins", "--json"}).plugin("player").at("path");
    BOOST_TEST(fs::equivalent(path, prefix / "lib/graft/plugins/player.so"));

    const std::string withSdk = "-DCMAKE_PREFIX_PATH=" + prefix.string();
    build("drifter", withSdk);
    BOOST_TEST(fs::exists(scratch / "drifter/demo.so"));
    checkDrifter("drifter");

    // A manifest arrives as text, and its requirements hold.
    build("quoted", withSdk);
    const Outcome alone = graft({"plugins", "--json", "--plugins", "quoted"});
    BOOST_TEST(alone.status == 3);
    BOOST_TEST(alone.plugin("quoted").at("status") == "refused");
    const std::string reason = alone.plugin("quoted").at("reason");
    BOOST_TEST(reason.starts_with("it needs 'demo'"), reason);
    const nlohmann::json quoted =
        graft({"plugins", "--json", "--plugins", "quoted", "--plugins", "drifter"})
            .plugin("quoted");
    const std::string author = R"(Zoë "Z" O'Neil; \n)";
    const std::string description = R"(C:\mods\"; #error ${HOME} @escaped@ $<1:x> \)";
    BOOST_TEST(quoted.at("status") == "loaded");
    BOOST_TEST(quoted.at("author") == author);
    BOOST_TEST(quoted.at("description") == description);
}

BOOST_AUTO_TEST_CASE(the_debs_share_out_the_files, *boost::unit_test::precondition(hasDpkg)) {
    // Looking up the libraries' packages, and compressing, would take most of the time.
    cpack({"-G", "DEB", "-D", "CPACK_DEBIAN_GAME_PACKAGE_SHLIBDEPS=OFF", "-D",
           "CPACK_DEBIAN_COMPRESSION_TYPE=zstd", "-D", "CPACK_DEBIAN_GAME_FILE_NAME=game.deb", "-D",
           "CPACK_DEBIAN_SDK_FILE_NAME=sdk.deb"});
    run({"dpkg-deb", "--extract", "packages/game.deb", "game"});
    run({"dpkg-deb", "--extract", "packages/sdk.deb", "sdk"});
    for (const char* file :
         {"lib/graft/sdl.so", "lib/graft/idle.so", "lib/graft/http.so",
          "share/applications/graft.desktop", "share/man/man6/graft.6.gz",
          "share/icons/hicolor/48x48/apps/graft.png", "share/doc/graft/copyright"}) {
        BOOST_TEST(fs::exists(scratch / "game/usr" / file), file);
    }
    for (const char* file : {"include/graft/abi.h", "lib/cmake/Graft/GraftTargets.cmake",
                             "share/graft-sdk/template", "share/doc/graft-sdk/copyright"}) {
        BOOST_TEST(fs::exists(scratch / "sdk/usr" / file), file);
        BOOST_TEST(!fs::exists(scratch / "game/usr" / file), file);
    }
    program = scratch / "game/usr/bin/graft";
    BOOST_TEST(graft({"play", "1-1-morning-orchard", "--headless", "--ticks", "1"}).status == 0);
    const Outcome withoutSdk = graft({"new", "mine"});
    BOOST_TEST((withoutSdk.status == 1 && withoutSdk.says("graft-sdk\n")), withoutSdk.errors);
}

BOOST_AUTO_TEST_CASE(a_project_can_fetch_the_sdk_alone_from_git) {
    // The working tree, which need not be committed, and only what the SDK may use of it.
    fs::create_directory(scratch / "repository");
    for (const char* part : {"CMakeLists.txt", "sdk"}) {
        fs::copy(fs::path{GRAFT_SOURCE_DIR} / part, scratch / "repository" / part,
                 fs::copy_options::recursive);
    }
    run({"sh", "-c",
         "cd repository && git init -q -b main && git add . && "
         "git -c user.name=test -c user.email=test@example.org commit -qm all"});
    build("fetched", "-DGRAFT_URL=file://" + (scratch / "repository").string());
    const std::string cache = readFile(scratch / "fetched/CMakeCache.txt", mebibyte);
    for (const char* library : {"SFML", "Boost"}) {
        BOOST_TEST(cache.find(std::string{library} + "_DIR") == std::string::npos, library);
    }
    cmake({"--install", "fetched", "--prefix", "mods"});
    BOOST_TEST(run({"find", "mods", "-type", "f"}) == "mods/demo/demo.so\n");
    checkDrifter("mods");

    const auto testWithPath = [&](const fs::path& folder) {
        return execute({"env", "PATH=" + folder.string(), CTEST_PROGRAM, "--test-dir", "fetched",
                        "--output-on-failure", "--no-tests=error"});
    };
    BOOST_TEST(testWithPath(program.parent_path()).status == 0);
    const Outcome noGame = testWithPath(scratch / "mods");
    BOOST_TEST(noGame.out.find("This test needs the game") != std::string::npos, noGame.out);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
