#include "base/error.hpp"
#include "levels/text_level.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <array>
#include <random>

namespace graft::host {
namespace {

using boost::algorithm::replace_all_copy;
using boost::locale::conv::utf_to_utf;
using Cells = std::vector<std::uint16_t>;

Level levelOf(std::string_view text) {
    return parseTextLevel(text, "levels/one.toml");
}

/// The message without the file's name.
std::string refusalOf(std::string_view text) {
    try {
        return "accepted " + parseTextLevel(text, "f").name;
    } catch (const Error& error) {
        return std::string{error.what()}.substr(2);
    }
}

std::string withEntry(const std::string& entry) {
    return "map = '.'\n[legend]\n" + entry;
}

std::string repeated(std::string_view text, std::size_t count) {
    std::string result;
    for (std::size_t i = 0; i < count; ++i) {
        result += text;
    }
    return result;
}

std::string utf8Of(char32_t code) {
    return utf_to_utf<char>(std::u32string{code});
}

std::string asUtf16(const std::string& text, bool isBigEndian) {
    std::string bytes;
    for (const char16_t unit : u"\ufeff" + utf_to_utf<char16_t>(text)) {
        bytes += static_cast<char>(isBigEndian ? unit >> 8U : unit);
        bytes += static_cast<char>(isBigEndian ? unit : unit >> 8U);
    }
    return bytes;
}

BOOST_AUTO_TEST_SUITE(text_level)

BOOST_AUTO_TEST_CASE(reads_the_map_and_the_legend) {
    const Level level = levelOf(R"(name = "First steps"
map = '''
 w

.P.w
###
'''

[legend]
w = { type = "enemies.walker", speed = 30 }
"#" = "tiles.solid"
P = "player.hero"
)");
    BOOST_TEST(level.name == "First steps");
    BOOST_TEST(level.columns == 4U);
    BOOST_TEST(level.rows == 4U);
    BOOST_TEST(level.cells == (Cells{0, 3, 0, 0, 0, 0, 0, 0, 0, 2, 0, 3, 1, 1, 1, 0}));
    BOOST_REQUIRE(level.prefabs.size() == 3);
    BOOST_TEST(level.prefabs[0].type == "tiles.solid");
    BOOST_TEST(level.prefabs[1].key == "P");
    BOOST_TEST(level.prefabs[1].source == "levels/one.toml:12:1");
    BOOST_CHECK((level.prefabs[2].properties == std::vector<NamedValue>{{"speed", {30L}}}));
}

BOOST_AUTO_TEST_CASE(optional_keys_have_defaults) {
    const Level plain = levelOf("map = '''\n..\n    '''");
    BOOST_TEST(plain.name == "one");
    BOOST_TEST(plain.next.empty());
    BOOST_TEST(plain.viewWidth == 320U);
    BOOST_TEST(plain.cells == (Cells{0, 0}));

    const Level full =
        levelOf("map = '.'\nnext = 'two'\nbackground = '#A0b1c2'\nview = [64, 2048]");
    BOOST_TEST(full.next == "two");
    BOOST_TEST(full.background == 0xa0b1c2ffU);
    BOOST_TEST(full.viewWidth == 64U);
    BOOST_TEST(full.viewHeight == 2048U);
}

BOOST_AUTO_TEST_CASE(properties_are_flattened_and_sorted) {
    const Level level = levelOf(withEntry("a = { type = 't', id = 'door', z = true, "
                                          "gravity.scale = 0.5, gravity-x = 'text', "
                                          "b = { type = [1, [2.5]] } }"));
    const std::vector<NamedValue> expected{
        {"b.type", {Value::List{{1L}, {Value::List{Value{2.5}}}}}},
        {"gravity-x", {std::string{"text"}}},
        {"gravity.scale", {0.5}},
        {"z", {true}}};
    BOOST_TEST(level.prefabs.at(0).key == "door");
    BOOST_CHECK(level.prefabs.at(0).properties == expected);
}

BOOST_AUTO_TEST_CASE(a_random_map_reads_the_same_however_it_is_saved) {
    const std::array<std::string, 5> characters{".", "#", "ж", "水", "🙂"};
    std::mt19937 random{1};
    for (int round = 0; round < 50; ++round) {
        const std::size_t columns = 1 + random() % 9;
        Cells cells(columns * (1 + random() % 9));
        std::string clean = "map = '''\n";
        for (std::size_t i = 0; i < cells.size(); ++i) {
            cells[i] = static_cast<std::uint16_t>(random() % characters.size());
            clean += characters[cells[i]] + ((i + 1) % columns == 0 ? "\n" : "");
        }
        clean += "'''\n[legend]\n'🙂' = 'd'\n'水' = 'c'\n'ж' = 'b'\n'#' = 'a'\n";
        const std::string padded = replace_all_copy(clean, "\n", " \t \r\n");
        for (const std::string& saved :
             {clean, padded, "\xef\xbb\xbf" + clean, replace_all_copy(clean, "\n", "\r"),
              replace_all_copy(clean, "'''", R"(""")"), asUtf16(clean, true),
              asUtf16(padded, false)}) {
            const Level level = levelOf(saved);
            BOOST_TEST(level.columns == columns);
            BOOST_TEST(level.cells == cells);
            BOOST_TEST(level.prefabs.at(0).source == levelOf(clean).prefabs.at(0).source);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_missing_character_is_reported_where_it_is_written) {
    const std::string missing = ": 'x' is not in the legend";
    BOOST_TEST(refusalOf("\n\nmap = '''\r\n...\r\n..x\r\n'''") == "5:3" + missing);
    BOOST_TEST(refusalOf("map = '''.x'''") == "1:11" + missing);
    BOOST_TEST(refusalOf("map = '''\nжжx'''\nlegend.'ж' = 't'") == "2:3" + missing);
    BOOST_TEST(refusalOf(R"(map = "..\n\u002e\U0000002ex")") == "1:28" + missing);
    BOOST_TEST(refusalOf("map = \"\"\"\n..\\\n\n  .x\"\"\"") == "4:4" + missing);
    BOOST_TEST(refusalOf("map = '.Р'") == "1:9: 'Р' (U+0420) is not in the legend");
    BOOST_TEST(refusalOf("map = '''\n.\t.'''") ==
               "2:2: a tab has no width in the map; use '.' or spaces");
}

BOOST_AUTO_TEST_CASE(any_letter_may_follow_a_line_continuation) {
    for (char32_t code = 0xa1; code < 0x500; ++code) {
        const std::string text =
            fmt::format("map = \"\"\"\n.\\\n  {0}.\"\"\"\nlegend.'{0}' = 't'", utf8Of(code));
        BOOST_TEST_REQUIRE(levelOf(text).cells == (Cells{0, 1, 0}), "code point " << +code);
    }
}

BOOST_AUTO_TEST_CASE(mistakes_are_named_with_their_place) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"", "1:1: the level has no 'map'"},
        {"map = ''", "1:7: the map is empty"},
        {"map = 3", "1:7: 'map' must be text"},
        {"map = '.'\nnme = 'x'", "2:1: unknown key 'nme'; did you mean 'name'?"},
        {"map = '.'\nP = 't'", "2:1: unknown key 'P'; the legend's entries go below [legend]"},
        {"map = '.'\nmap = '.'", "2:7: Error while parsing"},
        {"background = '#12345g'", "1:14: 'background' must be a colour"},
        {"view = [63, 100]", "1:8: 'view' must be [width, height]"},
        {"view = [100, 2049]", "1:8: 'view' must be [width, height]"},
        {"view = [100]", "1:8: 'view' must be [width, height]"},
        {"legend = 1", "1:10: 'legend' must be a table"},
        {"\nname = 'caf\xe9'", "2:12: this is not text that can be read"},
        {asUtf16("ab", false) + "c", "1:3: this is not text that can be read"},
        {asUtf16("ab", false).substr(2), "1:2: this is not text that can be read"},
        {withEntry("ж = 't'"), "3:1: 'ж' is not ASCII, so it must be in quotes"},
        {withEntry("name = 't'"), "3:1: the legend's key 'name' is not one character"},
        {withEntry("'.' = 't'"), "3:1: '.', space and control characters cannot be"},
        {withEntry("a = { speed = 1 }"), "3:5: 'a' needs a type"},
        {withEntry("a = 1"), "3:5: 'a' needs a type"},
        {withEntry("a = ''"), "3:5: 'type' is empty"},
        {withEntry("a = 't'\nb = { type = 't', id = 'a' }"),
         "4:1: the id 'a' also names the entry at f:3:1"},
        {withEntry("a = { type = 't', b.c = 1, 'b.c' = 2 }"),
         "3:36: the property 'b.c' is set twice"},
        {withEntry("a = { type = 't', b = nan }"), "3:23: a property's number must be finite"},
        {withEntry("a = { type = 't', b = [{}] }"), "3:24: a property holds true, false"},
    };
    for (const auto& [text, message] : mistakes) {
        BOOST_TEST(refusalOf(text).substr(0, message.size()) == message);
    }
}

BOOST_AUTO_TEST_CASE(the_longest_sides_load) {
    BOOST_TEST(levelOf("map = '" + repeated(".", 16384) + "'").columns == 16384U);
    BOOST_TEST(levelOf("map = '''" + repeated(".\n", 16384) + "'''").rows == 16384U);
}

BOOST_AUTO_TEST_CASE(what_is_past_a_limit_is_refused) {
    std::string crowded;
    for (char32_t code = 0x10000; code <= 0x10000 + Level::mostPrefabs; ++code) {
        crowded += fmt::format("'{}' = 't'\n", utf8Of(code));
    }
    const std::vector<std::pair<std::string, std::string>> excesses{
        {"map = '" + repeated(".", 16385) + "'", "the map is 16385x1 cells"},
        {"map = '''" + repeated(".\n", 16385) + "'''", "the map is 1x16385 cells"},
        {"map = '''" + repeated(".", 16384) + repeated("\n", 2049) + "'''", "is 16384x2049"},
        {withEntry(crowded), "the legend has more than 30000 entries"},
        {withEntry("a = { type = 't', b = " + repeated("[", 17) + repeated("]", 17) + " }"),
         "nested more than 16 deep"},
        {withEntry("a = { type = 't', " + repeated("b", 201) + " = 1 }"), "longer than 200"},
        {"a = " + repeated("[", 100'000), "maximum nested value depth"},
        {"[" + repeated("a.", 100'000) + "a]", "a key has more than 16 parts"},
        {"a = [" + repeated("1,", 1'000'000) + "]", "more than 1000000 keys and values"},
        {std::string(largestLevelFile + 1, ' '), "larger than the limit of 64 MiB"},
    };
    for (const auto& [text, message] : excesses) {
        const std::string refusal = refusalOf(text);
        BOOST_TEST(refusal.find(message) != std::string::npos, refusal << " lacks " << message);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
