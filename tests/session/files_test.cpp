// A plugin's data files and fonts, and the text that it measures.
#include "media/images/png.hpp"
#include "media/text/font.hpp"
#include "support/game.hpp"
#include "support/rig.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>

namespace graft::host {
namespace {

const std::string bookLevel = "map = 'b'\nbackground = '#000000'\n[legend]\nb = 'reader.book'\n";

/// It has only U+4E00 and U+E000, which are bars of 12 and 7 pixels.
const std::string barFont = R"(STARTFONT 2.1
FONT -test-bars-medium-r-normal--12-120-75-75-c-120-iso10646-1
SIZE 12 75 75
FONTBOUNDINGBOX 12 12 0 -2
STARTPROPERTIES 5
PIXEL_SIZE 12
FONT_ASCENT 10
FONT_DESCENT 2
CHARSET_REGISTRY "ISO10646"
CHARSET_ENCODING "1"
ENDPROPERTIES
CHARS 2
STARTCHAR one
ENCODING 19968
SWIDTH 1000 0
DWIDTH 13 0
BBX 12 1 0 3
BITMAP
FFF0
ENDCHAR
STARTCHAR own
ENCODING 57344
SWIDTH 1000 0
DWIDTH 8 0
BBX 7 1 0 3
BITMAP
FE
ENDCHAR
ENDFONT
)";

struct BookRig : Rig {
    BookRig() { scratch.write("mods/reader/" + libraryFile("reader"), modBytes("reader")); }

    [[nodiscard]] std::string text() {
        for (const NamedValue& field : object("reader.book").fields) {
            if (field.name == "text") {
                return std::get<std::string>(field.value.data);
            }
        }
        return {};
    }
};

struct BookGame : GameFixture {
    BookGame() { scratch.write("mod/" + libraryFile("reader"), modBytes("reader")); }

    /// How many pixels of ink the text has, and the size of the box that was measured for it.
    std::pair<int, Vec2> draw(const std::string& text) {
        scratch.write("mod/mod.toml", modFile);
        scratch.write("mod/book.txt", text);
        errors = play(bookLevel, 1, {}, {"--plugins", "mod", "--screenshot", "view.png"}).errors;
        const Picture view = readPng(scratch / "view.png");
        int ink = 0;
        Vec2 box;
        for (std::uint32_t y = 30; y < view.height; ++y) {
            for (std::uint32_t x = 0; x < view.width; ++x) {
                ink += (view.at(x, y) & 0xff0000U) != 0 ? 1 : 0;
                if (view.at(x, y) == 0xff0000ff) {
                    box = {std::max(box.x, static_cast<float>(x + 1)), static_cast<float>(y - 39)};
                }
            }
        }
        return {ink, box};
    }

    std::string modFile;
    std::string errors;
};

BOOST_AUTO_TEST_SUITE(data_files)

BOOST_FIXTURE_TEST_CASE(a_file_is_read_as_it_is_or_as_clean_text_and_again_when_it_is_saved,
                        BookRig) {
    scratch.write("mods/reader/book.txt", "\xef\xbb\xbfone\r\ntwo");
    start(bookLevel);
    run(2);
    BOOST_TEST(text() == "one\ntwo");
    BOOST_TEST(number("reader.book", "bytes") == 11);
    scratch.write("mods/reader/book.txt", "three");
    pollFiles();
    run(1);
    BOOST_TEST(text() == "three");
    BOOST_TEST(world().tick() == 3U);
}

BOOST_FIXTURE_TEST_CASE(a_replay_names_the_file_that_has_changed, BookGame) {
    scratch.write("mod/mod.toml", "");
    scratch.write("mod/book.txt", "one");
    BOOST_TEST(play(bookLevel, 5, {}, {"--plugins", "mod", "--record", "run.graftrec"}).status ==
               0);
    const Words replay{"replay", "run.graftrec", "--headless", "--plugins", "mod"};
    BOOST_TEST(graft(replay).status == 0);
    scratch.write("mod/book.txt", "two");
    BOOST_TEST(graft(replay).says("the file book.txt of plugin 'reader' differs"));
}

BOOST_FIXTURE_TEST_CASE(a_missing_file_stops_only_its_plugin, BookRig) {
    scratch.write("mods/reader/boook.txt", "one");
    start(bookLevel);
    BOOST_TEST((entry("reader").status != LoadState::loaded));
    BOOST_TEST(entry("reader").reason.find("book.txt") != std::string::npos);
    BOOST_TEST((entry("player").status == LoadState::loaded));
}

BOOST_FIXTURE_TEST_CASE(a_file_cannot_first_be_read_in_play, BookRig) {
    scratch.write("mods/reader/book.txt", "one");
    scratch.write("mods/reader/late.txt", "two");
    start("map = 'b'\n[legend]\nb = { type = 'reader.book', late = 'late.txt' }\n");
    run(1);
    BOOST_TEST(entry("reader").reason.find("must first be read in") != std::string::npos);
}

BOOST_FIXTURE_TEST_CASE(text_is_measured_as_it_is_drawn, BookGame) {
    const Font font = Font::load(GRAFT_SOURCE_DIR "/assets/text/font.txt");
    const Vec2 box = draw("Press {jump}").second;
    BOOST_TEST(box.x == static_cast<float>(font.width("Press Space")));
    BOOST_TEST(box.y == 8);
    BOOST_TEST(draw("A line that is too long for a hundred pixels").second.y == 17);
}

BOOST_FIXTURE_TEST_CASE(a_mod_s_font_has_the_characters_that_the_game_s_lacks, BookGame) {
    scratch.write("mod/bars.bdf", barFont);
    modFile = "fonts = ['bars.bdf']";
    const auto [ink, box] = draw("一\ue000");
    BOOST_TEST(errors == "");
    BOOST_TEST(ink == 19);
    BOOST_TEST(box.x == 20);
    // With no spaces it still wraps: seven to a line, and so three lines 13 px apart.
    BOOST_TEST(draw("一一一一一一一一一一一一一一一").second.y == 34);
}

BOOST_FIXTURE_TEST_CASE(a_damaged_font_is_named_and_left_out, BookGame) {
    scratch.write("mod/bad.ttf", "no font");
    modFile = "fonts = ['bad.ttf']";
    BOOST_TEST(draw("Hi").first > 0);
    BOOST_TEST(errors.find("bad.ttf: it is not a TrueType") != std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
