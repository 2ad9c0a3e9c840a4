// The save slots, the credits, and the examples on the mods screen.
#include "app/restartable_game.hpp"

namespace graft::host {
namespace {

BOOST_FIXTURE_TEST_SUITE(front_end, RestartableGame)

BOOST_AUTO_TEST_CASE(a_new_game_in_another_slot_leaves_the_first_whole_and_is_remembered) {
    game->choose({"Enter"});
    finishLevel();
    restart();
    const std::string first = readFile(*files / "data/save.toml", mebibyte);
    game->choose({"Down", "Down", "Down", "Enter"});
    BOOST_TEST(game->shows("1 / 2"));
    game->choose({"Right", "Enter"});
    BOOST_TEST(game->levelName() == "First");
    BOOST_TEST(game->saves.get()->finished.empty());
    game->runRight(96);
    restart();
    BOOST_TEST(readFile(*files / "data/save.toml", mebibyte) == first);
    BOOST_TEST(fs::exists(*files / "data/slot-2/save.toml"));
    game->choose({"Enter"});
    BOOST_TEST(game->hero().position.x >= 96);
    restart();
    game->choose({"Down", "Down", "Down", "Enter", "Left", "Enter"});
    BOOST_TEST(game->levelName() == "Second");
}

BOOST_AUTO_TEST_CASE(deleting_asks_first_and_keeping_is_the_default) {
    game->choose({"Enter"});
    finishLevel();
    restart();
    game->choose({"Down", "Down", "Down", "Enter", "Down", "Enter"});
    BOOST_TEST(game->shows("Delete slot 1?"));
    game->choose({"Enter"});
    BOOST_TEST(game->saves.get()->finished.contains("first"));
    game->choose({"Down", "Enter", "Down", "Enter"});
    game->frames(2);
    BOOST_TEST(game->states() == "title slots");
    BOOST_TEST(!game->shows("1 / 2"));
    restart();
    BOOST_TEST(game->shows("New game"));
    BOOST_TEST((*game->saves.get() == SaveData{}));
}

BOOST_AUTO_TEST_CASE(the_credits_name_the_cast_the_mods_and_the_libraries_and_no_engine_part) {
    game->choose({"Down", "Down", "Enter"});
    game->choose({"Up", "Enter"});
    std::set<std::string> seen;
    for (int step = 0; step < 12; ++step) {
        for (const char* name :
             {"Burl", "Tansy", "Loam", "Bear", "enemies", "SFML", "Thank you", "tiles"}) {
            if (game->shows(name).p_predicate_value.get()) {
                seen.insert(name);
            }
        }
        game->choose({"Down", "Down", "Down"});
    }
    BOOST_TEST(seen.size() == 7U);
    BOOST_TEST(!seen.contains("tiles"));
}

BOOST_AUTO_TEST_CASE(an_example_is_unknown_until_one_key_switches_it_on_and_again_once_it_is_off) {
    restart([&] {
        fs::remove_all(*files / "mods");
        files->write("examples/sample/levels/lane.toml", AppFiles::levelText("name = 'Lane'"));
    });
    const auto known = [&] {
        const LoadPlan plan = game->sessionThread.view()->loadPlan;
        return plan.all.size() + plan.switchedOff.size() + plan.ignored.size();
    };
    game->choose({"Up", "Up", "Enter"});
    BOOST_TEST(game->shows("An example mod"));
    BOOST_TEST(known() == 3U);
    game->choose({"Enter"});
    BOOST_TEST_REQUIRE(game->comesTo([&] { return game->loadedPlugins() == 4; }));
    restart();
    play("sample/lane");
    BOOST_TEST(game->levelName() == "Lane");
    restart();
    game->choose({"Up", "Up", "Enter", "Enter"});
    BOOST_TEST(game->comesTo([&] { return known() == 3; }));
    BOOST_TEST(fs::is_empty(*files / "mods"));
    BOOST_TEST(game->settings.get().pluginsOff.empty());
}

BOOST_AUTO_TEST_CASE(the_players_own_copy_wins_over_an_example_that_is_on) {
    restart([&] {
        files->write("examples/sample/mod.toml", "version = '2.0'");
        files->write("examples/sample/levels/lane.toml", AppFiles::levelText("name = 'Lane'"));
        files->write("mods/sample.example", "");
        files->write("mods/gone.example", "");
        files->write("mods/sample/levels/lane.toml", AppFiles::levelText("name = 'Mine'"));
    });
    play("sample/lane");
    BOOST_TEST(game->levelName() == "Mine");
    const LoadPlan plan = game->sessionThread.view()->loadPlan;
    BOOST_TEST(std::ranges::count(plan.ignored, "gone.example", &PluginStatus::name) == 1);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
