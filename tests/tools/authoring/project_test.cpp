// `graft new`, `graft dev` and the CMake functions, used as an author uses them.
#include "media/images/png.hpp"
#include "os/folders.hpp"
#include "tools/authoring/cmake.hpp"
#include "tools/authoring/workshop.hpp"

namespace graft::host {
namespace {

// The indented lines of what `graft new` prints.
std::vector<std::string> commandsIn(std::string_view text) {
    std::vector<std::string> commands;
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with("    ")) {
            commands.emplace_back(line);
        }
    }
    return commands;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(projects, Workshop)

BOOST_AUTO_TEST_CASE(printed_commands_run_as_pasted_from_a_moved_game) {
    const std::string prefix = "Ann's @NAME@ & games";
    run("cmake --install \"$SDK\" --prefix first; mv first " + shellQuoted(prefix));
    program = scratch / prefix / "bin/graft";
    const std::string enter = "mkdir -p \"Bob's mods\"; cd \"Bob's mods\"\n";

    std::string script = enter;
    for (const std::string& command : commandsIn(run(enter + "\"$GRAFT\" new my-mod"))) {
        script += "\n" + command;
    }
    BOOST_TEST_REQUIRE(script.ends_with(" dev"));
    BOOST_TEST(contains(run(script + " --headless --ticks 60 --dump ../../dump.json"),
                        "100% tests passed, 0 tests failed out of 1"));
    BOOST_TEST(contains(read("dump.json"), "my-mod.snail"));
    BOOST_TEST(contains(read("Bob's mods/my-mod/build/CMakeCache.txt"), prefix + "/lib/cmake"));
}

BOOST_AUTO_TEST_CASE(dev_works_in_a_folder_that_cmake_would_misread_and_keeps_its_assets) {
    const std::string enter = "cd " + shellQuoted(R"(my "mods"; $5, 100%=é #[1)") + "\n";
    run("mkdir" + enter.substr(2) + enter + "\"$GRAFT\" new demo");
    const std::string dev = enter + "cd demo; \"$GRAFT\" dev --headless --ticks 5 ";
    BOOST_TEST(contains(run(dev + "--dump -"), "demo.snail"));
    BOOST_TEST(shell(dev + "--screenshot art/snail.png").says("this command reads that file"));
}

BOOST_AUTO_TEST_CASE(new_refuses_a_bad_name_and_leaves_files_alone) {
    scratch.write("taken/notes.txt", "mine");
    for (const auto& [name, reason] : {std::pair{"two words", "cannot name a plugin"},
                                       {"../outside", "cannot name a plugin"},
                                       {"test", "CMake keeps that name"},
                                       {"player", "a shipped plugin"},
                                       {"taken", "already exists"}}) {
        const Outcome outcome = graft({"new", name});
        BOOST_TEST(outcome.status == 1);
        BOOST_TEST(outcome.says(reason), outcome.errors);
        BOOST_TEST(!fs::exists(scratch / name / "CMakeLists.txt"));
    }
    BOOST_TEST(graft({"dev"}).says("there is no CMakeLists.txt here"));
}

BOOST_AUTO_TEST_CASE(assets_follow_the_project_and_are_installed) {
    run("\"$GRAFT\" new demo; cd demo; cmake -S . -B build -G Ninja; cmake --build build");
    const std::optional<FileStamp> library = stampOf(scratch / "demo/build/demo.so");
    const std::optional<FileStamp> level = stampOf(scratch / "demo/build/levels/demo.toml");
    BOOST_TEST_REQUIRE((library && level));

    run("cd demo; mkdir art/more; mv art/snail.png art/more; touch art/.swap; cmake --build build");
    BOOST_TEST(run("cd demo/build; find art -type f") == "art/more/snail.png\n");
    BOOST_TEST((stampOf(scratch / "demo/build/demo.so") == library));
    BOOST_TEST((stampOf(scratch / "demo/build/levels/demo.toml") == level));

    BOOST_TEST(
        run("cmake --install demo/build --prefix mods >/dev/null; find mods -type f | sort") ==
        "mods/demo/art/more/snail.png\nmods/demo/demo.so\nmods/demo/levels/demo.toml\n");
    BOOST_TEST(contains(run("\"$GRAFT\" plugins --plugins mods"), "demo.snail"));

    // What a level needs of a Tiled project goes with it, and what names the author's folders
    // stays.
    BOOST_TEST(run("cd demo; mkdir graft levels/graft; touch a.tiled-project graft/written.json "
                   "levels/a.tiled-session levels/graft/run.sh; cmake --build build &>/dev/null\n"
                   "cmake --install build --prefix build/out >/dev/null\n"
                   "find build -name 'a.tiled*' -o -name written.json -o -name run.sh | sort") ==
               "build/a.tiled-project\nbuild/graft/written.json\n"
               "build/out/demo/a.tiled-project\nbuild/out/demo/graft/written.json\n");
}

BOOST_AUTO_TEST_CASE(a_failed_expectation_says_what_was_found) {
    scratch.write("level.toml", "map = 'Pww'\n[legend]\nP = 'player.hero'\nw = 'enemies.walker'");
    scratch.write("typo.toml", "map = 'w'\n[legend]\nw = 'enemies.waker'");
    scratch.write("CMakeLists.txt", R"cmake(
        cmake_minimum_required(VERSION 3.25)
        project(checks NONE)
        find_package(Graft 1 REQUIRED)
        graft_add_test(right LEVEL level.toml TICKS 1 EXPECT
            "tick == 1" "finished == false" "flag(unset) == 0" "count(items.coin) == 0"
            "enemies.walker[1].x > 30" "enemies.walker.x <= 30" "enemies.walker.home[0] == 24.0"
            "enemies.walker.gravity.scale >= 1" "enemies.walker.state != stomped")
        graft_add_test(wrong LEVEL level.toml TICKS 1 EXPECT
            "enemies.walker.speed < 30" "enemies.walker.sped == 30" "enemies.walker[2].x == 0"
            "count(items.con) == 0" "finished > 1" "tick is 1")
        graft_add_test(typo LEVEL typo.toml TICKS 1 EXPECT "tick == 1")
        graft_add_test(lost LEVEL nowhere.toml TICKS 1 EXPECT "tick == 1")
    )cmake");
    run("cmake -S . -B build -DCMAKE_PREFIX_PATH=\"$SDK\"");
    BOOST_TEST(contains(run("ctest --test-dir build -R right -V"), "0 tests failed out of 1"));

    const std::string report = shell("ctest --test-dir build -E right --output-on-failure").out;
    for (const char* line :
         {"3 tests failed out of 3", "enemies.walker.speed < 30: it is 30",
          "sped == 30: there is no such field or item; enemies.walker has x, y",
          "[2].x == 0: there are 2 objects of the type enemies.walker",
          "no plugin has the type items.con", "> compares numbers, and it is false",
          "tick is 1: write it as SUBJECT OPERATOR VALUE", "the level uses enemies.waker",
          "nowhere.toml: there is no such level"}) {
        BOOST_TEST(contains(report, line), line << " is not in\n" << report);
    }
}

BOOST_AUTO_TEST_CASE(dev_reloads_code_art_and_level_and_outlasts_a_failed_build) {
    // A server that resets as xdotool leaves would drop the game in the middle of connecting.
    run("\"$GRAFT\" new demo; cd demo; xvfb-run -a -s '-screen 0 960x540x24 -noreset' " +
        shellQuoted(GRAFT_SOURCE_DIR "/tests/tools/authoring/dev_in_window.sh"));
    const nlohmann::json fields = Outcome{0, read("dump.json"), ""}.one("demo.snail")["fields"];
    BOOST_TEST(fields.contains("laps"));
    BOOST_TEST(fields["speed"] == 7);
    const Picture last = readPng(scratch / "last.png");
    BOOST_TEST(std::count(last.pixels.begin(), last.pixels.end(), 0xfe01dcff) > 0);
}

BOOST_AUTO_TEST_CASE(dev_debug_stops_in_the_authors_source) {
    run("\"$GRAFT\" new demo; sed -i 's/++turns;/__builtin_trap();/' demo/snail.hpp");
    const Outcome outcome =
        shell("cd demo; echo backtrace | \"$GRAFT\" dev --debug --headless --ticks 600");
    BOOST_TEST(contains(outcome.out, "#0  Snail::update"), outcome.out << outcome.errors);
    BOOST_TEST(contains(outcome.out, "__builtin_trap();"));
}

BOOST_AUTO_TEST_CASE(the_first_error_of_a_build_is_one_line) {
    BOOST_TEST(
        firstError("FAILED: a.o\n/p/a.cpp:1:2: error: \u2018x\u2019\n/p/a.cpp:3:4: error: two\n",
                   "/p") == "a.cpp:1:2: error: 'x'");
    BOOST_TEST(firstError("CMake Error at CMakeLists.txt:3 (f):\n  No such\n  file\n\nmore\n",
                          "/p") == "CMake Error at CMakeLists.txt:3 (f): No such file");
    BOOST_TEST(firstError("a.cpp\n/p/a.cpp(3): error C2065: 'x'\n", "/p") ==
               "a.cpp(3): error C2065: 'x'");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
