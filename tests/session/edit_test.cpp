#include "support/rig.hpp"
#include "yard.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <cmath>

namespace graft::host {

struct EditedYard : Rig {
    EditedYard() {
        putMod("counter", modBytes("counter"));
        start(yard);
    }

    Inspection inspection(const Subject& chosen = {}) {
        return world().query(requests::Inspect{chosen});
    }

    /// One of each kind, with play between them.
    void editAndPlay() {
        const std::uint64_t hero = object("player.hero").id;
        const Value place{Value::List{{40.1}, {3.0}, {10.0}, {14.0}}};
        for (const Edit& edit : std::vector<Edit>{
                 SetField{{object("counter.counter").id}, "step", {std::int64_t{7}}},
                 SetField{{hero}, "position", place, true}, RemoveObject{object("items.coin").id},
                 Place{"enemies.walker", {200.3F, 20}}, Place{"tiles.solid", {70, 50}},
                 Place{"", {100, 50}}, SetFlag{"відчинено", 2.5}}) {
            run(7, "0 right");
            BOOST_TEST_REQUIRE(session->edit(edit), told.notices);
        }
        run(3, "0 right");
    }
};

BOOST_FIXTURE_TEST_SUITE(edits, EditedYard)

BOOST_AUTO_TEST_CASE(each_kind_of_edit_changes_the_world) {
    editAndPlay();
    BOOST_TEST(number("counter.counter", "total") == 7 + 45 * 7);
    BOOST_CHECK_THROW(static_cast<void>(object("items.coin")), std::exception);
    BOOST_TEST(object("enemies.walker", 1).id > object("counter.counter", 1).id);
    const Inspection seen = inspection();
    const auto hasTile = [&](Vec2 at) {
        return std::ranges::any_of(seen.colliders, [&](const Collider& collider) {
            return collider.id == 0 && Rect{collider.box}.contains(at);
        });
    };
    BOOST_TEST(hasTile({70, 50}));
    BOOST_TEST(!hasTile({100, 50}));
    BOOST_TEST(std::ranges::count(seen.flags, "відчинено", &SetFlag::flag) == 1);
}

BOOST_AUTO_TEST_CASE(a_replay_meets_edits_and_seeks_again) {
    editAndPlay();
    session->seek(10);
    session->seek(30);
    session->edit(Place{"items.coin", {50, 20}});
    run(20, "0 left\n60 rewind\n65");
    session->edit(SetFlag{"last", 1});
    BOOST_TEST(replay() == hash());
}

BOOST_AUTO_TEST_CASE(seeking_finds_each_tick_as_it_was_in_either_direction) {
    std::vector<std::uint64_t> hashes;
    for (int tick = 0; tick < 30; ++tick) {
        if (tick % 13 == 4) {
            session->edit(Place{"enemies.walker", {120, 20}});
        }
        hashes.push_back(hash());
        run(1, "0 right");
    }
    for (const std::uint64_t tick : {3U, 29U, 4U, 0U, 17U, 16U, 18U, 5U}) {
        session->seek(tick);
        BOOST_TEST(hash() == hashes[tick], "at tick " << tick);
        BOOST_TEST(world().newestTick() == 30U);
    }
    run(1);
    session->seek(1000);
    BOOST_TEST(world().tick() == 6U);
}

BOOST_AUTO_TEST_CASE(a_new_world_goes_on_from_the_edits) {
    editAndPlay();
    run(5);
    const std::uint64_t unbroken = hash();
    start(yard);
    editAndPlay();
    world().replacePlugins(world().pluginSet(), 3); // as recovery does: from the last keyframe
    run(5);
    BOOST_TEST(hash() == unbroken);
}

BOOST_AUTO_TEST_CASE(edits_outlast_a_crash_and_its_replay) {
    putMod("saboteur", modBytes("saboteur", "abort in update"));
    start(yard);
    editAndPlay();
    run(58);
    BOOST_TEST((entry("saboteur").status == LoadState::quarantined));
    BOOST_TEST(number("counter.counter", "total") == 7 + 103 * 7);
    BOOST_TEST(replay() == hash());
}

BOOST_AUTO_TEST_CASE(an_edit_that_crashes_a_plugin_is_undone_and_costs_nothing) {
    putMod("saboteur", modBytes("saboteur", "unreplayable")); // its onLoad aborts past tick 0
    start(yard);
    const std::uint64_t before = hash();
    BOOST_TEST(!session->edit(SetField{{object("saboteur.bomb").id}, "ticks", {std::int64_t{5}}}));
    BOOST_TEST(told.says("saboteur.bomb failed in onLoad"), told.notices);
    BOOST_TEST(hash() == before);
    BOOST_TEST((entry("saboteur").status == LoadState::loaded));
}

BOOST_AUTO_TEST_CASE(an_edit_that_makes_no_sense_is_refused_by_name_and_changes_nothing) {
    const std::uint64_t counter = object("counter.counter").id;
    const Value huge{Value::List{{1e20}, {0.0}}};
    const std::uint64_t before = hash();
    for (const auto& [edit, words] : std::vector<std::pair<Edit, std::string>>{
             {SetField{{counter}, "step", {std::string{"x"}}}, "must be a whole number"},
             {SetField{{counter}, "stop", {true}}, "has no field 'stop'"},
             {SetField{{counter}, "velocity", huge, true}, "out of range"},
             {SetField{{0, "no.one"}, "x", {true}}, "no singleton 'no.one'"},
             {RemoveObject{999}, "no object #999"},
             {RemoveObject{object("saboteur.bomb").id}, "its plugin is gone"},
             {Place{"items.coinn", {5, 5}}, "did you mean 'items.coin'"},
             {Place{"items.coin", {std::nanf(""), 5}}, "outside the level"},
             {SetFlag{"", 1}, "needs a name"}}) {
        told.notices.clear();
        BOOST_TEST(!session->edit(edit));
        BOOST_TEST(told.says(words), told.notices);
        BOOST_TEST(hash() == before);
    }
    BOOST_TEST(session->recording()->steps.empty());
}

BOOST_AUTO_TEST_CASE(a_inspection_has_shapes_fields_and_placeholders) {
    const Inspection seen = inspection({object("counter.counter").id});
    BOOST_TEST_REQUIRE(seen.chosen.has_value());
    BOOST_TEST(seen.chosen->body.size() == 4U);
    BOOST_TEST((seen.chosen->fields[0].name == "step" && seen.chosen->fields[0].isProperty));
    BOOST_TEST(seen.colliders.front().solidSides == 15U);
    BOOST_TEST(std::ranges::find(seen.typeCounts, "counter.counter", &TypeCount::type)->count ==
               2U);
    BOOST_TEST(inspection({object("saboteur.bomb").id}).chosen.value().isPlaceholder);
    BOOST_TEST(!inspection({999}).chosen);
}

BOOST_AUTO_TEST_CASE(timing_names_the_types_that_ran_and_changes_no_hash) {
    run(10);
    const std::uint64_t untimed = hash();
    start(yard);
    std::set<std::string> timed;
    world().onTimed = [&](std::uint32_t, const std::vector<TypeTime>& times) {
        for (const TypeTime& time : times) {
            timed.insert(time.type);
        }
    };
    run(10);
    BOOST_TEST((timed.contains("player.hero") && timed.contains("counter.counter")));
    BOOST_TEST(hash() == untimed);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
