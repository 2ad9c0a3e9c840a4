#include "base/wire.hpp"
#include "levels/memory_files.hpp"

#include <boost/beast/core/detail/base64.hpp>
#include <boost/test/unit_test.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <random>

namespace graft::host {

struct MapFixture : MemoryFiles {
    std::string errorOf(const std::string& map) {
        try {
            parse(map);
        } catch (const Error& error) {
            return error.what();
        }
        return "no error";
    }
};

namespace {

using Gids = std::vector<std::uint32_t>;

std::string deflated(const std::string& bytes, bool isGzip) {
    z_stream stream{};
    deflateInit2(&stream, 6, Z_DEFLATED, MAX_WBITS + (isGzip ? 16 : 0), 8, Z_DEFAULT_STRATEGY);
    std::string packed(deflateBound(&stream, static_cast<uLong>(bytes.size())), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

std::string base64Of(const Gids& gids, std::string_view compression) {
    namespace base64 = boost::beast::detail::base64;
    std::string bytes(reinterpret_cast<const char*>(gids.data()), gids.size() * 4);
    if (compression == "zstd") {
        std::string packed(ZSTD_compressBound(bytes.size()), '\0');
        packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
        bytes = packed;
    } else if (!compression.empty()) {
        bytes = deflated(bytes, compression == "gzip");
    }
    std::string text(base64::encoded_size(bytes.size()), '\0');
    base64::encode(text.data(), bytes.data(), bytes.size());
    return text;
}

struct Encoding {
    std::string_view name;
    std::string_view compression;
};

/// One map, which can be written in each of Tiled's forms.
struct RandomMap {
    explicit RandomMap(std::uint32_t seed) {
        std::mt19937 dice{seed};
        const auto roll = [&](int low, int high) {
            return low + static_cast<int>(dice() % static_cast<unsigned>(high - low + 1));
        };
        isInfinite = seed % 2 == 1;
        width = roll(1, 20);
        height = roll(1, 20);
        offset = roll(-80, 80) / 4.0;
        speed = roll(-999, 999) / 8.0;
        for (int i = 0; i < (isInfinite ? 3 : 1); ++i) {
            Chunk& chunk = chunks.emplace_back();
            chunk.x = roll(-2, 1) * 20 + i * 80 - 80;
            chunk.y = roll(-3, 3) * 20;
            for (int cell = 0; cell < width * height; ++cell) {
                const auto id = static_cast<std::uint32_t>(roll(0, 8));
                chunk.gids.push_back(id | static_cast<std::uint32_t>(roll(0, 15)) << 28U);
            }
        }
    }

    [[nodiscard]] std::string xml(Encoding encoding) const {
        std::string data;
        for (const Chunk& chunk : chunks) {
            std::string tiles = base64Of(chunk.gids, encoding.compression);
            if (encoding.name != "base64") {
                tiles =
                    encoding.name == "csv"
                        ? fmt::format("{}", fmt::join(chunk.gids, ",\n"))
                        : fmt::format("<tile gid='{}'/>", fmt::join(chunk.gids, "'/><tile gid='"));
            }
            data += isInfinite
                        ? fmt::format("<chunk x='{}' y='{}' width='{}' height='{}'>\n {}\n</chunk>",
                                      chunk.x, chunk.y, width, height, tiles)
                        : tiles;
        }
        return mapOf(
            fmt::format(R"(<tileset firstgid="1" source="sets/t.tsx"/>
<group offsetx="{}" tintcolor="#80ff8040"><layer id="3" class="a.wall" opacity="0.5">
<data encoding="{}" compression="{}">{}</data></layer></group>
<objectgroup><object id="7" type="a.snail" x="{}" y="3"><polyline points="0,0 8,-4.5"/>
<properties><property name="speed" type="float" value="{}"/>
<property name="to" type="object" value="9"/><property name="ink" type="color" value="#80102030"/>
<property name="gravity" type="class"><properties><property name="ink" type="color" value="#01020304"/><property name="on" type="bool" value="true"/>
</properties></property></properties></object>
<object id="9" template="sets/t.tx" x="5" y="6"/></objectgroup>)",
                        offset, encoding.name, encoding.compression, data, offset, speed),
            fmt::format("width='{}' height='{}' infinite='{:d}'", width, height, isInfinite));
    }

    [[nodiscard]] std::string json(Encoding encoding) const {
        std::vector<std::string> parts;
        for (const Chunk& chunk : chunks) {
            const std::string tiles =
                encoding.name == "csv"
                    ? fmt::format("[{}]", fmt::join(chunk.gids, ", "))
                    : fmt::format(R"("{}")", base64Of(chunk.gids, encoding.compression));
            parts.push_back(
                isInfinite ? fmt::format(R"({{"data":{},"x":{},"y":{},"width":{},"height":{}}})",
                                         tiles, chunk.x, chunk.y, width, height)
                           : tiles);
        }
        const std::string data = isInfinite ? fmt::format(R"("chunks":[{}])", fmt::join(parts, ","))
                                            : fmt::format(R"("data":{})", parts.front());
        return fmt::format(R"({{"type":"map","orientation":"orthogonal","tilewidth":16,
"tileheight":16,"width":{},"height":{},"infinite":{},"layers":[
{{"type":"group","offsetx":{},"tintcolor":"#80ff8040","layers":[{{"type":"tilelayer","id":3,
"class":"a.wall","opacity":0.5,{},"encoding":"{}","compression":"{}"}}]}},
{{"type":"objectgroup","objects":[{{"id":7,"class":"a.snail","x":{},"y":3,
"polyline":[{{"x":0,"y":0}},{{"x":8,"y":-4.5}}],"properties":[
{{"name":"speed","type":"float","value":{}}},{{"name":"to","type":"object","value":9}},
{{"name":"ink","type":"color","value":"#80102030"}},
{{"name":"gravity","type":"class","value":{{"on":true,"ink":"#01020304"}}}}]}},
{{"id":9,"template":"sets\\t.tj","x":5,"y":6}}]}}],
"tilesets":[{{"firstgid":1,"source":"sets\/t.tsj"}}]}})",
                           width, height, isInfinite, offset, data, encoding.name,
                           encoding.compression, offset, speed);
    }

    struct Chunk {
        int x = 0;
        int y = 0;
        Gids gids;
    };

    bool isInfinite;
    int width;
    int height;
    double offset;
    double speed;
    std::vector<Chunk> chunks;
};

/// All of a level but the places that its messages would name.
std::string essenceOf(Level level) {
    for (Prefab& prefab : level.prefabs) {
        prefab.source.clear();
        prefab.propertySources.clear();
    }
    return wire::encode(level);
}

std::string asSavedOnWindows(const std::string& text) {
    std::string saved = "\xef\xbb\xbf";
    for (const char character : text) {
        saved += character == '\n' ? std::string{" \t\r\n"} : std::string{character};
    }
    return saved;
}

const Prefab& prefabWithKey(const Level& level, std::string_view key) {
    const auto found = std::ranges::find(level.prefabs, key, &Prefab::key);
    BOOST_REQUIRE((found != level.prefabs.end()));
    return *found;
}

Rect boxWithKey(const Level& level, std::string_view key) {
    return prefabWithKey(level, key).placement.value_or(Placement{}).box;
}

std::string jsonMapOf(const std::string& layers) {
    return fmt::format(R"({{"width": 2, "height": 1, "tilewidth": 16, "tileheight": 16, "layers": [
{}], "tilesets": [{{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "sheet.png"}}]}})",
                       layers);
}

BOOST_FIXTURE_TEST_SUITE(tiled_maps, MapFixture)

BOOST_AUTO_TEST_CASE(a_random_map_gives_one_level_in_every_encoding) {
    files["sets/t.tsx"] = R"(<tileset tilewidth="16" tileheight="16"><image source="../sheet.png"/>
<tile id="1" type="a.spike"><objectgroup><object x="2" y="8" width="12" height="8"/></objectgroup>
<animation><frame tileid="1" duration="50"/><frame tileid="5" duration="70"/></animation>
<properties><property name="bite" type="int" value="3"/></properties></tile></tileset>)";
    // As Tiled 1.0 wrote it.
    files["sets/t.tsj"] = R"({"tilewidth":16,"tileheight":16,"image":"../sheet.png",
"tileproperties":{"1":{"bite":3}},"tilepropertytypes":{"1":{"bite":"int"}},
"tiles":{"1":{"type":"a.spike","objectgroup":{"objects":[{"x":2,"y":8,"width":12,"height":8}]},
"animation":[{"tileid":1,"duration":50},{"tileid":5,"duration":70}]}}})";
    files["sets/t.tx"] = R"(<template><tileset firstgid="5" source="t.tsx"/>
<object name="thorn" gid="6" rotation="30"/></template>)";
    files["sets/t.tj"] = R"({"type":"template","tileset":{"firstgid":5,"source":"t.tsj"},
"object":{"name":"thorn","gid":6,"rotation":30}})";
    const std::array<Encoding, 5> encodings{
        {{"csv", ""}, {"base64", ""}, {"base64", "zlib"}, {"base64", "gzip"}, {"base64", "zstd"}}};
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
        const RandomMap map{seed};
        const Level plain = parse(map.xml({}));
        std::size_t filled = 0;
        std::get<TileLayer>(plain.layers.at(0).content).cells.forEach([&](int, int, int) {
            ++filled;
        });
        for (const RandomMap::Chunk& chunk : map.chunks) {
            filled -=
                std::ranges::count_if(chunk.gids, [](std::uint32_t gid) { return gid << 4U != 0; });
        }
        BOOST_TEST(filled == 0U);
        for (const Encoding& encoding : encodings) {
            BOOST_TEST_INFO_SCOPE(seed << ' ' << encoding.name << ' ' << encoding.compression);
            for (const std::string& text : {map.xml(encoding), map.json(encoding)}) {
                BOOST_TEST((essenceOf(parse(seed < 4 ? text : asSavedOnWindows(text))) ==
                            essenceOf(plain)));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(an_object_inherits_from_its_template_and_then_its_tile) {
    files["t.tsx"] = R"(<tileset tilewidth="16" tileheight="16" objectalignment="center">
<image source="sheet.png"/><tile id="0" class="a.crab"><properties><property name="a" value="tile"/>
<property name="b" value="tile"/><property name="c" value="tile"/></properties></tile></tileset>)";
    files["deep/crab.tx"] = R"(<template><tileset firstgid="3" source="../t.tsx"/>
<object gid="3" width="32" height="8"><properties><property name="c" value="template"/>
<property name="b" type="file" value="hall.tmx"/></properties></object></template>)";
    const Level level = parse(mapOf(sheetOf() + R"(<objectgroup offsetx="100">
<object id="4" template="deep/crab.tx" x="20" y="20"><properties><property name="c">own
lines</property></properties></object><object id="5" gid="2" x="20" y="20"/></objectgroup>)"));
    BOOST_TEST(prefabWithKey(level, "4").type == "a.crab");
    BOOST_TEST((prefabWithKey(level, "4").properties ==
                std::vector<NamedValue>{{"a", {std::string{"tile"}}},
                                        {"b", {std::string{"deep/hall.tmx"}}},
                                        {"c", {std::string{"own\nlines"}}}}));
    BOOST_TEST((boxWithKey(level, "4") == Rect{104, 16, 32, 8}));
    BOOST_TEST((boxWithKey(level, "5") == Rect{120, 4, 16, 16}));
}

BOOST_AUTO_TEST_CASE(a_collection_has_gaps_parts_of_images_and_a_size_to_be_drawn_at) {
    const std::string tileset = R"(<tileset firstgid="1" name="parts" tilerendersize="grid">
<tile id="9" x="8" y="4" width="40" height="20"><image source="sheet.png"/></tile></tileset>)";
    const Level level = parse(mapOf(tileset + layerOf("10,0,0,0,0,0,0,0")));
    const Look look = std::get<TileLayer>(level.layers.at(0).content).tiles.at(0).look;
    BOOST_TEST((Rect{level.arts.at(look.art).frames.at(0).source} == Rect{8, 4, 40, 20}));
    BOOST_TEST((Rect{look.box} == Rect{0, 0, 16, 16}));
    BOOST_TEST(errorOf(mapOf(tileset + layerOf("0,0,0,0,\n0,9,0,0", "name='Ground'"))) ==
               "a.tmx:4: unknown tile id 9: the tileset 'parts' has no tile 8 (layer 'Ground', "
               "column 1, row 1)");
}

BOOST_AUTO_TEST_CASE(a_tile_takes_the_class_of_its_collision_shape) {
    const Level level = parse(mapOf(sheetOf(R"(<tile id="0"><objectgroup>
<object type="a.plank" width="16" height="4"><properties><property name="p" value="v"/></properties></object>
<object type="a.spike" y="4" width="16" height="4"/></objectgroup></tile>)") +
                                    layerOf("1,0,0,0,0,0,0,0")));
    BOOST_TEST(level.prefabs.at(0).type == "a.plank");
    BOOST_TEST(level.prefabs.at(0).properties.at(0).name == "p");
    BOOST_TEST(level.warnings.at(0).starts_with("a.tmx:4: the shape's class 'a.spike' is ignored"));
}

BOOST_AUTO_TEST_CASE(what_tiled_never_writes_is_read_as_tiled_reads_it) {
    const auto withData = [&](const char* data) {
        return essenceOf(
            parse(jsonMapOf(fmt::format(R"({{"type": "tilelayer", "data": {}}})", data))));
    };
    BOOST_TEST((withData("[2.0, 2.147483649e9]") == withData("[2, 2147483649]")));
    const Level placed =
        parse(jsonMapOf(R"({"type": "imagelayer", "x": 5, "image": "sheet.png"})"));
    BOOST_TEST(placed.layers.at(0).offset.x == 0);
    const Level tinted =
        parse(mapOf("<imagelayer tintcolor='123456'><image source='sheet.png'/></imagelayer>"));
    BOOST_TEST(std::get<ImageLayer>(tinted.layers.at(0).content).color == 0xffffffffU);
    BOOST_TEST(tinted.warnings.at(0).starts_with("a.tmx:2: 'tintcolor' has no '#'"));
}

BOOST_AUTO_TEST_CASE(the_maps_properties_are_a_text_levels_keys) {
    const Level level = parse(mapOf(R"(<properties><property name="name" value="Höhle"/>
<property name="next" type="file" value="..\b.tmj"/><property name="music" value="caves"/>
<property name="gems" type="int" value="3"/><property name="view" value="[400, 200]"/>
<property name="start" type="object" value="2"/><property name="flags" value="a.b, keys = 2"/>
<property name="flags.c" type="bool" value="false"/><property name="musik" value="x"/></properties>
<objectgroup><object id="2"/></objectgroup>)"));
    std::string flags;
    for (const SavedFlag& flag : level.setup.flags) {
        flags += fmt::format("{}={} ", flag.name, flag.value);
    }
    BOOST_TEST(fmt::format("{} {} {} {} {}x{} {} {}", level.name, level.next, level.music,
                           level.gems, level.viewWidth, level.viewHeight, level.setup.start,
                           flags) == "Höhle ../b.tmj caves 3 400x200 2 a.b=1 keys=2 c=0 ");
    BOOST_TEST(level.warnings.at(0) == "a.tmx:6: the game has no use for the map's property "
                                       "'musik'; did you mean 'music'?");
    const Level foreign = parse(mapOf(R"(<properties><property name="view" value="side"/>
<property name="start" type="bool" value="true"/></properties>)"));
    BOOST_TEST(foreign.warnings.size() == 2U);
    BOOST_TEST(foreign.viewWidth == 320U);
}

BOOST_AUTO_TEST_CASE(what_is_wrong_is_named_with_its_file_and_line) {
    files["loop.tx"] = "<template>\n<object template='loop.tx'/></template>";
    const auto packed = [](const std::string& compression, const std::string& text) {
        return mapOf(
            fmt::format("<layer><data encoding='base64' compression='{}'>{}</data></layer>",
                        compression, text));
    };
    std::string nest;
    for (int i = 0; i < 200; ++i) {
        nest = fmt::format("<group>{}</group>", nest);
    }
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "a.tmx:1: this is no Tiled map"},
        {"<tileset/>", "a.tmx:1: this is no Tiled map: it holds a 'tileset'"},
        {"<map>\n<layer></map>", "a.tmx:2: this is not valid XML"},
        {"{\n\"width\": 1,\n}", "a.tmx:3: this is not valid JSON"},
        {"{\"layers\": [],\n\"orientation\": \"hexagonal\"}", "a.tmx:2: the map is hexagonal"},
        {"{\"layers\": [{\"type\": \"tilelayer\", \"data\": [1,\n-2]}]}",
         "a.tmx:2: '-2' is no tile id"},
        {R"({"layers": [{"type": "tilelayer", "data": ["1"]}]})",
         "a.tmx:1: '1' is no tile id: it is in quotes"},
        {jsonMapOf(R"({"type": "objectgroup", "objects": [{"x": null}]})"),
         "a.tmx:2: 'x' must be a number"},
        {jsonMapOf(
             R"({"type": "group", "properties": [{"name": "n", "type": "float", "value": null}]})"),
         "a.tmx:2: the property 'n' must be a number, not 'null'"},
        {mapOf(layerOf("", "mode='hue'")), "a.tmx:2: 'mode' must be one of normal, add,"},
        {mapOf("", "width='4'"), "a.tmx:1: the map has no 'height'"},
        {mapOf("", "width='16384' height='16384'"), "a.tmx:1: the map is 16384x16384 cells"},
        {mapOf(layerOf("0", "width='9000' height='9000'")), "a.tmx:2: the layer is 9000x9000"},
        {mapOf(layerOf("0,0")), "a.tmx:2: the data has 2 tiles, but its size gives 8"},
        {mapOf(layerOf("0,\n0 0")), "a.tmx:3: '0 0' is no tile id"},
        {mapOf(layerOf("", "opacity='0,5'")), "a.tmx:2: 'opacity' must be a number"},
        {mapOf(layerOf("", "tintcolor='red'")), "a.tmx:2: 'tintcolor' must be a colour"},
        {packed("", "AA*A"), "a.tmx:2: the data is not valid Base64"},
        {packed("", "AA==AAAA"), "a.tmx:2: the data is not valid Base64"},
        {packed("", "AAA\xc3\xa9"), "a.tmx:2: the data is not valid Base64"},
        {packed("", "AAAAAA=="), "a.tmx:2: the data has 1 tiles, but its size gives 8"},
        {packed("lzma", "AAAA"), "a.tmx:2: 'compression' must be one of"},
        {packed("zlib", "AAAA"), "a.tmx:2: the compressed data is damaged"},
        {packed("gzip", base64Of(Gids(99999), "gzip")), "a.tmx:2: the data has more than the 8"},
        {packed("zstd", base64Of(Gids(99999), "zstd")), "a.tmx:2: the data has more than the 8"},
        {mapOf("<imagelayer>\n<image source='gone.png'/></imagelayer>"),
         "a.tmx:3: the image gone.png"},
        {mapOf("<tileset firstgid='1' source='gone.tsx'/>"), "a.tmx:2: the tileset gone.tsx"},
        {mapOf("<objectgroup><object gid='1'/></objectgroup>"), "a.tmx:2: unknown tile id 1"},
        {mapOf("<objectgroup><object template='loop.tx'/></objectgroup>"),
         "loop.tx:2: the template loop.tx is part of a cycle"},
        {mapOf("<properties><property name='n' type='int' value='x'/></properties>"),
         "a.tmx:2: the property 'n' must be a whole number, not 'x'"},
        {mapOf(nest), "a.tmx:2: elements are nested past the limit of 128"},
        {"{\"a\":" + std::string(200, '['), "a.tmx:1: values are nested past the limit of 128"}};
    for (const auto& [map, message] : cases) {
        BOOST_TEST(errorOf(map).substr(0, message.size()) == message);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
