#include "media/images/png.hpp"
#include "os/files.hpp"
#include "plugins/level_fixture.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <cctype>
#include <set>

namespace graft::host {
namespace {

using Pixels = std::vector<graft_color>;

constexpr graft_color grass = 0x7fcb4eff;

Pixels crop(const Picture& picture, int left, int top, int width, int height) {
    Pixels pixels;
    for (int y = top; y < top + height; ++y) {
        for (int x = left; x < left + width; ++x) {
            pixels.push_back(picture.at(x, y));
        }
    }
    return pixels;
}

bool has(const Pixels& pixels, graft_color color) {
    return std::find(pixels.begin(), pixels.end(), color) != pixels.end();
}

} // namespace

struct Viewer : LevelFixture {
    [[nodiscard]] Picture picture(int ticks) const {
        static_cast<void>(after(ticks, {"--screenshot", "view.png"}));
        return readPng(scratch / "view.png");
    }
};

BOOST_FIXTURE_TEST_SUITE(tiles, Viewer)

BOOST_AUTO_TEST_CASE(ground_has_grass_on_top_and_an_edge_at_its_side) {
    // As wide as the view and a little taller, so that a cell is where the map has it.
    build("....................\n.\n.#####\n.#####\n.#####\n.\n.\n.\n.\n.\n.\n.");
    const Picture view = picture(1);
    BOOST_TEST(has(crop(view, 48, 32, 16, 16), grass));
    BOOST_TEST(!has(crop(view, 48, 48, 16, 32), grass));
    constexpr graft_color outline = 0x231a2eff;
    BOOST_TEST(view.at(16, 56) == outline);
    BOOST_TEST(view.at(95, 56) == outline);
    BOOST_TEST(view.at(31, 56) != outline);
}

BOOST_AUTO_TEST_CASE(the_hero_is_drawn_12_by_14) {
    build("....................\n.\n.....P\n.....=\n.\n.\n.\n.\n.\n.\n.\n.");
    const Picture view = picture(1);
    const auto isBlank = [&](int left, int top, int width, int height) {
        return crop(view, left, top, width, height) == Pixels(width * height, view.at(200, 100));
    };
    BOOST_TEST(isBlank(81, 30, 1, 18));
    BOOST_TEST(!isBlank(82, 30, 1, 18));
    BOOST_TEST(!isBlank(93, 30, 1, 18));
    BOOST_TEST(isBlank(94, 30, 1, 18));
    BOOST_TEST(isBlank(80, 33, 16, 1));
    BOOST_TEST(!isBlank(80, 34, 16, 1));
}

BOOST_AUTO_TEST_CASE(spikes_kill_but_can_be_jumped) {
    build("P..^....\n########");
    script = "0 right";
    BOOST_TEST(deaths(30) == 1);
    script = "0 right\n10 right jump";
    BOOST_TEST(deaths(60) == 0);
    BOOST_TEST(hero(60).x > 64);
}

BOOST_AUTO_TEST_CASE(hanging_spikes_four_cells_up_spare_a_short_jump) {
    build("v\n.\n.\nP\n#", R"(v = { type = "tiles.spikes", hanging = true })");
    script = "0 jump";
    BOOST_TEST(deaths(40) == 1);
    script = "0 jump\n10";
    BOOST_TEST(deaths(40) == 0);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(enemies, LevelFixture, *boost::unit_test::tolerance(1e-4))

BOOST_AUTO_TEST_CASE(a_walker_keeps_its_speed) {
    build("......w\n#######");
    BOOST_TEST(actor("enemies.walker", 60).x == 98.0 - 30);
    build("......W\n#######", R"(W = { type = "enemies.walker", speed = 45 })");
    BOOST_TEST(actor("enemies.walker", 60).x == 98.0 - 45);
}

BOOST_AUTO_TEST_CASE(a_walker_turns_at_walls_and_ledges) {
    // Each leaves it 20 px to walk in, which takes 40 ticks.
    for (const char* map : {"#.w#\n####", "..w.\n.##.", "..w.\n.==."}) {
        BOOST_TEST_CONTEXT(map) {
            build(map);
            BOOST_TEST(actor("enemies.walker", 30).vx == -30.0);
            BOOST_TEST(actor("enemies.walker", 45).vx == 30.0);
            BOOST_TEST(actor("enemies.walker", 70).vx == 30.0);
            BOOST_TEST(actor("enemies.walker", 85).vx == -30.0);
            BOOST_TEST(actor("enemies.walker", 600).bottom() == 16.0);
        }
    }
}

BOOST_AUTO_TEST_CASE(each_enemy_kills_from_the_side_and_then_starts_over) {
    for (const auto& [map, type] :
         {std::pair{"P..w\n####", "enemies.walker"}, std::pair{"P..h\n####", "enemies.hopper"},
          std::pair{"P..f...\n#######", "enemies.flyer"}}) {
        BOOST_TEST_CONTEXT(type) {
            build(map);
            script = "0 right";
            const int died = ticksUntil(50, [&](int ticks) { return deaths(ticks) > 0; });
            const Actor enemy = actor(type, died);
            BOOST_TEST(enemy.x + enemy.w / 2 == 56.0);
            BOOST_TEST(enemy.state != "stomped");
        }
    }
}

BOOST_AUTO_TEST_CASE(a_stomp_ends_a_walker_or_a_hopper) {
    for (const std::string type : {"enemies.walker", "enemies.hopper"}) {
        BOOST_TEST_CONTEXT(type) {
            build("P\n.\nE\n#", "E = \"" + type + "\"");
            BOOST_TEST(actor(type, 20).state == "stomped");
            BOOST_TEST(hero(20).vy < 0.0);
            BOOST_TEST(after(60).all(type).empty());
            BOOST_TEST(deaths(60) == 0);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_stomp_works_whichever_was_placed_first) {
    for (const auto& [map, way] : {std::pair{"P.W..\n#####", "right"}, {"..W.P\n#####", "left"}}) {
        build(map, R"(W = { type = "enemies.walker", speed = 0 })");
        script = fmt::format("0 jump {}\n18 jump", way);
        BOOST_TEST(after(70).all("enemies.walker").empty());
        BOOST_TEST(deaths(70) == 0);
    }
}

BOOST_AUTO_TEST_CASE(a_stomp_works_at_full_speed_and_on_two_at_once) {
    build("H" + std::string(10, '\n') + "WW\n##", R"(W = { type = "enemies.walker", speed = 0 }
          H = { type = "player.hero", runSpeed = 60, acceleration = 9000 })");
    script = "0 right\n8";
    BOOST_TEST(hero(35).vy == 400.0);
    BOOST_TEST(after(60).all("enemies.walker").empty());
    BOOST_TEST(deaths(60) == 0);
}

BOOST_AUTO_TEST_CASE(holding_jump_bounces_higher) {
    build("P\n.\nw\n#");
    const int stomped = ticksUntil(
        25, [&](int ticks) { return actor("enemies.walker", ticks).state == "stomped"; });
    BOOST_TEST(hero(stomped + 1).vy == -220 + pull);
    script = "0 jump";
    BOOST_TEST(hero(stomped + 1).vy == -320 + pull);
}

BOOST_AUTO_TEST_CASE(a_hopper_crouches_and_hops_at_the_player) {
    build("h....P\n######");
    BOOST_TEST(actor("enemies.hopper", 30).state == "idle");
    BOOST_TEST(actor("enemies.hopper", 50).state == "crouch");
    const Actor hopping = actor("enemies.hopper", 55);
    BOOST_TEST(hopping.state == "jump");
    BOOST_TEST(hopping.vx == 45.0);
    BOOST_TEST(hopping.vy == -260 + pull);
    BOOST_TEST(actor("enemies.hopper", 100).state == "idle");
}

BOOST_AUTO_TEST_CASE(a_hopper_hops_in_place_at_a_ledge_or_with_nobody_in_sight) {
    for (const char* map : {"h....P\n#...##", "h..........P\n############"}) {
        build(map);
        BOOST_TEST(actor("enemies.hopper", 70).state == "jump");
        BOOST_TEST(actor("enemies.hopper", 300).x == 2.0);
    }
}

BOOST_AUTO_TEST_CASE(a_flyer_swings_about_its_place) {
    build("...F...\n.", R"(F = { type = "enemies.flyer", rangeX = 20, rangeY = 6, period = 2 })");
    for (const auto& [ticks, swing] : {std::pair{30, 1.0}, {60, 0.0}, {90, -1.0}, {150, 1.0}}) {
        const Actor flyer = actor("enemies.flyer", ticks);
        BOOST_TEST(flyer.x == 49 + 20 * swing);
        BOOST_TEST(flyer.bottom() == 16 + 6 * swing);
    }
}

BOOST_AUTO_TEST_CASE(a_flyer_recovers_in_time_for_the_next_bounce) {
    build("P\n.\nF\n.", R"(F = { type = "enemies.flyer", rangeX = 0 })");
    BOOST_TEST(actor("enemies.flyer", 20).state == "stomped");
    BOOST_TEST(actor("enemies.flyer", 43).state == "fly");
    BOOST_TEST(deaths(600) == 0);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(items, Viewer)

BOOST_AUTO_TEST_CASE(each_coin_counts_once_and_stays_collected) {
    build("P.oo.^o\n#######");
    script = "0 right";
    BOOST_TEST(flag("coins", 5) == 0);
    BOOST_TEST(flag("coins", 120) == 2);
    BOOST_TEST(deaths(120) == 2);
    BOOST_TEST(after(120).all("items.coin").size() == 1U);
}

BOOST_AUTO_TEST_CASE(enemies_neither_collect_nor_finish) {
    build("oCGw\n####");
    const Outcome outcome = after(120);
    BOOST_TEST(outcome.one("items.coin")["state"] == "idle");
    BOOST_TEST(outcome.one("items.checkpoint")["state"] == "idle");
    BOOST_TEST(outcome.dump()["finished"] == false);
}

BOOST_AUTO_TEST_CASE(the_goal_finishes_the_level_and_halts_the_hero) {
    build("P..G...^\n########");
    script = "0 right";
    BOOST_TEST(after(20).dump()["finished"] == false);
    BOOST_TEST(after(30).dump()["finished"] == true);
    BOOST_TEST(hero(120).state == "idle");
    BOOST_TEST(deaths(120) == 0);
}

BOOST_AUTO_TEST_CASE(each_gem_fills_its_slot_in_the_hud_and_counts_for_its_level) {
    build("P.*...*\n#######", R"("*" = "puzzles.gem")");
    script = "0 right";
    const auto isFilled = [&](int slot, int ticks) {
        constexpr graft_color peach = 0xf9a08cff;
        return has(crop(picture(ticks), 44 + 13 * slot, 4, 11, 10), peach);
    };
    BOOST_TEST(!isFilled(0, 1));
    BOOST_TEST(isFilled(0, 30));
    BOOST_TEST(!isFilled(1, 30));
    BOOST_TEST(flag("gems/level", 30) == 1);
    BOOST_TEST(flag("gems/level", 90) == 2);
}

BOOST_AUTO_TEST_CASE(the_hud_shows_coins_and_a_time_that_stops_at_the_goal) {
    build("P.o...G\n#######");
    script = "30 right";
    const auto coins = [&](int ticks) { return crop(picture(ticks), 0, 0, 60, 18); };
    const auto time = [&](int ticks) { return crop(picture(ticks), 260, 0, 60, 18); };
    BOOST_TEST((coins(1) == coins(30)));
    BOOST_TEST((coins(30) != coins(60)));
    BOOST_TEST((time(6) == time(11)));
    BOOST_TEST((time(11) != time(12)));
    BOOST_TEST((time(120) == time(240)));
    BOOST_TEST(after(60).dump()["singletons"]["hud.status"]["playedTicks"] == 60);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(levels, Viewer)

BOOST_AUTO_TEST_CASE(each_time_of_day_has_its_own_sky) {
    build(".");
    std::set<Pixels> skies{crop(picture(1), 160, 0, 1, 80)};
    for (const char* time : {"morning", "noon", "afternoon", "dusk", "night"}) {
        build("S", fmt::format(R"(S = {{ type = "scenery.backdrop", time = "{}" }})", time));
        BOOST_TEST(skies.insert(crop(picture(1), 160, 0, 1, 80)).second, time);
    }
}

BOOST_AUTO_TEST_CASE(each_mood_stone_and_weather_has_its_own_look) {
    std::set<Pixels> looks;
    const auto isNew = [&](const char* type, const char* property, const char* value) {
        build("XX\nXX", fmt::format(R"(X = {{ type = "{}", {} = "{}" }})", type, property, value));
        return looks.insert(crop(picture(1), 160, 0, 1, 180)).second;
    };
    for (const char* mood : {"moss", "crystal", "amethyst", "mine", "ember"}) {
        BOOST_TEST(isNew("caves.backdrop", "mood", mood), mood);
    }
    for (const char* stone : {"violet", "slate", "green"}) {
        BOOST_TEST(isNew("caves.rock", "stone", stone), stone);
    }
    for (const char* weather : {"storm", "moon"}) {
        BOOST_TEST(isNew("canopy.sky", "weather", weather), weather);
    }
}

BOOST_AUTO_TEST_CASE(each_checkpoint_in_the_storm_is_under_a_roof) {
    std::string text =
        readFile(fs::path{GRAFT_SOURCE_DIR} / "assets/levels/3-4-thunderhead.toml", mebibyte);
    const std::size_t map = text.find("map = ");
    const std::size_t legend = text.find("[legend]");
    text[text.find('P', map)] = '.';
    int visited = 0;
    for (std::size_t at = text.find('C', map); at < legend; at = text.find('C', at + 1)) {
        text[at] = 'P';
        const Outcome outcome = play(text, 240, "", {"--no-render"});
        BOOST_TEST(outcome.dump().at("flags").value("deaths", 0) == 0, "checkpoint " << visited);
        text[at] = 'C';
        ++visited;
    }
    BOOST_TEST(visited == 4);
}

BOOST_AUTO_TEST_CASE(caves_that_touch_show_no_sky_between_them) {
    build("....................\n.\n..X...X\n.\n.\n.\n.\n.\n.\n.\n.\n.",
          R"(X = { type = "scenery.cave", columns = 4, rows = 2 })");
    const Picture view = picture(1);
    const graft_color sky = view.at(300, 100);
    BOOST_TEST(has(crop(view, 32, 32, 16, 32), sky));
    BOOST_TEST(!has(crop(view, 80, 32, 32, 32), sky));
}

BOOST_FIXTURE_TEST_CASE(a_sign_shows_its_words_only_while_the_hero_is_near, Viewer) {
    script = "0 right";
    const auto showsWords = [&](int ticks) {
        const std::string map = ".\n.\n.\n.\nP......S............\n####################";
        build(map, "S = { type = 'scenery.hint', text = 'Hello' }");
        const Picture worded = picture(ticks);
        build(map, "S = { type = 'scenery.hint', text = 'Farewell' }");
        return worded.pixels != picture(ticks).pixels;
    };
    BOOST_TEST(!showsWords(10));
    BOOST_TEST(showsWords(60));
    BOOST_TEST(!showsWords(130));
}

BOOST_AUTO_TEST_CASE(a_thicket_fades_only_while_the_hero_is_in_it) {
    build("P..L.......\n###########",
          R"(L = { type = "scenery.foliage", columns = 3, rows = 1, hides = true })");
    script = "0 right";
    const auto opacity = [&](int ticks) {
        return after(ticks).one("scenery.foliage")["fields"]["opacity"].get<double>();
    };
    BOOST_TEST(opacity(10) == 1.0);
    BOOST_TEST(opacity(50) == 0.0);
    BOOST_TEST(opacity(90) == 1.0);
}

BOOST_AUTO_TEST_CASE(each_is_finished_by_its_script_with_its_gem_and_without_a_death) {
    const fs::path source{GRAFT_SOURCE_DIR};
    int played = 0;
    for (const fs::directory_entry& file : fs::directory_iterator{source / "assets/levels"}) {
        if (file.is_directory()) {
            continue;
        }
        const std::string key = file.path().stem().string();
        BOOST_TEST_CONTEXT(key) {
            const fs::path solution = source / "tests/plugins/solutions" / (key + ".txt");
            const Outcome outcome = graft({"play", key, "--headless", "--no-render", "--input",
                                           solution.string(), "--dump", "-"});
            BOOST_TEST(outcome.errors == "");
            BOOST_TEST_REQUIRE(outcome.status == 0);
            const nlohmann::json dump = outcome.dump();
            BOOST_TEST(dump.at("finished") == true);
            BOOST_TEST(dump.at("flags").value("deaths", 0) == 0);
            BOOST_TEST(dump.at("flags").value("gems/" + key, 0) ==
                       (std::isdigit(key[0]) != 0 ? 1 : 0));
        }
        ++played;
    }
    BOOST_TEST(played == 28);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
