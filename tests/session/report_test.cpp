#include "os/system.hpp"
#include "report/print_limiter.hpp"
#include "report/state_folder.hpp"
#include "support/game.hpp"
#include "support/mods.hpp"
#include "yard.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

std::size_t occurrences(std::string_view text, std::string_view part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos;
         at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

std::string placeOfTheNullWrite() {
    if (!stacksHaveLines) {
        return "breakProcess()";
    }
    const std::string source =
        readFile(fs::path{GRAFT_SOURCE_DIR} / "tests/support/plugins/saboteur.cpp", mebibyte);
    const std::string before = source.substr(0, source.find("the line that the report must name"));
    return "saboteur.cpp:" + std::to_string(occurrences(before, "\n") + 1) + "\n";
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(reports, GameFixture)

BOOST_AUTO_TEST_CASE(a_report_names_the_place_and_its_command_reproduces_the_fault) {
    scratch.write(libraryFile(awkwardName + "/saboteur"),
                  modBytes("saboteur", "null write in update"));
    const Outcome run = play(yard, 100, stroll, {"--plugins", awkwardName});
    BOOST_TEST(run.status == 3);
    BOOST_TEST(run.dump()["tick"] == 100);
    BOOST_TEST(run.plugin("saboteur")["status"] == "quarantined");
    BOOST_TEST(run.plugin("saboteur")["reason"] ==
               "it used a null pointer, in update of saboteur.bomb");
    BOOST_TEST(occurrences(run.errors, "[saboteur] last words\n") == 1U);

    const std::string rest = run.errors.substr(run.errors.find("saved as: ") + 10);
    const fs::path saved = rest.substr(0, rest.find('\n'));
    const std::string report = readFile(saved, mebibyte);
    BOOST_TEST(saved.parent_path() == scratch / home::state / "reports");
    for (const std::string& part :
         {std::string{"plugin: saboteur 1.0.0"}, std::string{"type: saboteur.bomb"},
          "object: " + run.one("saboteur.bomb")["id"].dump(), std::string{"callback: update"},
          placeOfTheNullWrite()}) {
        BOOST_TEST(occurrences(report, part) == 1U, part << " in " << report);
    }

    const std::string command = report.substr(report.find("graft replay") + 5);
    const Outcome again = typed(pastedProgram(program) + command.substr(0, command.size() - 1) +
                                " --headless --trust-mods");
    BOOST_TEST(again.status == 3);
    BOOST_TEST(again.says(placeOfTheNullWrite()), again.errors);
}

BOOST_AUTO_TEST_CASE(a_hang_and_an_exception_have_a_stack_too) {
    for (const char* fault : {"endless loop in render", "exception in message handler"}) {
        scratch.write(libraryFile("mods/saboteur"), modBytes("saboteur", fault));
        scratch.write(libraryFile("mods/bystander"), modBytes("bystander"));
        const Outcome run = play(yard, 80, "", {"--plugins", "mods"});
        BOOST_TEST(run.status == 3);
        BOOST_TEST(run.says(stacksHaveLines ? "saboteur.cpp:" : "::Bomb"), run.errors);
        BOOST_TEST(occurrences(run.errors, "[bystander] tick ") == 80U);
    }
}

BOOST_AUTO_TEST_CASE(what_a_plugin_prints_is_limited_and_made_harmless) {
    PrintLimiter limiter;
    std::string flood;
    for (int i = 0; i < 500; ++i) {
        flood += "more\n";
    }
    BOOST_TEST(occurrences(limiter.pass({{"loud", flood}}, 0), "[loud] more\n") == 200U);
    BOOST_TEST(occurrences(limiter.pass({{"loud", flood}}, 7), "[loud] more\n") == 7U);
    BOOST_TEST(limiter.pass({{"shy", "\x1b[2Jha"}, {"shy", "lf\nrest"}}, 0) == "[shy] ?[2Jhalf\n");
    BOOST_TEST(limiter.finish() == "[loud] (793 lines were dropped in all)\n[shy] rest\n");
}

BOOST_AUTO_TEST_CASE(the_state_folder_stays_within_its_size) {
    const fs::path state = scratch / "state";
    fs::path newest;
    for (int i = 0; i < 120; ++i) {
        appendToLog(state, std::string(mebibyte / 20, 'x'));
        const std::size_t size = i < 10 ? 5 * mebibyte : 10;
        newest = placeForReport(state, "demo", size);
        fs::resize_file(scratch.write(newest, ""), size);
        std::uintmax_t total = 0;
        for (const fs::directory_entry& file : fs::recursive_directory_iterator{state}) {
            total += file.is_regular_file() ? file.file_size() : 0;
        }
        BOOST_TEST_REQUIRE(total <= largestReports + 2 * largestLog);
    }
    BOOST_TEST(fs::exists(newest));
    BOOST_TEST(fs::file_size(state / "graft.log") <= largestLog);
    BOOST_TEST(std::distance(fs::directory_iterator{state / "reports"}, {}) <= 100);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
