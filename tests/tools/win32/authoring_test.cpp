// `graft new`, `dev` and `pack` on Windows, with a stand-in for CMake.
#include "os/system.hpp"
#include "tools/tool_bench.hpp"

namespace graft::host {

struct WindowsAuthor : ToolBench {
    WindowsAuthor() {
        fs::create_directories(home);
        scratch.write("tools/cmake.exe",
                      readFile(build / "tests/tools/stand_in_cmake.exe", 64 * mebibyte));
    }

    [[nodiscard]] Outcome graftIn(const fs::path& folder, const Words& arguments) const {
        Words command{"PATH=" + (scratch / "tools").string(),
                      "STAND_IN_LOG=" + (scratch / "log").string(),
                      "STAND_IN_LIBRARY=" + library.string(), program.string()};
        command.insert(command.end(), arguments.begin(), arguments.end());
        const int status = runInFolder(folder, command);
        return {status, readFile(folder / ".out", mebibyte),
                readFile(folder / ".errors", mebibyte)};
    }

    fs::path home = scratch / "Zoë's C# & 蛇";
    fs::path library = build / "tests/tools/careless.dll";
};

BOOST_FIXTURE_TEST_SUITE(authoring_on_windows, WindowsAuthor)

BOOST_AUTO_TEST_CASE(aProjectIsMadePlayedAndPackedInAnyFolder) {
    scratch.write("tools/g++.exe", "");
    scratch.write("tools/mingw32-make.exe", "");
    const Outcome made = graftIn(home, {"new", "careless"});
    BOOST_TEST(has(made.out, "cmake -S . -B build -G \"MinGW Makefiles\"\n"), made.out);
    const fs::path project = home / "careless";
    BOOST_TEST(!has(readFile(project / "graft-location.cmake", mebibyte), "\\"));
    BOOST_TEST(graftIn(home, {"new", "nul"}).says("Windows keeps that name"));

    const Outcome played =
        graftIn(project, {"dev", "--trust-mods", "--headless", "--ticks", "1", "--dump", "-"});
    BOOST_TEST(played.plugin("careless").at("status") == "loaded", played.errors);
    const std::string log = readFile(scratch / "log", mebibyte);
    BOOST_TEST(has(log, "-S\n" + project.generic_string() + "\n"), log);
    BOOST_TEST(has(log, "\n-GMinGW Makefiles\n"), log);

    const Outcome packed = graftIn(project, {"pack", "--trust-mods"});
    BOOST_TEST(packed.out.starts_with("Packed careless 1.0.0 for Windows as"), packed.errors);
    BOOST_TEST(!has(packed.out, "it needs"), packed.out);
    BOOST_TEST(readPlugin(project / "careless.zip", false)->problem == "");
    BOOST_TEST(graftIn(project, {"pack", "--for", "linux"}).says("run graft pack on Linux"));

    library = scratch / "absent.dll";
    const Outcome failed = graftIn(project, {"dev", "--headless", "--ticks", "1"});
    BOOST_TEST((failed.status == 1 && failed.says("undeclared identifier\n")), failed.errors);
}

BOOST_AUTO_TEST_CASE(aPrintedCommandRunsInCmd) {
    const fs::path tool = scratch.write("my tools & (more)/a^b.exe",
                                        readFile(scratch / "tools/cmake.exe", 64 * mebibyte));
    std::string line = pastedProgram(tool);
    std::string expected;
    for (const std::string word : {"plain", "a b", "a&b|c>d", "C:\\a b\\", "a=1,2;3", "it's"}) {
        line += " " + pastedWord(word);
        expected += word + "\n";
    }
    scratch.write(shellCommand.back(), line);
    Words command{"STAND_IN_LOG=log", "STAND_IN_LIBRARY=" + library.string()};
    command.insert(command.end(), shellCommand.begin(), shellCommand.end());
    BOOST_TEST_REQUIRE(execute(command).status == 0, line);
    BOOST_TEST(readFile(scratch / "log", mebibyte) == expected);
}

BOOST_AUTO_TEST_CASE(anOutputIsKnownUnderAnySpelling) {
    BOOST_TEST(
        graft({"play", "a.toml", "--dump", "é.out", "--record", "É.OUT"}).says("cannot share"));
    BOOST_TEST((comparablePath(home / "a/../New.") == comparablePath(home / "new")));
    BOOST_TEST((comparablePath(home / "old") != comparablePath(home / "new")));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
