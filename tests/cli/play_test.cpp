#include "base/text.hpp"
#include "media/images/png.hpp"
#include "support/game.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

constexpr std::string_view shortWalk = R"(name = "Short walk"
background = "#102030"
map = '''
..........
.P....G...
##########
'''
[legend]
"#" = "tiles.solid"
P = "player.hero"
G = "items.goal"
)";

struct Terminal : GameFixture {
    Terminal() {
        scratch.write("walk.toml", shortWalk);
        scratch.write("walk.txt", "0 right\n200\n");
    }

    [[nodiscard]] Outcome walk(const Words& more) const {
        Words arguments{"play", "walk.toml", "--headless"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        return graft(arguments);
    }
};

void checkFailure(const Outcome& outcome, int status, std::string_view message) {
    BOOST_TEST(outcome.status == status, "status " << outcome.status << " for: " << message);
    BOOST_TEST(outcome.says(message), outcome.errors << " lacks: " << message);
    BOOST_TEST(outcome.out.empty());
}

BOOST_FIXTURE_TEST_SUITE(commands, Terminal)

BOOST_AUTO_TEST_CASE(every_command_has_help_a_version_and_a_place_in_the_man_page) {
    const std::string overview = graft({"--help"}).out;
    const std::string manual = graft({"--manual"}).out;
    const std::string version = graft({"--version"}).out;
    BOOST_TEST(version.starts_with("graft 1."));
    const std::size_t start = overview.find("Commands:\n");
    const std::string table = overview.substr(start, overview.find("\n\n", start) - start);
    int commands = 0;
    for (const std::string_view line : split(table, '\n')) {
        if (!line.starts_with("  ") || line[2] == ' ') {
            continue;
        }
        ++commands;
        const std::string name{line.substr(2, line.find(' ', 2) - 2)};
        const Outcome help = graft({name, "--help"});
        BOOST_TEST((help.status == 0 && help.errors.empty()), name);
        BOOST_TEST(help.out.starts_with("Usage: graft " + name + " "), help.out);
        BOOST_TEST(help.out.find("Example:\n  graft " + name + " ") != std::string::npos, name);
        for (const std::string_view row : split(help.out, '\n')) {
            BOOST_TEST(row.size() < 80U, row);
        }
        const Outcome told = graft({name, "--version"});
        BOOST_TEST((told.status == 0 && told.out == version), name);
        BOOST_TEST(manual.find(".SS graft " + name + " ") != std::string::npos, name);
    }
    BOOST_TEST(commands >= 10);
    const std::string solve = graft({"solve", "-h"}).out;
    BOOST_TEST(solve.starts_with("Usage: graft solve LEVEL --out SCRIPT [OPTION...]\n"), solve);
    BOOST_TEST(manual.find(".B \\-\\-ticks N\nExit after exactly N") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(usage_errors_give_2_and_the_cause) {
    checkFailure(graft({"paly"}), 2, "unknown command 'paly'; did you mean 'play'?");
    checkFailure(graft({"play"}), 2, "LEVEL is required");
    checkFailure(graft({"replay"}), 2, "graft replay --help");
    checkFailure(graft({"replay", "a", "--seed", "1"}), 2, "--seed");
    checkFailure(graft({"play", "walk.toml", "--no-render"}), 2, "--headless");
    checkFailure(walk({}), 2, "--headless needs --ticks or --input");
    checkFailure(walk({"--ticks", "1", "--fast"}), 2, "--fast");
    checkFailure(walk({"--ticks", "1", "--dump", ""}), 2, "the name is empty");
    checkFailure(walk({"--ticks", "1", "--dump", "-", "--screenshot", "-"}), 2, "cannot share");
    for (const char* count : {"-1", "1.5", "ten", "99999999999999999999"}) {
        checkFailure(walk({"--ticks", count}), 2, "is not a whole number");
    }
}

BOOST_AUTO_TEST_CASE(failures_give_1_and_name_the_file_and_place) {
    scratch.write("bad.toml", "map = '''\n..?\n'''\n");
    scratch.write("bad.txt", "0 right\n5 jummp\n");
    checkFailure(graft({"play", "bad.toml", "--headless", "--ticks", "1"}), 1, "bad.toml:2:3: ");
    checkFailure(graft({"play", "none", "--headless", "--ticks", "1"}), 1, "none: ");
    checkFailure(walk({"--input", "bad.txt"}), 1,
                 "bad.txt:2:3: unknown action 'jummp'; did you mean 'jump'?");
    checkFailure(walk({"--input", "none.txt"}), 1, "none.txt: ");
    checkFailure(walk({"--ticks", "1", "--dump", "none/a.json"}), 1, "none/a.json: ");
    checkFailure(walk({"--ticks", "1", "--plugins", "none"}), 1, "none: --plugins needs a folder");
    checkFailure(graft({"replay", "walk.txt", "--headless"}), 1, "walk.txt: ");
}

BOOST_AUTO_TEST_CASE(the_dump_has_the_documented_shape) {
    const Outcome outcome = walk({"--ticks", "010", "--dump", "-"});
    const nlohmann::json dump = outcome.dump();
    BOOST_TEST(outcome.status == 0);
    BOOST_TEST(outcome.errors.find("warning: walk") == std::string::npos);
    BOOST_TEST(dump.at("tick") == 10);
    BOOST_TEST(dump.at("hash").get<std::string>().size() == 16U);
    BOOST_TEST(dump.at("finished") == false);
    const nlohmann::json& objects = dump.at("objects");
    BOOST_TEST_REQUIRE(objects.size() == 2U); // no tiles, and no HUD
    BOOST_TEST(objects[0].at("id") < objects[1].at("id"));

    nlohmann::json hero = outcome.one("player.hero");
    BOOST_TEST(hero.at("fields").is_object());
    BOOST_TEST(!hero.contains("placeholder"));
    const nlohmann::json body{{"x", 19}, {"y", 18}, {"w", 10}, {"h", 14}, {"vx", 0}, {"vy", 0}};
    for (const auto& [key, value] : body.items()) {
        BOOST_TEST(hero.at(key) == value, key << " is " << hero.at(key));
    }
    const nlohmann::json player{{"name", "player"}, {"version", "1.0.0"}, {"status", "loaded"}};
    BOOST_TEST(outcome.plugin("player") == player);
}

BOOST_AUTO_TEST_CASE(a_dump_goes_to_a_file_and_no_saves_are_written) {
    BOOST_TEST(walk({"--ticks", "0", "--dump", "a.json"}).out.empty());
    BOOST_TEST(nlohmann::json::parse(readFile(scratch / "a.json", mebibyte)).at("tick") == 0);
    BOOST_TEST(walk({"--input", "walk.txt"}).status == 0);
    BOOST_TEST(!fs::exists(scratch / home::saves / "save.toml"));
}

BOOST_AUTO_TEST_CASE(a_run_ends_at_the_goal_or_with_its_script_unless_ticks_are_given) {
    const nlohmann::json finished = walk({"--input", "walk.txt", "--dump", "-"}).dump();
    BOOST_TEST(finished.at("finished") == true);
    BOOST_TEST(finished.at("tick") < 60);

    const nlohmann::json longer =
        walk({"--input", "walk.txt", "--ticks", "700", "--dump", "-"}).dump();
    BOOST_TEST(longer.at("finished") == true);
    BOOST_TEST(longer.at("tick") == 700);

    scratch.write("step.txt", "0 right # not far enough\n12\n");
    const nlohmann::json shorter = walk({"--input", "step.txt", "--dump", "-"}).dump();
    BOOST_TEST(shorter.at("finished") == false);
    BOOST_TEST(shorter.at("tick") == 12);
}

BOOST_AUTO_TEST_CASE(a_shipped_level_is_found_by_name) {
    const Outcome outcome =
        graft({"play", "1-1-morning-orchard", "--headless", "--ticks", "1", "--dump", "-"});
    BOOST_TEST(outcome.dump().at("level") == "Morning Orchard");
}

BOOST_AUTO_TEST_CASE(only_the_seed_changes_the_hash) {
    const auto hashWith = [&](const Words& more) {
        return play(shortWalk, 30, "0 right", more).dump().at("hash");
    };
    const nlohmann::json usual = hashWith({});
    BOOST_TEST(hashWith({"--seed", "0"}) == usual);
    BOOST_TEST(hashWith({"--no-render"}) == usual);
    BOOST_TEST(hashWith({"--in-process"}) == usual);
    BOOST_TEST(hashWith({"--seed", "1"}) != usual);
    BOOST_TEST(walk({"--ticks", "1", "--in-process"}).says("unprotected"));
}

BOOST_AUTO_TEST_CASE(a_screenshot_needs_no_display) {
    BOOST_TEST(walk({"--ticks", "1", "--no-render", "--screenshot", "a.png"}).status == 0);
    const Picture picture = readPng(scratch / "a.png");
    BOOST_TEST(picture.width == 320U);
    BOOST_TEST(picture.height == 180U);
    BOOST_TEST(picture.at(160, 0) == 0x102030ffU);
    BOOST_TEST(std::ranges::count(picture.pixels, 0x102030ffU) < 320 * 180 - 160 * 16); // ground
}

BOOST_AUTO_TEST_CASE(an_unknown_type_is_a_warning_and_a_placeholder) {
    const Outcome outcome = play("map = 'w'\nlegend = { w = 'enemies.wlaker' }", 1);
    BOOST_TEST(outcome.status == 0);
    BOOST_TEST(outcome.says("unknown type 'enemies.wlaker'; did you mean 'enemies.walker'?"));
    BOOST_TEST(outcome.one("enemies.wlaker").at("placeholder") == true);
}

BOOST_AUTO_TEST_CASE(a_replay_ends_as_its_recording_did_and_fails_where_it_differs) {
    const Outcome played =
        walk({"--input", "walk.txt", "--seed", "7", "--record", "a.rec", "--dump", "-"});
    const Outcome replayed = graft({"replay", "a.rec", "--headless", "--dump", "-"});
    BOOST_TEST(replayed.status == 0);
    BOOST_TEST(replayed.dump() == played.dump());
    BOOST_TEST(
        graft({"replay", "a.rec", "--headless", "--ticks", "5", "--dump", "-"}).dump().at("tick") ==
        5);

    std::string edited{shortWalk};
    scratch.write("walk.toml", edited.replace(edited.find(".P."), 3, "..P"));
    checkFailure(graft({"replay", "a.rec", "--headless"}), 1, "a.rec: differs at tick 0");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
