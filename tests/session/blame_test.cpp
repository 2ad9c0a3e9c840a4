// The plugin that caused a fault is set aside, and not the one that met it.
#include "support/rig.hpp"

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

#include <algorithm>

namespace graft::host {
namespace {

namespace data = boost::unit_test::data;
using Deeds = std::vector<std::string>;

// The hero starts on the floor. `more` is the legend's entry for the X to its right.
std::string meadow(const std::string& more = "'items.coin'") {
    return R"(map = '''
..............................
..................M...........
..........o...................
.P..........X.................
##############################
'''
[legend]
"#" = "tiles.solid"
P = "player.hero"
o = "items.coin"
M = "neighbor.machine"
X = )" + more +
           "\n";
}

struct BlameRig : Rig {
    BlameRig() {
        options.link.hangLimit = std::chrono::seconds{60};
        options.renders = true;
        options.wantsFrames = false;
        options.wantsHashes = false;
        options.keepsHistory = false;
        install("innocent", "slow hero");
        install("neighbor", "nothing");
    }

    /// A name has eight letters.
    void install(const std::string& name, const std::string& deed) const {
        putMod(name, modBytes("mischief", deed, name));
    }

    void startWithShippedNeighbor() {
        fs::create_directories(scratch / "shipped");
        fs::rename(scratch / libraryFile("mods/neighbor"),
                   scratch / libraryFile("shipped/neighbor"));
        std::vector<PluginFolder> searched = folders();
        searched.push_back({scratch / "shipped", true});
        session.emplace(options, PluginSet{PluginFolders{searched}.plugins()}, told, 0);
        session->open(loader.open(scratch.write("level.toml", meadow()).string()));
    }

    /// As Continue does, in a new session.
    void goOnFrom(const std::string& snapshot) {
        const LevelPtr level = world().level();
        session.emplace(options, PluginSet{PluginFolders{folders()}.plugins()}, told, 0);
        StartState startState;
        startState.snapshot = snapshot;
        session->open(level, startState);
    }

    std::string snapshot() { return world().query(requests::TakeSnapshot{}).bytes; }

    std::ptrdiff_t count(const std::string& type) {
        return std::ranges::count(view().objects, type, &ObjectView::type);
    }

    std::string quarantined() {
        world().connect();
        std::string names;
        for (const PluginStatus& plugin : world().pluginSet().loadPlan().all) {
            names += plugin.status == LoadState::loaded ? "" : plugin.name() + " ";
        }
        return names;
    }

    void checkOutAndPlayable(const std::string& names = "mischief ") {
        BOOST_TEST_REQUIRE(quarantined() == names, quarantined() << "\n" << told.notices);
        BOOST_TEST(told.says("plugin 'mischief' is quarantined"));
        BOOST_TEST(std::ssize(told.incidents) == std::ranges::count(names, ' '));
        BOOST_TEST(world().lostEssential().empty());
        BOOST_TEST(count("items.coin") == 2);
        const Rect before = object("player.hero").position;
        run(20, "0 right");
        const Rect after = object("player.hero").position;
        BOOST_TEST(after.bottom() == 64);
        BOOST_TEST(after.x > before.x + 5);
        BOOST_TEST(quarantined() == names);
    }
};

BOOST_FIXTURE_TEST_SUITE(blame, BlameRig)

BOOST_DATA_TEST_CASE(a_mod_that_harms_a_shipped_plugin_goes_and_the_replay_agrees,
                     data::make(Deeds{"nan impulse", "huge teleport", "nan intent", "gravity",
                                      "strong impulse", "fast walker"}),
                     deed) {
    options.wantsHashes = true;
    install("mischief", deed);
    start(meadow());
    run(330);
    checkOutAndPlayable();
    BOOST_TEST(world().tick() == 350U);
    BOOST_TEST(count("enemies.walker") == 0);
    options.keepsHistory = true; // as a replay does
    BOOST_TEST(replay() == hash());
}

BOOST_AUTO_TEST_CASE(a_bad_checkpoint_is_not_blamed_on_what_kills_the_hero) {
    install("innocent", "late hurt");
    install("mischief", "nan checkpoint");
    start(meadow());
    run(220);
    checkOutAndPlayable();
}

BOOST_AUTO_TEST_CASE(a_bad_number_that_reaches_nobody_is_no_fault) {
    install("mischief", "impulse to nobody");
    start(meadow());
    run(40);
    BOOST_TEST(quarantined().empty());
}

BOOST_DATA_TEST_CASE(a_flood_is_its_spawners_fault_and_is_cleared,
                     data::make(Deeds{"heap of coins", "flood by proxy"}), deed) {
    install("mischief", deed);
    start(meadow());
    run(70);
    checkOutAndPlayable();
}

BOOST_AUTO_TEST_CASE(a_flood_is_cleared_however_old_it_is) {
    install("mischief", "slow flood");
    start(meadow());
    run(130);
    goOnFrom(snapshot());
    BOOST_TEST(count("items.coin") == 102);
    run(20);
    checkOutAndPlayable();
}

BOOST_AUTO_TEST_CASE(a_heavy_world_that_hardly_grows_is_no_flood) {
    install("mischief", "steady coins");
    start(meadow());
    run(43);
    BOOST_TEST(quarantined().empty());
    BOOST_TEST(count("items.coin") == 794);
}

BOOST_AUTO_TEST_CASE(poison_that_a_saved_game_carries_in_is_removed) {
    install("mischief", "late machine");
    startWithShippedNeighbor();
    run(100);
    const std::string saved = snapshot();
    const LevelPtr level = world().level();
    StartState startState;
    startState.snapshot = saved;
    session->open(level, startState);
    run(150);
    checkOutAndPlayable();
    BOOST_TEST(count("neighbor.machine") == 1);
}

BOOST_AUTO_TEST_CASE(a_saved_hero_that_is_beyond_help_starts_again) {
    install("mischief", "strong impulse");
    start(meadow());
    run(100);
    goOnFrom(snapshot());
    run(200);
    BOOST_TEST(told.says("starts again from the last checkpoint"), told.notices);
    BOOST_TEST(quarantined().empty());
    BOOST_TEST(Rect{object("player.hero").position}.bottom() == 64);
    BOOST_TEST(world().tick() == 300U);
}

BOOST_DATA_TEST_CASE(a_shipped_plugin_that_a_mod_overworks_stays,
                     data::make(Deeds{"order loops", "order echo", "order draws", "order memory"}),
                     deed) {
    if (deed == "order loops") {
        options.link.hangLimit = std::chrono::milliseconds{700};
    }
    install("mischief", deed);
    startWithShippedNeighbor();
    run(90);
    checkOutAndPlayable();
    BOOST_TEST(told.incidents[0].fault.plugin == "neighbor");
}

BOOST_DATA_TEST_CASE(a_mod_that_another_mod_harms_stays,
                     data::make(Deeds{"order nan", "order draws", "late machine",
                                      "flood of machines", "many draws", "recursion"}),
                     deed) {
    install("mischief", deed);
    start(meadow());
    run(deed == "late machine" ? 240 : 40);
    checkOutAndPlayable();
    BOOST_TEST(count("neighbor.machine") == 1);
}

BOOST_AUTO_TEST_CASE(a_mod_that_uses_up_the_textures_goes) {
    install("aardvark", "many textures"); // it loads first
    start(meadow());
    BOOST_TEST(quarantined() == "aardvark ", told.notices);
}

BOOST_DATA_TEST_CASE(two_guilty_mods_both_go,
                     data::make(Deeds{"strong impulse", "fast walker", "crash"}), deed) {
    install("mischief", "gravity");
    install("wrongful", deed);
    start(meadow());
    run(400);
    checkOutAndPlayable("mischief wrongful ");
}

BOOST_DATA_TEST_CASE(a_leak_is_not_blamed_on_the_next_to_ask_for_memory,
                     data::make(Deeds{"fast leak", "slow leak", "mapping leak"}), deed) {
    install("mischief", deed);
    install("neighbor", "scratch");
    start(meadow());
    run(deed == "slow leak" ? 1800 : 100);
    checkOutAndPlayable();
}

BOOST_AUTO_TEST_CASE(a_level_that_is_absurd_costs_no_mod) {
    install("mischief", "order a little");
    start(meadow("{ type = 'machines.spring', speed = 1e30 }"));
    run(300, "0 right");
    BOOST_TEST(quarantined() == "machines ", told.notices);
    BOOST_TEST(!object("player.hero").isPlaceholder);
}

BOOST_AUTO_TEST_CASE(the_mod_behind_a_crowd_is_found) {
    install("mischief", "steady coins");
    start(meadow());
    run(31);
    const auto reply = world().query(requests::Profile{true});
    BOOST_TEST(reply.busiest == (Deeds{"mischief", "items"}), boost::test_tools::per_element());

    using std::chrono::milliseconds;
    SpeedWatch watch;
    const auto note = [&](int time) {
        return watch.note(reply.busiest, time >= 50, milliseconds{time}, world().pluginSet());
    };
    BOOST_TEST(note(5000).empty());
    BOOST_TEST(note(1).empty()); // one long wait is no crawl
    BOOST_TEST(note(5000).empty());
    BOOST_TEST(note(250) == "mischief");
    BOOST_TEST(watch.causeOfWait("items", world().pluginSet()) == "mischief");
}

BOOST_AUTO_TEST_CASE(a_removed_hero_is_lost_until_the_removal_is_undone) {
    options.wantsHashes = true;
    install("mischief", "removal");
    start(meadow());
    run(200);
    BOOST_TEST(world().lostEssential() == "mischief");
    BOOST_TEST(told.says("plugin 'mischief' has removed player.hero"));
    const std::string heroless = snapshot();
    world().tolerateRemoval();
    run(200);
    BOOST_TEST(world().lostEssential().empty());
    world().undoRemoval();
    BOOST_TEST(quarantined() == "mischief ");
    BOOST_TEST(world().lostEssential().empty());
    run(5);
    BOOST_TEST(count("player.hero") == 1);
    BOOST_TEST(replay() == hash());

    goOnFrom(heroless);
    BOOST_TEST(world().lostEssential() == "player");
}

BOOST_DATA_TEST_CASE(a_mod_may_replace_the_hero, data::make(Deeds{"replacement", "brief removal"}),
                     deed) {
    install("mischief", deed);
    start(meadow());
    for (int i = 0; i < 20; ++i) {
        run(10);
        BOOST_TEST(world().lostEssential().empty());
    }
}

BOOST_AUTO_TEST_CASE(the_timeline_keeps_a_few_ways_from_the_levels_start) {
    for (const bool keepsHistory : {false, true}) {
        Timeline timeline{keepsHistory};
        timeline.restart(0, "0", StartState{});
        for (int tick = 1; tick <= 20000; ++tick) {
            timeline.addTick({{std::to_string(tick)}});
            if (tick % 60 == 0) {
                timeline.addKeyframe(std::to_string(tick));
            }
        }
        const std::vector<Route> routes = timeline.routesToNow();
        BOOST_TEST((routes.size() >= 4 && routes.size() <= 8));
        BOOST_TEST(routes.back().start.snapshot.empty());
        for (const Route& route : routes) {
            const int from = std::stoi("0" + route.start.snapshot);
            BOOST_TEST(std::ssize(route.inputs) == 20000 - from);
            BOOST_TEST(route.inputs.front().front().name == std::to_string(from + 1));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
