// What is saved in play, and what Continue makes of it.
#include "app/progress/level_list.hpp"
#include "app/restartable_game.hpp"
#include "base/hash.hpp"

namespace graft::host {

namespace {

BOOST_FIXTURE_TEST_SUITE(continuing, RestartableGame)

BOOST_AUTO_TEST_CASE(it_goes_on_exactly_where_the_player_quit) {
    playToPastTheCheckpoint();
    const std::uint64_t quitAt = hash();
    restart([&] {
        fs::remove(*files / libraryFile("mods/enemies"));
    }); // which has nothing in this level
    game->tap("Enter");
    for (int frame = 0; frame < 100 && !game->context.navigator.hasChange(); ++frame) {
        game->frames(1);
    }
    BOOST_TEST(hash() == quitAt);
    game->arrive();
    BOOST_TEST(game->states() == "play");
}

BOOST_AUTO_TEST_CASE(an_edited_level_goes_on_from_the_checkpoint_and_sets_no_time) {
    playToPastTheCheckpoint();
    restart([&] { files->write("levels/first.toml", AppFiles::levelText("name = 'New'")); });
    expectContinueNotice("level has changed");
    finishLevel();
    BOOST_TEST((record() == LevelRecord{}));
}

BOOST_AUTO_TEST_CASE(so_does_a_damaged_snapshot) {
    playToPastTheCheckpoint();
    restart([&] { editSave([](SaveData& save) { ++save.continuePoint->snapshot.at(20); }); });
    expectContinueNotice("damaged");
}

BOOST_AUTO_TEST_CASE(a_changed_plugin_goes_on_by_field_name_and_is_still_timed) {
    restart([&] {
        std::string text = AppFiles::levelText("");
        files->write("levels/first.toml",
                     text.replace(text.find("items.checkpoint"), 16, "counter.counter"));
        files->write(libraryFile("mods/counter"), modBytes("counter"));
    });
    playToPastTheCheckpoint();
    const auto ticks = static_cast<std::int64_t>(game->tick());
    restart([&] { files->write(libraryFile("mods/counter"), modBytes("revised", "", "counter")); });
    game->choose({"Enter"});
    BOOST_TEST(game->states() == "play");
    const std::int64_t total = ticks + 100 * (static_cast<std::int64_t>(game->tick()) - ticks);
    const std::vector<NamedValue> fields = game->find("counter.counter").fields;
    BOOST_TEST(std::ranges::count(fields, NamedValue{"total", {total}}) == 1);
    BOOST_TEST(std::ranges::count(fields, NamedValue{"added", {std::int64_t{9}}}) == 1);
    finishLevel();
    BOOST_TEST((record() == LevelRecord{game->tick()}));
}

BOOST_AUTO_TEST_CASE(the_saves_progress_takes_the_place_of_the_snapshots) {
    restart([&] { files->putPlugin("shipped/puzzles"); });
    playToPastTheCheckpoint();
    const Progress edited{{{"z", 1}}, {{"puzzles.gemCount/count", {std::int64_t{5}}}}};
    restart([&] { editSave([&](SaveData& save) { save.progress = edited; }); });
    game->choose({"Enter"});
    BOOST_TEST(game->states() == "play");
    restart();
    BOOST_TEST((game->saves.get()->progress == edited));
}

BOOST_AUTO_TEST_CASE(a_build_that_fails_at_restoring_costs_the_position_and_stays_loaded) {
    restart([&] { putTinkerer(""); });
    playToPastTheCheckpoint();
    restart([&] { putTinkerer("cannot be restored"); });
    expectContinueNotice("'tinkerer' has changed");
    BOOST_TEST(game->loadedPlugins() == 5U);
}

BOOST_AUTO_TEST_CASE(a_mod_that_fails_anywhere_does_not_cost_the_position) {
    playToPastTheCheckpoint();
    const std::uint64_t quitAt = game->tick();
    restart([&] { putTinkerer("crashes"); });
    game->choose({"Enter"});
    game->frames(2);
    BOOST_TEST(game->states() == "play");
    BOOST_TEST(game->tick() > quitAt);
    BOOST_TEST(game->loadedPlugins() == 4U);
}

BOOST_AUTO_TEST_CASE(a_world_without_its_hero_is_neither_stored_nor_restored) {
    restart([&] { putTinkerer("removes"); });
    playToPastTheCheckpoint();
    game->choose({"Escape"});
    const std::optional<ContinuePoint> withHero = game->saves.get()->continuePoint;
    game->choose({"Escape"});
    game->press("Right");
    game->frames(20); // too few for the game to have paused
    std::string heroless;
    game->sessionThread.post(
        [&](Session& asked) { heroless = asked.supervisor.query(requests::TakeSnapshot{}).bytes; });
    restart([&] { fs::remove(*files / libraryFile("mods/tinkerer")); });
    BOOST_TEST((game->saves.get()->continuePoint == withHero));

    restart([&] {
        editSave([&](SaveData& save) {
            save.continuePoint->snapshot = heroless;
            save.continuePoint->snapshotHash = contentHash(heroless);
        });
    });
    expectContinueNotice("lost its hero");
}

BOOST_AUTO_TEST_CASE(a_gem_reaches_the_disk_unasked_and_outlasts_its_plugin) {
    files->putPlugin("shipped/puzzles");
    std::string text = AppFiles::levelText("gems = 1");
    files->write("levels/first.toml",
                 text.replace(text.find("items.checkpoint"), 16, "puzzles.gem"));
    restart();
    playToPastTheCheckpoint();
    game->frames(40);
    game.reset(); // with no word to the save
    game.emplace(files);
    const Progress gained = game->saves.get()->progress;
    BOOST_TEST(gemsFound(game->loader.open("first")->level, gained) == 1U);

    restart([&] { fs::remove(*files / libraryFile("shipped/puzzles")); });
    game->choose({"Enter"});
    BOOST_TEST(game->states() == "play");
    BOOST_TEST(game->hero().position.x > 60);
    finishLevel();
    restart();
    BOOST_TEST((game->saves.get()->progress == gained));
}

BOOST_AUTO_TEST_CASE(a_finished_level_has_its_time_and_opens_the_next) {
    BOOST_TEST(!listShippedLevels(game->loader, *game->saves.get()).at(0).levels.at(1).isOpen);
    game->choose({"Enter"});
    finishLevel();
    const std::uint64_t time = game->tick();
    restart();
    BOOST_TEST((record() == LevelRecord{time, {}}));
    BOOST_TEST(listShippedLevels(game->loader, *game->saves.get()).at(0).levels.at(1).isOpen);
    game->choose({"Enter"});
    BOOST_TEST(game->levelName() == "Second");
}

BOOST_AUTO_TEST_CASE(an_unfinished_hard_level_does_not_bar_the_next_world) {
    for (const char* name : {"3-5-boss", "3-x-hard", "4-1-next", "4-2-later"}) {
        game->files->write(fmt::format("levels/{}.toml", name), AppFiles::levelText(""));
    }
    SaveData save;
    save.finished["3-5-boss"] = {};
    const LevelGroup fourth = listShippedLevels(game->loader, save).at(1);
    BOOST_TEST(fourth.title == "The Frozen Crown");
    BOOST_TEST(fourth.levels.at(0).isOpen);
    BOOST_TEST(!fourth.levels.at(1).isOpen);
}

BOOST_AUTO_TEST_CASE(a_rewind_marks_the_time_even_after_quitting_until_a_restart) {
    game->choose({"Enter"});
    game->choose({"Q"});
    game->frames(3);
    restart();
    game->choose({"Enter"});
    finishLevel();
    BOOST_TEST((record() == LevelRecord{{}, game->tick()}));
    game->choose({"Down", "Enter"});
    game->choose({"Q"});
    game->choose({"R"});
    finishLevel();
    BOOST_TEST((record().best == game->tick()));
}

BOOST_AUTO_TEST_CASE(a_slowed_game_runs_fewer_ticks_and_marks_the_time) {
    game->context.settings.change([](Settings& now) { now.speed = 50; });
    game->choose({"Enter"});
    const std::uint64_t before = game->tick();
    game->frames(40);
    BOOST_TEST(game->tick() - before == 20U);
    finishLevel();
    BOOST_TEST((record() == LevelRecord{{}, game->tick()}));
}

BOOST_AUTO_TEST_CASE(a_level_that_will_not_open_leaves_a_way_out) {
    game->choose({"Enter"});
    finishLevel();
    files->write("levels/second.toml", "map = ");
    game->choose({"Enter"});
    BOOST_TEST(game->states() == "levelError");
    BOOST_TEST(game->context.transitions.result().levelError.find("second.toml:1:") !=
               std::string::npos);
    files->write("levels/second.toml", AppFiles::levelText("name = 'Mended'"));
    game->choose({"Down", "Enter"});
    BOOST_TEST(game->levelName() == "Mended");

    restart([&] { fs::remove(*files / "levels/second.toml"); });
    game->choose({"Enter"});
    BOOST_TEST(game->states() == "levelError");
    game->choose({"Enter"});
    BOOST_TEST(game->states() == "levels");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
