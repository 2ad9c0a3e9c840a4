// What mods can and cannot do to the save: its times, its shares and the keys of its levels.
#include "app/restartable_game.hpp"

namespace graft::host {

struct ModdedGame : RestartableGame {
    static std::string gemLevel() {
        std::string text = AppFiles::levelText("gems = 1");
        return text.replace(text.find("items.checkpoint"), 16, "puzzles.gem");
    }

    /// A folder with a copy of the test's mod, whose name has eight letters, and one level.
    void putLevelPack(const std::string& mod, const std::string& level,
                      const std::string& setting) const {
        files->write(libraryFile("mods/" + mod + "/" + mod), modBytes("tinkerer", setting, mod));
        files->write("mods/" + mod + "/levels/" + level + ".toml", gemLevel());
    }

    void switchTinkerer(bool isOn) {
        game->switches.switchPlugin("tinkerer", isOn);
        game->settle();
    }

    [[nodiscard]] std::uint32_t gemsIn(const std::string& location) {
        return gemsFound(game->loader.openLocation(location)->level, game->saves.get()->progress);
    }

    /// Those that the test's mod has set.
    [[nodiscard]] std::string notes() {
        std::set<std::string> names;
        game->sessionThread.post([&](Session& asked) {
            for (const NamedValue& flag : asked.supervisor.query(requests::ListObjects{}).flags) {
                names.insert(flag.name);
            }
        });
        game->settle();
        std::string text;
        for (const std::string& name : names) {
            text += name.starts_with("asks:") ? name.substr(5) + "; " : "";
        }
        return text;
    }

    [[nodiscard]] AttemptKind attemptKind() const {
        return game->autosaver.lastFinish().attemptKind;
    }
};

namespace {

BOOST_FIXTURE_TEST_SUITE(playing_with_mods, ModdedGame)

BOOST_AUTO_TEST_CASE(a_time_with_a_mod_that_changes_play_is_kept_apart) {
    play("first");
    finishLevel();
    const std::uint64_t honest = game->tick();
    restart([&] { putTinkerer("speeds"); });
    play("first");
    finishLevel();
    BOOST_TEST(game->tick() < honest);
    BOOST_TEST((record() == LevelRecord{honest, {}, game->tick()}));
    for (const char* deed : {"lifts", "hops"}) {
        restart([&] { putTinkerer(deed); });
        play("first");
        finishLevel();
        BOOST_TEST((attemptKind() == AttemptKind::modded), deed);
    }
}

BOOST_AUTO_TEST_CASE(a_cosmetic_mod_marks_nothing_through_a_restart_and_continue) {
    restart([&] { putTinkerer("sparkles"); });
    playToPastTheCheckpoint();
    game->holdRestart();
    game->runRight(60);
    restart();
    game->choose({"Enter"});
    switchTinkerer(false);
    game->runRight(96);
    switchTinkerer(true);
    finishLevel();
    BOOST_TEST((record() == LevelRecord{game->tick()}));
    play("first");
    game->runRight(60);
    game->choose({"Q"});
    finishLevel();
    BOOST_TEST((attemptKind() == AttemptKind::assisted));
}

BOOST_AUTO_TEST_CASE(a_mod_marks_the_time_after_it_is_gone_until_a_restart) {
    restart([&] { putTinkerer("speeds"); });
    switchTinkerer(false);
    play("first");
    switchTinkerer(true);
    game->runRight(60);
    switchTinkerer(false);
    restart([&] { fs::remove(*files / libraryFile("mods/tinkerer")); });
    game->choose({"Enter"});
    finishLevel();
    BOOST_TEST((record() == LevelRecord{{}, {}, game->tick()}));
    game->choose({"Down", "Enter"});
    finishLevel();
    BOOST_TEST((record().best == game->tick()));
}

BOOST_AUTO_TEST_CASE(replacing_or_switching_off_a_shipped_plugin_marks_the_time) {
    restart([&] { files->putPlugin("mods/player"); });
    play("first");
    finishLevel();
    BOOST_TEST((attemptKind() == AttemptKind::modded));

    std::string guarded = AppFiles::levelText("");
    guarded.replace(guarded.find("items.checkpoint"), 16, "enemies.walker");
    restart([&] {
        fs::remove(*files / libraryFile("mods/player"));
        fs::rename(*files / libraryFile("mods/enemies"), *files / libraryFile("shipped/enemies"));
        files->write("levels/second.toml", guarded);
    });
    game->switches.switchPlugin("enemies", false);
    play("first");
    finishLevel();
    BOOST_TEST((attemptKind() == AttemptKind::unaided));
    play("second");
    finishLevel();
    BOOST_TEST((attemptKind() == AttemptKind::modded));
}

BOOST_AUTO_TEST_CASE(levels_and_new_types_mark_no_time_and_start_no_second_world) {
    restart([&] {
        files->write("mods/pack/levels/one.toml", AppFiles::levelText(""));
        files->write("mods/pack/mod.toml",
                     "[types.racer]\nbase = 'enemies.walker'\nproperties = { speed = 90 }");
    });
    playToPastTheCheckpoint();
    game->choose({"Escape", "Escape"});
    BOOST_TEST(game->loadedPlugins() == 5U);
    BOOST_TEST(!game->saves.get()->continuePoint->snapshot.empty());
    BOOST_TEST(game->saves.get()->continuePoint->unmoddedSnapshot.empty());
    finishLevel();
    BOOST_TEST((attemptKind() == AttemptKind::unaided));
}

BOOST_AUTO_TEST_CASE(changed_defaults_mark_the_levels_that_they_reach_but_not_the_mods_own) {
    const auto change = [&](const std::string& rule) {
        restart([&] { files->write("mods/pack/mod.toml", rule); });
    };
    files->write("mods/pack/levels/one.toml", AppFiles::levelText(""));
    change("[change.'enemies.walker']\nproperties = { speed = 1 }");
    play("first");
    finishLevel();
    BOOST_TEST((attemptKind() == AttemptKind::unaided));
    change("[change.'player.hero']\nproperties = { jumpSpeed = 400 }");
    play("first");
    finishLevel();
    BOOST_TEST((attemptKind() == AttemptKind::modded));
    play("pack/one");
    finishLevel();
    BOOST_TEST((attemptKind() == AttemptKind::unaided));
}

BOOST_AUTO_TEST_CASE(a_mods_own_level_is_not_marked_for_that_mod) {
    restart([&] { putLevelPack("speedway", "track", "speeds"); });
    play("speedway/track");
    finishLevel();
    BOOST_TEST((attemptKind() == AttemptKind::unaided));
    restart([&] { putTinkerer("speeds"); });
    play("speedway/track");
    finishLevel();
    BOOST_TEST((attemptKind() == AttemptKind::modded));
}

BOOST_AUTO_TEST_CASE(levels_of_one_name_have_their_own_gems_and_keys) {
    restart([&] {
        files->putPlugin("shipped/puzzles");
        files->write("levels/first.toml", gemLevel());
        files->write("elsewhere/first.toml", gemLevel());
        putLevelPack("aardvark", "first", "asks:a");
        putLevelPack("bluebird", "first", "asks:b");
        putTinkerer("asks:c");
    });
    play("aardvark/first");
    finishLevel();
    BOOST_TEST(notes() == "a gems; a heard; a key=first; b gems; b heard; b key=aardvark/first; "
                          "c gems; c heard; c key=aardvark/first; ");
    BOOST_TEST(gemsIn("aardvark/first") == 1U);
    BOOST_TEST(gemsIn("bluebird/first") + gemsIn("first") == 0U);

    play("first");
    game->frames(2);
    BOOST_TEST(notes() == "a key=graft/first; b key=graft/first; c key=first; ");
    finishLevel();
    BOOST_TEST(gemsIn("first") == 1U);
    BOOST_TEST(gemsIn("bluebird/first") == 0U);

    play((*files / "elsewhere/first.toml").string());
    game->frames(2);
    BOOST_TEST(notes() == "a key=first; b key=first; c key=./first; ");
    play("bluebird/first");
    finishLevel();
    BOOST_TEST(gemsIn("bluebird/first") == 1U);
}

BOOST_AUTO_TEST_CASE(a_gem_that_1_0_saved_in_a_mods_level_stays_found) {
    restart([&] {
        files->putPlugin("shipped/puzzles");
        files->write("levels/cave.toml", gemLevel());
    });
    play("cave");
    finishLevel();
    restart([&] {
        fs::remove(*files / "levels/cave.toml");
        putLevelPack("aardvark", "cave", "");
        putLevelPack("bluebird", "cave", "");
        editSave([](SaveData& save) {
            save.finished = {{"bluebird/cave", {}}};
            save.unclaimedKeys.reset();
        });
    });
    BOOST_TEST(gemsIn("bluebird/cave") == 1U);
    BOOST_TEST(gemsIn("aardvark/cave") == 0U);
    const Progress before = game->saves.get()->progress;
    play("bluebird/cave");
    finishLevel();
    BOOST_TEST((game->saves.get()->progress == before)); // the gem was not there to take again
}

BOOST_AUTO_TEST_CASE(a_mod_that_fills_its_share_costs_the_player_nothing) {
    restart([&] {
        files->putPlugin("shipped/puzzles");
        files->write("levels/first.toml", gemLevel());
        putTinkerer("hoards");
    });
    play("first");
    game->runRight(40);
    game->choose({"Q"}); // a restored world does not know who set its flags
    finishLevel();
    BOOST_TEST(gemsIn("first") == 1U);
    const std::vector<SavedFlag> flags = game->saves.get()->progress.flags;
    BOOST_TEST(std::ranges::count(flags, "tinkerer", &SavedFlag::owner) == 26);
    BOOST_TEST(flags.size() == 28U);
}

BOOST_AUTO_TEST_CASE(a_gem_that_a_mod_spawned_counts_in_that_mods_share) {
    restart([&] {
        files->putPlugin("shipped/puzzles");
        putTinkerer("drops gems");
    });
    play("first");
    finishLevel();
    const std::vector<SavedFlag> flags = game->saves.get()->progress.flags;
    BOOST_TEST(std::ranges::count(flags, "tinkerer", &SavedFlag::owner) == 2);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
