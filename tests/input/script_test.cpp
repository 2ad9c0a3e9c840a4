#include "base/error.hpp"
#include "input/input_text.hpp"
#include "input/script.hpp"

#include <boost/test/unit_test.hpp>

#include <random>

namespace graft::host {
namespace {

using namespace std::string_view_literals;

std::string scriptRefusal(std::string_view text) {
    try {
        return "accepted " + std::to_string(Script::parse(text, "s").length());
    } catch (const Error& error) {
        return error.what();
    }
}

BOOST_AUTO_TEST_SUITE(scripts)

BOOST_AUTO_TEST_CASE(a_line_holds_its_actions_until_the_next) {
    const Script run = Script::parse("2 right\n30 right jump jump # over the pit\n\n50\n", "s");
    BOOST_TEST(run.at(1).empty());
    BOOST_TEST(inputText(run.at(2)) == "+right");
    BOOST_TEST(inputText(run.at(29)) == "right");
    BOOST_TEST(inputText(run.at(30)) == "+jump right");
    BOOST_TEST(inputText(run.at(49)) == "jump right");
    BOOST_TEST(run.at(50).empty());
}

BOOST_AUTO_TEST_CASE(its_length_gives_the_last_actions_a_tick) {
    BOOST_TEST(Script::parse("# nothing", "s").length() == 0U);
    BOOST_TEST(Script::parse("0 left\n50", "s").length() == 50U);
    BOOST_TEST(Script::parse("50 left", "s").length() == 51U);
    BOOST_TEST(inputText(Script::parse("50 left", "s").at(9000)) == "left");
}

BOOST_AUTO_TEST_CASE(it_reads_the_same_however_it_is_saved) {
    for (const std::string_view saved :
         {"\xef\xbb\xbf\t1\tup \r\n2\t\r\n"sv, "1 up#стрибок\r2"sv,
          "\xff\xfe\x31\0 \0u\0p\0\r\0\n\0\x32\0"sv, "\xfe\xff\0\x31\0 \0u\0p\0\n\0\x32"sv}) {
        const Script run = Script::parse(saved, "s");
        BOOST_TEST(inputText(run.at(1)) == "+up");
        BOOST_TEST(run.length() == 2U);
    }
}

BOOST_AUTO_TEST_CASE(an_action_is_pressed_whenever_it_was_not_held_the_tick_before) {
    std::mt19937 random{2};
    std::string text;
    std::vector<bool> held{false};
    for (int line = 0; line < 200; ++line) {
        const bool holds = random() % 2 == 0;
        text += std::to_string(held.size()) + (holds ? " jump\n" : "\n");
        held.insert(held.end(), 1 + random() % 3, holds);
    }
    const Script run = Script::parse(text, "s");
    for (std::size_t tick = 1; tick < held.size(); ++tick) {
        const Input jumping{{.name = "jump", .pressed = !held[tick - 1]}};
        BOOST_CHECK(run.at(tick) == (held[tick] ? jumping : Input{}));
    }
}

BOOST_AUTO_TEST_CASE(mistakes_are_named_with_their_place) {
    BOOST_TEST(scriptRefusal("5 up\n 5") == "s:2:2: ticks must increase, but 5 follows 5");
    BOOST_TEST(scriptRefusal("0 left,jump").starts_with("s:1:3: 'left,jump' is not an action's"));
    for (const char* line :
         {"right", "-1", "1.5", "3up", "1000000000001", "99999999999999999999"}) {
        BOOST_TEST(scriptRefusal(line).starts_with("s:1:1: a line starts with a tick"), line);
    }
}

BOOST_AUTO_TEST_CASE(each_unknown_action_is_reported_once) {
    const Script run = Script::parse("0 left\n5 left rigth\n9 teleport rigth", "s");
    const std::vector<std::string> expected{"s:2:8: unknown action 'rigth'; did you mean 'right'?",
                                            "s:3:3: unknown action 'teleport'"};
    BOOST_TEST(run.unknownActions({"left", "right"}) == expected, boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(two_swapped_letters_are_one_slip) {
    BOOST_TEST(Script::parse("0 jupm", "s").unknownActions({"up", "jump"}).at(0) ==
               "s:1:3: unknown action 'jupm'; did you mean 'jump'?");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
