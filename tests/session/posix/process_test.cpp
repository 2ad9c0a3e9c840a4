// A world's process that meets signals.
#include "os/posix/child.hpp"
#include "session/yard.hpp"
#include "support/eventually.hpp"
#include "support/game.hpp"
#include "support/posix/shell_line.hpp"
#include "support/rig.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <csignal>

namespace graft::host {
namespace {

using namespace std::chrono_literals;

// 0 if it has none.
int childOf(int process) {
    for (const fs::directory_entry& entry : fs::directory_iterator{"/proc"}) {
        try {
            const std::string status = readFile(entry.path() / "status", mebibyte);
            if (status.find(fmt::format("\nPPid:\t{}\n", process)) != std::string::npos &&
                status.starts_with("Name:\tgraft-world")) {
                return std::stoi(entry.path().filename());
            }
        } catch (const std::exception&) {
            continue; // not a process, or one that has just ended
        }
    }
    return 0;
}

bool isRunning(int process) {
    try {
        return readFile(fmt::format("/proc/{}/status", process), mebibyte).find("(zombie)") ==
               std::string::npos;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

BOOST_AUTO_TEST_SUITE(world_process)

BOOST_FIXTURE_TEST_CASE(a_stopped_world_is_no_hang, Rig) {
    int looks = 0;
    int stopped = 0;
    options.link.hangLimit = options.link.loadLimit = 700ms;
    options.link.whileWaiting = [&](const std::string&) {
        if (stopped != 0 && ++looks == 70) {
            ::kill(stopped, SIGCONT);
        }
    };
    start(yard);
    const std::uint64_t before = world().connect().serial();
    stopped = childOf(thisProcess());
    BOOST_TEST_REQUIRE(stopped != 0);
    ::kill(stopped, SIGSTOP);
    run(1);
    BOOST_TEST(looks >= 70);
    BOOST_TEST(world().connect().serial() == before);
}

BOOST_FIXTURE_TEST_CASE(a_world_that_is_killed_from_outside_costs_nothing, Rig) {
    start(yard);
    run(100, stroll);
    const std::uint64_t untroubled = hash();
    start(yard);
    run(47, stroll);
    const int victim = childOf(thisProcess());
    BOOST_TEST_REQUIRE(victim != 0);
    ::kill(victim, SIGKILL);
    run(53, stroll);
    BOOST_TEST(hash() == untroubled);
    BOOST_TEST(told.incidents.empty());
}

BOOST_FIXTURE_TEST_CASE(no_world_outlives_its_shell, GameFixture) {
    // A world that hangs does not see its channel close.
    scratch.write(libraryFile("mods/saboteur"),
                  modBytes("saboteur", "endless loop in registration"));
    Child shell{{"/bin/sh", "-c",
                 shellLine(scratch / "", {program.string(), "plugins", "--plugins", "mods"})},
                {-1, -1, -1}};
    int world = 0;
    BOOST_TEST_REQUIRE(eventually([&] { return (world = childOf(shell.id())) != 0; }));
    shell.end();
    BOOST_TEST(eventually([&] { return !isRunning(world); }));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
