// Every build must agree, hash by hash. CI runs this in a clang Debug build, with GRAFT_OTHER_BUILD
// naming a g++ Release build. There it replays the start of each level, unless GRAFT_REPLAY_ALL is
// set, which takes minutes.
#include "support/game.hpp"

#include <boost/test/unit_test.hpp>

#include <cstdlib>

namespace graft::host {

BOOST_FIXTURE_TEST_CASE(a_recording_from_a_world_process_replays_in_process, GameFixture) {
    const char* otherBuild = std::getenv("GRAFT_OTHER_BUILD");
    if (otherBuild == nullptr && GRAFT_IS_SANITIZED) {
        BOOST_FAIL(
            "the sanitizers cannot run in the sandbox: set GRAFT_OTHER_BUILD to a plain build");
    }
    const fs::path recorder = otherBuild != nullptr ? programIn(otherBuild, "bin/graft") : program;
    int levels = 0;
    for (const fs::directory_entry& script :
         fs::directory_iterator{fs::path{GRAFT_SOURCE_DIR} / "tests/plugins/solutions"}) {
        // Those that are not shipped lie beside the folder of scripts.
        const fs::path unshipped = script.path().parent_path().parent_path() / "levels" /
                                   script.path().filename().replace_extension(".toml");
        const fs::path level = fs::exists(unshipped) ? unshipped : script.path().stem();
        Words record{recorder.string(),      "play",     level.string(), "--headless", "--input",
                     script.path().string(), "--record", "run.graftrec", "--dump",     "-"};
        Words replay{"replay",      "run.graftrec", "--headless", "--in-process",
                     "--no-render", "--dump",       "-"};
        if (GRAFT_IS_SANITIZED && std::getenv("GRAFT_REPLAY_ALL") == nullptr) {
            record.insert(record.end(), {"--ticks", "450"});
            replay.insert(replay.end(), {"--ticks", "450"}); // or it would stop at the goal
        }
        const Outcome recorded = execute(record);
        const Outcome replayed = graft(replay);
        BOOST_TEST(recorded.dump()["tick"] > 150);
        BOOST_TEST(replayed.status == 0, replayed.errors);
        BOOST_TEST(replayed.out == recorded.out);
        ++levels;
    }
    BOOST_TEST(levels >= 5);
}

} // namespace graft::host
