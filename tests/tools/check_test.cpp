#include "tools/tool_bench.hpp"

#include "base/error.hpp"
#include "media/images/png.hpp"
#include "os/system.hpp"

namespace graft::host {

#ifdef NDEBUG
const std::uint32_t fullTicks = CheckOptions{}.ticks;
#else
const std::uint32_t fullTicks = 30; // an unoptimised world would take many minutes
#endif

struct CheckBench : ToolBench {
    // Checks that the mistake is the one problem that is found.
    void expectProblem(const std::string& mistake, const Words& parts,
                       std::uint32_t ticks = 24) const {
        putCareless(mistake);
        const CommandResult result = check("careless", ticks);
        BOOST_TEST_CONTEXT(mistake << ":\n" << result.text) {
            BOOST_TEST(!result.hasSucceeded);
            BOOST_TEST(has(result.text, "careless has 1 problem."));
            for (const std::string& part : parts) {
                BOOST_TEST(has(result.text, part), part);
            }
        }
    }
};

BOOST_FIXTURE_TEST_SUITE(checking, CheckBench)

BOOST_AUTO_TEST_CASE(everyShippedPluginIsClean) {
    const std::vector<PluginPtr> shipped =
        PluginFolders{{{folders.shippedPlugins}, {build / "examples"}}}.plugins();
    BOOST_TEST(shipped.size() >= 6U);
    for (const PluginPtr& plugin : shipped) {
        const CommandResult result = check(plugin->path.string(), fullTicks);
        BOOST_TEST(result.hasSucceeded, result.text);
    }
}

BOOST_AUTO_TEST_CASE(aSoundPluginIsCleanByFileFolderOrName) {
    putCareless("none");
    scratch.write(libraryFile("mods/junk"), "not its fault");
    for (const fs::path& asked : {scratch / libraryFile("mods/careless/careless"),
                                  scratch / "mods/careless", fs::path{"careless"}}) {
        const CommandResult result = check(asked.string(), 10);
        BOOST_TEST(result.hasSucceeded, result.text);
        for (const char* part : {"careless.sound", "s per object a tick", "careless.trap",
                                 "s per cell a tick", "careless.tally", "careless is clean."}) {
            BOOST_TEST(has(result.text, part), result.text);
        }
    }
    BOOST_TEST(has(check("junk").text, "it is refused: it is not a plugin"));
    BOOST_CHECK_EXCEPTION(static_cast<void>(check("carless")), Error, [](const Error& error) {
        return has(error.what(), "did you mean 'careless'?");
    });
}

BOOST_AUTO_TEST_CASE(forgottenStateIsFoundByTypeAndField) {
    expectProblem("member", {"problem: careless.sloppy:", "a member is not described",
                             "at tick 20, field 'laps' of careless.sloppy is 0, not 1"});
    expectProblem("static", {"problem: careless.sloppy:", "a static or global", "field 'laps'",
                             "fails the rollback test"});
    expectProblem("furthest",
                  {"problem: careless.sloppy:", "a run with rollbacks", "field 'laps'"});
    expectProblem("render", {"problem: careless.sloppy:", "render must change nothing"});
    expectProblem("pushes", {"problem: careless.sloppy:", "a member is not described", "flags"});
    expectProblem("singleton", {"problem: careless.tally:", "field 'shown'"});
}

BOOST_AUTO_TEST_CASE(crashesAreFoundWithTheirPlace) {
    const char* place = thisSystem() == System::windows ? "Sloppy::update" : "careless.cpp:";
    expectProblem("crash", {"problem: careless.sloppy: it crashed", "in update", place}, 60);
    expectProblem("cache", {"problem: careless.sloppy: it crashed", "only after a restore"});
    expectProblem("tile", {"problem: careless.trap: it crashed", "in onTouch"}, 60);
    expectProblem("registration", {"problem: careless: it crashed", "in registration"});
}

BOOST_AUTO_TEST_CASE(missingArtIsFound) {
    expectProblem("animation", {"careless.sloppy has no animation", "'dance'"});
    expectProblem("art/a.png", {"problem: careless:", "a.png: there is no such image"});
    scratch.write("mods/careless/art/a.png", encodePng(Picture::filled(1, 1, 0xffffffff)));
    BOOST_TEST(check("careless", 10).hasSucceeded);
}

BOOST_AUTO_TEST_CASE(missingAndBrokenAudioIsFound) {
    expectProblem(
        "music", {(fs::path{"careless"} / "music/waltz").string() + ": there is no such music"}, 4);
    expectProblem("sound", {"sounds/jumb: there is no such sound", "did you mean 'jump'?"}, 4);
    scratch.write("mods/careless/sounds/jumb.sfx", "sine");
    scratch.write("mods/careless/music/unplayed.tune", "tempo fast");
    expectProblem("sound", {"unplayed.tune:1:7: tempo must be a number"}, 4);
}

BOOST_AUTO_TEST_CASE(itsOwnLevelsAreTried) {
    scratch.write("mods/careless/levels/typo.toml", "map = 's'\n[legend]\ns = 'careless.slopy'\n");
    expectProblem("none", {"problem: level typo:", "unknown type 'careless.slopy'"});
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
