#include "tools/pack_build.hpp"

#include "os/stop_request.hpp"
#include "tools/authoring/cmake.hpp"

#include <cstdlib>

namespace graft::host {

PackBuild::PackBuild(const fs::path& project, const Folders& folders)
    : sdk(folders), work(temporary / "work", sdk.links, PrivatePaths::badCharacters),
      source(project, work.get() / "links", PrivatePaths::badCharacters),
      prefix(sdk.prefix, work.get() / "links", PrivatePaths::badCharacters) {
    hidden.hideProject(source.get());
    hidden.hideProject(fs::canonical(project));
    hidden.hide(work.get(), ".");
    hidden.hide(prefix.get() / "include/graft", "graft");
    for (const System system : {System::gnuLinux, System::windows}) {
        hidden.hide(built(system), ".");
    }
    // GraftConfig.cmake makes this copy for a cross-compiler.
    hidden.hide(built(System::windows) / "CMakeFiles/graft-include/graft", "graft");
    for (const char* variable : {"HOME", "USERPROFILE"}) {
        if (const char* home = std::getenv(variable)) { // NOLINT(concurrency-mt-unsafe)
            hidden.hide(home, "~");
        }
    }
}

fs::path PackBuild::built(System system) const {
    return work.get() / (system == System::windows ? "windows-build" : "linux-build");
}

fs::path PackBuild::installed(System system) const {
    return work.get() / (system == System::windows ? "windows-installed" : "linux-installed");
}

ToolResult PackBuild::run(System system) const {
    const std::string folder = built(system).generic_string();
    const std::string scratch = work.get().string();
    ToolResult result;
    for (std::vector<std::string> command : {configureCommand(system),
                                             buildCommand(folder, "Release"),
                                             {"cmake", "--install", folder, "--config", "Release",
                                              "--prefix", installed(system).generic_string()}}) {
        // Compilers record their folder as PWD spells it, and leave files when they are stopped.
        command.insert(command.begin(), {"cmake", "-E", "env", "PWD=" + folder, "TMPDIR=" + scratch,
                                         "TMP=" + scratch});
        result = runTool(command);
        throwIfAskedToStop();
        if (!result.hasSucceeded) {
            break;
        }
    }
    // A project may build a program and then run it.
    if (!result.hasSucceeded && system == thisSystem() &&
        result.output.find("Permission denied") != std::string::npos) {
        temporary.checkExecutable();
    }
    result.output = prefix.withRealNames(source.withRealNames(result.output));
    return result;
}

std::vector<std::string> PackBuild::configureCommand(System system) const {
    const fs::path options = work.get() / "private-paths.cmake";
    const fs::path package = prefix.get() / sdk.package.lexically_relative(sdk.prefix);
    fs::create_directories(work.get());
    writeFile(options, hidden.cmakeCode());
    std::vector<std::string> command{"cmake",
                                     "-S",
                                     source.get().generic_string(),
                                     "-B",
                                     built(system).generic_string(),
                                     "--log-level=WARNING",
                                     "--no-warn-unused-cli",
                                     "-DCMAKE_BUILD_TYPE=Release",
                                     "-DGRAFT_STATIC_RUNTIME=ON",
                                     "-DCMAKE_SKIP_INSTALL_RPATH=ON",
                                     "-DCMAKE_PROJECT_INCLUDE=" + options.generic_string(),
                                     "-DGraft_DIR:PATH=" + package.generic_string()};
    if (system != thisSystem()) {
        command.push_back("-DCMAKE_TOOLCHAIN_FILE=" +
                          (package / "GraftMinGW.cmake").generic_string());
    }
    if (const std::string generator = preferredGenerator(); !generator.empty()) {
        command.push_back("-G" + generator);
    }
    return command;
}

} // namespace graft::host
