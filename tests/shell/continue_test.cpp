// What is saved in play, and what Continue makes of it.
#include "shell/cabinet.hpp"
#include "shell/level_list.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

struct Sittings {
    /// Quits, lets `between` change the files, and starts the game again.
    void restart(const std::function<void()>& between = [] {}) {
        game->quit();
        game.reset();
        between();
        game.emplace(files);
    }

    void playToPastTheCheckpoint() {
        game->choose({"Enter"});
        game->runRight(96);
    }

    void finishLevel() {
        game->runRight();
        game->frames(20);
    }

    [[nodiscard]] std::uint64_t hash() {
        std::uint64_t found = 0;
        game->engine.post(
            [&](Session& asked) { found = asked.world.query({.hashes = true}).hashes.back(); });
        game->settle();
        return found;
    }

    void editSave(const std::function<void(SaveData&)>& edit) const {
        SaveStore{*files / "data", [](const std::string&) {}}.change(edit);
    }

    void expectDetour(const std::string& cause) {
        game->choose({"Enter"});
        BOOST_TEST_REQUIRE(game->states() == "detour");
        const std::string& said = game->stage.arrival.detour;
        BOOST_TEST(said.find(cause) != std::string::npos, said);
        game->choose({"Enter"});
        BOOST_TEST(game->states() == "play");
        BOOST_TEST(Rect{game->hero().position}.center().x == 88); // the checkpoint's
    }

    [[nodiscard]] LevelRecord record() const { return game->saves.get()->finished.at("first"); }

    std::shared_ptr<CabinetFiles> files = std::make_shared<CabinetFiles>();
    std::optional<Cabinet> game{files};
};

namespace {

BOOST_FIXTURE_TEST_SUITE(continuing, Sittings)

BOOST_AUTO_TEST_CASE(it_goes_on_exactly_where_the_player_quit) {
    playToPastTheCheckpoint();
    const std::uint64_t quitAt = hash();
    restart([&] { fs::remove(*files / "mods/enemies.so"); }); // which has nothing in this level
    game->tap("Enter");
    for (int frame = 0; frame < 100 && !game->stage.change; ++frame) {
        game->frames(1);
    }
    BOOST_TEST(hash() == quitAt);
    game->arrive();
    BOOST_TEST(game->states() == "play");
}

BOOST_AUTO_TEST_CASE(an_edited_level_goes_on_from_the_checkpoint_and_sets_no_time) {
    playToPastTheCheckpoint();
    restart([&] { files->write("levels/first.toml", CabinetFiles::levelText("name = 'New'")); });
    expectDetour("level has changed");
    finishLevel();
    BOOST_TEST((record() == LevelRecord{}));
}

BOOST_AUTO_TEST_CASE(so_does_a_changed_plugin_a_damaged_snapshot_or_other_progress) {
    playToPastTheCheckpoint();
    restart([&] {
        const fs::path library = *files / "shipped/items.so";
        writeFile(library, readFile(library, 64 * mebibyte) + "rebuilt");
    });
    expectDetour("'items' has changed");
    restart([&] { editSave([](SaveData& save) { ++save.bookmark->snapshot.at(20); }); });
    expectDetour("damaged");
    restart([&] { editSave([](SaveData& save) { save.progress.flags.push_back({"z", 1}); }); });
    expectDetour("progress has changed");
    BOOST_TEST(game->saves.get()->progress.flags.back().name == "z");
}

BOOST_AUTO_TEST_CASE(a_gem_reaches_the_disk_unasked_and_outlasts_its_plugin) {
    files->putPlugin("shipped/puzzles.so");
    std::string text = CabinetFiles::levelText("gems = 1");
    files->write("levels/first.toml",
                 text.replace(text.find("items.checkpoint"), 16, "puzzles.gem"));
    restart();
    playToPastTheCheckpoint();
    game->frames(40);
    game.reset(); // with no word to the save
    game.emplace(files);
    const Progress gained = game->saves.get()->progress;
    BOOST_TEST(gemsFound(game->shelf.open("first")->level, gained) == 1U);

    restart([&] { fs::remove(*files / "shipped/puzzles.so"); });
    game->choose({"Enter"});
    BOOST_TEST(game->stage.arrival.detour == "The plugin 'puzzles' is no longer loaded.");
    game->choose({"Enter"});
    finishLevel();
    restart();
    BOOST_TEST((game->saves.get()->progress == gained));
}

BOOST_AUTO_TEST_CASE(a_finished_level_has_its_time_and_opens_the_next) {
    BOOST_TEST(!listShippedLevels(game->shelf, *game->saves.get()).at(0).levels.at(1).isOpen);
    game->choose({"Enter"});
    finishLevel();
    const std::uint64_t time = game->tick();
    restart();
    BOOST_TEST((record() == LevelRecord{time, {}}));
    BOOST_TEST(listShippedLevels(game->shelf, *game->saves.get()).at(0).levels.at(1).isOpen);
    game->choose({"Enter"});
    BOOST_TEST(game->levelName() == "Second");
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
    game->stage.changeSettings([](Settings& now) { now.speed = 50; });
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
    BOOST_TEST(game->states() == "trouble");
    BOOST_TEST(game->stage.arrival.trouble.find("second.toml:1:") != std::string::npos);
    files->write("levels/second.toml", CabinetFiles::levelText("name = 'Mended'"));
    game->choose({"Down", "Enter"});
    BOOST_TEST(game->levelName() == "Mended");

    restart([&] { fs::remove(*files / "levels/second.toml"); });
    game->choose({"Enter"});
    BOOST_TEST(game->states() == "trouble");
    game->choose({"Enter"});
    BOOST_TEST(game->states() == "levels");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
