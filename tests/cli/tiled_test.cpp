#include "cli/map_studio.hpp"

namespace graft::host {
namespace {

BOOST_FIXTURE_TEST_SUITE(tiled_maps, MapStudio)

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
    scratch.write(libraryFile("mods/pack/hud"), shippedPluginBytes("hud"));
    scratch.write("mods/pack/art/own.png", encodePng(noise(8, 8, 5)));
    scratch.write("assets/art/games.png", encodePng(noise(8, 8, 6)));
    scratch.write("outside.tmx", map("", ""));
    const LevelLoader loader{scratch / "assets", {{scratch / "mods"}}};
    for (const char* image : {"../art/own.png", "../art/games.png"}) {
        withImage("cave.tmx", image);
        BOOST_TEST(failureOfOpening(loader, "cave") == "hud/cave");
    }
    for (const std::string& image :
         {std::string{"../../../art/sheet.png"}, (scratch / "art/sheet.png").string()}) {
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

} // namespace
} // namespace graft::host
