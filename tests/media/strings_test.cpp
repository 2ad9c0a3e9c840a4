#include "base/text.hpp"
#include "formats/toml_file.hpp"
#include "media/game_font.hpp"
#include "media/text/translations.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <set>
#include <utility>

namespace graft::host {
namespace {

/// Takes a run of string literals off the front of `code`, and joins them as the compiler does.
std::string takeLiterals(std::string_view& code) {
    std::string text;
    for (;;) {
        code.remove_prefix(std::min(code.find_first_not_of(" \n"), code.size()));
        if (!code.starts_with('"')) {
            return text;
        }
        for (code.remove_prefix(1); code.at(0) != '"'; code.remove_prefix(1)) {
            const bool isEscape = code[0] == '\\';
            code.remove_prefix(isEscape ? 1 : 0);
            text += isEscape && code[0] == 'n' ? '\n' : code[0];
        }
        code.remove_prefix(1);
    }
}

void addMarkedStrings(std::string_view source, std::set<std::string>& marked) {
    for (const std::string_view call : {"tr(", "phrase("}) {
        for (auto at = source.find(call); at != std::string_view::npos;
             at = source.find(call, at + 1)) {
            std::string_view arguments = source.substr(at + call.size());
            if (at == 0 || !isIdentifier(source.substr(at - 1, 1))) {
                marked.insert(takeLiterals(arguments));
            }
        }
    }
    marked.erase("");
}

bool hasGlyphsFor(std::string_view text) {
    while (!text.empty()) {
        const bool isBreak = text[0] == '\n';
        if (gameFont()->takeGlyph(text).index == 0U && !isBreak) {
            return false;
        }
    }
    return true;
}

BOOST_AUTO_TEST_SUITE(strings)

BOOST_AUTO_TEST_CASE(every_marked_string_is_in_the_english_file) {
    const fs::path root = GRAFT_SOURCE_DIR;
    std::set<std::string> marked;
    for (const auto& file : fs::recursive_directory_iterator{root / "host"}) {
        const fs::path& path = file.path();
        if ((path.extension() == ".cpp" || path.extension() == ".hpp") &&
            path.stem() != "translations") {
            addMarkedStrings(readFile(path, mebibyte), marked);
        }
    }
    BOOST_TEST(marked.size() > 50U);
    const TomlFile english{readFile(root / "assets/text/en.toml", mebibyte), "en.toml"};
    const toml::table& phrases = *english.root()["phrases"].as_table();
    for (const std::string& text : marked) {
        BOOST_TEST(phrases.contains(text),
                   "assets/text/en.toml lacks: \""
                       << boost::algorithm::replace_all_copy(text, "\n", R"(\n)") << R"(" = "")");
    }
    for (const auto& [text, translation] : phrases) {
        BOOST_TEST(hasGlyphsFor(text.str()), text.str());
    }
    BOOST_TEST(Translations::load("en", {{root / "assets", Origin::game}}).problems().empty());
}

BOOST_AUTO_TEST_CASE(the_font_covers_latin_and_cyrillic) {
    // Each of these takes two bytes in UTF-8.
    for (const auto& [first, last] : {std::pair{0xa0, 0x17f}, std::pair{0x218, 0x21b},
                                      std::pair{0x400, 0x45f}, std::pair{0x490, 0x491}}) {
        for (int code = first; code <= last; ++code) {
            const std::string letter{static_cast<char>(0xc0 + code / 64),
                                     static_cast<char>(0x80 + code % 64)};
            BOOST_TEST(hasGlyphsFor(letter), letter);
        }
    }
    BOOST_TEST(hasGlyphsFor("‘’‚“”„«»‹›–—…•€№←↑→↓"));
    BOOST_TEST(!hasGlyphsFor("水"));
    std::string_view accented = "Й";
    BOOST_TEST(gameFont()->takeGlyph(accented).picture->height == 10U);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
