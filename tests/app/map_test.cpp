// The world map, and what it counts: coins, deaths and medals.
#include "app/map/map_walker.hpp"
#include "app/progress/totals.hpp"
#include "app/restartable_game.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

BOOST_FIXTURE_TEST_SUITE(world_map, RestartableGame)

BOOST_AUTO_TEST_CASE(the_best_haul_and_the_fewest_deaths_are_kept_and_the_next_level_sees_the_sum) {
    const auto putCoins = [&](const std::string& row) {
        std::string text = AppFiles::levelText("next = 'second'\nflags = { x = 1, y = 1, z = 1 }");
        text.replace(text.find(".P...C..G"), row.size(), row);
        files->write("levels/first.toml", text.insert(text.rfind('}'), R"(, o = "items.coin")"));
    };
    putCoins(".P.oo.o.G");
    play("first");
    game->tap("R");
    game->frames(70);
    finishLevel();
    BOOST_TEST(game->shows(" 3 1 "));
    game->choose({"Enter"});
    BOOST_TEST(flag("coinsFound") == 3);
    restart([&] { putCoins(".P.o....G"); });
    play("first");
    finishLevel();
    const LevelRecord kept = game->saves.get()->finished.at("first");
    BOOST_TEST((kept.coins == 3U && kept.deaths == 0U));
    restart();
    game->choose({"Enter"});
    BOOST_TEST(flag("coinsFound") == 3);
    openLevels();
    BOOST_TEST(game->shows("1/2 0 3 0"));
}

BOOST_AUTO_TEST_CASE(a_medal_needs_an_unaided_time) {
    files->write("worlds.toml",
                 "[[worlds]]\nlevels = [{ name = 'first', medals = [0.5, 20, 90] }]");
    const auto medals = [&] {
        return Totals{WorldList{game->loader, {}}, nullptr, *game->saves.get()}.medals;
    };
    play("first");
    game->frames(10);
    game->choose({"Q"});
    finishLevel();
    BOOST_TEST(game->shows("0:00.50 0:20 1:30"));
    BOOST_TEST(!game->shows("medal"));
    BOOST_TEST(medals()[1] == 0U);
    play("first");
    finishLevel();
    BOOST_TEST(game->shows("Silver medal"));
    BOOST_TEST((medals() == std::array<std::size_t, 3>{0, 1, 0}));
    BOOST_TEST((medalFor({30, 60, 90}, 30) == 0U && !medalFor({30, 60, 90}, 91)));
}

BOOST_AUTO_TEST_CASE(wrong_medals_and_looks_are_refused_with_their_place) {
    for (const auto& [keys, cause] : std::map<std::string, std::string>{
             {"levels = [{ name = 'a', medals = [1, 2] }]", "gold, silver and bronze"},
             {"levels = [{ name = 'a', medals = [3, 2, 1] }]", "start with gold"},
             {"levels = [{ name = 'a', medals = [1, '2', 3] }]", "number of seconds"},
             {"levels = [{ name = 'a', medals = [1, nan, 3] }]", "number of seconds"},
             {"levels = [{ name = 'a', medals = [1, 2, 3], timed = false }]", "no medals"},
             {"look = 'moon'", "one of islands, orchard"}}) {
        files->write("pack/mod.toml", "[[worlds]]\n" + keys);
        const std::string problem = readPlugin(*files / "pack", false)->problem;
        BOOST_TEST(problem.find("mod.toml:2:") != std::string::npos, problem);
        BOOST_TEST(problem.find(cause) != std::string::npos, problem);
    }
}

BOOST_AUTO_TEST_CASE(an_untimed_level_leads_straight_on_or_back_to_the_map) {
    files->write("levels/scene.toml", AppFiles::levelText("name = 'Scene'"));
    files->write("levels/shop.toml", AppFiles::levelText("name = 'Shop'"));
    files->write("worlds.toml", R"([[worlds]]
levels = [{ name = "scene", timed = false }, "first", { name = "shop", timed = false, after = "scene" }])");
    game->choose({"Enter"});
    BOOST_TEST(game->levelName() == "Scene");
    game->press("Right");
    BOOST_TEST(game->comesTo([&] { return game->levelName() == "First"; }));
    play("shop");
    finishLevel();
    game->arrive();
    BOOST_TEST(game->states() == "levels");
    BOOST_TEST(game->shows("Shop"));
    BOOST_TEST(game->shows("0/1"));
}

BOOST_AUTO_TEST_CASE(a_finished_save_of_the_first_release_goes_on_in_the_fourth_world) {
    const LevelLoader shipped{game->folders.assets};
    const WorldList worlds{shipped, {}};
    SaveData save;
    const auto next = [&] { return WorldProgress{worlds, save}.nextToPlay()->name; };
    const auto isOpen = [&](const std::string& name) {
        return !WorldProgress{worlds, save}.barrierOf(*worlds.find(name));
    };
    BOOST_TEST(next() == "prologue");
    BOOST_TEST((isOpen("1-1-morning-orchard") && !isOpen("hat-stall")));
    BOOST_TEST(worlds.levelAfter(*shipped.open("prologue"), save) == "1-1-morning-orchard");
    for (const std::string& name : shipped.shippedNames()) {
        if (name == "ending" || (name < "4" && name[2] != 'x')) {
            save.finished[name].best = 6000;
            save.progress.flags.push_back({"gems/" + name, name == "ending" ? 0.0 : 1.0});
        }
    }
    BOOST_TEST(next() == "4-1-black-ice");
    for (const char* name : {"ending", "hat-stall", "3-x-out-on-a-limb"}) {
        BOOST_TEST(isOpen(name), name);
    }
    BOOST_TEST(!isOpen("5-x-root-and-branch"));
    BOOST_TEST(Totals(worlds, nullptr, save).finished == 15U);
}

BOOST_AUTO_TEST_CASE(every_shipped_level_is_on_the_map_and_its_solution_wins_gold) {
    const LevelLoader shipped{game->folders.assets};
    const WorldList worlds{shipped, {}};
    for (const std::string& name : shipped.shippedNames()) {
        const ListedLevel* level = worlds.find(name);
        BOOST_TEST_REQUIRE(level != nullptr, name);
        if (level->isTimed && !level->isEnding) {
            const std::string script = readFile(
                fs::path{GRAFT_SOURCE_DIR} / "tests/plugins/solutions" / (name + ".txt"), mebibyte);
            const std::size_t lastLine = script.rfind('\n', script.size() - 2) + 1;
            const std::uint64_t ticks = std::stoull(script.substr(lastLine));
            BOOST_TEST((ticks < level->medals[0] && level->medals[0] < 2 * ticks), name);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_sprout_keeps_to_the_road_on_its_way_to_an_extra) {
    const LevelLoader shipped{game->folders.assets};
    const WorldList worlds{shipped, {}};
    const MapPage page = mapPagesOf(worlds).front();
    const MapStop& goal = page.stops.back();
    MapWalker walker{page.stops.front()};
    walker.headFor(goal);
    int frames = 0;
    for (; walker.isWalking() && frames < 120; ++frames) {
        walker.update(FixedStep::tickLength);
        const Vec2 at = walker.placeOn(page);
        BOOST_TEST((at == page.roadAt(at.x) || at.x == goal.junction.x));
    }
    BOOST_TEST(frames > 20);
    BOOST_TEST((walker.placeOn(page) == goal.place && goal.place != goal.junction));
}

BOOST_AUTO_TEST_CASE(any_of_three_hundred_worlds_is_near_by_mouse_key_or_pad) {
    restart([&] {
        std::string table;
        for (int i = 1; i <= 300; ++i) {
            table += fmt::format(
                "[[worlds]]\ntitle = 'Isle {0}.'\nlocked = false\nlevels = ['l{0}']\n", i);
            files->write(fmt::format("mods/many/levels/l{}.toml", i), AppFiles::levelText(""));
        }
        files->write("mods/many/mod.toml", table);
    });
    openLevels();
    game->choose({"Up"});
    BOOST_TEST(game->shows("Isle 300."));
    game->click({160, 172});
    BOOST_TEST(game->shows("Isle 150."));
    game->press("Down");
    game->frames(40, Seconds{0.1});
    game->window.events.push_back({AppFixture::Kind::keyReleased, "Down"});
    BOOST_TEST(!game->shows("Isle 1"));
    game->click({160, 172});
    game->window.events.push_back({AppFixture::Kind::axisMoved, "DpadX", 0, 1});
    game->frames(3);
    BOOST_TEST(game->shows("Isle 151."));
    game->click({160, 72});
    BOOST_TEST_REQUIRE(game->states() == "play");
    BOOST_TEST(game->saves.get()->continuePoint->level == "many/l151");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
