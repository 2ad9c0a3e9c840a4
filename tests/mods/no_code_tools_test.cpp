// The commands that serve a mod with no code, and the examples and tutorials that use them.
#include "mods/mod_studio.hpp"

#include "tools/art/export_art.hpp"
#include "tools/authoring/workshop.hpp"

#include <algorithm>

namespace graft::host {

struct AuthorStudio : ModStudio {
    /// Gives what it printed, and ends the test if it fails.
    std::string succeed(const Words& arguments) const { // NOLINT(modernize-use-nodiscard)
        const Outcome outcome = graft(arguments);
        BOOST_TEST_REQUIRE(outcome.status == 0,
                           arguments[0] << ": " << outcome.out << outcome.errors);
        return outcome.out;
    }

    /// Makes the scratch folder itself the mod's, for the commands that are run inside one.
    void enterMod(const std::string& name) const {
        fs::copy(scratch / name, scratch / ".", fs::copy_options::recursive);
        fs::remove_all(scratch / name);
    }

    void saveListing(const Listing& listing) const {
        const fs::path path = scratch / listing.file;
        scratch.write(listing.file,
                      (listing.isAppended ? readFile(path, mebibyte) : "") + listing.text);
    }

    [[nodiscard]] Picture sceneOf(const std::string& level, const Words& more) const {
        Words words{"play",         level,
                    "--headless",   "--no-render",
                    "--ticks",      "140",
                    "--screenshot", "view.png",
                    "--input",      GRAFT_SOURCE_DIR "/tests/plugins/solutions/" + level + ".txt"};
        words.insert(words.end(), more.begin(), more.end());
        const Outcome outcome = graft(words);
        BOOST_TEST(outcome.errors == "");
        return readPng(scratch / "view.png");
    }

    const std::string examples = GRAFT_BUILD_DIR "/examples/";
};

BOOST_FIXTURE_TEST_SUITE(no_code_tools, AuthorStudio)

BOOST_AUTO_TEST_CASE(a_new_mod_is_played_checked_and_packed) {
    succeed({"new", "--no-code", "test"});
    BOOST_TEST(graft({"new", "--no-code", "test"}).says("already exists"));
    BOOST_TEST(!fs::exists(scratch / "test/CMakeLists.txt"));
    scratch.write("test/.git/config", "private");
    scratch.write("test/graft/run.sh", "private");
    succeed({"pack", "test"});
    BOOST_TEST(has(succeed({"pack", "test", "--for", "windows"}), "for every system"));
    const std::string archive = readFile(scratch / "test/test.zip", mebibyte);
    for (const char* left : {".git", "run.sh", ".zip"}) {
        BOOST_TEST(!has(archive, left), left);
    }
    put("renamed (1).zip", archive);
    BOOST_TEST(playWith("test.racer", 5).one("test.racer")["vx"] == -70);
    fs::remove(scratch / "mods/renamed (1).zip");

    enterMod("test");
    const Outcome played = graft({"dev", "--headless", "--ticks", "5", "--dump", "-"});
    BOOST_TEST(played.status == 0, played.errors);
    BOOST_TEST(played.all("test.racer").size() == 1U);
    BOOST_TEST(graft({"dev", "--debug"}).says("has no code"));
}

BOOST_AUTO_TEST_CASE(dev_plays_a_shipped_level_for_a_mod_that_has_none) {
    scratch.write("mod.toml", "name = 'slow'\nchange.'enemies.walker'.properties.speed = 4");
    const Words dev{"dev", "--headless", "--ticks", "1", "--dump", "-"};
    BOOST_TEST(graft(dev).one("enemies.walker")["fields"]["speed"] == 4);
    scratch.write("replace/levels/1-2-the-trellis.toml", levelWith("powers.dash"));
    BOOST_TEST(graft(dev).all("powers.dash").size() == 1U);
}

BOOST_AUTO_TEST_CASE(check_finds_what_loading_does_not_and_pack_refuses_a_mistake) {
    put("a/mod.toml", "icon = 'icon.png'\nchange.'items.coin'.help = 'Shiny.'");
    put("a/icon.png", "no picture");
    put("a/replace/music/orchad.tune", "");
    put("a/replace/sounds/jump.sfx", "nonsense");
    put("a/replace/levels/1-1-morning-orchard.toml", "map = 1");
    const CommandResult checked = check((scratch / "mods/a").string());
    BOOST_TEST(!checked.hasSucceeded);
    for (const char* part : {"  items.coin", "icon.png", "orchad.tune", "jump.sfx:1",
                             "1-1-morning-orchard.toml:1", "a has 4 problems"}) {
        BOOST_TEST(has(checked.text, part), part << " in " << checked.text);
    }
    put("a/mod.toml", "titel = 'x'");
    BOOST_TEST(graft({"pack", "mods/a"}).says("mod.toml:1:1"));
    BOOST_TEST(!fs::exists(scratch / "mods/a/a.zip"));
}

BOOST_AUTO_TEST_CASE(check_reads_translations_and_follows_next) {
    put("a/mod.toml", "");
    put("a/levels/one.toml", "next = 'two'\nmap = '.'");
    put("a/levels/two.toml", "next = 'bog'\nmap = '.'");
    put("a/replace/text/en.toml", "[phrases]\n'The Orchad' = 'The Swamp'\n'Quite new' = 'Yes'");
    const std::string text = check((scratch / "mods/a").string()).text;
    for (const char* part :
         {"problem: level two: ", "did you mean 'The Orchard'?", "has 2 problems"}) {
        BOOST_TEST(has(text, part), part << " in " << text);
    }
    put("a/text/ja.toml", "broken = =");
    BOOST_TEST(has(check((scratch / "mods/a").string()).text, "ja.toml:1:"));
}

BOOST_AUTO_TEST_CASE(the_unpainted_art_of_every_type_draws_the_same_picture) {
    PluginSet plugins{PluginFolders{{{folders.shippedPlugins, true}}}.plugins()};
    LinkOptions link;
    link.program = folders.worldProgram;
    std::string rules;
    const Connection world{plugins, link};
    for (const PluginSummary& plugin : world.declared().plugins) {
        for (const TypeSummary& type : plugin.types) {
            const fs::path sheet = scratch / "mods/same" / (type.name + ".json");
            try {
                static_cast<void>(exportArt({type.name, sheet, folders.assets, link}, plugins));
                rules += fmt::format("change.'{0}'.sheet = '{0}.json'\n", type.name);
            } catch (const Error& error) {
                BOOST_TEST(has(error.what(), "has no pictures"), error.what());
            }
        }
    }
    BOOST_TEST(std::ranges::count(rules, '\n') > 50);
    put("same/mod.toml", rules);
    const std::vector<std::string> levels = LevelLoader{folders.assets}.shippedNames();
    for (std::size_t i = 0; i < levels.size(); i += 5) {
        BOOST_TEST((sceneOf(levels[i], {}) == sceneOf(levels[i], {"--plugins", "mods"})),
                   levels[i]);
    }
}

BOOST_AUTO_TEST_CASE(painted_art_shows_and_is_never_written_over) {
    BOOST_TEST(graft({"art", "hero"}).says("did you mean 'player.hero'?"));
    constexpr graft_color paint = 0x123456ff;
    for (const char* type : {"player.hero", "tiles.solid"}) {
        const Words command{"art", type, "--out", fmt::format("mods/paint/{}.json", type)};
        succeed(command);
        const fs::path file = scratch / fmt::format("mods/paint/{}.png", type);
        const Picture art = readPng(file);
        writeFile(file, encodePng(Picture::filled(art.width, art.height, paint)));
        BOOST_TEST(graft(command).says("already exists"));
        put("paint/mod.toml", fmt::format("change.'{0}'.sheet = '{0}.json'", type));
        BOOST_TEST(std::ranges::count(viewOf("items.coin", 9).pixels, paint) >= 12 * 14, type);
    }
}

BOOST_AUTO_TEST_CASE(each_level_of_the_racetrack_can_be_finished_with_its_gem) {
    for (const std::string level : {"warm-up", "pit-lane", "grand-prix"}) {
        const Outcome outcome = graft({"play", level, "--plugins", examples + "racetrack",
                                       "--headless", "--no-render", "--dump", "-", "--input",
                                       GRAFT_SOURCE_DIR "/tests/mods/solutions/" + level + ".txt"});
        BOOST_TEST(outcome.errors == "");
        BOOST_TEST(outcome.dump()["finished"] == true, level);
        BOOST_TEST(outcome.dump()["flags"].contains("gems/racetrack/" + level));
    }
}

BOOST_AUTO_TEST_CASE(the_robot_takes_the_heros_place) {
    constexpr graft_color eyes = 0x6cf0e8ff;
    const Picture view = sceneOf("1-1-morning-orchard", {"--plugins", examples + "robot"});
    BOOST_TEST(std::ranges::count(view.pixels, eyes) > 0);
    BOOST_TEST(has(check(examples + "robot").text, "robot is clean"));
}

BOOST_AUTO_TEST_CASE(the_first_level_tutorial_can_be_finished_at_each_stage) {
    const std::vector<Listing> listings = listingsOf("docs/first-level.md");
    BOOST_TEST(listings.size() == 2U);
    for (const Listing& listing : listings) {
        saveListing(listing);
        const Outcome solved = graft({"solve", "hill.toml", "--out", "way.txt"});
        BOOST_TEST(solved.status == 0);
        BOOST_TEST(!solved.says("warning"), solved.errors);
    }
    fs::rename(scratch / "hill.toml", scratch / "mods/hill.toml");
    BOOST_TEST(listing().plugin("hill")["status"] == "loaded");
}

BOOST_AUTO_TEST_CASE(the_first_mod_tutorial_makes_a_clean_archive) {
    succeed({"new", "--no-code", "meadow"});
    enterMod("meadow");
    succeed({"art", "enemies.hopper", "--out", "art/leaper.json"});
    for (const Listing& listing : listingsOf("docs/first-mod.md")) {
        saveListing(listing);
        succeed({"dev", "--headless", "--ticks", "1"});
    }
    BOOST_TEST(graft({"dev", "pond", "--headless", "--ticks", "1", "--dump", "-"})
                   .all("meadow.leaper")
                   .size() == 2U);
    succeed({"solve", "pond", "--plugins", ".", "--out", "way.txt"});
    succeed({"pack"});
    BOOST_TEST(has(check((scratch / "meadow.zip").string()).text, "meadow is clean"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
