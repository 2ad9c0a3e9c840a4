// Mods as DLLs: trusting, building and refusing them, and surviving their faults.
#include "session/yard.hpp"
#include "windows/windows_game.hpp"

#include <boost/test/unit_test.hpp>

#include <cstring>

namespace graft::host {
namespace {

std::string builtFor32Bits(std::string dll) {
    std::uint32_t header = 0;
    std::memcpy(&header, &dll.at(0x3c), sizeof header);
    return dll.replace(header + 4, 2, "\x4c\x01");
}

std::string withReplaced(std::string bytes, const std::string& from, const std::string& to) {
    for (auto at = bytes.find(from); at != std::string::npos; at = bytes.find(from, at + 1)) {
        bytes.replace(at, to.size(), to);
    }
    return bytes;
}

bool hasPart(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

BOOST_FIXTURE_TEST_SUITE(wine_dlls, WindowsGame)

BOOST_AUTO_TEST_CASE(under_wine_a_mod_loads_only_if_it_is_trusted) {
    putDll("counter", dllBytes("counter"));
    const Outcome trusting = playOnWindows(yard, 5);
    BOOST_TEST(trusting.status == 0, trusting.errors);
    BOOST_TEST(trusting.one("counter.counter")["fields"]["total"] == 5);

    putDll("saboteur", dllBytes("saboteur", "abort in static initializer"));
    const Outcome wary = windows({"play", "level.toml", "--headless", "--ticks=5", "--dump=-"});
    BOOST_TEST(wary.status == 3);
    BOOST_TEST(wary.plugin("player")["status"] == "loaded");
    for (const char* mod : {"counter", "saboteur"}) {
        BOOST_TEST(wary.plugin(mod).value("reason", "").ends_with("--trust-mods"), wary.errors);
    }
    BOOST_TEST(!wary.says("last words"));
}

BOOST_AUTO_TEST_CASE(drifter_builds_unchanged_with_the_sdk_in_the_zip) {
    const std::string drifter = GRAFT_SOURCE_DIR "/tests/install/drifter";
    for (const Words& step :
         {Words{CMAKE_PROGRAM, "-S", drifter, "-B", "demo", "-G", "Ninja",
                "-DCMAKE_SYSTEM_NAME=Windows", "-DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix",
                "-DCMAKE_PREFIX_PATH=" + unpacked().string()},
          Words{CMAKE_PROGRAM, "--build", "demo"}}) {
        const Outcome outcome = execute(step);
        BOOST_TEST_REQUIRE(outcome.status == 0, outcome.out + outcome.errors);
    }
    putDll("demo", readFile(scratch / "demo/demo.dll", 64 * mebibyte));
    const Outcome run = playOnWindows("map = 'd'\nlegend.d = {type='demo.drifter', speed=60}", 30);
    BOOST_TEST(run.status == 0, run.errors);
    BOOST_TEST(run.one("demo.drifter")["x"] == 30);
    BOOST_TEST(run.one("demo.drifter")["fields"]["ticks"] == 30);
}

BOOST_AUTO_TEST_CASE(a_dll_that_cannot_load_is_refused_by_name_with_the_cause) {
    const std::string whole = dllBytes("counter");
    putDll("old-cpu", builtFor32Bits(dllBytes("counter", "", "old-cpu")));
    putDll("cut-off", whole.substr(0, whole.size() / 2));
    putDll("lacking", withReplaced(dllBytes("counter", "", "lacking"), "msvcrt.dll", "absent.dll"));
    putDll("counter", whole);
    const Outcome run = playOnWindows(yard, 5);
    BOOST_TEST(run.status == 3);
    for (const auto& [name, cause] :
         {std::pair{"old-cpu", "32-bit"}, {"cut-off", "incomplete"}, {"lacking", "absent.dll"}}) {
        BOOST_TEST(run.plugin(name)["status"] == "refused", name);
        BOOST_TEST(hasPart(run.plugin(name).value("reason", ""), cause), run.plugin(name));
        BOOST_TEST(run.says(name), run.errors);
    }
    BOOST_TEST(run.one("counter.counter")["fields"]["total"] == 5);
}

BOOST_AUTO_TEST_CASE(a_name_that_is_not_utf8_is_only_a_warning) {
    scratch.write(windowsHome / "plugins/mod.toml", "");
    putDll("counter", dllBytes("counter", "art/\xff\xc3.png"));
    putDll("saboteur", dllBytes("saboteur", "door to \xff\xc3"));
    scratch.write("level.toml", yard);
    const Outcome run = windows({"play", "level.toml", "--headless", "--ticks=90", "--dump=-",
                                 "--screenshot=a.png", "--trust-mods"});
    BOOST_TEST(run.status == 0, run.errors);
    BOOST_TEST(run.dump()["levelTick"] == 90);
    BOOST_TEST(run.says(".png"), run.errors);
    BOOST_TEST(run.says("cannot be entered"), run.errors);
}

BOOST_AUTO_TEST_CASE(each_kind_of_fault_is_survived_and_blamed) {
    struct Kind {
        std::string setting;
        const char* cause;
        bool hasStack = true;
    };
    putDll("counter", dllBytes("counter"));
    const nlohmann::json hero = play(yard, 90).one("player.hero");
    for (const auto& [setting, cause, hasStack] :
         {Kind{"null write in update", "null pointer"},
          Kind{"stack overflow in update", "overflowed the stack"},
          Kind{"division in destructor", "divided by zero"},
          Kind{"abort in constructor", "aborted"}, Kind{"exit in update", "called exit(0)"},
          Kind{"exception in render", "exception escape"}, Kind{"endless loop in update", "hung"},
          Kind{"allocation in update", "out of memory"},
          Kind{"null write in static initializer", "null pointer"},
          Kind{"wild handle in update", "never gave out", false},
          Kind{"nan in update", "NaN or huge", false}}) {
        BOOST_TEST_INFO_SCOPE(setting);
        putDll("saboteur", dllBytes("saboteur", setting));
        const Outcome run = playOnWindows(yard, 90);
        BOOST_TEST(run.status == 3);
        BOOST_TEST(run.plugin("saboteur")["status"] == "quarantined");
        BOOST_TEST(hasPart(run.plugin("saboteur").value("reason", ""), cause), run.errors);
        BOOST_TEST(run.says("[saboteur] last words\n"), run.errors);
        BOOST_TEST((!hasStack || (run.says("  stack:\n") && run.says("(anonymous namespace)::"))),
                   run.errors);
        BOOST_TEST(run.one("counter.counter")["fields"]["total"] == 90);
        BOOST_TEST(run.one("player.hero")["y"] == hero["y"]);
    }
    BOOST_TEST(!fs::is_empty(windowsHome / "state/reports"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
