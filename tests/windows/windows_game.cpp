#include "windows/windows_game.hpp"

#include "support/mods.hpp"

#include <cstdlib>
#include <fstream>

namespace graft::host {
namespace {

const char* otherWindowsBuild() {
    return std::getenv("GRAFT_WINDOWS_BUILD"); // NOLINT(concurrency-mt-unsafe)
}

fs::path windowsBuild() {
    return otherWindowsBuild() != nullptr ? otherWindowsBuild() : GRAFT_SOURCE_DIR "/build/windows";
}

fs::path newestZip() {
    fs::path newest;
    std::error_code ignored;
    for (const fs::directory_entry& file :
         fs::directory_iterator{windowsBuild() / "packages", ignored}) {
        if (file.path().extension() == ".zip" &&
            (newest.empty() || file.last_write_time() > fs::last_write_time(newest))) {
            newest = file;
        }
    }
    if (newest.empty()) {
        throw std::runtime_error{"there is no zip in build/windows/packages: run install/windows"};
    }
    return newest;
}

void copyWindowsBuild(const fs::path& game) {
    for (const char* part : {"bin", "include", "lib", "share/graft"}) {
        fs::create_directories(game / part);
        fs::copy(windowsBuild() / part, game / part, fs::copy_options::recursive);
    }
}

void unzipWindowsGame(const fs::path& game) {
    fs::create_directories(game);
    if (runInFolder(game, {CMAKE_PROGRAM, "-E", "tar", "xf", newestZip().string()}) != 0) {
        throw std::runtime_error{readFile(game / ".errors", mebibyte)};
    }
}

} // namespace

const fs::path& WindowsGame::unpacked() {
    static const Scratch downloads;
    static const fs::path game = [] {
        fs::path place = downloads / "Мої ігри (ゲーム)";
        if (otherWindowsBuild() != nullptr) {
            copyWindowsBuild(place);
        } else {
            unzipWindowsGame(place);
        }
        return place;
    }();
    return game;
}

std::string WindowsGame::dllBytes(const std::string& name, const std::string& setting,
                                  const std::string& alias) {
    const fs::path file = windowsBuild() / "tests/support/plugins" / (name + ".dll");
    return configuredMod(readFile(file, 64 * mebibyte), name, setting, alias);
}

GameFixture::Words WindowsGame::underWine(const Words& arguments) const {
    const std::string wine = GRAFT_SOURCE_DIR "/tests/windows/wine";
    Words command{"GRAFT_HOME=Z:" + windowsHome.string(), wine, "run", GRAFT_BUILD_DIR,
                  (unpacked() / "bin/graft.exe").string()};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

Outcome WindowsGame::windows(const Words& arguments) const {
    // A dialog would wait for ever.
    Words command = underWine(arguments);
    command.insert(command.begin() + 1, {"timeout", "--signal=KILL", "100"});
    return execute(command);
}

Outcome WindowsGame::playOnWindows(std::string_view level, int ticks) const {
    scratch.write("level.toml", level);
    return windows({"play", "level.toml", "--headless", "--ticks", std::to_string(ticks), "--dump",
                    "-", "--trust-mods"});
}

void WindowsGame::putDll(const std::string& name, std::string_view bytes) const {
    fs::create_directories(windowsHome / "plugins");
    if (!(std::ofstream{windowsHome / "plugins" / (name + ".dll"), std::ios::binary} << bytes)) {
        throw std::runtime_error{name + ".dll cannot be written"};
    }
}

} // namespace graft::host
