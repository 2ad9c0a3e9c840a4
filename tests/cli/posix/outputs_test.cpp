// Outputs that meet links, permissions, signals and shells.
#include "base/text.hpp"
#include "cli/output_fixture.hpp"

namespace graft::host {

struct ShellFixture : OutputFixture {
    /// Runs `script` once the game has started its world, with the game's process in `$game`.
    [[nodiscard]] Outcome interrupt(const std::string& start, const std::string& script) const {
        return execute({"sh", "-c",
                        start +
                            " & game=$!\n"
                            "until grep -qs . /proc/$game/task/*/children; do\n"
                            "kill -0 $game || exit 99; sleep 0.01; done\n" +
                            script + "; wait $game",
                        program.string()});
    }
};

BOOST_FIXTURE_TEST_SUITE(outputs_on_linux, ShellFixture)

BOOST_AUTO_TEST_CASE(nothingIsReplacedThroughALink) {
    fs::create_directories(scratch / "maps/graft");
    fs::create_symlink(scratch / "a.toml", scratch / "maps/graft/run.sh");
    checkKept("a.toml", {"tiled", "maps"}, "run.sh: it is a level");

    scratch.write("in.txt", "0 right\n9\n");
    fs::create_symlink("in.txt", scratch / "soft");
    fs::create_directory_symlink(".", scratch / "here");
    for (const std::string name : {"soft", "here/in.txt"}) {
        checkKept("in.txt", endless("a.toml", {"--input", "in.txt", "--record", name}),
                  "this command reads that file");
    }
    BOOST_TEST(graft(endless("a.toml", {"--dump", "x", "--record", "here/x"})).status == 2);
}

BOOST_AUTO_TEST_CASE(anEarlierOutputKeepsItsPermissions) {
    const Words words{"play",   "a.toml",       "--headless", "--ticks",  "1", "--dump",
                      "d.toml", "--screenshot", "s.png",      "--record", "r"};
    constexpr fs::perms chosen{0640};
    BOOST_TEST(graft(words).status == 0);
    for (const char* file : {"d.toml", "s.png", "r"}) {
        fs::permissions(scratch / file, chosen);
    }
    BOOST_TEST(graft(words).status == 0);
    for (const char* file : {"d.toml", "s.png", "r"}) {
        BOOST_TEST((fs::status(scratch / file).permissions() == chosen), file);
    }
}

BOOST_AUTO_TEST_CASE(aSignalEndsAHeadlessRunWithItsRecording) {
    const std::string run = "\"$0\" play a.toml --headless --ticks 1000000000000 --record r";
    for (const int signal : {1, 2, 15}) {
        fs::remove(scratch / "r");
        const std::string kill = "kill -" + std::to_string(signal) + " $game";
        BOOST_TEST(interrupt("env --default-signal " + run, kill).status == 128 + signal);
        BOOST_TEST(graft({"replay", "r", "--headless"}).status == 0);
    }
    // The first signal that counts is the one that it ends by.
    BOOST_TEST(interrupt("nohup " + run, "kill -1 $game; kill -15 $game").status == 128 + 15);
}

BOOST_AUTO_TEST_CASE(aClosedPipeLosesNoFile) {
    const Outcome outcome = execute(
        {"sh", "-c",
         "mkfifo pipe; exec 3<>pipe 4>pipe 3<&-\n"
         "\"$0\" play a.toml --headless --ticks 5 --in-process --dump - --record r >&4 2>&4",
         program.string()});
    BOOST_TEST(outcome.status == 1);
    BOOST_TEST(graft({"replay", "r", "--headless", "--dump", "-"}).dump().at("tick") == 5);
}

BOOST_AUTO_TEST_CASE(aQuotedWordIsTextThatAShellReadsBack) {
    for (const std::string word :
         {"plain", "it's $a \"b\" é", "p\x1b[31m1", "a\nb\t'\\!", "\xff\xc2\x9b"}) {
        const std::string quoted = shellQuoted(word);
        BOOST_TEST(printable(quoted) == quoted);
        BOOST_TEST(execute({"bash", "-c", "printf %s " + quoted}).out == word);
        BOOST_TEST(execute({"sh", "-c", "printf %s " + scriptQuoted(word)}).out == word);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
