#include "support/game.hpp"
#include "support/mods.hpp"
#include "yard.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

struct Recorded : GameFixture {
    Recorded() {
        scratch.write(libraryFile("mods/counter"), modBytes("counter"));
        original = play(yard, 120, stroll + "\n100 rewind\n110 left",
                        {"--plugins", "mods", "--record", "run.graftrec", "--seed", "7"});
        text = readFile(scratch / "run.graftrec", mebibyte);
    }

    [[nodiscard]] Outcome replay(const Words& more = {"--plugins", "mods"}) const {
        Words arguments{"replay", "run.graftrec", "--headless", "--dump", "-"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        return graft(arguments);
    }

    void checkRefused(const std::string& recording, std::string_view message) const {
        scratch.write("run.graftrec", recording);
        const Outcome run = replay();
        BOOST_TEST(run.status == 1);
        BOOST_TEST(run.says("run.graftrec"), run.errors);
        BOOST_TEST(run.says(message), run.errors);
    }

    [[nodiscard]] std::string with(const std::string& from, const std::string& to) const {
        return std::string{text}.replace(text.find(from), from.size(), to);
    }

    Outcome original;
    std::string text;
};

BOOST_FIXTURE_TEST_SUITE(replaying, Recorded)

BOOST_AUTO_TEST_CASE(a_replay_ends_as_the_run_did) {
    BOOST_TEST(original.dump()["levelTick"] == 90);
    BOOST_TEST(replay().out == original.out);
    BOOST_TEST(replay({"--plugins", "mods", "--in-process"}).out == original.out);
    BOOST_TEST(replay({"--plugins", "mods", "--ticks", "130"}).dump()["tick"] == 130);
    BOOST_TEST(replay({"--plugins", "mods", "--ticks", "5"}).dump()["tick"] == 5);
}

BOOST_AUTO_TEST_CASE(it_fails_at_the_first_tick_that_differs) {
    // Without the jump in tick 75, which is a step of its own.
    std::string changed = text;
    changed.replace(changed.rfind("\"jump\""), 6, "\"down\"");
    checkRefused(changed, "differs at tick 75:");
}

BOOST_AUTO_TEST_CASE(it_says_which_level_or_plugin_differs) {
    scratch.write("level.toml", yard + "# only a comment");
    BOOST_TEST(replay().status == 0);
    BOOST_TEST(replay().says("level.toml differs from the one recorded"));
    BOOST_TEST(replay({}).says("plugin 'counter' 1.0.0 was recorded, but is missing"));
    scratch.write(libraryFile("mods/bystander"), modBytes("bystander"));
    BOOST_TEST(replay().says("plugin 'bystander' is left out"));
    BOOST_TEST(replay().status == 0);
    scratch.write(libraryFile("mods/counter"), modBytes("revised", "", "counter"));
    BOOST_TEST(replay().says("plugin 'counter' differs from the one recorded"));
    BOOST_TEST(replay().status == 1);
}

BOOST_AUTO_TEST_CASE(the_plugins_of_another_system_are_known_by_their_versions) {
    auto foreign = nlohmann::json::parse(text);
    foreign["system"] = "another";
    for (auto& plugin : foreign["plugins"]) {
        plugin["hash"] = "0123456789abcdef";
    }
    scratch.write("run.graftrec", foreign.dump());
    BOOST_TEST(replay().out == original.out);
    BOOST_TEST(!replay().says("differs"));
    scratch.write(libraryFile("mods/counter"), modBytes("revised", "", "counter"));
    BOOST_TEST(replay().says("plugin 'counter' differs from the one recorded"));
}

BOOST_AUTO_TEST_CASE(after_a_known_change_it_plays_to_its_end_and_then_fails) {
    const auto check = [](const Outcome& run) {
        BOOST_TEST(run.status == 1);
        BOOST_TEST(run.says("differs at tick 0:"), run.errors);
        BOOST_TEST(run.dump()["tick"] == 120);
    };
    check(replay({"--screenshot", "last.png"})); // a plugin is missing
    BOOST_TEST(fs::exists(scratch / "last.png"));
    std::string shorter = yard;
    scratch.write("level.toml",
                  shorter.replace(shorter.find(".P."), 3, ".PG") + "G = 'items.goal'");
    check(replay());
    scratch.write("level.toml", yard);
    scratch.write(libraryFile("mods/counter"), modBytes("revised", "", "counter"));
    check(replay());
}

BOOST_AUTO_TEST_CASE(one_from_before_unique_keys_names_its_flags_as_they_were) {
    scratch.write("ending.toml", "map = '''\nPg\n##\n'''\n[legend]\n'#' = 'tiles.solid'\n"
                                 "P = 'player.hero'\ng = 'puzzles.gem'");
    scratch.write("right.txt", "0 right");
    const Outcome run = graft({"play", "./ending.toml", "--headless", "--ticks", "30", "--input",
                               "right.txt", "--record", "run.graftrec", "--dump", "-"});
    BOOST_TEST(run.dump()["flags"].contains("gems/./ending"));
    BOOST_TEST(replay({}).out == run.out);

    auto old = nlohmann::json::parse(readFile(scratch / "run.graftrec", mebibyte));
    old.erase("uniqueKeys");
    for (auto& step : old["steps"]) {
        step["hashes"] = "";
    }
    scratch.write("run.graftrec", old.dump());
    BOOST_TEST(replay({}).dump()["flags"].contains("gems/ending"));
}

BOOST_AUTO_TEST_CASE(it_finds_a_level_that_was_sent_with_it) {
    auto sent = nlohmann::json::parse(text);
    for (const char* location : {"/elsewhere/level.toml", R"(C:\elsewhere\level.toml)"}) {
        sent["level"]["location"] = location;
        scratch.write("run.graftrec", sent.dump());
        BOOST_TEST(replay().out == original.out, location);
    }
}

BOOST_AUTO_TEST_CASE(a_damaged_recording_is_refused_with_its_place) {
    checkRefused("", "is not a whole recording");
    checkRefused(text.substr(0, text.size() / 2), "line ");
    checkRefused("{}", "is not a recording");
    checkRefused(std::string(100'000, '['), "nested too deeply");
    checkRefused(with("\"version\":1", "\"version\":2"), "newer Graft");
    checkRefused(with("\"ticks\":1,", "\"ticks\":-1,"), "/steps/0/ticks: must be a whole number");
    checkRefused(with(R"("hashes":")", R"("hashes":"0)"), "/steps/0/hashes");
    checkRefused(with(R"("snapshot":"")", R"("snapshot":"01000000ff")"), "snapshot is damaged");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
