// Random input in every shipped level, lap after lap, with reloads and faults thrown in.
// GRAFT_SOAK_MINUTES is the game time of each case. The sanitizers cannot run in the sandbox, so
// with them the sandboxed world and its plugins come from the plain build in GRAFT_OTHER_BUILD.
#include "media/render/scene.hpp"
#include "support/rig.hpp"
#include "support/system.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <random>

namespace graft::host {
namespace {

std::string environment(const char* name, const char* otherwise) {
    const char* given = std::getenv(name);
    return given != nullptr ? given : otherwise;
}

class Soak : public Rig {
public:
    /// With no faults there are no reloads either.
    void soak(const std::vector<std::string>& faults) {
        constexpr int laps = 4;
        const std::vector<std::string> levels = loader.shippedNames();
        const auto ticks = static_cast<std::size_t>(
            std::stod(environment("GRAFT_SOAK_MINUTES", "2")) * 60 * GRAFT_TICKS_PER_SECOND);
        const std::string playerBytes = shippedPluginBytes("player", build);
        options.wantsHashes = false; // a recording grows by design
        start(levels.front());
        std::vector<Resources> afterLap;
        std::size_t struck = 0;
        for (int lap = 0; lap < laps; ++lap) {
            for (std::size_t level = 0; level < levels.size(); ++level) {
                session->open(loader.open(levels[level]));
                const std::size_t stay = ticks / laps / levels.size() / 2 + 1;
                playAtRandom(stay);
                if (!faults.empty() && level % laps == static_cast<std::size_t>(lap)) {
                    strike(faults[struck++ % faults.size()]);
                } else if (!faults.empty() && level % 2 == 0) {
                    putMod("player", playerBytes + std::to_string(dice())); // a new build
                    pollFiles();
                }
                playAtRandom(stay);
            }
            afterLap.push_back(memoryAtRest(levels.front()));
        }
        BOOST_TEST(session->updates() >= ticks);
        BOOST_TEST(entry("player").file->isShipped == faults.empty());
        BOOST_TEST(afterLap.back().heap <= afterLap[1].heap + mebibyte / 4);
        BOOST_TEST(afterLap.back().handles == afterLap[1].handles);
    }

private:
    void playAtRandom(std::size_t ticks) {
        constexpr std::array odds{
            std::pair{"cancel", 8U}, std::pair{"retry", 100U},   std::pair{"dash", 6U},
            std::pair{"down", 8U},   std::pair{"grab", 6U},      std::pair{"jump", 2U},
            std::pair{"left", 4U},   std::pair{"restart", 300U}, std::pair{"rewind", 40U},
            std::pair{"right", 2U},  std::pair{"up", 8U}};
        for (const std::uint64_t end = session->updates() + ticks; session->updates() < end;) {
            Input held;
            for (const auto& [action, oneIn] : odds) {
                if (dice() % oneIn == 0) {
                    held.push_back({action});
                }
            }
            std::vector<Input> inputs(1 + dice() % 30, held);
            for (Action& action : inputs.front()) {
                action.pressed = true;
            }
            session->advance(inputs);
            atlasCache.update(world().connect());
            BOOST_REQUIRE(!compose(*world().frame(), atlasCache.atlas()).quads.empty());
            static_cast<void>(world().takeCues());
        }
    }

    // A bomb goes off 76 ticks after it is placed.
    void strike(const std::string& fault) {
        BOOST_TEST_INFO_SCOPE(fault);
        BOOST_TEST(told.incidents.empty(), "a shipped plugin has failed");
        putMod("saboteur", modBytes("saboteur", fault, {}, build) + std::to_string(dice()));
        pollFiles();
        session->advance(std::vector<Input>(60, {{"cancel", 0, true}})); // a dialog would stop it
        BOOST_REQUIRE(session->edit(Place{"saboteur.bomb", {8, 8}}));
        const std::uint64_t before = world().tick();
        run(80);
        BOOST_TEST(world().tick() == before + 80);
        BOOST_REQUIRE(told.incidents.size() == 1U);
        BOOST_TEST(told.incidents.front().culprit->manifest.name == "saboteur");
        told.incidents.clear();
    }

    Resources memoryAtRest(const std::string& level) {
        BOOST_TEST(told.incidents.empty(), "a shipped plugin has failed");
        session->open(loader.open(level));
        atlasCache.update(world().connect());
        told.notices = std::string{};
        const Resources memory = resourcesInUse();
        BOOST_TEST_MESSAGE(fmt::format("after {} ticks: {} KiB of heap, {} handles",
                                       session->updates(), memory.heap / 1024, memory.handles));
        return memory;
    }

    std::mt19937 dice{1};
};

BOOST_FIXTURE_TEST_SUITE(soak, Soak)

BOOST_AUTO_TEST_CASE(in_the_sandbox) {
    if (GRAFT_IS_SANITIZED) {
        useBuild(environment("GRAFT_OTHER_BUILD", "GRAFT_OTHER_BUILD is not set"));
    }
    soak({"null write in update", "exception in update", "double free in constructor",
          "stack overflow in update", "exit in destructor", "garbage in update", "nan in nothing"});
}

// Here the heap holds the world and the plugins too. Only what the host can see is survived.
BOOST_AUTO_TEST_CASE(in_process) {
    options.link.inProcess = true;
    soak({"nan in nothing", "wild handle in update", "huge in nothing"});
}

// A reload or a fault starts a new world, which would hide what an old one has gathered.
BOOST_AUTO_TEST_CASE(in_one_unbroken_world) {
    options.link.inProcess = true;
    soak({});
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
