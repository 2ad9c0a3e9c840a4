#include "base/error.hpp"
#include "media/game_font.hpp"
#include "media/images/image_file.hpp"
#include "media/images/png.hpp"
#include "media/render/atlas.hpp"
#include "support/scratch.hpp"

#include <boost/algorithm/string/erase.hpp>
#include <boost/test/unit_test.hpp>
#include <zlib.h>

#include <map>
#include <random>
#include <set>
#include <tuple>

namespace graft::host {
namespace {

Picture noise(std::mt19937& random, std::uint32_t longestSide) {
    const auto width = static_cast<std::uint32_t>(1 + random() % longestSide);
    const auto height = static_cast<std::uint32_t>(1 + random() % longestSide);
    Picture picture = Picture::filled(width, height, 0);
    for (graft_color& pixel : picture.pixels) {
        pixel = static_cast<graft_color>(random());
    }
    return picture;
}

Picture cutOut(const Atlas& atlas, const Atlas::Region& region) {
    Picture picture = Picture::filled(region.width, region.height, 0);
    for (std::size_t y = 0; y < region.height; ++y) {
        for (std::size_t x = 0; x < region.width; ++x) {
            picture.at(x, y) = atlas.pages().at(region.page).at(region.x + x, region.y + y);
        }
    }
    return picture;
}

std::string bigEndian(std::size_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
            static_cast<char>(number >> 8U), static_cast<char>(number)};
}

std::string pngChunk(const std::string& type, const std::string& data) {
    const std::string body = type + data;
    return bigEndian(data.size()) + body +
           bigEndian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

/// Made without libpng. It states a gamma of 1, by which a careful viewer would brighten it.
std::string linearPng(const Picture& picture, int colorType, int depth, bool isInterlaced) {
    struct Pass {
        std::size_t left, top, across, down;
    };
    const std::vector<Pass> adam7{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                  {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    const std::map<int, std::vector<unsigned>> shifts{
        {0, {24}}, {4, {24, 0}}, {2, {24, 16, 8}}, {6, {24, 16, 8, 0}}};
    std::string rows;
    for (const Pass& pass : isInterlaced ? adam7 : std::vector<Pass>{{0, 0, 1, 1}}) {
        for (auto y = pass.top; y < picture.height && pass.left < picture.width; y += pass.down) {
            rows += '\0';
            for (auto x = pass.left; x < picture.width; x += pass.across) {
                for (const unsigned shift : shifts.at(colorType)) {
                    rows.append(depth / 8, static_cast<char>(picture.at(x, y) >> shift));
                }
            }
        }
    }
    uLongf size = compressBound(static_cast<uLong>(rows.size()));
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size,
             reinterpret_cast<const Bytef*>(rows.data()), static_cast<uLong>(rows.size()));
    const std::string form{static_cast<char>(depth), static_cast<char>(colorType), '\0', '\0',
                           static_cast<char>(isInterlaced)};
    return "\x89PNG\r\n\x1a\n" +
           pngChunk("IHDR", bigEndian(picture.width) + bigEndian(picture.height) + form) +
           pngChunk("gAMA", bigEndian(100000)) + pngChunk("IDAT", packed.substr(0, size)) +
           pngChunk("IEND", "");
}

/// What `read` says after the name of a file that holds `bytes`.
std::string complaintOf(auto read, std::string_view bytes) {
    const Scratch scratch;
    const fs::path path = scratch.write("file", bytes);
    try {
        std::ignore = read(path);
    } catch (const Error& error) {
        return boost::algorithm::erase_first_copy(std::string{error.what()}, path.string());
    }
    return "accepted";
}

BOOST_AUTO_TEST_SUITE(assets)

BOOST_AUTO_TEST_CASE(a_png_gives_back_its_pixels) {
    const Scratch scratch;
    std::mt19937 random{3};
    for (int round = 0; round < 10; ++round) {
        const Picture picture = noise(random, 40);
        BOOST_CHECK(readPng(scratch.write("мал юнок.png", encodePng(picture))) == picture);
    }
    BOOST_TEST(Picture::filled(1, 1, 0x01020304).rgbaBytes() ==
               (std::vector<std::uint8_t>{1, 2, 3, 4}));
}

BOOST_AUTO_TEST_CASE(every_form_of_png_gives_its_samples_whatever_its_gamma) {
    std::mt19937 random{4};
    for (const auto& [colorType, channels] : {std::pair{0, 1}, {4, 2}, {2, 3}, {6, 4}}) {
        for (const int depth : {8, 16}) {
            for (const bool isInterlaced : {false, true}) {
                Picture picture = noise(random, 20);
                for (graft_color& pixel : picture.pixels) {
                    pixel = channels > 2 ? pixel : (pixel >> 24U) * 0x01010100 | (pixel & 0xffU);
                    pixel |= channels % 2 == 1 ? 0xffU : 0U;
                }
                const std::string bytes = linearPng(picture, colorType, depth, isInterlaced);
                BOOST_TEST((decodeImage(bytes, "a.png", textureLimit) == picture),
                           "type " << colorType << ", depth " << depth << ", " << isInterlaced);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_bad_png_is_refused_by_name) {
    const std::string whole = encodePng(Picture::filled(8, 8, 0x102030ff));
    BOOST_TEST(complaintOf(readPng, "") == ": is not an image: it is empty");
    BOOST_TEST(complaintOf(readPng, "<svg/>") == ": is not a PNG, JPEG, BMP or GIF image");
    BOOST_TEST(complaintOf(readPng, whole.substr(0, 60)) ==
               ": is not a PNG image that can be read: it is cut short");
    BOOST_TEST(complaintOf(readPng, encodePng(Picture::filled(1, 4096, 0))) == "accepted");
    BOOST_TEST(complaintOf(readPng, encodePng(Picture::filled(1, 4097, 0))) ==
               ": is 1x4097 pixels; the limit is 4096 a side");
}

BOOST_AUTO_TEST_CASE(the_font_tells_all_of_ascii_apart) {
    std::set<std::vector<graft_color>> shapes;
    for (char letter = ' '; letter <= '~'; ++letter) {
        std::string_view text{&letter, 1};
        const std::size_t index = gameFont()->takeGlyph(text).index.value_or(0);
        BOOST_TEST(index != 0U, letter << " has a glyph");
        BOOST_TEST(shapes.insert(gameFont()->glyphs()[index].pixels).second, letter << " is new");
    }
    for (const char digit : std::string_view{"123456789"}) {
        BOOST_TEST(gameFont()->width({&digit, 1}) == gameFont()->width("0"));
    }
}

BOOST_AUTO_TEST_CASE(text_is_as_wide_as_its_widest_line) {
    const Font& font = *gameFont();
    BOOST_TEST(font.width("") == 0);
    BOOST_TEST(font.width("Hi") == 7);
    BOOST_TEST(font.width("i\nHi\ni") == 7);
    BOOST_TEST(font.width("水\xff") == 11);
}

BOOST_AUTO_TEST_CASE(wrapping_breaks_at_spaces_and_splits_long_words) {
    const Font& font = *gameFont();
    BOOST_TEST(font.wrap("one two three", font.width("one two")) == "one two\nthree");
    BOOST_TEST(font.wrap("one  two\n\n one\n", font.width(" one")) == "one\ntwo\n\n one\n");
    BOOST_TEST(font.wrap("00000 0", font.width("00")) == "00\n00\n0\n0");
    BOOST_TEST(font.wrap("水水", -5) == "水\n水");
}

BOOST_AUTO_TEST_CASE(wrapped_text_fits_and_loses_only_spaces) {
    const auto letters = [](std::string text) {
        std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
        return text;
    };
    std::mt19937 random{4};
    for (int round = 0; round < 300; ++round) {
        std::string text(random() % 60, ' ');
        for (char& letter : text) {
            letter = std::string_view{"iiWWmo.,   \n"}[random() % 12];
        }
        const int width = 5 + static_cast<int>(random() % 60);
        const std::string wrapped = gameFont()->wrap(text, width);
        BOOST_TEST(gameFont()->width(wrapped) <= width);
        BOOST_TEST(letters(wrapped) == letters(text));
    }
}

BOOST_AUTO_TEST_CASE(a_font_file_takes_any_script_and_names_its_mistakes) {
    const std::string rows = "#.# #\n#.# #\n#.# #\n#.# #\n#.# #\n#.# #\n#.# #\n";
    const Scratch scratch;
    BOOST_TEST(Font::load(scratch.write("font", "ж é\n" + rows + "... .")).width("жé") == 5);
    BOOST_TEST(complaintOf(Font::load, "a b\n" + rows + "... ..").starts_with(":9:5: a glyph is"));
    BOOST_TEST(complaintOf(Font::load, "a b\n" + rows).starts_with(":9:1: a glyph is"));
    BOOST_TEST(complaintOf(Font::load, "a\n" + rows).starts_with(":2:5: this row has more"));
    BOOST_TEST(complaintOf(Font::load, "a a") == ":1:3: 'a' already has a glyph");
    BOOST_TEST(complaintOf(Font::load, "ab") == ":1:1: 'ab' is not one character");
}

BOOST_AUTO_TEST_CASE(an_atlas_holds_every_image_on_one_small_page) {
    std::mt19937 random{5};
    std::vector<Picture> images(200);
    std::size_t area = 0;
    for (Picture& image : images) {
        image = noise(random, 48);
        area += image.pixels.size();
    }
    const Atlas atlas{gameFont(), images};
    BOOST_REQUIRE(atlas.pages().size() == 1);
    BOOST_TEST(atlas.pages()[0].pixels.size() < area * 3 / 2);
    BOOST_CHECK(cutOut(atlas, atlas.image(0)) == Picture::filled(1, 1, 0xffffffff));
    for (graft_image number = 1; number <= images.size(); ++number) {
        BOOST_CHECK(cutOut(atlas, atlas.image(number)) == images[number - 1]);
    }
    for (std::size_t i = 0; i < gameFont()->glyphs().size(); ++i) {
        BOOST_CHECK(cutOut(atlas, atlas.glyph(i)) == gameFont()->glyphs()[i]);
    }
}

BOOST_AUTO_TEST_CASE(an_atlas_adds_a_page_when_it_must_and_skips_broken_images) {
    const std::vector<Picture> images{Picture::filled(1, 4096, 1), Picture{2, 2, {7}},
                                      Picture::filled(4097, 1, 2), Picture::filled(4096, 1, 3)};
    const Atlas atlas{gameFont(), images};
    BOOST_TEST(atlas.pages().size() == 2U);
    BOOST_CHECK(cutOut(atlas, atlas.image(1)) == images[0]);
    BOOST_CHECK(cutOut(atlas, atlas.image(4)) == images[3]);
    for (const graft_image missing : {2U, 3U, 5U, 0xffffffffU}) {
        BOOST_TEST(atlas.image(missing).width == 0U);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
