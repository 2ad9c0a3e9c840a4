#include "tools/tool_bench.hpp"

#include "base/error.hpp"
#include "media/images/png.hpp"
#include "os/library_header.hpp"
#include "os/pe_file.hpp"
#include "tools/built_library.hpp"
#include "tools/pack.hpp"

namespace graft::host {

struct PackBench : ToolBench {
    static bool canCrossBuild(boost::unit_test::test_unit_id /*test*/) { return hasMinGw(); }

    // In C, which is the quickest to build.
    void writeProject(const std::string& firstLine, const std::string& arguments = {}) const {
        scratch.write("CMakeLists.txt", R"(
cmake_minimum_required(VERSION 3.25)
project(demo C)
find_package(Graft 1 REQUIRED)
graft_add_plugin(demo VERSION 1.2.0 SOURCES demo.c )" +
                                            arguments + ")\n");
        scratch.write("demo.c", firstLine + R"(
#include <graft/abi.h>
#include <graft_manifest.h>
static void add(const graft_host* host) { (void)host; }
GRAFT_DEFINE_PLUGIN(GRAFT_MANIFEST, add);
)");
    }
};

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

    const CommandResult packed =
        packPlugin({scratch / "my project", {}, folders, {System::gnuLinux}});
    BOOST_TEST_REQUIRE(packed.hasSucceeded, packed.text);
    const fs::path archive = scratch / "my project/demo.zip";
    const LibraryNeeds needs = readPlugin(archive, false)->needs;
    BOOST_TEST(std::ranges::all_of(needs.libraries, isPartOfSystem));
    BOOST_TEST(needs.system.starts_with("glibc 2."));
    BOOST_TEST(has(packed.text, "On Linux it needs " + needs.system + " or later."), packed.text);

    scratch.write("XDG_DATA_HOME/graft/plugins/demo.zip", readFile(archive, 64 * mebibyte));
    fs::remove_all(scratch / "my project");
    const Outcome played = graft({"play", "field", "--headless", "--ticks", "3", "--dump", "-"});
    BOOST_TEST(played.errors == "");
    BOOST_TEST(played.one("demo.catcher")["fields"]["caught"] == 3);
    const CommandResult checked =
        check((scratch / "XDG_DATA_HOME/graft/plugins/demo.zip").string(), 10);
    BOOST_TEST(checked.hasSucceeded, checked.text);
}

BOOST_AUTO_TEST_CASE(aModFileAndWhatGoesWithItArePackedUnasked) {
    writeProject("", R"(TITLE "A \"demo\"" ICON logo.png HOMEPAGE https://example.org/a?b=c
        TAGS hard "boss rush" INCOMPATIBLE "rope<2")");
    scratch.write("logo.png", encodePng(Picture::filled(1, 1, 0xffffffff)));
    fs::copy(GRAFT_SOURCE_DIR "/plugins/examples/racetrack/art", scratch / "art");
    scratch.write("mod.toml", "tags = ['more']\nchange.'enemies.walker'.sheet = 'art/racer.json'");
    for (const char* file :
         {"replace/sounds/jump.sfx", "data/shop.csv", "fonts/a.ttf", "notes.txt"}) {
        scratch.write(file, "x");
    }
    const Outcome packed = graft({"pack", "--for", "linux"});
    BOOST_TEST_REQUIRE(packed.status == 0, packed.out << packed.errors);
    const PluginPtr mod = readPlugin(scratch / "demo.zip", false);
    BOOST_TEST(mod->title() == "A \"demo\"");
    BOOST_TEST(mod->manifest.icon == "logo.png");
    BOOST_TEST(mod->manifest.homepage == "https://example.org/a?b=c");
    BOOST_TEST(mod->manifest.tags == Words({"hard", "boss rush", "more"}));
    BOOST_TEST(mod->manifest.incompatibilities.at(0).belowVersion == "2");
    BOOST_TEST(mod->rules.at(0).sheet.has_value());
    BOOST_TEST(mod->files.list(".") ==
               Words({"art", "data", "fonts", "logo.png", "mod.toml", "replace"}));
}

BOOST_AUTO_TEST_CASE(anArchiveNamesNoFolderOfTheAuthorsAndKeepsItsSourceLines) {
    const fs::path home = R"(secret "a" b,c;d $e %f=é #[g\)";
    scratch.write(home / "secret-mods/common/fail.cpp",
                  "#include <cstdio>\nvoid fail() {\n"
                  "    std::puts(__FILE__); __builtin_trap();\n}\n");
    scratch.write(home / "secret-mods/demo/CMakeLists.txt", R"(
cmake_minimum_required(VERSION 3.25)
project(demo CXX)
find_package(Graft 1 REQUIRED)
graft_add_plugin(demo SOURCES src/demo.cpp ../common/fail.cpp)
set_target_properties(demo PROPERTIES INSTALL_RPATH "${PROJECT_SOURCE_DIR}")
)");
    scratch.write(home / "secret-mods/demo/src/demo.cpp",
                  "#include <graft/graft.hpp>\nvoid fail();\nGRAFT_PLUGIN(plugin) { fail(); }\n");
    const CommandResult packed =
        packPlugin({scratch / home / "secret-mods/demo", scratch / "demo.zip", folders});
    BOOST_TEST_REQUIRE(packed.hasSucceeded, packed.text);
    BOOST_TEST(!has(packed.text, "names your folder"), packed.text);
    BOOST_TEST(execute({"cmake", "-E", "tar", "xf", "demo.zip"}).status == 0);
    BOOST_TEST(has(packed.text, hasMinGw() ? "for Linux and Windows as" : "install MinGW-w64"),
               packed.text);
    const std::string dll = hasMinGw() ? readFile(scratch / "demo/demo.dll", 64 * mebibyte) : "";
    const std::string libraries = readFile(scratch / "demo/demo.so", 64 * mebibyte) + dll;
    for (const char* name : {"secret", "graft-temporary", GRAFT_SOURCE_DIR, GRAFT_BUILD_DIR}) {
        BOOST_TEST(!has(libraries, name), name);
    }
    BOOST_TEST((dll.empty() || std::ranges::all_of(PeFile{dll}.imports(), isPartOfWindows)));
    const Outcome loaded = graft({"plugins", "--plugins", "demo"});
    BOOST_TEST(loaded.says("common/fail.cpp:3"), loaded.errors);
}

BOOST_AUTO_TEST_CASE(aProjectForLinuxAloneIsPackedUnlessWindowsIsAskedFor,
                     *boost::unit_test::precondition(PackBench::canCrossBuild)) {
    writeProject("#include <sys/mman.h>");
    const Outcome asked = graft({"pack", "--for", "windows"});
    BOOST_TEST((asked.status == 1 && has(asked.out, "The build for Windows failed")), asked.out);
    BOOST_TEST(!fs::exists(scratch / "demo.zip"));
    const Outcome usual = graft({"pack"});
    BOOST_TEST(usual.status == 0);
    for (const char* part : {"Packed demo 1.2.0 for Linux as", "It will not run on Windows",
                             "    demo.c:1:10: fatal error: sys/mman.h"}) {
        BOOST_TEST(has(usual.out, part), usual.out);
    }
}

BOOST_AUTO_TEST_CASE(anArchiveForWindowsAloneIsRefusedHere,
                     *boost::unit_test::precondition(PackBench::canCrossBuild)) {
    writeProject("");
    const Outcome packed = graft({"pack", "--for", "Windows"});
    BOOST_TEST(packed.out.starts_with("Packed demo 1.2.0 for Windows as"), packed.errors);
    BOOST_TEST(has(readPlugin(scratch / "demo.zip", false)->problem, "not for Linux; ask its"));
}

BOOST_AUTO_TEST_CASE(aSystemThatCannotBeBuiltForIsNamed) {
    writeProject("");
    const Outcome unknown = graft({"pack", "--for", "linux,mac"});
    BOOST_TEST((unknown.status == 2 && unknown.says("'mac' is not linux or windows")));
    const Outcome lacking = execute({"PATH=", program.string(), "pack", "--for", "linux,windows"});
    BOOST_TEST((lacking.status == 1 && lacking.says("g++-mingw-w64-x86-64")), lacking.errors);
}

BOOST_AUTO_TEST_CASE(aSignalEndsTheBuildAndLeavesNothing) {
    scratch.write("CMakeLists.txt", R"(
cmake_minimum_required(VERSION 3.25)
project(demo NONE)
add_custom_target(slow ALL COMMAND sh ${PROJECT_SOURCE_DIR}/slow.sh)
)");
    scratch.write("slow.sh", "mktemp; cd \"${0%/*}\"; exec sleep 600 >running");
    const Outcome outcome =
        execute({"sh", "-c",
                 "mkdir tmp; mkfifo running; TMPDIR=$PWD/tmp env --default-signal \"$0\" pack &\n"
                 "{ kill -HUP $!; cat; } <running; wait $!",
                 program.string()});
    BOOST_TEST(outcome.status == 129, outcome.out << outcome.errors);
    BOOST_TEST(fs::is_empty(scratch / "tmp"));
}

BOOST_AUTO_TEST_CASE(aProjectThatDoesNotBuildIsNotPacked) {
    const PackOptions options{scratch / "", scratch / "out.zip", folders};
    BOOST_CHECK_EXCEPTION(static_cast<void>(packPlugin(options)), Error, [](const Error& error) {
        return has(error.what(), "no CMakeLists.txt");
    });
    scratch.write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.25)\nproject(demo NONE)\n"
                                    "message(FATAL_ERROR \"not today\")\n");
    const CommandResult result = packPlugin(options);
    BOOST_TEST(!result.hasSucceeded);
    BOOST_TEST(has(result.text, "not today"), result.text);
    BOOST_TEST(!fs::exists(options.output));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
