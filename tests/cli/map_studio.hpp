// Tiled maps, written in a scratch folder and drawn by the real game.
#pragma once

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

} // namespace graft::host
