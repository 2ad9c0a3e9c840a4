// What the tools do to a document, and what is said of it.
#include "editor/document/review.hpp"
#include "editor/files/level_folder.hpp"
#include "editor/sample_level.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host::editor {
namespace {

struct SmallYard : SampleLevel {
    SmallYard()
        : SampleLevel{R"(start = "c"
map = '''
P.b.c.
ww..#.
######
'''
[legend]
"#" = "t.ground"
P = "t.hero"
w = "t.walker"
c = "t.coin"
b = { type = "t.bell", target = "c" }
)"} {}

    [[nodiscard]] std::string rows() const {
        const std::string whole = text();
        const std::size_t start = whole.find("'''") + 4;
        return whole.substr(start, whole.rfind("'''") - start);
    }
};

BOOST_FIXTURE_TEST_SUITE(editing_tools, SmallYard)

BOOST_AUTO_TEST_CASE(a_tile_replaces_a_tile_and_leaves_the_objects) {
    paint({0, 1}, {"t.slope"});
    paint({0, 1}, {"t.ground"});
    BOOST_TEST(document.thingsAt({0, 1}).size() == 2U);
    BOOST_TEST(at({0, 1}, 0).type == "t.ground");
    BOOST_TEST(at({0, 1}, 1).type == "t.walker");
    const std::uint64_t version = document.version();
    paint({0, 1}, {"t.ground"});
    BOOST_TEST(document.version() == version);
}

BOOST_AUTO_TEST_CASE(there_is_one_hero) {
    paint({5, 0}, {"t.hero"});
    BOOST_TEST(rows() == "..b.cP\nww..#.\n######\n");
}

BOOST_AUTO_TEST_CASE(a_fill_is_stopped_by_tiles_and_not_by_objects) {
    BOOST_TEST(edits.regionAt({5, 1}).size() == 11U);
    paint({4, 0}, {"t.ground"});
    BOOST_TEST(edits.regionAt({5, 1}).size() == 2U);
}

BOOST_AUTO_TEST_CASE(changing_one_thing_leaves_its_twin) {
    edits.change(thingAt({1, 1}), {"t.walker", {}, {{"speed", {5.0}}}});
    BOOST_TEST(at({0, 1}).properties.empty());
    BOOST_TEST(at({1, 1}).properties.size() == 1U);
    BOOST_CHECK_THROW(edits.change(thingAt({1, 1}), {"t.walker", "c"}), Error);
}

BOOST_AUTO_TEST_CASE(a_reference_follows_its_thing) {
    paint({5, 0}, {"t.coin"});
    BOOST_TEST(document.keyOf(document.at({5, 0})) != "c");
    edits.move(thingAt({4, 0}), {-1, 0});
    edits.change(thingAt({3, 0}), {"t.coin", "prize"});
    edits.commit();
    BOOST_TEST(referencesOf(at({2, 0}), types).at(0) == "prize");
    BOOST_TEST(document.content().settings.setup.start == "prize");
    edits.remove(thingAt({3, 0}));
    edits.commit();
    BOOST_TEST(at({2, 0}).properties.empty());
    BOOST_TEST(document.content().settings.setup.start.empty());
}

BOOST_AUTO_TEST_CASE(a_pasted_pair_refers_to_itself_in_any_level) {
    const SourcePtr part = sourceOf(edits.copy({{{2, 0}, {4, 0}}}));
    SampleLevel other{"map = 'c'\nlegend.c = 't.ground'"};
    for (SampleLevel* level : {static_cast<SampleLevel*>(this), &other}) {
        const CellArea area = level->edits.paste(part->content, {3, 1}).area;
        const Stack end = level->document.thingsAt(area.last);
        const Thing& bell = level->document.thing(level->document.thingsAt(area.first).back());
        BOOST_TEST(referencesOf(bell, types).at(0) == level->document.keyOf(end.back()));
        BOOST_TEST(level->document.thing(end.back()).type == "t.coin");
    }
    BOOST_TEST(referencesOf(at({2, 0}), types).at(0) == "c");
}

BOOST_AUTO_TEST_CASE(flipping_turns_slopes_headings_and_paths) {
    paint({2, 1}, {"t.slope"});
    edits.change(thingAt({0, 1}),
                 {"t.walker", {}, {{"path", {Value::List{valueOf(Vec2{32, 16})}}}}});
    edits.flip({{{0, 1}, {3, 1}}}, true);
    BOOST_TEST(text().find(R"(type = "t.slope", right = 0, left = 1)") != std::string::npos,
               text());
    BOOST_TEST(text().find(R"(path = [[-32, 16]], heading = "right")") != std::string::npos,
               text());
    BOOST_TEST(at({1, 1}).type == "t.slope");
}

BOOST_AUTO_TEST_CASE(any_edge_can_be_moved_within_the_limits) {
    document.resize({{1, -1}, {6, 1}});
    BOOST_TEST(rows() == "......\n.b.c..\nw..#..\n");
    BOOST_TEST((document.shift() == GridCell{-1, 1}));
    BOOST_CHECK_THROW(document.resize({{}, {16384, 0}}), Error);
    BOOST_CHECK_THROW(document.resize({{}, {-1, 0}}), Error);
}

BOOST_AUTO_TEST_CASE(it_warns_of_no_hero_no_goal_and_a_gate_that_nothing_opens) {
    const auto problems = [&] {
        std::string all;
        for (const LevelProblem& problem : reviewOf(document, types).problems) {
            all += problem.text.substr(0, 16) + '|';
        }
        return all;
    };
    paint({0, 2}, {"t.gate"});
    paint({1, 2}, {"t.gate", {}, {{"flag", {std::string{"coins"}}}}});
    edits.remove(thingAt({0, 0}));
    BOOST_TEST(problems() == "There is no hero|There is no goal|Gate: nothing op|");
    paint({0, 0}, {"t.hero"});
    paint({1, 0}, {"t.goal"});
    paint({5, 0}, {"t.switch"});
    BOOST_TEST(problems() == "");
    const ThingLink link = reviewOf(document, types).links.back();
    BOOST_TEST((link.isFlag && link.from == GridCell{5, 0} && link.to == GridCell{0, 2}));
}

BOOST_AUTO_TEST_CASE(a_title_gives_a_name_that_is_safe_everywhere) {
    for (const auto& [title, name] :
         {std::pair{"Ann's  Cave!", "anns-cave"}, std::pair{"../../x", "x"},
          std::pair{"水", "level"}, std::pair{"CON", "con-level"}, std::pair{"com1", "com1-level"},
          std::pair{"-rf", "rf"}}) {
        BOOST_TEST(plainName(title, "level") == name);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host::editor
