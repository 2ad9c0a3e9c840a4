#include "media/game_font.hpp"
#include "media/text/typeset.hpp"
#include "support/scratch.hpp"

#include <graft/geometry.hpp>

#include <boost/test/unit_test.hpp>

#include <array>
#include <limits>
#include <random>

namespace graft::host {
namespace {

Translations translationsOf(std::string_view file) {
    const Scratch scratch;
    scratch.write("text/uk.toml", file);
    return Translations::load("uk", {{scratch / "", Origin::game}});
}

/// The typeset list, copied into a Frame.
Frame typesetFrame(const Frame& frame, const Translations& book, const Prompts& prompts) {
    DisplayList list{frame};
    typeset(list, *gameFont(), book, prompts);
    Frame result = frame;
    result.draws.clear();
    for (const DrawCommand* draw : list.draws) {
        result.draws.push_back(*draw);
        if (draw->text > result.texts.size()) {
            result.texts.emplace_back(list.text(draw->text));
        }
    }
    return result;
}

Frame typesetOne(const std::string& text, DrawCommand draw, const Translations& book = {}) {
    draw.text = 1;
    return typesetFrame({.camera = {1000, 500}, .draws = {draw}, .texts = {text}}, book,
                        defaultPrompts({{"dash", "X PadX"}}));
}

std::string lastTextOf(const Frame& frame) {
    return frame.texts.at(frame.draws.back().text - 1);
}

BOOST_AUTO_TEST_SUITE(typesetting)

BOOST_AUTO_TEST_CASE(a_translation_may_reorder_placeholders_and_leave_gaps) {
    useTranslations(
        translationsOf("\xef\xbb\xbf[phrases]\r\n\"{a} of {b}\" = \"з {b}: {a} {\"  \r\n"
                       "Quit = \"\"\r\n"));
    BOOST_TEST(tr("{a} of {b}", {{"a", 3}, {"b", "{a}"}}) == "з {a}: 3 {");
    BOOST_TEST(tr("Quit") == "Quit");
    BOOST_TEST(tr("{} {{n}} {other}", {{"n", 1}}) == "{} {1} {other}");
    useTranslations({});
}

BOOST_AUTO_TEST_CASE(a_bad_entry_is_named_and_costs_only_itself) {
    const Translations book = translationsOf("[phrases]\n'{n} left' = '{m}'\nA = 1\nB = 'Б'\n");
    BOOST_TEST(book.lookUp("{n} left") == "{n} left");
    BOOST_TEST(book.lookUp("B") == "Б");
    BOOST_REQUIRE(book.problems().size() == 2);
    BOOST_TEST(book.problems()[1].ends_with("uk.toml:2:14: the English has no {m}"));
    BOOST_TEST(translationsOf("[phrases\n").problems().at(0).find("uk.toml:1:") !=
               std::string::npos);
    BOOST_TEST(translationsOf("B = 'Б'").problems().at(0).find("[phrases]") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(the_files_of_a_language_add_up) {
    const Scratch scratch;
    scratch.write("game/text/pt.toml", "language = 'Português'\n[phrases]\nA = 'a'\nB = 'b'");
    scratch.write("game/text/pt_BR.toml", "[phrases]\nB = 'br'");
    scratch.write("mod/text/pt.toml", "[phrases]\nC = 'c'");
    const std::vector<AssetFolder> folders{{scratch / "game", Origin::game},
                                           {scratch / "mod", Origin::game},
                                           {scratch / "none", Origin::game}};
    const Translations book = Translations::load("pt_BR", folders);
    BOOST_TEST(book.translate("A") + book.translate("B") + book.translate("C") == "abrc");
    BOOST_REQUIRE(languagesIn(folders).size() == 2);
    BOOST_TEST(languagesIn(folders)[0].name == "Português");
}

BOOST_AUTO_TEST_CASE(a_plugins_text_is_translated_with_its_numbers_and_keys) {
    const Translations book =
        translationsOf("[phrases]\n'{1} of {2}' = 'з {2}: {1}'\n"
                       "'{jump} jumps' = 'Стрибок: {jump}'\nSpace = 'Пробіл'");
    BOOST_TEST(lastTextOf(typesetOne("3 of 12", {}, book)) == "з 12: 3");
    BOOST_TEST(lastTextOf(typesetOne("{jump} jumps", {}, book)) == "Стрибок: Пробіл");
    BOOST_TEST(lastTextOf(typesetOne("{dash} {fly} 7", {}, book)) == "X {fly} 7");
}

BOOST_AUTO_TEST_CASE(text_wraps_and_stands_on_its_anchor) {
    const Frame frame =
        typesetOne("one two", {.flags = GRAFT_DRAW_ABOVE, .target = {5, 50, 20, 0}});
    BOOST_REQUIRE(frame.draws.size() == 1);
    BOOST_TEST(lastTextOf(frame) == "one\ntwo");
    BOOST_TEST(frame.draws[0].target.y + Font::lineHeight + Font::glyphHeight == 50);
}

BOOST_AUTO_TEST_CASE(a_panel_holds_its_text_and_stays_in_the_view) {
    const auto panelAt = [](Vec2 feet) {
        return typesetOne("Some words on a sign", {.flags = GRAFT_DRAW_ABOVE | GRAFT_DRAW_CENTER,
                                                   .backing = 0xff,
                                                   .target = Rect{feet, {60, 0}}});
    };
    for (const Vec2 feet : {Vec2{1001, 505}, Vec2{1319, 690}, Vec2{1160, 600}}) {
        const Frame frame = panelAt(feet);
        BOOST_REQUIRE(frame.draws.size() == 6);
        const Rect inside = frame.draws.front().target;
        BOOST_TEST((inside.x > 1000 && inside.right() < 1320));
        BOOST_TEST((inside.y > 500 && inside.bottom() < 680));
        BOOST_TEST(std::abs(inside.center().x - frame.draws.back().target.x) <= 0.5F);
        BOOST_TEST(frame.draws.back().target.y == inside.y + 3);
        BOOST_TEST(inside.w == static_cast<float>(gameFont()->width(lastTextOf(frame)) + 8));
    }
    BOOST_TEST(Rect{panelAt({1160, 600}).draws.front().target}.bottom() + 1 == 600);
    BOOST_TEST(panelAt({0, 0}).draws.size() == 1U);
}

BOOST_AUTO_TEST_CASE(sprites_on_both_sides_of_a_text_are_not_copied) {
    Frame frame{.draws = std::vector<DrawCommand>(3), .texts = {"Gems"}};
    frame.draws[1].text = 1;
    DisplayList list{frame};
    typeset(list, *gameFont(), {}, {});
    BOOST_REQUIRE(list.draws.size() == 3);
    BOOST_TEST((list.draws.front() == &frame.draws.front()));
    BOOST_TEST((list.draws.back() == &frame.draws.back()));
    BOOST_TEST(list.text(list.draws[1]->text) == "Gems");
}

BOOST_AUTO_TEST_CASE(any_frame_is_typeset_within_the_limits) {
    using Limits = std::numeric_limits<float>;
    const std::array odd{0.0F, -1.0F, 7.0F, 1e30F, Limits::infinity(), Limits::quiet_NaN()};
    std::mt19937 random{6};
    const auto number = [&] { return odd[random() % odd.size()]; };
    Frame frame{.viewWidth = 0, .draws = {}, .texts = {"", "{jump}\xff\n", std::string(9000, '{')}};
    for (int i = 0; i < 5000; ++i) {
        frame.draws.push_back({.flags = static_cast<std::uint32_t>(random()),
                               .text = static_cast<std::uint32_t>(random() % 5),
                               .backing = static_cast<graft_color>(random() % 2),
                               .target = {number(), number(), number(), number()}});
    }
    const Frame result = typesetFrame(frame, {}, defaultPrompts({}));
    std::size_t bytes = 0;
    for (const std::string& text : result.texts) {
        bytes += text.size();
    }
    BOOST_TEST(bytes < 3 * mostTypesetBytes);
    BOOST_TEST(result.draws.size() <= frame.draws.size() + 5 * mostTypesetTexts);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
