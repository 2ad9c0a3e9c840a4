#include "tools/authoring/project.hpp"

#include "assets/file_names.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "tools/authoring/cmake.hpp"

#include <algorithm>
#include <chrono>

namespace graft::host {

Project::Project(fs::path folder, Kind buildKind, const SdkPlace& sdk)
    : source(std::move(folder)),
      built(source / (buildKind == Kind::debug ? "build-debug" : "build")),
      plainSource(source, sdk.links), package(sdk.package, sdk.links), kind(buildKind) {
    if (!stampOf(source / "CMakeLists.txt")) {
        throw Error{source.string() +
                    ": there is no CMakeLists.txt here, and no mod.toml or level; run this in a "
                    "mod's project, or make one with `graft new NAME`"};
    }
    std::error_code error;
    fs::create_directory(built, error);
    if (error) {
        throw Error{built.string() + ": cannot be made: " + error.message()};
    }
}

std::string Project::level(const std::string& name) const {
    const fs::path levels = source / "levels";
    const std::string wanted = name.empty() ? source.filename().string() : name;
    if (!name.empty() && stampOf(source / name)) {
        return (source / name).string();
    }
    fs::path path = levels / wanted;
    for (const std::string_view extension : levelOnlyExtensions) {
        path = stampOf(path) ? path : levels / (wanted + std::string{extension});
    }
    if (stampOf(path)) {
        return path.string();
    }
    if (!name.empty()) {
        return name;
    }
    std::vector<fs::path> found;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator{levels, ignored}) {
        if (std::ranges::count(levelOnlyExtensions, entry.path().extension().string()) > 0 &&
            !entry.path().filename().string().starts_with('.')) {
            found.push_back(entry.path());
        }
    }
    if (found.empty()) {
        throw Error{levels.string() + ": there is no level here; add one, or name one with "
                                      "`graft dev LEVEL`"};
    }
    return std::min_element(found.begin(), found.end())->string();
}

ToolResult Project::build(const std::stop_token& stop) {
    // After that, the build itself notices a change to CMakeLists.txt.
    if (!isConfigured || !stampOf(built / "CMakeCache.txt")) {
        ToolResult configured = run(configureCommand(), stop);
        isConfigured = configured.hasSucceeded;
        if (!isConfigured) {
            return configured;
        }
    }
    return run(buildCommand(plainBuildFolder(), kind == Kind::debug ? "Debug" : "RelWithDebInfo"),
               stop);
}

ToolResult Project::run(const std::vector<std::string>& command,
                        const std::stop_token& stop) const {
    ToolResult result = runTool(command, stop);
    result.output = package.withRealNames(plainSource.withRealNames(result.output));
    return result;
}

std::string Project::plainBuildFolder() const {
    return (plainSource.get() / built.filename()).generic_string();
}

void Project::distrustSince(fs::file_time_type time) const {
    // MinGW's library gives a file's time in whole seconds.
    const auto since = std::chrono::floor<std::chrono::seconds>(time);
    std::error_code error;
    for (fs::recursive_directory_iterator entry{built, error}, end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        const fs::path extension = entry->path().extension();
        if ((extension == ".o" || extension == ".obj") &&
            entry->last_write_time(ignored) >= since) {
            fs::remove(entry->path(), ignored);
        }
    }
}

std::vector<std::string> Project::configureCommand() const {
    // The SDK is this game's, wherever the project was made.
    std::vector<std::string> command{"cmake",
                                     "-S",
                                     plainSource.get().generic_string(),
                                     "-B",
                                     plainBuildFolder(),
                                     "--log-level=WARNING",
                                     "--no-warn-unused-cli",
                                     "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
                                     "-DGraft_DIR:PATH=" + package.get().generic_string()};
    if (kind == Kind::debug) {
        command.emplace_back("-DCMAKE_BUILD_TYPE=Debug");
    }
    // A folder's generator cannot be changed.
    if (const std::string generator = preferredGenerator();
        !generator.empty() && !stampOf(built / "CMakeCache.txt")) {
        command.push_back("-G" + generator);
    }
    return command;
}

void noteAssetsOf(const fs::path& buildFolder) {
    std::error_code error;
    for (fs::recursive_directory_iterator entry{buildFolder, error}, end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().filename() == "files.cmake.read") { // by GraftCopyFiles.cmake
            std::string list = readFile(entry->path(), 64 * mebibyte);
            std::erase(list, '\r');
            std::ranges::for_each(split(list, '\n'), noteInput);
        }
    }
}

} // namespace graft::host
