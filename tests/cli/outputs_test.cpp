#include "base/text.hpp"
#include "media/images/png.hpp"
#include "support/game.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

struct OutputFixture : GameFixture {
    OutputFixture() { scratch.write("a.toml", "map = 'P'\n[legend]\nP = 'player.hero'\n"); }

    [[nodiscard]] std::string bytesOf(const fs::path& file) const {
        return readFile(scratch / file, 64 * mebibyte);
    }

    // With no end in sight, so that it passes only if it is refused before the run.
    [[nodiscard]] static Words endless(const std::string& level, const Words& more) {
        Words words{"play", level, "--headless", "--ticks", "1000000000000"};
        words.insert(words.end(), more.begin(), more.end());
        return words;
    }

    void checkKept(const fs::path& file, const Words& command, std::string_view cause) const {
        const std::string before = bytesOf(file);
        const Outcome outcome = graft(command);
        BOOST_TEST(outcome.status == 1, file << ": " << outcome.errors);
        BOOST_TEST(outcome.says(cause), outcome.errors);
        BOOST_TEST((bytesOf(file) == before), file);
    }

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

BOOST_FIXTURE_TEST_SUITE(outputs, OutputFixture)

BOOST_AUTO_TEST_CASE(noLevelIsReplaced) {
    scratch.write("b.toml", "name = 'half written");
    scratch.write("map.json", R"({"tilewidth": 16, "layers": []})");
    scratch.write("draft", "\xef\xbb\xbfmap='''\r\n");
    checkKept("b.toml", {"render", "a.toml", "b.toml"}, "b.toml: its name is that of a level's");
    checkKept("map.json", endless("a.toml", {"--dump", "map.json"}), "it is a level");
    checkKept("draft", {"solve", "a.toml", "--out", "draft"}, "it is a level");
    fs::create_hard_link(scratch / "a.toml", scratch / "way.partial.txt");
    checkKept("a.toml", {"solve", "a.toml", "--out", "way.txt"}, "way.partial.txt: it is a level");
    scratch.write("CMakeLists.txt", "project(a)");
    checkKept("a.toml", {"pack", "--out", "a.toml"}, "it is a level");
    checkKept("CMakeLists.txt", {"dev", "--dump", "CMakeLists.txt"}, "a plugin's file");
    fs::create_directories(scratch / "maps/graft");
    fs::create_symlink(scratch / "a.toml", scratch / "maps/graft/run.sh");
    checkKept("a.toml", {"tiled", "maps"}, "run.sh: it is a level");
}

BOOST_AUTO_TEST_CASE(whatIsReadIsKeptUnderEveryName) {
    constexpr std::string_view reads = "this command reads that file";
    scratch.write("in.txt", "0 right\n9\n");
    fs::create_symlink("in.txt", scratch / "soft");
    fs::create_hard_link(scratch / "in.txt", scratch / "hard");
    fs::create_directory_symlink(".", scratch / "here");
    for (const std::string name : {"in.txt", "./in.txt", "soft", "hard", "here/in.txt"}) {
        checkKept("in.txt", endless("a.toml", {"--input", "in.txt", "--record", name}), reads);
    }
    scratch.write("sky.png", encodePng(Picture::filled(2, 2, 0x102030ff)));
    scratch.write("m.tmx", "<map width='1' height='1' tilewidth='8' tileheight='8'>"
                           "<imagelayer><image source='sky.png'/></imagelayer></map>");
    checkKept("sky.png", {"render", "m.tmx", "sky.png"}, reads);
    BOOST_TEST(graft({"play", "m.tmx", "--headless", "--ticks", "1", "--record", "r"}).status == 0);
    checkKept("r", {"replay", "r", "--headless", "--dump", "r"}, reads);
    checkKept("sky.png", {"replay", "r", "--headless", "--screenshot", "sky.png"}, reads);
    for (const std::string kept :
         {"XDG_DATA_HOME/graft/save.toml", "XDG_CONFIG_HOME/graft/settings.toml"}) {
        scratch.write(kept, "version = 1\n");
        checkKept(kept, endless("a.toml", {"--dump", kept}), "the saved game or the settings");
    }
    BOOST_TEST(graft(endless("a.toml", {"--dump", "x", "--record", "here/x"})).status == 2);
}

BOOST_AUTO_TEST_CASE(anEarlierOutputIsReplacedAndKeepsItsPermissions) {
    const Words outputs{"--dump", "d.toml", "--screenshot", "s.png", "--record", "r"};
    constexpr fs::perms chosen{0640};
    for (const std::string ticks : {"1", "2"}) {
        Words words = endless("a.toml", outputs);
        words[4] = ticks;
        BOOST_TEST(graft(words).status == 0);
        BOOST_TEST(nlohmann::json::parse(bytesOf("d.toml")).at("tick") == std::stoi(ticks));
        for (const char* file : {"d.toml", "s.png", "r"}) {
            BOOST_TEST((ticks == "1" || fs::status(scratch / file).permissions() == chosen));
            fs::permissions(scratch / file, chosen);
        }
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
