#include "cli/output_fixture.hpp"
#include "media/images/png.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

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
}

BOOST_AUTO_TEST_CASE(whatIsReadIsKeptUnderEveryName) {
    constexpr std::string_view reads = "this command reads that file";
    scratch.write("in.txt", "0 right\n9\n");
    fs::create_hard_link(scratch / "in.txt", scratch / "hard");
    for (const std::string name : {"in.txt", "./in.txt", "hard"}) {
        checkKept("in.txt", endless("a.toml", {"--input", "in.txt", "--record", name}), reads);
    }
    scratch.write("sky.png", encodePng(Picture::filled(2, 2, 0x102030ff)));
    scratch.write("m.tmx", "<map width='1' height='1' tilewidth='8' tileheight='8'>"
                           "<imagelayer><image source='sky.png'/></imagelayer></map>");
    checkKept("sky.png", {"render", "m.tmx", "sky.png"}, reads);
    BOOST_TEST(graft({"play", "m.tmx", "--headless", "--ticks", "1", "--record", "r"}).status == 0);
    checkKept("r", {"replay", "r", "--headless", "--dump", "r"}, reads);
    checkKept("sky.png", {"replay", "r", "--headless", "--screenshot", "sky.png"}, reads);
    for (const std::string& kept : {home::saves + "save.toml", home::settings + "settings.toml"}) {
        scratch.write(kept, "version = 1\n");
        checkKept(kept, endless("a.toml", {"--dump", kept}), "the saved game or the settings");
    }
    BOOST_TEST(graft(endless("a.toml", {"--dump", "x", "--record", "./x"})).status == 2);
}

BOOST_AUTO_TEST_CASE(anEarlierOutputIsReplaced) {
    const Words outputs{"--dump", "d.toml", "--screenshot", "s.png", "--record", "r"};
    for (const std::string ticks : {"1", "2"}) {
        Words words = endless("a.toml", outputs);
        words[4] = ticks;
        BOOST_TEST(graft(words).status == 0);
        BOOST_TEST(nlohmann::json::parse(bytesOf("d.toml")).at("tick") == std::stoi(ticks));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
