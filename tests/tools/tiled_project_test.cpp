#include "tools/tool_bench.hpp"

#include "media/images/png.hpp"
#include "tools/tiled/launcher.hpp"

#include <algorithm>

namespace graft::host {

struct TiledBench : ToolBench {
    using Json = nlohmann::json;

    void generate(Words options = {}) const {
        options.insert(options.begin(), {"tiled", folder.string()});
        const Outcome outcome = graft(options);
        BOOST_TEST_REQUIRE(outcome.status == 0, outcome.errors);
    }

    [[nodiscard]] Json read(const fs::path& file) const {
        return Json::parse(readFile(folder / file, mebibyte));
    }

    void write(const fs::path& file, const Json& json) const {
        writeFile(folder / file, json.dump());
    }

    // Throws if there is none.
    template <class List> static auto& find(List& list, const std::string& key, const Json& value) {
        const auto found = std::find_if(list.begin(), list.end(), [&](const Json& item) {
            return item.value(key, Json{}) == value;
        });
        return list.at(static_cast<std::size_t>(found - list.begin()));
    }

    bool isLinux = thisSystem() == System::gnuLinux; // Wine has neither Tiled nor PowerShell
    // As a shell, and Tiled's commands, would misread it.
    fs::path folder =
        scratch / (isLinux ? "it's \"$(mine)\" %mapfile é" : "it's $(mine) %mapfile é");
};

BOOST_FIXTURE_TEST_SUITE(tiledProjects, TiledBench)

BOOST_AUTO_TEST_CASE(aProjectDescribesEveryTypeAndItsMapPlays) {
    generate();
    BOOST_TEST(read("graft.tiled-session").at("project") == "graft.tiled-project");
    const Json types = read("graft.tiled-project").at("propertyTypes");
    const Json walker = find(types, "name", "enemies.walker").at("members");
    BOOST_TEST(find(walker, "name", "speed").at("type") == "float");
    BOOST_TEST(find(walker, "name", "gravity.scale").at("value") == 1);
    BOOST_TEST(has(find(walker, "name", "speed (help)").at("value").get<std::string>(), "px/s"));
    const Json kind = find(find(types, "name", "scenery.prop").at("members"), "name", "kind");
    const Json choices = find(types, "name", kind.at("propertyType")).at("values");
    BOOST_TEST(std::count(choices.begin(), choices.end(), kind.at("value")) == 1);

    const Json icons = read("graft/objects.tsj").at("tiles");
    const Picture icon = readPng(folder / "graft" /
                                 find(icons, "type", "items.coin").at("image").get<std::string>());
    BOOST_TEST(icon.width == 16);
    BOOST_TEST(icon.at(0, 0) == 0);
    BOOST_TEST((icon.at(8, 8) & 0xffU) == 0xffU);

    const Outcome played = graft({"play", (folder / "first-level.tmj").string(), "--headless",
                                  "--ticks", "30", "--dump", "-"});
    BOOST_TEST(played.errors == "");
    const Json hero = played.one("player.hero");
    BOOST_TEST(hero.at("x").get<double>() + hero.at("w").get<double>() / 2 == 40);
    BOOST_TEST(hero.at("y").get<double>() + hero.at("h").get<double>() == 192);

    // Every icon with every default spelt out, as Tiled exports a map with properties resolved.
    Json map = read("first-level.tmj");
    Json& objects = map["layers"][1]["objects"] = Json::array();
    const Json objectTypes = read("graft/objecttypes.json");
    for (const Json& tile : icons) {
        objects.push_back(
            {{"id", objects.size() + 1},
             {"gid", map["tilesets"][1]["firstgid"].get<int>() + tile.at("id").get<int>()},
             {"x", 64},
             {"y", 64},
             {"properties", find(objectTypes, "name", tile.at("type")).at("properties")}});
    }
    write("all.tmj", map);
    const Outcome all =
        graft({"play", (folder / "all.tmj").string(), "--headless", "--ticks", "0", "--dump", "-"});
    BOOST_TEST(all.errors == "");
    BOOST_TEST(all.dump().at("objects").size() >= icons.size());

    if (!isLinux) {
        return;
    }
    // The real editor's reader takes the map, its tilesets and their images.
    BOOST_TEST(execute({"env", "QT_QPA_PLATFORM=offscreen", "tmxrasterizer",
                        (folder / "first-level.tmj").string(), "map.png"})
                   .status == 0);
    BOOST_TEST(readPng(scratch / "map.png").at(8, 232) != 0);
}

BOOST_AUTO_TEST_CASE(anotherRunKeepsWhatADesignerMade) {
    putCareless("none");
    fs::rename(scratch / "mods", scratch / "mod's $HOME");
    generate({"--plugins", "mod's $HOME"});

    // The project's command, with those plugins.
    if (isLinux) {
        writeFile(folder / "a $map.toml", "map = 's'\n[legend]\ns = 'careless.sound'\n");
        const Outcome solved = execute(
            {"sh", (folder / "graft/run.sh").string(), "solve", (folder / "a $map.toml").string()});
        BOOST_TEST(solved.says("a $map.toml: the level has no player"), solved.errors);
        BOOST_TEST(!solved.says("unknown type"));
    } else {
        BOOST_TEST(has(readFile(folder / "graft/run.ps1", mebibyte), "mod''s $HOME' '--' $map"));
    }

    Json project = read("graft.tiled-project");
    Json& types = project["propertyTypes"];
    Json& members = find(types, "name", "enemies.walker")["members"];
    find(members, "name", "speed")["value"] = -1;
    members.push_back({{"name", "note"}, {"type", "string"}, {"value", "mine"}});
    types.push_back({{"id", 900}, {"name", "Mine"}, {"type", "class"}});
    find(types, "name", "items.coin")["name"] = "Renamed";
    find(project["commands"], "name", "Play in Graft")["shortcut"] = "F6";
    writeFile(folder / "graft.tiled-project", "\xef\xbb\xbf" + project.dump(1));
    fs::rename(folder / "graft.tiled-project", folder / "mine.tiled-project");
    Json tileset = read("graft/objects.tsj");
    Json& tiles = tileset["tiles"];
    tiles.erase(tiles.size() - 1);
    tiles.push_back({{"id", 500}, {"image", "../mine.png"}, {"type", "items.coin"}});
    find(tiles, "type", "items.goal")["imagewidth"] = 80;
    write("graft/objects.tsj", tileset);
    writeFile(folder / "first-level.tmj", "{}");

    generate();
    BOOST_TEST(!fs::exists(folder / "graft.tiled-project"));
    BOOST_TEST(read("first-level.tmj").empty());
    const Json after = read("mine.tiled-project");
    const Json& kept = after.at("propertyTypes");
    BOOST_TEST(after.at("commands") == project.at("commands"));
    BOOST_TEST(find(kept, "name", "Mine").at("id") == 900);
    BOOST_TEST(find(kept, "name", "items.coin").at("id") == 901);
    BOOST_TEST(find(kept, "name", "careless.sound").at("type") == "class");
    const Json walker = find(kept, "name", "enemies.walker").at("members");
    BOOST_TEST(find(walker, "name", "note").at("value") == "mine");
    BOOST_TEST(find(walker, "name", "speed").at("value") == -1);
    Json grown = read("graft/objects.tsj").at("tiles");
    BOOST_TEST(grown.back().at("id") == 501);
    grown.erase(grown.size() - 1);
    BOOST_TEST(grown == tiles);
    BOOST_TEST(readPng(folder / "graft/icons/items.goal.png").width == 80);
}

BOOST_AUTO_TEST_CASE(anEditedDefaultPlaysAndAnUneditedOneFollowsItsPlugin) {
    generate();
    fs::create_directory(folder / "caves");
    writeFile(folder / "caves/a.tmx", R"(<map width="20" height="9" tilewidth="16" tileheight="16">
        <objectgroup><object id="1" type="enemies.walker" x="40" y="40"/>
        <object id="2" type="machines.platform" x="80" y="40" width="80" height="16"/>
        </objectgroup></map>)");
    const auto played = [&] {
        return graft({"play", (folder / "caves/a.tmx").string(), "--headless", "--ticks", "1",
                      "--dump", "-"});
    };
    const auto edit = [&](const std::string& type, const std::string& member, int value) {
        Json project = read("graft.tiled-project");
        find(find(project["propertyTypes"], "name", type)["members"], "name", member)["value"] =
            value;
        write("graft.tiled-project", project);
    };
    const Outcome usual = played();

    // As if an older build of the plugin had had this default.
    edit("enemies.walker", "speed", 12);
    Json written = read("graft/written.json");
    written["enemies.walker"]["speed"] = "12.0";
    write("graft/written.json", written);
    Json project = read("graft.tiled-project");
    project.erase("objectTypesFile");
    write("graft.tiled-project", project);
    BOOST_TEST(played().dump() == usual.dump());

    edit("enemies.walker", "speed", 99);
    edit("machines.platform", "columns", 2);
    for (int run = 0; run < 2; ++run) {
        const Outcome edited = played();
        BOOST_TEST(edited.errors == "");
        BOOST_TEST(edited.one("enemies.walker").at("fields").at("speed") == 99);
        BOOST_TEST(edited.one("machines.platform").at("fields").at("columns") == 5);
        generate();
    }
}

BOOST_AUTO_TEST_CASE(aProjectFromTheOtherSystemGetsThisOnesCommands) {
    const auto commandOn = [](System system) {
        const project_files::Launcher launcher = project_files::launcherFor(system);
        return Json{{"name", "Play in Graft"},
                    {"command", launcher.interpreter},
                    {"arguments", launcher.arguments + " play mine.tmj"}};
    };
    fs::create_directories(folder);
    write("graft.tiled-project",
          {{"commands", Json::array({commandOn(isLinux ? System::windows : System::gnuLinux)})}});
    generate();
    const Json command = read("graft.tiled-project").at("commands").at(0);
    for (const char* key : {"command", "arguments"}) {
        BOOST_TEST(command.at(key) == commandOn(thisSystem()).at(key));
    }
}

BOOST_AUTO_TEST_CASE(aDamagedProjectIsLeftAsItIs) {
    fs::create_directories(folder);
    for (const std::string damaged : {"{\n\"folders\": [", "[]", R"({"propertyTypes": [3]})"}) {
        writeFile(folder / "graft.tiled-project", damaged);
        const Outcome outcome = graft({"tiled", folder.string()});
        BOOST_TEST(outcome.status == 1);
        BOOST_TEST(outcome.says("graft.tiled-project: "), outcome.errors);
        BOOST_TEST(readFile(folder / "graft.tiled-project", mebibyte) == damaged);
        BOOST_TEST(!fs::exists(folder / "graft"));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
