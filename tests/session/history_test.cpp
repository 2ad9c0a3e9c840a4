#include "support/rig.hpp"
#include "yard.hpp"

#include <boost/test/unit_test.hpp>

#include <random>

namespace graft::host {
namespace {

std::string solutionOf(const std::string& level) {
    return readFile(fs::path{GRAFT_SOURCE_DIR} / "tests/plugins/solutions" / (level + ".txt"),
                    mebibyte);
}

// The stored way through for a while, and then keys at random.
std::vector<Input> wanderings(const std::string& level, std::mt19937& random) {
    const Script solution = Script::parse(solutionOf(level), level);
    const std::uint64_t strayAt = random() % solution.length();
    std::string script;
    for (int tick = 0; tick < 300; tick += 1 + static_cast<int>(random() % 20)) {
        script += std::to_string(tick);
        for (const char* action : {" left", " right", " down", " jump"}) {
            script += random() % 2 == 0 ? action : "";
        }
        script += "\n";
    }
    const Script straying = Script::parse(script, "random");
    std::vector<Input> inputs;
    inputs.reserve(strayAt + 300);
    for (std::uint64_t tick = 0; tick < strayAt + 300; ++tick) {
        inputs.push_back(tick < strayAt ? solution.at(tick) : straying.at(tick - strayAt));
    }
    return inputs;
}

bool hasFlag(const WorldView& view, const std::string& name) {
    return std::any_of(view.flags.begin(), view.flags.end(),
                       [&](const NamedValue& flag) { return flag.name == name; });
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(history, Rig)

BOOST_AUTO_TEST_CASE(restoring_at_any_tick_of_any_shipped_level_changes_no_later_hash) {
    std::mt19937 random{20240229};
    BOOST_TEST(loader.shippedNames().size() >= 3U);
    for (const std::string& level : loader.shippedNames()) {
        const std::vector<Input> inputs = wanderings(level, random);
        start(level);
        session->advance(inputs);
        const std::vector<std::uint64_t> unbroken = session->hashes();
        start(level);
        std::vector<std::uint64_t> restored;
        while (restored.size() < inputs.size()) {
            world().replacePlugins(world().pluginSet(),
                                   0); // a new process, from a snapshot of this tick
            const std::size_t count =
                std::min<std::uint64_t>(1 + random() % 300, inputs.size() - restored.size());
            session->advance(std::span{inputs}.subspan(restored.size(), count));
            restored.insert(restored.end(), session->hashes().begin(), session->hashes().end());
        }
        BOOST_TEST(restored == unbroken, level);
    }
}

BOOST_AUTO_TEST_CASE(going_back_in_place_in_any_shipped_level_changes_no_hash) {
    std::mt19937 random{20240301};
    PluginSet plugins{PluginFolders{folders()}.plugins()};
    Connection link{plugins, options.link};
    for (const std::string& name : loader.shippedNames()) {
        const std::vector<Input> inputs = wanderings(name, random);
        const auto advance = [&](std::size_t from, std::size_t to) {
            const std::span part = std::span{inputs}.subspan(from, to - from);
            return requests::Advance{
                .inputs = {part.begin(), part.end()}, .hashes = true, .savesEvery = 1};
        };
        const LevelPtr level = loader.open(name);
        link.play({level});
        const std::vector<std::uint64_t> unbroken =
            link.run({advance(0, inputs.size())}).take<requests::Advance>().hashes;
        link.play({level});
        for (std::size_t now = 0; now + 100 < inputs.size();) {
            const std::size_t furthest = now + 20 + random() % 60;
            link.run({advance(now, furthest)});
            const std::size_t back = furthest - random() % 20;
            now = furthest + 10;
            const std::vector<std::uint64_t> again =
                link.run({requests::Start{.savedTick = back}, advance(back, now)})
                    .take<requests::Advance>()
                    .hashes;
            BOOST_TEST_REQUIRE(
                std::ranges::equal(again, std::span{unbroken}.subspan(back, now - back)),
                name << " from tick " << back);
        }
    }
}

BOOST_AUTO_TEST_CASE(rewinding_passes_through_the_same_states_for_over_30_seconds) {
    const std::string level = loader.shippedNames().front();
    start(level);
    run(1900, solutionOf(level));
    const std::vector<std::uint64_t> forward = session->hashes();
    run(930, "0 rewind");
    BOOST_TEST(world().tick() == 40U);
    for (std::size_t i = 0; i < 930; ++i) {
        BOOST_TEST_REQUIRE(session->hashes()[i] == forward[1899 - 2 * (i + 1)]);
    }
    run(50, "0 left");
    BOOST_TEST(replay() == hash());
}

BOOST_AUTO_TEST_CASE(history_is_bounded_in_time_and_in_bytes) {
    Timeline timeline{true};
    const auto fill = [&](std::size_t snapshotSize, int keyframes) {
        timeline.restart(0, std::string(snapshotSize, 'x'));
        for (int i = 0; i < keyframes; ++i) {
            for (std::uint64_t ticks = timeline.ticksToNextKeyframe(); ticks > 0; --ticks) {
                timeline.addTick({});
            }
            timeline.addKeyframe(std::string(snapshotSize, 'x'));
        }
    };
    fill(100, 2000);
    BOOST_TEST(timeline.now() - timeline.oldest() == Timeline::rewindableTicks);
    BOOST_TEST(timeline.snapshotBytes() == 100 * 361U);
    fill(64 * mebibyte, 6);
    BOOST_TEST(timeline.snapshotBytes() == Timeline::memoryBudget);
}

BOOST_AUTO_TEST_CASE(rewinding_crosses_a_reload_and_keeps_the_new_build) {
    putMod("counter", modBytes("counter"));
    start(yard);
    run(50);
    putMod("counter", modBytes("revised", "", "counter"));
    pollFiles();
    run(20);
    run(20, "0 rewind");
    BOOST_TEST(number("counter.counter", "total") == 30);
    run(1);
    BOOST_TEST(number("counter.counter", "total") == 130);
}

BOOST_AUTO_TEST_CASE(rewinding_stops_at_a_change_of_level_and_a_recording_follows_both) {
    start(yard);
    run(30, stroll);
    session->open(loader.open(loader.shippedNames().back()));
    const std::uint64_t atStart = hash();
    run(25, "0 right");
    run(40, "0 rewind");
    BOOST_TEST(hash() == atStart);
    run(25, "0 right");
    run(1, "0\n120 restart");
    BOOST_TEST(hash() == atStart);
    run(10, "0 jump");
    BOOST_TEST(replay() == hash());
}

BOOST_AUTO_TEST_CASE(rewinding_keeps_saved_progress_and_quarantines) {
    putMod("bystander", modBytes("bystander"));
    putMod("saboteur", modBytes("saboteur", "abort in update"));
    start(yard);
    run(90);
    BOOST_TEST(hasFlag(view(), "passing"));
    run(40, "0 rewind");
    run(3);
    BOOST_TEST(world().tick() == 13U);
    BOOST_TEST(hasFlag(view(), "saved"));
    BOOST_TEST(!hasFlag(view(), "passing"));
    BOOST_TEST(object("saboteur.bomb").isPlaceholder);
    BOOST_TEST(replay() == hash());
    BOOST_TEST(told.incidents.size() == 1U); // the replay met the quarantine, not the fault
    session->open(loader.open(loader.shippedNames().front()));
    BOOST_TEST(hasFlag(view(), "saved"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
