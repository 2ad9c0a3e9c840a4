#include "base/error.hpp"
#include "levels/level_file.hpp"
#include "media/images/png.hpp"
#include "support/game.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <random>

namespace graft::host {

struct MapStudio : GameFixture {
    MapStudio() { scratch.write("art/sheet.png", encodePng(noise(39, 30, 1))); }

    /// Opaque, clear, half clear and magenta pixels, with no symmetry.
    static Picture noise(std::uint32_t width, std::uint32_t height, std::uint32_t seed) {
        std::mt19937 dice{seed};
        Picture picture = Picture::filled(width, height, 0);
        for (graft_color& pixel : picture.pixels) {
            const auto luck = static_cast<graft_color>(dice());
            const std::array<graft_color, 4> kinds{luck | 0xffU, luck, 0, 0xff00ffff};
            pixel = kinds.at(dice() % 6 % 4);
        }
        return picture;
    }

    static std::string map(const std::string& attributes, const std::string& body) {
        return fmt::format(R"(<map version="1.8" orientation="orthogonal" width="4" height="3"
tilewidth="8" tileheight="8" {}>{}</map>)",
                           attributes, body);
    }

    static std::string layer(const std::string& attributes, const std::string& csv) {
        return fmt::format(
            R"(<layer width="4" height="3" {}><data encoding="csv">{}</data></layer>)", attributes,
            csv);
    }

    [[nodiscard]] Picture rendered(const std::string& text, const Words& more = {}) const {
        scratch.write("map.tmx", text);
        Words words{"render", "map.tmx", "ours.png"};
        words.insert(words.end(), more.begin(), more.end());
        BOOST_TEST_REQUIRE(graft(words).errors == "");
        return readPng(scratch / "ours.png");
    }

    /// The most that a premultiplied channel differs.
    static int differenceOf(graft_color one, graft_color other) {
        const auto shown = [](graft_color pixel, unsigned shift) {
            return static_cast<int>(
                ((shift == 0 ? 255 : pixel >> shift & 255U) * (pixel & 255U) + 127) / 255);
        };
        int most = 0;
        for (const unsigned shift : {0U, 8U, 16U, 24U}) {
            most = std::max(most, std::abs(shown(one, shift) - shown(other, shift)));
        }
        return most;
    }

    [[nodiscard]] int differenceFromTiled(const std::string& text,
                                          const Words& more = {"--no-objects"}) const {
        const Picture ours = rendered(text, more);
        BOOST_TEST_REQUIRE(execute({"QT_QPA_PLATFORM=offscreen", "tmxrasterizer", "--no-smoothing",
                                    "map.tmx", "theirs.png"})
                               .status == 0);
        const Picture theirs = readPng(scratch / "theirs.png");
        BOOST_TEST_REQUIRE(ours.width == theirs.width);
        BOOST_TEST_REQUIRE(ours.height == theirs.height);
        BOOST_TEST(std::ranges::count(ours.pixels, 0U) < std::ssize(ours.pixels));
        int most = 0;
        for (std::size_t i = 0; i < ours.pixels.size(); ++i) {
            most = std::max(most, differenceOf(ours.pixels[i], theirs.pixels[i]));
        }
        return most;
    }

    static std::string failureOfOpening(const LevelLoader& loader, const std::string& name,
                                        const fs::path& folder = {}) {
        try {
            return loader.open(name, folder)->location;
        } catch (const Error& error) {
            return error.what();
        }
    }

    const std::string tilesets = R"(
<tileset firstgid="1" name="small" tilewidth="8" tileheight="8" margin="2" spacing="1" columns="9">
<image source="art/sheet.png" trans="ff00ff"/>
<tile id="2"><animation><frame tileid="7" duration="99"/><frame tileid="2" duration="9"/></animation></tile>
</tileset>
<tileset firstgid="20" name="tall" tilewidth="12" tileheight="14"><tileoffset x="-3" y="2"/>
<image source="art/sheet.png"/></tileset>
<tileset firstgid="40" name="loose" tilewidth="39" tileheight="30">
<tile id="5"><image source="art/sheet.png"/></tile></tileset>)";
    /// Each with every flip.
    const std::string small = "1,2,3,12, 2147483652,1073741829,3221225478,536870919, "
                              "2684354568,1610612745,3758096394,268435467";
    const std::string tall = "20,21,0,25, 2147483668,1073741845,3221225494,536870935, "
                             "2684354580,1610612757,3758096406,0";
};

BOOST_FIXTURE_TEST_SUITE(tiled_maps, MapStudio)

BOOST_AUTO_TEST_CASE(tilesLookAsTheyDoInTiledInEachRenderOrder) {
    for (const char* order : {"right-down", "right-up", "left-down", "left-up"}) {
        BOOST_TEST_INFO_SCOPE(order);
        BOOST_TEST(differenceFromTiled(map(fmt::format(R"(renderorder="{}")", order),
                                           tilesets + layer("", small) + layer("", tall))) <= 2);
    }
}

BOOST_AUTO_TEST_CASE(layersLookAsTheyDoInTiled) {
    const std::string layers = fmt::format(
        R"(<imagelayer offsetx="5" offsety="-3" x="5" y="-3" repeatx="1"><image source="art/sheet.png"/></imagelayer>
<group offsetx="2.25" offsety="-6.75" opacity="0.7" tintcolor="#ff80c0">{}</group>{}
<objectgroup offsetx="-4.1"/>)",
        layer(R"(tintcolor="#c0ffff40" offsety="1" parallaxx="0.5")", small),
        layer(R"(visible="0" offsety="9")", tall));
    BOOST_TEST(differenceFromTiled(map(R"(backgroundcolor="#123456")", tilesets + layers)) <= 2);
    BOOST_TEST(differenceFromTiled(map(R"(infinite="1")", tilesets + R"(<layer><data encoding="csv">
<chunk x="-18" y="-2" width="3" height="1">1,45,20</chunk>
<chunk x="130" y="3" width="1" height="2">0,45</chunk></data></layer>)")) <= 2);
}

BOOST_AUTO_TEST_CASE(tileObjectsLookAsTheyDoInTiled) {
    BOOST_TEST(differenceFromTiled(map("", tilesets + R"(<objectgroup opacity="0.8">
<object gid="1" x="3" y="23" width="16" height="16"/><object gid="2147483650" x="9" y="12"/>
<object gid="21" x="14" y="6" rotation="90"/><object gid="4" x="20" y="20" visible="0"/>
</objectgroup>)"),
                                   {}) <= 2);
}

BOOST_AUTO_TEST_CASE(imagesMayBeInOtherFormatsAndLargerThanATexture) {
    scratch.write("art/wide.png", encodePng(noise(4110, 8, 2)));
    BOOST_TEST(execute({"convert", "art/sheet.png", "-alpha", "off", "-compress", "none", "-write",
                        "art/a.jpg", "-write", "art/a.gif", "-write", "BMP3:art/a.bmp",
                        "-colorspace", "CMYK", "art/ink.jpg"})
                   .status == 0);
    // Some cameras leave bytes between a JPEG's parts.
    std::string padded = readFile(scratch / "art/a.jpg", mebibyte);
    scratch.write("art/a.jpg", padded.insert(padded.find("\xff\xdb"), "pad"));
    BOOST_TEST(differenceFromTiled(
                   map("", R"(
<imagelayer><image source="art/a.jpg"/></imagelayer>
<imagelayer offsetx="10"><image source="art/a.gif"/></imagelayer>
<imagelayer offsetx="20"><image source="art/a.bmp"/></imagelayer>
<imagelayer offsetx="0" offsety="10"><image source="art/ink.jpg"/></imagelayer>
<tileset firstgid="1" tilewidth="10" tileheight="8"><image source="art/wide.png"/></tileset>)" +
                               layer("", "0,0,0,0, 0,0,0,0, 410,411,2147484058,536871322"))) <= 2);
}

// Tiled 1.8 has no blend modes. These values are from Qt's painter, with which Tiled 1.12 draws.
BOOST_AUTO_TEST_CASE(layersAreBlendedInEachMode) {
    const std::vector<std::pair<std::string, std::array<graft_color, 2>>> modes{
        {"add", {0xf0e0ffff, 0xb8a9b8ff}},         {"multiply", {0x24301cff, 0x6c6979e0}},
        {"screen", {0xcdb1e4ff, 0xaeb2b0e0}},      {"overlay", {0x4861c9ff, 0xa5789be0}},
        {"darken", {0x306020ff, 0x726d8de0}},      {"lighten", {0xc080e0ff, 0xa8ac9be0}},
        {"color-dodge", {0xc2cdffff, 0xb6acc4e0}}, {"color-burn", {0x000008ff, 0x92596ce0}},
        {"hard-light", {0x996038ff, 0x919b9be0}},  {"soft-light", {0x4f70cbff, 0xa57b92e0}},
        {"difference", {0x9020c0ff, 0x7f9764e0}},  {"exclusion", {0xa880c8ff, 0x8aa28de0}}};
    scratch.write("below.png", encodePng({2, 1, {0x3080e0ff, 0xe0308080}}));
    scratch.write("above.png", encodePng({2, 1, {0xc06020ff, 0x60c0a0c0}}));
    std::string layers = R"(<imagelayer repeaty="1"><image source="below.png"/></imagelayer>)";
    for (std::size_t row = 0; row < modes.size(); ++row) {
        layers += fmt::format(
            R"(<imagelayer mode="{}" offsety="{}"><image source="above.png"/></imagelayer>)",
            modes[row].first, row);
    }
    const Picture drawn = rendered(map("", layers));
    for (std::size_t row = 0; row < modes.size(); ++row) {
        BOOST_TEST_INFO_SCOPE(modes[row].first);
        BOOST_TEST(differenceOf(drawn.at(0, row), modes[row].second[0]) <= 2);
        BOOST_TEST(differenceOf(drawn.at(1, row), modes[row].second[1]) <= 2);
    }
}

BOOST_AUTO_TEST_CASE(textIsEnlargedAlignedAndTurned) {
    const auto text = [&](const char* place, const char* style) {
        return rendered(map("", fmt::format(R"(<objectgroup><object {} width="24" height="24">
<text wrap="1" {}>F</text></object></objectgroup>)",
                                            place, style)));
    };
    const Picture plain = text("", R"(pixelsize="9")");
    const Picture large = text("", R"(pixelsize="20" valign="center")");
    const Picture turned = text(R"(x="24" rotation="90")", R"(pixelsize="9" valign="bottom")");
    BOOST_TEST(std::ranges::count(plain.pixels, 0xffU) > 5);
    std::size_t wrong = 0;
    for (std::size_t y = 0; y < 8; ++y) {
        for (std::size_t x = 0; x < 8; ++x) {
            wrong += large.at(2 * x + 1, 2 * y + 4) != plain.at(x, y) ? 1 : 0;
            wrong += turned.at(7 - y, x) != plain.at(x, y) ? 1 : 0;
        }
    }
    BOOST_TEST(wrong == 0U);
}

BOOST_AUTO_TEST_CASE(aMapIsPlayedAndLeadsToAnotherByName) {
    scratch.write("Höhle eins/Bild Ä.png", encodePng(noise(8, 8, 3)));
    scratch.write("Höhle eins/hall.tmx",
                  map("", R"(
<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="..\höhle EINS\bild ä.PNG"/></tileset>
<objectgroup><object id="1" type="player.hero" x="16" y="10"><point/></object></objectgroup>)" +
                              layer(R"(class="tiles.solid")", "0,0,0,0, 0,0,0,0, 1,1,1,1")));
    const Outcome played =
        graft({"play", "Höhle eins/hall", "--headless", "--ticks", "60", "--dump", "-"});
    BOOST_TEST(played.errors == "");
    BOOST_TEST(played.one("player.hero")["y"] == 2);

    const LevelLoader loader{scratch / "assets"};
    scratch.write("Höhle eins/hall", "no level");
    BOOST_TEST(loader.openDoor("hall", scratch / "Höhle eins")->level.isTiled);
}

BOOST_AUTO_TEST_CASE(savingAnyOfAMapsFilesReloadsIt) {
    const std::string tileset =
        R"(<tileset tilewidth="8" tileheight="8"><image source="{}"/></tileset>)";
    const auto useImage = [&](const char* name) {
        scratch.write("art/set.tsx", fmt::format(fmt::runtime(tileset), name));
    };
    useImage("sheet.png");
    scratch.write("map.tmx",
                  map("", R"(<tileset firstgid="1" source="art/set.tsx"/>)" + layer("", small)));
    const LevelLoader loader{scratch / "assets"};
    const LevelPtr first = loader.open((scratch / "map.tmx").string());
    LevelWatch watch;
    const auto poll = [&] {
        const LevelPtr early = watch.poll(first, loader);
        return early ? early : watch.poll(first, loader);
    };
    BOOST_TEST(!poll());
    useImage("sheet.png");
    BOOST_TEST(!poll());

    scratch.write("art/sheet.png", encodePng(noise(39, 30, 4)));
    const LevelPtr repainted = poll();
    BOOST_TEST(
        (repainted && repainted->hash == first->hash && repainted->pictures != first->pictures));

    useImage("new.png");
    BOOST_CHECK_THROW(poll(), Error);
    scratch.write("art/new.png", encodePng(noise(39, 30, 1)));
    const LevelPtr mended = poll();
    BOOST_TEST((mended && mended->hash != first->hash));
}

BOOST_AUTO_TEST_CASE(aPluginsMapUsesOnlyItsOwnFilesAndTheGames) {
    const fs::path levels = scratch / "mods/pack/levels";
    const auto withImage = [&](const std::string& name, const std::string& image) {
        scratch.write(
            levels / name,
            map("", fmt::format(R"(<imagelayer><image source="{}"/></imagelayer>)", image)));
    };
    scratch.write("mods/pack/hud.so",
                  readFile(fs::path{GRAFT_BUILD_DIR} / "lib/graft/plugins/hud.so", 64 * mebibyte));
    scratch.write("mods/pack/art/own.png", encodePng(noise(8, 8, 5)));
    scratch.write("assets/art/games.png", encodePng(noise(8, 8, 6)));
    scratch.write("outside.tmx", map("", ""));
    fs::create_symlink(scratch / "art/sheet.png", scratch / "mods/pack/art/link.png");
    const LevelLoader loader{scratch / "assets", {{scratch / "mods"}}};
    for (const char* image : {"../art/own.png", "../art/games.png"}) {
        withImage("cave.tmx", image);
        BOOST_TEST(failureOfOpening(loader, "cave") == "hud/cave");
    }
    for (const std::string& image :
         {std::string{"../../../art/sheet.png"}, std::string{"../art/link.png"},
          (scratch / "art/sheet.png").string()}) {
        withImage("cave.tmx", image);
        withImage("deep/cave.tmx", image);
        BOOST_TEST(
            failureOfOpening(loader, "hud/cave").ends_with("inside its own folder or the game's"));
        BOOST_TEST(failureOfOpening(loader, "deep/cave", levels).find(": the image ") !=
                   std::string::npos);
    }
    BOOST_TEST(
        failureOfOpening(loader, "../../../outside", levels).ends_with("levels and the game's"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
