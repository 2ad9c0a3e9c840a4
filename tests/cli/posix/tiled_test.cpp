// Maps that need Linux's Tiled and ImageMagick, or a link.
#include "cli/map_studio.hpp"

namespace graft::host {

struct TiledComparison : MapStudio {
    [[nodiscard]] int differenceFromTiled(const std::string& text,
                                          const Words& more = {"--no-objects"}) const {
        const Picture ours = rendered(text, more);
        BOOST_TEST_REQUIRE(execute({"QT_QPA_PLATFORM=offscreen", "tmxrasterizer", "--no-smoothing",
                                    "map.tmx", "theirs.png"})
                               .status == 0);
        const Picture theirs = readPng(scratch / "theirs.png");
        BOOST_TEST(std::ranges::count(ours.pixels, 0U) < std::ssize(ours.pixels));
        // Versions of Tiled leave different margins round a map's shifted layers.
        int least = 255;
        for (std::size_t x = 0; x <= gap(ours.width, theirs.width); ++x) {
            for (std::size_t y = 0; y <= gap(ours.height, theirs.height); ++y) {
                least = std::min(least, differenceInCommon(ours, theirs, x, y));
            }
        }
        return least;
    }

    [[nodiscard]] static std::size_t gap(std::size_t a, std::size_t b) {
        return std::max(a, b) - std::min(a, b);
    }

    /// The wider picture is read from `left`, and the taller from `top`.
    [[nodiscard]] static int differenceInCommon(const Picture& a, const Picture& b,
                                                std::size_t left, std::size_t top) {
        const auto pixel = [&](const Picture& one, const Picture& other, std::size_t x,
                               std::size_t y) {
            return one.at(x + (one.width > other.width ? left : 0),
                          y + (one.height > other.height ? top : 0));
        };
        int most = 0;
        for (std::size_t y = 0; y < std::min<std::size_t>(a.height, b.height); ++y) {
            for (std::size_t x = 0; x < std::min<std::size_t>(a.width, b.width); ++x) {
                most = std::max(most, differenceOf(pixel(a, b, x, y), pixel(b, a, x, y)));
            }
        }
        return most;
    }
};

BOOST_FIXTURE_TEST_SUITE(tiled_maps_on_linux, TiledComparison)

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

BOOST_AUTO_TEST_CASE(aPluginsMapFollowsNoLinkOutOfItsFolder) {
    const fs::path levels = scratch / "mods/pack/levels";
    scratch.write(libraryFile("mods/pack/hud"), shippedPluginBytes("hud"));
    for (const char* name : {"cave.tmx", "deep/cave.tmx"}) {
        scratch.write(levels / name,
                      map("", R"(<imagelayer><image source="../art/link.png"/></imagelayer>)"));
    }
    fs::create_directories(scratch / "mods/pack/art");
    fs::create_symlink(scratch / "art/sheet.png", scratch / "mods/pack/art/link.png");
    const LevelLoader loader{scratch / "assets", {{scratch / "mods"}}};
    BOOST_TEST(
        failureOfOpening(loader, "hud/cave").ends_with("inside its own folder or the game's"));
    BOOST_TEST(failureOfOpening(loader, "deep/cave", levels).find(": the image ") !=
               std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
