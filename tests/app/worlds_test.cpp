// The levels that mods with no code bring, and the game's files that they replace.
#include "app/restartable_game.hpp"
#include "media/audio/audio_cache.hpp"
#include "media/text/translations.hpp"
#include "support/game.hpp"

namespace graft::host {

struct PackedGame : RestartableGame {
    void putLevel(const std::string& path, const std::string& name,
                  const std::string& more = {}) const {
        files->write("mods/" + path + ".toml",
                     AppFiles::levelText("name = '" + name + "'\n" + more));
    }

    void putCaves() {
        restart([&] {
            for (const char* name : {"mouth", "lake", "vault", "exit"}) {
                putLevel(std::string{"caves/levels/"} + name, std::string{"The "} + name);
            }
            files->write("mods/caves/mod.toml", R"([[worlds]]
title = "Deep Caves"
order = 0
levels = ["mouth", "lake", { name = "vault", gems = 2 }, { name = "exit", ending = true }])");
        });
    }

    [[nodiscard]] bool comesToLevel(const std::string& name) {
        return game->comesTo([&] { return game->levelName() == name; });
    }
};

namespace {

BOOST_FIXTURE_TEST_SUITE(worlds_of_mods, PackedGame)

BOOST_AUTO_TEST_CASE(a_world_has_a_title_an_order_and_locks_and_leads_to_its_ending) {
    putCaves();
    openLevels();
    BOOST_TEST(game->shows("First"));
    game->choose({"Left"});
    BOOST_TEST(game->shows("Deep Caves"));
    BOOST_TEST(game->shows("Finish The lake first"));
    game->choose({"Left"});
    BOOST_TEST(game->shows("Find 2 gems; you have 0"));
    game->choose({"Left", "Enter"});
    BOOST_TEST(game->shows("Finish the level before this one"));
    game->choose({"Left", "Enter"});
    finishLevel();
    BOOST_TEST(game->saves.get()->continuePoint->level == "caves/lake");
    game->choose({"Enter"});
    BOOST_TEST(game->levelName() == "The lake");
    finishLevel();
    game->choose({"Enter"});
    finishLevel();
    BOOST_TEST(game->states() == "ending");
    BOOST_TEST(game->shows("2 / 3"));
}

BOOST_AUTO_TEST_CASE(a_level_that_was_finished_before_it_had_a_lock_stays_open) {
    restart([&] { editSave([](SaveData& save) { save.finished["caves/lake"].best = 600; }); });
    putCaves();
    openLevels();
    game->choose({"Up", "Right"});
    BOOST_TEST(game->shows("0:10.00"));
    game->choose({"Enter"});
    BOOST_TEST(game->levelName() == "The lake");
}

BOOST_AUTO_TEST_CASE(the_pause_menu_opens_the_levels_on_the_one_in_play) {
    putCaves();
    play("caves/mouth");
    game->choose({"Escape", "Up", "Up", "Up", "Enter"});
    BOOST_TEST_REQUIRE(game->states() == "levels");
    BOOST_TEST(game->shows("Deep Caves"));
    BOOST_TEST(game->shows("The mouth"));
}

BOOST_AUTO_TEST_CASE(a_folder_of_levels_appears_at_once_in_natural_order_with_no_locks) {
    openLevels();
    putLevel("My Pack/levels/level10", "Ten");
    putLevel("My Pack/levels/level2", "Two");
    BOOST_TEST_REQUIRE(game->comesTo([&] { return game->loadedPlugins() == 5; }));
    game->choose({"Down"});
    BOOST_TEST(game->shows("My Pack"));
    game->choose({"Enter"});
    BOOST_TEST(game->levelName() == "Two");
    putLevel("My Pack/levels/level2", "Two again");
    BOOST_TEST(comesToLevel("Two again"));
    finishLevel();
    game->choose({"Enter"});
    BOOST_TEST(game->levelName() == "Ten");
}

BOOST_AUTO_TEST_CASE(a_level_in_an_archive_follows_the_archive) {
    const auto pack = [&](const std::string& name) {
        const GameFixture author;
        author.scratch.write("pack/levels/cave.toml", AppFiles::levelText("name = '" + name + "'"));
        const Outcome packed = author.graft({"pack", "pack", "--out", "pack.zip"});
        BOOST_TEST_REQUIRE(packed.status == 0, packed.errors);
        files->write("mods/pack.zip", readFile(author.scratch / "pack.zip", mebibyte));
    };
    restart([&] { pack("Old"); });
    play("pack/cave");
    pack("Newer");
    BOOST_TEST(comesToLevel("Newer"));
}

BOOST_AUTO_TEST_CASE(a_mods_levels_open_once_what_it_is_incompatible_with_is_off) {
    restart([&] {
        putLevel("pack/levels/cave", "Cave");
        files->write("mods/pack/mod.toml", "incompatible = ['enemies']");
    });
    game->switches.switchPlugin("enemies", false);
    play("pack/cave");
    BOOST_TEST(game->levelName() == "Cave");
}

BOOST_AUTO_TEST_CASE(a_replacement_comes_and_goes_in_play_and_the_later_mod_wins) {
    play("first");
    putLevel("alder/replace/levels/first", "Of alder");
    BOOST_TEST(comesToLevel("Of alder"));
    putLevel("birch/replace/levels/first", "Of birch");
    BOOST_TEST(comesToLevel("Of birch"));
    putLevel("birch/replace/levels/first", "Edited");
    BOOST_TEST(comesToLevel("Edited"));
    game->switches.switchPlugin("birch", false);
    BOOST_TEST(comesToLevel("Of alder"));
    fs::remove_all(*files / "mods/alder");
    BOOST_TEST(comesToLevel("First"));
}

BOOST_AUTO_TEST_CASE(a_replaced_level_has_its_own_time_and_opens_the_next) {
    restart([&] { putLevel("remix/replace/levels/first", "Remixed"); });
    game->choose({"Enter"});
    finishLevel();
    const std::shared_ptr<const SaveData> save = game->saves.get();
    BOOST_TEST(!save->finished.contains("first"));
    BOOST_TEST((save->finished.at("remix/replace/first").best == game->tick()));
    const std::string time = timeText(game->tick());
    openLevels();
    BOOST_TEST(game->shows("Second"));
    game->choose({"Left"});
    BOOST_TEST(game->shows(time));
    game->switches.switchPlugin("remix", false);
    game->frames(2);
    BOOST_TEST(game->shows("First"));
    BOOST_TEST(!game->shows(time));
}

BOOST_AUTO_TEST_CASE(continue_goes_on_in_a_replacement_and_starts_afresh_when_it_is_gone) {
    restart([&] { putLevel("remix/replace/levels/first", "Remixed"); });
    playToPastTheCheckpoint();
    restart();
    game->choose({"Enter"});
    BOOST_TEST(game->levelName() == "Remixed");
    BOOST_TEST(game->hero().position.x >= 96);
    restart([&] { fs::remove_all(*files / "mods/remix"); });
    game->choose({"Enter"});
    BOOST_TEST(game->states() == "continueNotice");
    game->choose({"Enter"});
    BOOST_TEST(game->levelName() == "First");
    BOOST_TEST(game->hero().position.x < 32);
}

BOOST_AUTO_TEST_CASE(text_is_replaced_phrase_by_phrase_and_follows_its_file) {
    const auto put = [&](const std::string& mod, const std::string& phrases) {
        files->write("mods/" + mod + "/replace/text/en.toml", "[phrases]\n" + phrases);
    };
    restart([&] {
        put("alder", "Options = 'Rig'\nQuit = 'Abandon ship'");
        put("birch", "Options = 'Trim'");
    });
    game->settings.change([](Settings& now) { now.language = "en"; });
    game->frames(1);
    BOOST_TEST(game->shows("World map Trim"));
    BOOST_TEST(game->shows("Mods Abandon ship"));
    put("birch", "Options = 'Onward'");
    BOOST_TEST(game->comesTo([] { return tr("Options") == "Onward"; }));
    game->switches.useShippedOnly(true);
    BOOST_TEST(game->comesTo([] { return tr("Options") == "Options"; }));
}

BOOST_AUTO_TEST_CASE(the_games_sounds_and_music_are_replaced_but_not_a_mods_own) {
    const fs::path& assets = game->folders.assets;
    const auto copy = [&](const std::string& from, const std::string& to) {
        files->write("elsewhere/" + to, readFile(assets / from, mebibyte));
    };
    copy("sounds/coin.sfx", "alder/replace/sounds/jump.sfx");
    copy("sounds/land.sfx", "birch/replace/sounds/Jump.SFX");
    copy("sounds/hop.sfx", "cedar/sounds/jump.sfx");
    files->write("elsewhere/alder/replace/music/title.tune", "this is no tune");
    const PluginPtr alder = readPlugin(*files / "elsewhere/alder", false);
    const PluginPtr birch = readPlugin(*files / "elsewhere/birch", false);
    const PluginPtr cedar = readPlugin(*files / "elsewhere/cedar", false);
    AudioCache sounds{AudioKind::sound, game->folders, game->warn};
    const auto isHeardAs = [&](const AudioName& name, const std::vector<PluginPtr>& mods,
                               const std::string& original) {
        const ClipPtr clip = sounds.fetch(name, mods);
        return clip && clip->samples == sounds.fetch({{}, original}, {})->samples;
    };
    BOOST_TEST(isHeardAs({{}, "jump"}, {alder}, "coin"));
    BOOST_TEST(isHeardAs({"player", "jump"}, {alder, birch}, "land"));
    BOOST_TEST(isHeardAs({"cedar", "jump"}, {alder, cedar}, "hop"));
    const AudioCache music{AudioKind::music, game->folders, game->warn};
    BOOST_TEST(music.problemWith({{}, "title"}, {alder}).find("title.tune:1") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_broken_replacement_is_told_once_and_the_games_own_is_heard) {
    files->write("elsewhere/alder/replace/sounds/jump.sfx", "this is no sound");
    files->write("elsewhere/alder/replace/music/title.ogg", "this is no music");
    const PluginPtr alder = readPlugin(*files / "elsewhere/alder", false);
    for (const auto& [kind, name] :
         {std::pair{AudioKind::sound, "jump"}, {AudioKind::music, "title"}}) {
        std::vector<std::string> warnings;
        AudioCache cache{kind, game->folders,
                         [&](const std::string& text) { warnings.push_back(text); }};
        const ClipPtr clip = cache.fetch({{}, name}, {alder});
        BOOST_TEST((clip && clip == cache.fetch({{}, name}, {})));
        BOOST_TEST((clip == cache.fetch({{}, name}, {alder})));
        BOOST_TEST_REQUIRE(warnings.size() == 1U);
        BOOST_TEST(warnings[0].find("alder") != std::string::npos);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
