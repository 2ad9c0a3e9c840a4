#include "base/hash.hpp"
#include "base/wire.hpp"
#include "media/render/scene.hpp"
#include "os/posix/child.hpp"
#include "session/link/hang_watch.hpp"
#include "support/eventually.hpp"
#include "support/game.hpp"
#include "support/rig.hpp"
#include "yard.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <csignal>
#include <random>
#include <thread>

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

CallStack inUpdate() {
    CallStack calls;
    calls.depth = 1;
    calls.frames[0] = {0, Callback::update, 1, 5};
    return calls;
}

} // namespace

BOOST_AUTO_TEST_SUITE(world_process)

BOOST_AUTO_TEST_CASE(a_hang_is_called_after_the_limit_in_one_callback) {
    HangWatch watch{2s, 10s};
    int looks = 0;
    while (!watch.sample(inUpdate(), 20ms)) {
        ++looks;
    }
    BOOST_TEST(looks == 100);
}

BOOST_AUTO_TEST_CASE(a_sleeping_machine_and_many_slow_objects_are_no_hang) {
    HangWatch watch{2s, 10s};
    CallStack calls = inUpdate();
    BOOST_TEST(!watch.sample(calls, 20ms).has_value());
    BOOST_TEST(!watch.sample(calls, 8h).has_value());
    for (int look = 0; look < 1000; ++look) {
        calls.frames[0].object = static_cast<graft_handle>(look / 50);
        BOOST_TEST_REQUIRE(!watch.sample(calls, 20ms).has_value());
    }
}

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
    scratch.write("mods/saboteur.so", modBytes("saboteur", "endless loop in registration"));
    Child shell{{"/bin/sh", "-c", shellLine({program.string(), "plugins", "--plugins", "mods"})},
                {-1, -1, -1}};
    int world = 0;
    BOOST_TEST_REQUIRE(eventually([&] { return (world = childOf(shell.id())) != 0; }));
    shell.end();
    BOOST_TEST(eventually([&] { return !isRunning(world); }));
}

BOOST_FIXTURE_TEST_CASE(a_damaged_reply_is_refused_or_harmless, Rig) {
    putMod("counter", modBytes("counter"));
    start(yard);
    Reply reply = world().queryAll({requests::Draw{}, requests::Hash{}, requests::ListObjects{}});
    reply.newImages = {world().connect().images().front()};
    const std::string sound = wire::encode(reply);
    atlasCache.update(world().connect());
    std::mt19937 random{1};
    int refused = 0;
    for (int round = 0; round < 2000; ++round) {
        std::string damaged = sound;
        for (int i = 0; i < 8; ++i) {
            const std::size_t at = random() % damaged.size();
            damaged[at] = static_cast<char>(random());
        }
        try {
            reply = wire::decode<Reply>(damaged);
            BOOST_TEST_REQUIRE(
                compose(reply.take<requests::Draw>(), atlasCache.atlas()).viewWidth <=
                Scene::longestViewSide);
        } catch (const wire::Malformed&) {
            ++refused;
        }
    }
    BOOST_TEST(refused > 0);
    BOOST_TEST(refused < 2000);
}

BOOST_FIXTURE_TEST_CASE(a_snapshot_too_large_for_the_reply_buffer_comes_through_whole, Rig) {
    putMod("counter", modBytes("counter"));
    std::string map;
    for (int row = 0; row < 400; ++row) {
        map += std::string(1000, 'c') + '\n';
    }
    options.wantsHashes = false;
    start("map = '''\n" + map + "'''\n[legend]\nc = 'counter.counter'\n");
    const std::string snapshot = world().query(requests::TakeSnapshot{}).bytes;
    BOOST_TEST(snapshot.size() > replyBufferSize);
    BOOST_TEST(contentHash(snapshot) == hash());
    BOOST_TEST(told.incidents.empty());
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
