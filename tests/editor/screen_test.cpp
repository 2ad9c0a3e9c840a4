// The editor as its user works it.
#include "editor/editor_fixture.hpp"
#include "media/render/raster.hpp"
#include "support/game.hpp"
#include "support/mods.hpp"

namespace graft::host::editor {
namespace {

using Status = Finding::Status;

constexpr const char* meadow = R"(# mine
map = '''
............
............
............
............
............
.P.......G..
############
'''

[legend]
"#" = "tiles.solid"
P = "player.hero"
G = "items.goal"
)";

struct InMeadow : EditorFixture {
    InMeadow() { edit(file); }

    [[nodiscard]] std::string onDisk() const { return readFile(file, mebibyte); }
    void closeWindow() {
        window.events.push_back({Kind::closed});
        frames(3);
    }

    fs::path file = files->write("work/meadow.toml", meadow);
};

BOOST_FIXTURE_TEST_SUITE(editor_screen, InMeadow)

BOOST_AUTO_TEST_CASE(a_click_paints_ground_and_undo_goes_back_across_a_save) {
    const Picture before = rasterize(window.shown);
    drag({3, 2}, {5, 2});
    BOOST_TEST(comesTo([&] { return rasterize(window.shown) != before; }));
    control("S");
    BOOST_TEST(onDisk().find("\n...###......\n") != std::string::npos);
    BOOST_TEST(!state().level.hasChanges());
    control("Z");
    control("S");
    BOOST_TEST(onDisk() == meadow);
    control("Y");
    BOOST_TEST(has("...###......"));
}

BOOST_AUTO_TEST_CASE(shortcuts_go_by_the_letters_on_the_keys) {
    clickCell({3, 2});
    window.events.push_back({.kind = Kind::keyLabelled, .key = "Y", .text = "Z"});
    control("Y");
    BOOST_TEST(text() == meadow);
}

BOOST_AUTO_TEST_CASE(shapes_are_drawn_moved_and_pasted) {
    key("R");
    drag({2, 0}, {3, 1});
    key("L");
    drag({5, 0}, {7, 2});
    BOOST_TEST(has("..##.#......\n..##..#.....\n.......#...."));
    key("S");
    drag({1, 0}, {3, 1});
    for (int i = 0; i < 6; ++i) {
        key("Right");
    }
    BOOST_TEST(has(".....#..##..\n......#.##..\n")); // it has passed over the line
    control("C");
    mouse(Kind::mouseMoved, inWindow(boxOf({0, 3}).center()));
    control("V");
    BOOST_TEST(has(".##.........\n.##.........\n.P"));
    drag({2, 6}, {4, 6}, "MouseRight");
    BOOST_TEST(has("##...#######"));
}

BOOST_AUTO_TEST_CASE(painting_outside_makes_room_and_the_view_stays) {
    const Vec2 hero = inWindow(cornerOf({1, 5}));
    clickCell({-2, 5});
    BOOST_TEST(has("#..P.......G..\n..############"));
    BOOST_TEST((inWindow(cornerOf({3, 5})) == hero));
}

BOOST_AUTO_TEST_CASE(a_path_and_a_size_are_dragged_by_their_handles) {
    chooseThing("machines.platform");
    clickCell({3, 3});
    BOOST_TEST_REQUIRE(comesTo([&] { return state().picture->places.size() == 3; }));
    const Rect box = std::ranges::max(state().picture->places, {}, [](const PlacedObject& one) {
                         return one.box.w;
                     }).box;
    dragInWindow(inWindow(box.center() + Vec2{64, 0}), inWindow(box.center() + Vec2{34, -30}));
    BOOST_TEST(has("path = [[32, -32]]"), text());
    dragInWindow(inWindow({box.right(), box.center().y}), inWindow({box.x + 80, box.center().y}));
    BOOST_TEST(has("columns = 5"), text());
    clickCell({3, 3}); // which must not put the brush's own path back
    BOOST_TEST(has("path = [[32, -32]]"), text());
}

BOOST_AUTO_TEST_CASE(a_test_run_starts_at_the_cursor_and_leaves_its_trail) {
    const Rect view = state().view.visible();
    mouse(Kind::mouseMoved, inWindow(boxOf({6, 1}).center()));
    key("T");
    BOOST_TEST_REQUIRE(states() == "editor play");
    BOOST_TEST(Rect{hero().position}.center().x == boxOf({6, 1}).center().x);
    frames(40);
    key("Escape");
    BOOST_TEST_REQUIRE(states() == "editor");
    BOOST_TEST((state().view.visible() == view));
    BOOST_TEST((cellAt(state().trail.at(0)) == GridCell{6, 1}));
    BOOST_TEST((cellAt(state().trail.back()) == GridCell{6, 5}));
    BOOST_TEST(!fs::exists(*files / "data/save.toml"));
}

BOOST_AUTO_TEST_CASE(finishing_it_is_a_proof_even_with_a_rewind_and_an_edit_makes_that_stale) {
    key("F5");
    press("Right");
    frames(30);
    press("Backspace");
    frames(5);
    window.events.push_back({Kind::keyReleased, "Backspace"});
    BOOST_TEST_REQUIRE(
        comesTo([&] { return state().proofs.proof().goal.status == Status::found; }));
    BOOST_TEST(state().proofs.isByHand());
    BOOST_TEST(!state().proofs.isStale());
    clickCell({0, 0});
    BOOST_TEST(state().proofs.isStale());
    control("Z");
    BOOST_TEST(!state().proofs.isStale());
}

BOOST_AUTO_TEST_CASE(the_solver_tells_the_gems_apart_and_shows_where_it_stuck) {
    chooseThing("puzzles.gem");
    clickCell({4, 3});
    clickCell({11, 0});
    BOOST_TEST(has("gems = 2"));
    prove();
    const Proof proof = state().proofs.proof();
    BOOST_TEST(state().proofs.error() == "");
    BOOST_TEST((proof.goal.status == Status::found));
    BOOST_TEST((proof.gems.at(0).status == Status::found));
    BOOST_TEST((proof.gems.at(1).status == Status::notFound));

    chooseThing("tiles.solid");
    drag({7, 0}, {7, 5});
    key("P");
    BOOST_TEST(state().proofs.isRunning());
    key("P");
    BOOST_TEST(comesTo([&] { return !state().proofs.isRunning(); }));
    BOOST_TEST((state().proofs.proof().goal.status != Status::notFound));
    clickCell({8, 0});
    prove();
    const Finding& goal = state().proofs.proof().goal;
    BOOST_TEST(goal.stuckAt.value_or(GridCell{}).column == 6);
    BOOST_TEST(std::ranges::max(goal.reached).column == 6);
}

BOOST_AUTO_TEST_CASE(quitting_with_changes_asks) {
    clickCell({3, 2});
    closeWindow();
    key("Escape");
    BOOST_TEST(!context.navigator.wantsToQuit());
    key("F5");
    closeWindow();
    BOOST_TEST((state().dialog == Dialog::unsaved));
    key("Enter");
    BOOST_TEST(context.navigator.wantsToQuit());
    BOOST_TEST(onDisk() == text());
    BOOST_TEST(fs::is_empty(*files / "data/editor/drafts"));
}

BOOST_AUTO_TEST_CASE(a_file_that_has_changed_is_followed_and_never_overwritten_unasked) {
    const std::string theirs = std::string{meadow} + "# theirs\n";
    writeFile(file, theirs);
    BOOST_TEST(comesTo([&] { return text() == theirs; }));
    clickCell({3, 2});
    writeFile(file, theirs + "# more\n");
    control("S");
    key("Enter");
    BOOST_TEST((state().dialog == Dialog::conflict));
    BOOST_TEST(onDisk() == theirs + "# more\n");
}

BOOST_AUTO_TEST_CASE(a_draft_is_offered_once_its_editor_has_gone) {
    clickCell({3, 2});
    const std::string changed = text();
    BOOST_TEST(abandonedDrafts(folders).empty());
    edit(file);
    BOOST_TEST_REQUIRE((state().dialog == Dialog::draft));
    key("Enter");
    BOOST_TEST(text() == changed);
    BOOST_TEST(onDisk() == meadow);
    control("S");
    BOOST_TEST(onDisk() == changed);
    edit(file);
    BOOST_TEST((state().dialog == Dialog::none));
}

BOOST_AUTO_TEST_CASE(a_mod_that_is_dropped_in_is_in_the_palette_and_is_required_by_a_pack) {
    files->write("mods/speedy/mod.toml", "version = '1.2'\n[types.hoop]\nbase = 'items.coin'");
    BOOST_TEST_REQUIRE(comesTo([&] { return state().itemFor({"speedy.hoop"}) != nullptr; }));
    chooseThing("hoop");
    clickCell({3, 5});
    chooseThing("puzzles.gem");
    clickCell({5, 3});
    control("E");
    key("Enter");
    const fs::path archive = *files / "data/shared/meadow-1.0.0.zip";
    BOOST_TEST_REQUIRE(comesTo([&] { return fs::exists(archive); }));

    const GameFixture friendsGame;
    BOOST_TEST(friendsGame.graft({"check", archive.string()}).out.find("speedy") !=
               std::string::npos);
    const Outcome checked = friendsGame.graft(
        {"check", archive.string(), "--plugins", (*files / "mods/speedy").string()});
    BOOST_TEST(checked.status == 0, checked.out);
    BOOST_TEST(checked.out.find("with 1 gem") != std::string::npos, checked.out);
    const PluginPtr mod = readPlugin(archive, false);
    BOOST_TEST(mod->files.find(mod->manifest.icon).has_value());
}

BOOST_AUTO_TEST_CASE(sharing_again_keeps_the_earlier_archive) {
    const fs::path earlier = files->write("data/shared/meadow-1.0.0.zip", "the only good one");
    control("E");
    key("Enter");
    const fs::path next = *files / "data/shared/meadow-1.0.1.zip";
    BOOST_TEST_REQUIRE(comesTo([&] { return fs::exists(next); }));
    BOOST_TEST(readPlugin(next, false)->manifest.version == "1.0.1");
    BOOST_TEST(readFile(earlier, mebibyte) == "the only good one");
}

BOOST_AUTO_TEST_CASE(a_plugin_that_crashes_costs_only_its_pictures) {
    files->write(libraryFile("mods/saboteur"), modBytes("saboteur", "abort in first onSpawn"));
    BOOST_TEST_REQUIRE(comesTo([&] { return state().itemFor({"saboteur.bomb"}) != nullptr; }));
    chooseThing("saboteur.bomb");
    clickCell({3, 2});
    BOOST_TEST_REQUIRE(comesTo([&] { return !state().picture->warnings.empty(); }));
    BOOST_TEST(state().picture->warnings.front().starts_with("saboteur"));
    BOOST_TEST(!state().picture->frame.draws.empty());
    control("S");
    BOOST_TEST(onDisk().find("saboteur") != std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_CASE(a_level_made_with_create_is_on_the_world_map_at_once, EditorFixture) {
    choose({"Up", "Up", "Up", "Enter"});
    BOOST_TEST_REQUIRE(states() == "editor");
    frames(2);
    LevelSettings renamed = state().document().content().settings;
    renamed.name = "Gap and Key";
    const_cast<Document&>(state().document()).setSettings(renamed); // NOLINT(*-const-cast)
    control("S");
    BOOST_TEST(state().review.problems.empty());
    BOOST_TEST(state().picture->warnings.empty());
    control("Q");
    arrive();
    BOOST_TEST(states() == "title");
    BOOST_TEST(!window.around.has_value());
    BOOST_TEST(comesTo([&] {
        return WorldList{loader, sessionThread.view()->loadPlan.loadOrder}.find(
                   "my-levels/gap-and-key") != nullptr;
    }));
}

BOOST_FIXTURE_TEST_CASE(a_shipped_level_opens_as_a_copy_and_none_is_warned_of, EditorFixture) {
    const Folders game{.program = {},
                       .shippedPlugins = fs::path{GRAFT_BUILD_DIR} / "lib/graft/plugins",
                       .assets = folders.assets,
                       .userPlugins = folders.userPlugins,
                       .state = {}};
    const std::vector<PluginPtr> all = PluginFolders{{{game.shippedPlugins, true}}}.plugins();
    std::shared_ptr<const TypeIndex> types;
    surveyTypes({folders.worldProgram, game.assets, all}, {},
                [&](const TypeSurvey& found) { types = found.types; });
    const LevelLoader shipped{game.assets};
    for (const std::string& name : shipped.shippedNames()) {
        if (shipped.open(name)->level.isTiled) {
            continue;
        }
        const OpenLevel level = OpenLevel::named(name, shipped, all, game);
        BOOST_TEST(level.path() == game.userPlugins / "my-levels/levels" / (name + "-copy.toml"));
        const Review review = reviewOf(level.document, *types);
        for (const LevelProblem& problem : review.problems) {
            BOOST_ERROR(name << ": " << problem.text);
        }
        BOOST_TEST(review.gems.size() == level.document.content().settings.gems, name);
    }
}

BOOST_FIXTURE_TEST_CASE(what_cannot_be_edited_is_refused_with_the_cause, GameFixture) {
    scratch.write("map.tmx", "<map/>");
    scratch.write("bad.toml", "map = 'x'\nlegend.x = ['x']");
    BOOST_TEST(graft({"edit", "map.tmx"}).says("use Tiled"));
    BOOST_TEST(graft({"edit", "bad.toml"}).says("bad.toml:2:13: a list in the legend"));
    BOOST_TEST(graft({"edit", "."}).status == 1);
}

BOOST_FIXTURE_TEST_CASE(a_character_can_put_tiles_and_objects_in_one_cell, GameFixture) {
    const Outcome outcome = play(R"(map = ".+\n.&"
legend = { P = "player.hero", o = "items.coin", c = "puzzles.crate", "#" = "tiles.solid", "+" = ["P", "o"], "&" = ["o", "#"] })",
                                 60);
    BOOST_TEST(outcome.one("player.hero")["y"] == 2);
    BOOST_TEST(outcome.dump()["flags"]["coins"] == 1);
}

BOOST_FIXTURE_TEST_CASE(check_fails_a_proof_that_no_longer_holds, GameFixture) {
    scratch.write("pack/levels/meadow.toml", meadow);
    scratch.write("pack/mod.toml", "");
    scratch.write("pack/proofs/meadow.txt", "0 left\n200");
    scratch.write("pack/proofs/meadow.gem1.txt", "0 right\n200");
    const Outcome outcome = graft({"check", "pack"});
    BOOST_TEST(outcome.status == 1);
    BOOST_TEST(outcome.out.find("meadow.txt: it does not finish") != std::string::npos,
               outcome.out);
    BOOST_TEST(outcome.out.find("gem1.txt: it collects no gem") != std::string::npos);
}

} // namespace
} // namespace graft::host::editor
