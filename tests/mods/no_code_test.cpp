// Mods with no code, as the real program finds, loads and refuses them.
#include "mods/mod_studio.hpp"

#include "catalog/zip_writer.hpp"
#include "support/mods.hpp"
#include "support/rig.hpp"

#include <array>

namespace graft::host {
namespace {

double speedOf(const Outcome& outcome, const std::string& type) {
    return outcome.one(type)["fields"]["speed"];
}

struct ModMistake {
    const char* text;
    const char* place;
    const char* cause;
};

constexpr std::array modMistakes{
    ModMistake{"\ntitel = 'x'", "mod.toml:2:1", "did you mean 'title'?"},
    ModMistake{"title = 'x\n", "mod.toml:1:", ""},
    ModMistake{"version = 1.0", "mod.toml:1:11", "numbers in quotes"},
    ModMistake{"homepage = 'file:///x'", "mod.toml:1:12", "must start with https://"},
    ModMistake{"icon = '../icon.png'", "mod.toml:1:8", "within the mod's folder"},
    ModMistake{"requires = ['enemys']", "mod.toml:1:13", "did you mean 'enemies'?"},
    ModMistake{"requires = ['enemies>=9']", "mod.toml:1:13", "9 or later"},
    ModMistake{"[types.a]\nbase = 'enemies.walkr'", "mod.toml:2:8",
               "did you mean 'enemies.walker'?"},
    ModMistake{"[types.a]\nsheet = 'a.json'", "mod.toml:1:8", "needs a base"},
    ModMistake{"[types.a]\nbase = 'b'\n[types.b]\nbase = 'a'", "mod.toml:2:8", "form a cycle"},
    ModMistake{"[types.a]\nbase = 'hud.status'", "mod.toml:2:8", "can have no variant"},
    ModMistake{"[change.'enemies.walker']\nproperties.sped = 1",
               "mod.toml:2:", "did you mean 'speed'?"},
    ModMistake{"[change.'enemies.walker']\nproperties.speed = 'x'", "mod.toml:2:", "a number"},
    ModMistake{"[change.'enemies.walker']\nproperties.heading = 'rihgt'",
               "mod.toml:2:", "did you mean 'right'?"},
    ModMistake{"[change.'enemies.walker']\nspeed = 1", "mod.toml:2:1", "properties = { speed"},
    ModMistake{"[change.'enemies.walker']\nsheet = 'a.json'", "mod.toml:2:9", "no file 'a.json'"}};

} // namespace

BOOST_FIXTURE_TEST_SUITE(no_code, ModStudio)

BOOST_AUTO_TEST_CASE(a_mod_adds_a_variant_and_changes_its_base) {
    put("any folder/mod.toml", std::string{R"(name = "speedy"
version = "1.0.0"
title = "Speedy Beetles"
requires = ["enemies>=1.0"]
[change."enemies.walker"]
properties = { speed = 45, heading = "right" }
)"} + racerRules);
    const Outcome racer = playWith("speedy.racer", 10);
    BOOST_TEST(racer.status == 0, racer.errors);
    BOOST_TEST(racer.one("speedy.racer")["vx"] == 90);
    BOOST_TEST(racer.plugin("speedy") ==
               nlohmann::json({{"name", "speedy"}, {"version", "1.0.0"}, {"status", "loaded"}}));
    BOOST_TEST(playWith("enemies.walker", 10).one("enemies.walker")["vx"] == 45);
    const Outcome own = play("map = 'x'\nlegend.x = { type = 'speedy.racer', speed = 7 }", 1, {},
                             {"--plugins", "mods"});
    BOOST_TEST(speedOf(own, "speedy.racer") == 7);
}

BOOST_AUTO_TEST_CASE(a_variant_may_be_of_a_tile_the_hero_or_another_mods_variant) {
    put("z/mod.toml", racerRules);
    put("a/mod.toml", "types.echo.base = 'z.racer'\ntypes.hero.base = 'player.hero'\n"
                      "types.belt = { base = 'terrain.conveyor', properties.speed = 60 }");
    const Outcome outcome = play("map = '''\nP.....x\n======='''\n"
                                 "legend = { P = 'a.hero', x = 'a.echo', '=' = 'a.belt' }",
                                 30, {}, {"--plugins", "mods"});
    BOOST_TEST(outcome.errors == "");
    BOOST_TEST(speedOf(outcome, "a.echo") == 90);
    BOOST_TEST(outcome.one("a.hero")["x"].get<double>() > 25);
}

BOOST_AUTO_TEST_CASE(of_two_changes_the_later_in_load_order_holds) {
    put("a/mod.toml", "change.'enemies.walker'.properties = { speed = 1, heading = 'right' }");
    put("b/mod.toml", "change.enemies.walker.properties.speed = 2");
    BOOST_TEST(playWith("enemies.walker", 5).one("enemies.walker")["vx"] == 2);
    put("a/mod.toml", "optional = 'b'\nchange.'enemies.walker'.properties.speed = 1");
    BOOST_TEST(speedOf(playWith("enemies.walker", 1), "enemies.walker") == 1);
}

BOOST_AUTO_TEST_CASE(levels_are_a_mod_in_a_folder_an_archive_or_alone) {
    const std::string level = levelWith("items.coin");
    put("tidy/levels/a.toml", level);
    put("My Loose Levels/b.toml", level);
    put("lone.toml", level);
    put("empty/mod.toml", "");
    put("notes/settings.toml", "colour = 1");
    scratch.write("elsewhere/levels/c.toml", level);
    writeZip(scratch / "elsewhere", scratch / "mods/zipped.zip");
    BOOST_TEST(listing().plugin("empty")["status"] == "loaded");
    BOOST_TEST(!has(listing().out, "notes"));
    for (const char* name : {"tidy/a", "My-Loose-Levels/b", "lone", "zipped/c"}) {
        const Outcome outcome =
            graft({"play", name, "--plugins", "mods", "--headless", "--ticks", "1", "--dump", "-"});
        BOOST_TEST_REQUIRE(outcome.status == 0, name << outcome.errors);
        BOOST_TEST(outcome.all("items.coin").size() == 1U);
    }
}

BOOST_AUTO_TEST_CASE(a_mod_with_a_library_has_rules_too) {
    put("counter/" + libraryFile("counter"), modBytes("counter"));
    put("counter/mod.toml", std::string{"title = 'Counting'\n"} + racerRules);
    const nlohmann::json plugin = listing().plugin("counter");
    BOOST_TEST(plugin["title"] == "Counting");
    BOOST_TEST(plugin["hasCode"] == true);
    BOOST_TEST(plugin["types"].size() > 1U);
    BOOST_TEST(speedOf(playWith("counter.racer", 1), "counter.racer") == 90);
}

BOOST_AUTO_TEST_CASE(each_mistake_is_placed_and_refuses_only_its_mod) {
    put("good/mod.toml", racerRules);
    for (std::size_t i = 0; i < modMistakes.size(); ++i) {
        put(fmt::format("bad{}/mod.toml", i), modMistakes.at(i).text);
    }
    const Outcome outcome = playWith("good.racer", 1);
    BOOST_TEST(outcome.status == 3);
    BOOST_TEST(speedOf(outcome, "good.racer") == 90);
    for (std::size_t i = 0; i < modMistakes.size(); ++i) {
        const std::string reason = outcome.plugin(fmt::format("bad{}", i)).value("reason", "");
        BOOST_TEST(has(reason, modMistakes.at(i).place), i << ": " << reason);
        BOOST_TEST(has(reason, modMistakes.at(i).cause), i << ": " << reason);
    }
}

BOOST_AUTO_TEST_CASE(the_mod_that_names_an_incompatibility_stays_out) {
    put("a/mod.toml", "incompatible = ['b', 'absent']");
    put("b/mod.toml", "version = '2.0'");
    put("c/mod.toml", "incompatible = 'b<2.0'");
    put("enemies/mod.toml", "");
    const Outcome outcome = listing();
    BOOST_TEST(has(outcome.plugin("a").value("reason", ""), "incompatible with 'b' 2.0"));
    BOOST_TEST(outcome.plugin("b")["status"] == "loaded");
    BOOST_TEST(outcome.plugin("c")["status"] == "loaded");
    BOOST_TEST(outcome.plugin("enemies")["hasCode"] == true);
    BOOST_TEST(outcome.plugin("enemies-mod")["status"] == "loaded");
}

BOOST_AUTO_TEST_CASE(the_listings_and_tiled_show_what_a_mod_has) {
    put("speedy/icon.png", encodePng(Picture::filled(1, 1, 0xff0000ff)));
    put("speedy/mod.toml", std::string{R"(title = "Speedy"
icon = "icon.png"
homepage = "https://example.org/speedy"
tags = ["enemies", "hard"]
change."player.hero".properties.runSpeed = 99
)"} + racerRules);
    const nlohmann::json mod = listing().plugin("speedy");
    BOOST_TEST(mod["icon"] == "icon.png");
    BOOST_TEST(mod["homepage"] == "https://example.org/speedy");
    BOOST_TEST(mod["tags"] == nlohmann::json({"enemies", "hard"}));
    BOOST_TEST(mod["types"][0]["base"] == "enemies.walker");
    BOOST_TEST(mod["changes"][0]["properties"]["runSpeed"] == 99);
    const std::string text = graft({"plugins", "--plugins", "mods"}).out;
    BOOST_TEST(has(text, "speedy.racer           A variant of enemies.walker."));
    BOOST_TEST(has(text, "changes player.hero    runSpeed"));

    BOOST_TEST_REQUIRE(graft({"tiled", "maps", "--plugins", "mods"}).status == 0);
    BOOST_TEST((readPng(scratch / "maps/graft/icons/speedy.racer.png") ==
                readPng(scratch / "maps/graft/icons/enemies.walker.png")));
    const auto project =
        nlohmann::json::parse(readFile(scratch / "maps/graft.tiled-project", 16 * mebibyte));
    std::map<std::string, nlohmann::json> defaults;
    for (const nlohmann::json& type : project["propertyTypes"]) {
        for (const nlohmann::json& member : type.value("members", nlohmann::json::array())) {
            defaults[type.value("name", "") + " " + member.value("name", "")] = member["value"];
        }
    }
    BOOST_TEST(defaults["speedy.racer speed"] == 90);
    BOOST_TEST(defaults["player.hero runSpeed"] == 99);
}

BOOST_FIXTURE_TEST_CASE(a_saved_mod_is_reloaded_and_a_broken_one_plays_on, Rig) {
    const auto save = [&](const std::string& speed) {
        scratch.write("mods/speedy/mod.toml",
                      "[types.racer]\nbase = 'enemies.walker'\nproperties.speed = " + speed);
    };
    save("20");
    start(levelWith("speedy.racer"));
    run(10);
    const ObjectView before = object("speedy.racer");
    const Inspection seen = world().query(requests::Inspect{{before.id}});
    BOOST_TEST(seen.chosen.value_or(ObjectDetail{}).type == "speedy.racer");

    save("5.5");
    pollFiles();
    BOOST_TEST(object("speedy.racer").position.x == before.position.x);
    run(10);
    BOOST_TEST(object("speedy.racer").velocity.x == -5.5F);

    save("'fast'");
    pollFiles();
    run(10);
    BOOST_TEST(told.says("mod.toml:3:"), told.notices);
    BOOST_TEST(object("speedy.racer").velocity.x == -5.5F);
}

BOOST_FIXTURE_TEST_CASE(a_mod_dropped_in_during_play_takes_effect_and_is_replayed, Rig) {
    start(levelWith("enemies.walker"));
    run(10);
    scratch.write("mods/slow/mod.toml", "change.'enemies.walker'.properties.speed = 4");
    pollFiles();
    run(30);
    BOOST_TEST(object("enemies.walker").velocity.x == -4);
    BOOST_TEST(replay() == hash());
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
