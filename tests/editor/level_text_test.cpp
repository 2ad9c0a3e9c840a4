// What the editor writes: random edits to levels in every style, saved, read back and undone.
#include "editor/sample_level.hpp"
#include "formats/source_text.hpp"
#include "levels/level_file.hpp"

#include "base/text.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/test/unit_test.hpp>

#include <random>

namespace graft::host::editor {
namespace {

constexpr const char* usualLevel = R"(# note: at the top
name = 'Sample'   # note: after the name
flags = { powers.dash = true }
map = '''
..........
.P..w..b$G
####&#####
'''

# note: over the legend
[legend]
"#" = "t.ground" # note: after an entry
w = { speed = 30.0, type = "t.walker", gravity.scale = 2 }
P = "t.hero"
G = "t.goal"
# note: between entries
b = { type = "t.bell", target = "w" }
"$" = { type = "t.gem", id = "attic" }
"&" = ["#", "u"]
u = { type = "absent.thing", size = [1, [2, 3]], "odd key" = "x" }
z = "absent.unused"
# note: at the end)";

std::vector<std::string> levelsInEveryStyle() {
    std::string utf16 = "\xff\xfe";
    for (const char letter : std::string_view{usualLevel}) {
        utf16 += {letter, '\0'};
    }
    return {usualLevel,
            "\xef\xbb\xbf" +
                boost::algorithm::replace_all_copy(std::string{usualLevel}, "\n", " \r\n"),
            boost::algorithm::replace_all_copy(std::string{usualLevel}, "\n", "\r"),
            utf16,
            "\xef\xbb\xbfmap = '.'",
            R"(legend = { '#' = 't.ground', "'" = 't.coin', '\' = 't.slope' }
map = "''\\\n###" # note: last)",
            R"(map = """

  w
######
  """
legend.'#' = 't.ground'
legend.w.type = 't.walker' # note: dotted
legend.w.speed = 1
music = 'caves'
flags.a.b = 2
)",
            R"(map = '''
w..é
###'''
[legend.w] # note: a header
# note: inside
speed = 5
type = "t.walker"
path = [ # note: in a list
  [16, 0],
]
[legend.w.gravity]
scale = 3 # note: deeper
[flags]
a = 1 # note: a flag
[legend."#"]
type = "t.ground"
[legend."é"]
type = "t.walker"
gravity = { scale = 2 }
id = "P")"};
}

class RandomEditor {
public:
    RandomEditor(SampleLevel& edited, unsigned seed) : level(edited), random(seed) {}

    void edit() {
        Document& document = level.document;
        Edits& edits = level.edits;
        switch (below(14)) {
        case 0:
            edits.paint(lineOfCells(cell(), cell()), thing());
            break;
        case 1:
            edits.paint(edits.regionAt(cell()), thing());
            break;
        case 2:
            edits.erase(lineOfCells(cell(), cell()));
            break;
        case 3:
            edits.move(selection(), {below(5) - 2, below(5) - 2});
            break;
        case 4:
            edits.flip(selection(), below(2) == 0);
            break;
        case 5:
            edits.paste(sourceOf(edits.copy(selection()))->content, cell());
            break;
        case 6:
            edits.remove(selection());
            break;
        case 7:
            document.resize({{below(3) - 1, below(3) - 1},
                             document.bounds().last + GridCell{below(4) - 1, below(4) - 1}});
            break;
        case 8:
            changeSettings();
            break;
        case 9:
        case 10:
            changeThing();
            break;
        case 11:
            link();
            break;
        default:
            edits.paint(std::vector{cell()}, thing());
        }
    }

    int below(int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); }

private:
    template <class Items> auto anyOf(const Items& items) {
        return *std::next(items.begin(), below(static_cast<int>(items.size())));
    }
    std::string words() {
        return anyOf(std::vector<std::string>{"", "a", "P", "attic", R"(it's "so" \ # [x])",
                                              "two\nlines\t\x7f", "'''", "Ünï 水"});
    }
    GridCell cell() {
        return {below(level.document.content().columns), below(level.document.content().rows)};
    }
    Selection selection() {
        return below(2) == 0 ? thingAt(cell(), below(2))
                             : Selection{CellArea::between(cell(), cell())};
    }

    void vary(Thing& thing) {
        for (const PropertySummary& property : level.types.propertiesOf(thing.type)) {
            if (below(3) != 0 || property.shape.kind == GRAFT_FIELD_HANDLE) {
                continue;
            }
            Value value{below(5) * 0.5};
            value = property.shape.kind == GRAFT_FIELD_NAME ? Value{words()} : value;
            value =
                isPath(property) ? Value{Value::List(below(3), valueOf(Vec2{16, -8.5F}))} : value;
            value =
                property.shape.choices.empty() ? value : Value{anyOf(property.shape.choices).name};
            setProperty(thing, property, value);
        }
    }
    Thing thing() {
        Thing made{anyOf(level.types.types).first};
        vary(made);
        return made;
    }

    void changeThing() {
        const Selection one = thingAt(cell());
        if (const std::optional<Placed> placed = level.edits.thingOf(one)) {
            Thing changed = level.document.thing(placed->entry);
            vary(changed);
            changed.id = below(3) == 0 ? words() : changed.id;
            level.edits.change(one, changed);
        }
    }

    void link() {
        const GridCell from = cell();
        if (const std::string key = level.edits.keyFor(thingAt(cell())); !key.empty()) {
            level.edits.paint(
                {&from, 1}, {"t.bell", {}, {{"target", {key}}, {"others", {Value::List{{key}}}}}});
        }
    }

    void changeSettings() {
        LevelSettings settings = level.document.content().settings;
        (below(2) == 0 ? settings.name : settings.music) = words();
        settings.viewWidth = 64 + below(2);
        settings.background = below(2) == 0 ? settings.background : 0x0a0b0cffU;
        settings.setup.flags.assign(below(2), {below(2) == 0 ? "a.b" : "odd flag", below(3) * 1.0});
        level.document.setSettings(settings);
    }

    SampleLevel& level;
    std::mt19937 random;
};

std::string asBytes(Level level) {
    for (Prefab& prefab : level.prefabs) {
        prefab.source.clear();
    }
    std::ranges::sort(level.setup.flags, {}, &SavedFlag::name);
    return wire::encode(level);
}

void checkSaved(const SampleLevel& level, const std::string& original) {
    const std::string text = level.text();
    BOOST_TEST_INFO_SCOPE(text);
    BOOST_TEST_REQUIRE(
        (asBytes(parseTextLevel(text, "level.toml")) == asBytes(levelOf(level.document, "level"))));
    const std::string before = decodeText(original, "");
    const std::string after = decodeText(text, "");
    for (const std::string_view line : split(before, '\n')) {
        // A list that is edited is written anew.
        if (const std::size_t note = line.find("# note: ");
            note < line.size() && !line.ends_with("list")) {
            BOOST_TEST_REQUIRE(after.find(line.substr(note)) < after.size(), line);
        }
    }
    // Each reference leads to one thing, or the level would not begin.
    std::map<std::string, std::size_t> counts;
    for (const EntryNumber entry : level.document.usedEntries()) {
        counts[level.document.keyOf(entry)] = level.document.countOf(entry);
    }
    for (const EntryNumber entry : level.document.usedEntries()) {
        for (const std::string& key : referencesOf(level.document.thing(entry), level.types)) {
            BOOST_TEST_REQUIRE(counts[key] == 1U, key);
        }
    }
}

std::size_t linesThatDiffer(const std::string& a, const std::string& b) {
    std::multiset<std::string_view> lines;
    for (const std::string_view line : split(a, '\n')) {
        lines.insert(line);
    }
    return std::ranges::count_if(
        split(b, '\n'), [&](std::string_view line) { return lines.extract(line).empty(); });
}

void checkRandomEdits(const std::string& original, unsigned seed) {
    SampleLevel level{original};
    RandomEditor editor{level, seed};
    std::vector<std::string> texts{original};
    for (int step = 0; step < 40; ++step) {
        try {
            editor.edit();
        } catch (const Error&) {
            level.document.rollBack();
        }
        if (level.document.hasOpenStep()) {
            level.edits.commit();
            texts.push_back(level.text());
        }
        if (editor.below(6) == 0 && level.document.canUndo()) {
            level.document.undo();
            texts.pop_back();
        }
        BOOST_TEST_REQUIRE(level.text() == texts.back());
        checkSaved(level, original);
    }
    for (std::size_t step = texts.size(); step-- > 1;) {
        level.document.undo();
        BOOST_TEST_REQUIRE(level.text() == texts[step - 1]);
    }
    BOOST_TEST(!level.document.canUndo());
    for (std::size_t step = 1; step < texts.size(); ++step) {
        level.document.redo();
    }
    BOOST_TEST(level.text() == texts.back());
}

BOOST_AUTO_TEST_SUITE(level_text)

BOOST_AUTO_TEST_CASE(random_edits_are_saved_as_they_are_and_undone_to_the_same_bytes) {
    const char* wanted = std::getenv("GRAFT_EDIT_SEEDS"); // NOLINT(concurrency-mt-unsafe)
    const unsigned seeds = wanted != nullptr ? toNumber<unsigned>(wanted).value_or(0) : 4;
    for (const std::string& original : levelsInEveryStyle()) {
        for (unsigned seed = 0; seed < seeds; ++seed) {
            BOOST_TEST_INFO_SCOPE("seed " << seed);
            checkRandomEdits(original, seed);
        }
    }
}

BOOST_AUTO_TEST_CASE(one_cell_changes_one_line_of_each_shipped_level) {
    const LevelLoader loader{fs::path{GRAFT_SOURCE_DIR} / "assets"};
    for (const std::string& name : loader.shippedNames()) {
        if (loader.open(name)->level.isTiled) {
            continue;
        }
        const std::string original = readFile(loader.open(name)->path, mebibyte);
        SampleLevel level{original};
        BOOST_TEST(level.text() == original);
        const GridCell cell = level.document.placesOf(level.document.usedEntries()).back().cell;
        level.edits.erase({&cell, 1});
        BOOST_TEST(linesThatDiffer(original, level.text()) == 1U, name);
    }
}

BOOST_AUTO_TEST_CASE(what_is_new_is_written_as_a_person_would) {
    SampleLevel level{"map = '''\r\nP...\r\n####\r\n'''\r\n[legend]\r\nP = 't.hero'\r\n'#' = "
                      "'t.ground'\r\n\r\n# end\r\n"};
    level.paint({1, 0}, {"t.walker", {}, {{"speed", {std::int64_t{5}}}, {"gravity.scale", {0.5}}}});
    level.paint({1, 1}, {"t.gem"});
    BOOST_TEST(
        boost::algorithm::replace_all_copy(level.text(), "\r\n", "|") ==
        R"(gems = 1|map = '''|Pw..|#&##|'''|[legend]|P = 't.hero'|'#' = 't.ground'|)"
        R"(w = { type = "t.walker", speed = 5, gravity.scale = 0.5 }|g = "t.gem"|"&" = ["#", "g"]||# end|)");
}

BOOST_AUTO_TEST_CASE(a_legend_can_outgrow_the_alphabet) {
    SampleLevel level{"map = '" + std::string(400, '.') + "'"};
    for (std::int32_t column = 0; column < 400; ++column) {
        level.edits.paint(std::vector<GridCell>{{column, 0}},
                          {"t.walker", {}, {{"speed", {std::int64_t{column}}}}});
    }
    level.edits.commit();
    checkSaved(level, "");
}

BOOST_AUTO_TEST_CASE(undo_costs_memory_by_the_size_of_the_change) {
    SampleLevel level{"map = '.'"};
    level.document.resize({{}, {1999, 499}});
    level.edits.commit();
    level.edits.paint(lineOfCells({0, 0}, {99, 50}), {"t.ground"});
    level.edits.commit();
    BOOST_TEST(level.document.historyBytes() < 3000U);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host::editor
