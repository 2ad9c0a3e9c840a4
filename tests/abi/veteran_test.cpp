// The promise of docs/abi.md: a plugin of the 1.0 SDK runs in today's sandboxed world.
#include "abi/layout.hpp"
#include "base/error.hpp"
#include "support/built.hpp"
#include "support/rig.hpp"
#include "support/system.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>

namespace graft::host {

const fs::path stored = fs::path{GRAFT_SOURCE_DIR} / "tests/abi/1.0/stored";

struct VeteranRig : Rig {
    VeteranRig() {
        putMod("veteran", readFile(fs::path{GRAFT_BUILD_DIR} / libraryFile("tests/abi/veteran"),
                                   64 * mebibyte));
        fs::copy_file(fs::path{GRAFT_SOURCE_DIR} / "sdk/template/art/snail.png",
                      scratch / "mods/picture.png");
        scratch.write("mods/mod.toml", "");
        start((stored / "level.toml").string());
    }

    [[nodiscard]] std::vector<DrawCommand> drawsIn(std::uint32_t color) {
        std::vector<DrawCommand> draws = world().frame()->draws;
        std::erase_if(draws, [&](const DrawCommand& draw) { return draw.color >> 8U != color; });
        return draws;
    }
};

BOOST_FIXTURE_TEST_SUITE(sdk_1_0, VeteranRig)

BOOST_AUTO_TEST_CASE(every_call_gives_the_answer_that_it_gave) {
    run(60, "3 wave\n4");
    std::string wrong;
    for (const NamedValue& flag : view().flags) {
        wrong += flag.value == Value{1.0} ? "" : flag.name + "; ";
    }
    BOOST_TEST(wrong == "");
    BOOST_TEST(view().flags.size() == 30U);
    // Wine cannot confine a plugin, and the game says so.
    const bool isUnconfined = testsTrustMods && told.says("the sandbox is incomplete");
    BOOST_TEST(std::ranges::count(told.notices, '\n') == (isUnconfined ? 1 : 0), told.notices);
    BOOST_TEST(std::ranges::count(world().progress().fields, "veteran.examiner/visits",
                                  &NamedValue::name) == 1);
    BOOST_TEST(world().checkpoint() != 0U);

    const std::uint64_t unbroken = hash();
    world().rewind(53);
    run(53);
    BOOST_TEST(hash() == unbroken);

    std::string door;
    session->findLevel = [&](const std::string& name, const LevelFile&) -> LevelPtr {
        door = name;
        throw Error{"it is not there"};
    };
    run(1, "0 up");
    BOOST_TEST(world().isFinished());
    BOOST_TEST(door == "beyond");
    run(1, "0 down");
    BOOST_TEST(told.incidents.at(0).fault.cause == "an index is past the end of a graft::List");
}

BOOST_AUTO_TEST_CASE(it_is_seen_and_heard_as_it_was) {
    run(12);
    const Cues cues = world().takeCues();
    BOOST_TEST_REQUIRE(cues.sounds.size() == 2U);
    BOOST_TEST((cues.sounds[0].sound.name == "jump" && cues.sounds[0].volume == 0.5F &&
                cues.sounds[0].pitch == 2 && cues.sounds[1].pan < 0));
    BOOST_TEST(cues.freezeSeconds == 0.25F);
    BOOST_TEST(world().music().name == "boss");
    const Frame& frame = *world().frame();
    BOOST_TEST((Vec2{frame.shake} != Vec2{}));
    BOOST_TEST((Vec2{frame.camera} - frame.shake == Vec2{-64, -32}));

    BOOST_TEST((drawsIn(1).at(0).target == Rect{16, 64, 16, 16}));
    const DrawCommand picture = drawsIn(2).at(0);
    BOOST_TEST((picture.image != 0 && picture.layer == 3 && picture.angle == 0.5F &&
                picture.flags == GRAFT_DRAW_FLIP_Y));
    BOOST_TEST((picture.source == Rect{1, 2, 3, 4} && picture.target == Rect{5, 6, 7, 8}));
    BOOST_TEST(frame.texts.at(drawsIn(3).at(0).text - 1) == "text");
    BOOST_TEST(drawsIn(3).at(0).flags == unsigned{GRAFT_DRAW_SCREEN | GRAFT_DRAW_RIGHT});
    BOOST_TEST(drawsIn(4).at(0).backing == 0x231a2ee0U);
    BOOST_TEST((drawsIn(5).at(0).target == Rect{-5, 4, 10, 2}));
    BOOST_TEST((drawsIn(6).at(0).target == Rect{18, 24, 4, 6}));
    BOOST_TEST(drawsIn(7).size() == 3U);
    const auto rider = std::ranges::find(frame.draws, 7, &DrawCommand::layer);
    BOOST_TEST_REQUIRE((rider != frame.draws.end()));
    BOOST_TEST(rider->source.x == 2);
    BOOST_TEST(rider->flags == unsigned{GRAFT_DRAW_FLIP_X});
}

BOOST_AUTO_TEST_CASE(it_goes_on_working_when_a_second_player_joins) {
    run(60, "3 wave\n4\n20 2:joinGame\n21");
    BOOST_TEST(world().players().size() == 2);
    BOOST_TEST(told.incidents.empty(), told.notices);
    BOOST_TEST(std::ranges::count(view().objects, 1U, &ObjectView::player) == 1);
}

// It starts from a snapshot, and has every kind of step and of edit.
BOOST_AUTO_TEST_CASE(its_recording_replays_hash_for_hash) {
    const std::vector<PluginPtr> found = PluginFolders{{{scratch / "mods"}}}.plugins();
    const auto inputSource = replaySource(stored / "run.graftrec", loader, found, told);
    Session again{options, PluginSet{found}, told, 0};
    inputSource->start(again);
    inputSource->play(again, 1000, true);
    BOOST_TEST(again.updates() == 100U);
    BOOST_TEST(
        again.supervisor.pluginSet().loadPlan().loadOrder.empty()); // it was quarantined at the end
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
