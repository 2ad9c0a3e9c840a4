#include "levels/memory_files.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace graft::host {

struct ProjectFixture : MemoryFiles {
    static std::string memberOf(const std::string& name, const std::string& type,
                                const std::string& value, const std::string& custom = {}) {
        return fmt::format(R"({{"name": "{}", "type": "{}", "value": {}, "propertyType": "{}"}})",
                           name, type, value, custom);
    }

    static std::string classOf(const std::string& name, const std::string& uses,
                               const std::vector<std::string>& members) {
        return fmt::format(R"({{"name": "{}", "type": "class", "useAs": [{}], "members": [{}]}})",
                           name, uses, fmt::join(members, ","));
    }

    static std::string walkerAt(const std::string& speed) {
        return classOf("a.walker", R"("object", "tile")", {memberOf("speed", "float", speed)});
    }

    static std::string speedOf(int speed) {
        return fmt::format(
            "<properties><property name='speed' type='int' value='{}'/></properties>", speed);
    }

    void declare(const std::vector<std::string>& types, const std::string& more = {}) {
        files["a.tiled-project"] =
            fmt::format("{{{}\n\"propertyTypes\": [{}]}}", more, fmt::join(types, ","));
    }

    /// The properties of each prefab with a plugin's type, with a `~` for a default.
    std::string given(const std::string& map) {
        std::vector<std::string> prefabs;
        for (const Prefab& prefab : parse(map).prefabs) {
            std::vector<std::string> words;
            for (std::size_t i = 0; i < prefab.properties.size(); ++i) {
                const auto& [name, value] = prefab.properties[i];
                words.push_back(fmt::format("{}{}{}{}", name, i < prefab.classDefaults ? "~" : "=",
                                            textOf(value), prefab.propertyChoices.at(i)));
            }
            if (isTypeName(prefab.type)) {
                prefabs.push_back(fmt::format("{}", fmt::join(words, " ")));
            }
        }
        return fmt::format("{}", fmt::join(prefabs, "|"));
    }

    static std::string textOf(const Value& value) {
        if (const auto* whole = std::get_if<std::int64_t>(&value.data)) {
            return std::to_string(*whole);
        }
        const auto* real = std::get_if<double>(&value.data);
        return real != nullptr ? std::to_string(static_cast<int>(*real))
                               : std::get<std::string>(value.data);
    }

    std::string walker = mapOf("<objectgroup><object id='1' type='a.walker'/></objectgroup>");
};

BOOST_FIXTURE_TEST_SUITE(tiledProjectDefaults, ProjectFixture)

BOOST_AUTO_TEST_CASE(aDefaultIsTheLastThingThatAnObjectInherits) {
    declare({walkerAt("99")});
    files["plain.tx"] = "<template><object type='a.walker'/></template>";
    files["fast.tx"] = "<template><object type='a.walker'>" + speedOf(2) + "</object></template>";
    const std::string tiles = sheetOf(
        "<tile id='0' type='a.walker'/><tile id='1' type='a.walker'>" + speedOf(3) + "</tile>");
    BOOST_TEST(
        given(mapOf(tiles + "<objectgroup><object type='a.walker'/><object type='a.walker'>" +
                    speedOf(1) +
                    "</object><object template='plain.tx'/><object template='fast.tx'/>"
                    "<object gid='1'/><object gid='2'/><object gid='1' type='a.other'/>"
                    "</objectgroup>")) == "speed~99|speed=1|speed~99|speed=2|speed~99|speed=3|");
    BOOST_TEST(given(mapOf(tiles + layerOf("1,2,0,0,0,0,0,0"))) == "speed~99|speed=3");
    BOOST_TEST(
        given(mapOf("<objectgroup class='a.walker'><object/></objectgroup>"
                    "<group class='a.walker'>" +
                    speedOf(4) + "<objectgroup><object type='a.walker'/></objectgroup></group>")) ==
        "speed~99|speed=4");
}

BOOST_AUTO_TEST_CASE(mapsLayersAndTilesetsTakeOnlyTheClassesThatAreForThem) {
    declare({classOf("Cave", R"("map")", {memberOf("music", "string", R"("caves")")}),
             classOf("Cave", R"("layer")", {memberOf("drawLayer", "int", "7")}),
             classOf("Icons", R"("tileset")", {memberOf("pluginDraws", "bool", "true")}),
             classOf("a.walker", R"("property")", {memberOf("speed", "int", "9")})});
    const Level level =
        parse(mapOf("<tileset firstgid='1' class='Icons' tilewidth='16' tileheight='16'>"
                    "<image source='sheet.png'/><tile id='0' type='a.coin'/></tileset>" +
                        layerOf("1", "class='Cave'"),
                    "width='1' height='1' class='Cave'"));
    BOOST_TEST(level.music == "caves");
    BOOST_TEST(level.layers.at(0).depth == 7);
    BOOST_TEST(level.prefabs.back().isDrawnByPlugin);
    BOOST_TEST(given(walker) == "");
}

BOOST_AUTO_TEST_CASE(nestedClassesAndEnumsAreFilledIn) {
    declare(
        {classOf("a.walker", R"("object")",
                 {memberOf("gravity", "class", R"({"scale": 2})", "Gravity"),
                  memberOf("mood", "int", "1", "Mood")}),
         classOf("Gravity", R"("property")",
                 {memberOf("scale", "float", "1"), memberOf("most", "float", "300"),
                  memberOf("note", "file", R"("art/a.png")"), memberOf("way", "int", "0", "Mood")}),
         R"({"name": "Mood", "type": "enum", "storageType": "int", "values": ["calm", "wild"]})"});
    BOOST_TEST(given(walker) == "gravity.most~300 gravity.note~art/a.png gravity.scale~2 "
                                "gravity.way~0calm mood~1wild");
    // As in Tiled, a value replaces the whole of the one that it overrides.
    BOOST_TEST(given(R"({"type": "map", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
        "layers": [{"type": "objectgroup", "objects": [{"type": "a.walker", "properties": [
        {"name": "gravity", "type": "class", "propertytype": "Gravity",
         "value": {"way": 1, "note": "./b.png"}}]}]}]})") ==
               "mood~1wild gravity.most=300 gravity.note=b.png gravity.scale=1 gravity.way=1wild");
}

BOOST_AUTO_TEST_CASE(theObjectTypesOfOlderTiledAreReadInEitherForm) {
    declare({walkerAt("1")}, R"("objectTypesFile": "types",)");
    files["types"] =
        "\xef\xbb\xbf<?xml version='1.0'?>\r\n<objecttypes><objecttype name='a.walker'>"
        "<property name='speed' type='float' default='8'/></objecttype></objecttypes>";
    BOOST_TEST(given(walker) == "speed~8");
    files["types"] =
        R"([{"name": "a.walker", "properties": [)" + memberOf("speed", "int", "9") + "]}]";
    BOOST_TEST(given(walker) == "speed~9");
}

BOOST_AUTO_TEST_CASE(whatGraftWroteIsLeftToThePlugin) {
    files["graft/written.json"] = R"({"a.walker": {"speed": "30.0"}})";
    declare({walkerAt("30")});
    BOOST_TEST(given(walker) == "");
    BOOST_TEST(defaultsUsed == "");
    declare({walkerAt("31")});
    BOOST_TEST(given(walker) == "speed~31");
    BOOST_TEST(defaultsUsed != "");
}

BOOST_AUTO_TEST_CASE(anEditIsFoundInEitherCopyOfTheFirstReleasesProject) {
    const auto objectTypes = [&](const std::string& indent, const std::string& speed) {
        files["graft/objecttypes.json"] = "[\n" + indent +
                                          R"({"name": "a.walker", "properties": [)" +
                                          memberOf("speed", "float", speed) + "]}]";
    };
    const std::string key = R"("objectTypesFile": "graft/objecttypes.json",)";
    files["graft/written.json"] = R"({"a.walker": ["speed"]})";
    objectTypes("  ", "30.0");
    declare({walkerAt("30.0"),
             classOf("GraftLevel", R"("map")", {memberOf("view", "string", R"("320, 180")")})},
            key);
    BOOST_TEST(given(walker) == "");
    BOOST_TEST(
        parse("<map class='GraftLevel' width='1' height='1' tilewidth='32' tileheight='32'/>")
            .viewWidth == 640U);
    BOOST_TEST(defaultsUsed == "");
    objectTypes("    ", "77");
    BOOST_TEST(given(walker) == "speed~77");
    objectTypes("  ", "30.0");
    for (const std::string& more : {key, std::string{}}) {
        declare({walkerAt("99")}, more);
        BOOST_TEST(given(walker) == "speed~99");
    }
}

BOOST_AUTO_TEST_CASE(theProjectThatListsTheMapIsChosen) {
    declare({walkerAt("1")}, R"("folders": ["other"],)");
    files["b.tiled-project"] = R"({"folders": ["."], "propertyTypes": [)" + walkerAt("2") + "]}";
    BOOST_TEST(given(walker) == "speed~2");
    BOOST_TEST(parse(walker).warnings.empty());
    declare({walkerAt("1")}, R"("folders": ["."],)");
    BOOST_TEST(parse(walker).warnings.size() == 1U);
}

BOOST_AUTO_TEST_CASE(aBadProjectIsNamedWithItsLine) {
    files["a.tiled-project"] = "{\n\"propertyTypes\": [";
    BOOST_TEST(
        parse(walker).warnings.at(0).starts_with("a.tiled-project:2: this is not valid JSON"));
    const auto isInProject = [](const Error& error) {
        return std::string_view{error.what()}.starts_with("a.tiled-project:2: ");
    };
    declare({walkerAt(R"("fast")")});
    BOOST_CHECK_EXCEPTION(parse(walker), Error, isInProject);
    declare({classOf("a.walker", R"("object", "property")",
                     {memberOf("again", "class", "{}", "a.walker")})});
    BOOST_CHECK_EXCEPTION(parse(walker), Error, isInProject);
}

BOOST_AUTO_TEST_CASE(tiledsOwnAutomappingTilesAreEmpty) {
    for (const std::string tileset :
         {"source=':/automap-tiles.tsx'>", "source='qrc:/automap-tiles.tsx'>",
          "source='qrc:///automap-tiles.tsx'>", "source='../:/automap-tiles.tsx'>",
          "tilewidth='32' tileheight='32'><image source=':/automap-tiles.svg'/>"}) {
        const Level level = parse(mapOf(sheetOf() + "<tileset firstgid='9' " + tileset +
                                        "</tileset>" + layerOf("1,9,13,0,0,0,0,0")));
        BOOST_TEST(std::get<TileLayer>(level.layers.at(0).content).tiles.size() == 1U, tileset);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
