#include "tools/tool_bench.hpp"

#include "base/error.hpp"
#include "platform/elf.hpp"
#include "render/png.hpp"
#include "tools/pack.hpp"

namespace graft::host {

struct PackBench : ToolBench {};

BOOST_FIXTURE_TEST_SUITE(packing, PackBench)

BOOST_AUTO_TEST_CASE(aPackedProjectPlaysFromItsArchive) {
    scratch.write("my project/CMakeLists.txt", R"(
cmake_minimum_required(VERSION 3.25)
project(demo CXX)
find_package(Graft 1 REQUIRED)
graft_add_plugin(demo VERSION 1.2.0 SOURCES demo.cpp ASSETS art sounds LEVELS levels)
)");
    scratch.write("my project/demo.cpp", R"(
#include <graft/graft.hpp>
#include <stdexcept>
struct Catcher final : graft::Gameobject {
    static void describe(graft::Type<Catcher>& type) { type.state("caught", &Catcher::caught); }
    void update(float) override {
        try {
            throw std::runtime_error{"ball"};
        } catch (const std::exception&) {
            ++caught;
            game().playSound("catch");
        }
    }
    int caught = 0;
    graft::Texture texture = graft::Texture::fromPng("art/a.png");
};
GRAFT_PLUGIN(plugin) { plugin.add<Catcher>("catcher"); }
)");
    scratch.write("my project/art/a.png", encodePng(Picture::filled(1, 1, 0xffffffff)));
    scratch.write("my project/sounds/catch.sfx", "sine pitch=A4");
    scratch.write("my project/levels/field.toml", "map = 'c'\n[legend]\nc = 'demo.catcher'\n");

    const Verdict packed = packPlugin({scratch / "my project", {}, folders});
    BOOST_TEST_REQUIRE(packed.hasSucceeded, packed.text);
    const fs::path archive = scratch / "my project/demo.zip";
    const LibraryNeeds needs = readPlugin(archive, false)->needs;
    BOOST_TEST(std::ranges::all_of(needs.libraries, isPartOfGlibc));
    BOOST_TEST(needs.glibc.starts_with("2."));
    BOOST_TEST(has(packed.text, "It needs glibc " + needs.glibc + " or later."), packed.text);

    scratch.write("XDG_DATA_HOME/graft/plugins/demo.zip", readFile(archive, 64 * mebibyte));
    fs::remove_all(scratch / "my project");
    const Outcome played = graft({"play", "field", "--headless", "--ticks", "3", "--dump", "-"});
    BOOST_TEST(played.errors == "");
    BOOST_TEST(played.one("demo.catcher")["fields"]["caught"] == 3);
    const Verdict checked = check((scratch / "XDG_DATA_HOME/graft/plugins/demo.zip").string(), 10);
    BOOST_TEST(checked.hasSucceeded, checked.text);
}

BOOST_AUTO_TEST_CASE(aProjectThatDoesNotBuildIsNotPacked) {
    const PackOptions options{scratch / "", scratch / "out.zip", folders};
    BOOST_CHECK_EXCEPTION(static_cast<void>(packPlugin(options)), Error, [](const Error& error) {
        return has(error.what(), "no CMakeLists.txt");
    });
    scratch.write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.25)\nproject(demo NONE)\n"
                                    "message(FATAL_ERROR \"not today\")\n");
    const Verdict verdict = packPlugin(options);
    BOOST_TEST(!verdict.hasSucceeded);
    BOOST_TEST(has(verdict.text, "not today"), verdict.text);
    BOOST_TEST(!fs::exists(options.output));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
