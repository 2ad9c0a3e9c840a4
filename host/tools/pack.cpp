#include "tools/pack.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "mods/plugin_folders.hpp"
#include "os/library_header.hpp"
#include "os/stop_request.hpp"
#include "os/temporary_folder.hpp"
#include "os/tool.hpp"
#include "tools/authoring/project.hpp"
#include "tools/output_file.hpp"
#include "tools/private_paths.hpp"
#include "tools/zip_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <thread>

namespace graft::host {
namespace {

// In a new folder each time, so that nothing stale and no setting made for debugging is shared.
class PackBuild {
public:
    explicit PackBuild(const PackOptions& options)
        : sdk(options.folders), work(temporary / "work", sdk.links, badInPrefixMap),
          source(options.project, work.get() / "links", badInPrefixMap),
          prefix(sdk.prefix, work.get() / "links", badInPrefixMap) {
        hidden.hideProject(source.get());
        hidden.hideProject(fs::canonical(options.project));
        hidden.hide(work.get(), ".");
        hidden.hide(built(), ".");
        hidden.hide(prefix.get() / "include/graft", "graft");
        if (const char* home = std::getenv("HOME")) { // NOLINT(concurrency-mt-unsafe)
            hidden.hide(home, "~");
        }
    }

    [[nodiscard]] fs::path operator/(const fs::path& name) const { return work.get() / name; }
    [[nodiscard]] fs::path built() const { return work.get() / "build"; }
    [[nodiscard]] fs::path installed() const { return work.get() / "installed"; }
    [[nodiscard]] const PrivatePaths& privatePaths() const { return hidden; }

    [[nodiscard]] ToolResult run() const {
        const std::string cores = std::to_string(std::max(1U, std::thread::hardware_concurrency()));
        ToolResult result;
        for (std::vector<std::string> command :
             {configureCommand(),
              {"cmake", "--build", built().string(), "--parallel", cores},
              {"cmake", "--install", built().string(), "--prefix", installed().string()}}) {
            // Compilers record their folder as PWD spells it, and leave files when they are
            // stopped.
            command.insert(command.begin(), {"cmake", "-E", "env", "PWD=" + built().string(),
                                             "TMPDIR=" + work.get().string()});
            result = runTool(command);
            throwIfAskedToStop();
            if (!result.hasSucceeded) {
                break;
            }
        }
        // A project may build a program and then run it.
        if (!result.hasSucceeded && result.output.find("Permission denied") != std::string::npos) {
            temporary.checkExecutable();
        }
        result.output = prefix.withRealNames(source.withRealNames(result.output));
        return result;
    }

private:
    // g++ and clang split -ffile-prefix-map=OLD=NEW at different signs.
    static constexpr std::string_view badInPrefixMap = "=";

    [[nodiscard]] std::vector<std::string> configureCommand() const {
        const fs::path options = work.get() / "private-paths.cmake";
        fs::create_directories(work.get());
        writeFile(options, hidden.cmakeCode());
        std::vector<std::string> command{
            "cmake",
            "-S",
            source.get().string(),
            "-B",
            built().string(),
            "--log-level=WARNING",
            "--no-warn-unused-cli",
            "-DCMAKE_BUILD_TYPE=Release",
            "-DGRAFT_STATIC_RUNTIME=ON",
            "-DCMAKE_SKIP_INSTALL_RPATH=ON",
            "-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES=" + options.string(),
            "-DGraft_DIR:PATH=" +
                (prefix.get() / sdk.package.lexically_relative(sdk.prefix)).string()};
        if (!findOnPath("ninja").empty()) {
            command.emplace_back("-GNinja");
        }
        return command;
    }

    TemporaryFolder temporary;
    SdkPlace sdk;
    PlainPath work;
    PlainPath source;
    PlainPath prefix;
    PrivatePaths hidden;
};

// The compiler cannot rename what a project spells out, as in a definition or a run path.
std::string leaksText(const fs::path& folder, const PrivatePaths& hidden) {
    std::string text;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{folder}) {
        const std::string found = entry.is_regular_file()
                                      ? hidden.foundIn(readFile(entry.path(), PluginFile::largest))
                                      : "";
        if (!found.empty()) {
            text +=
                printable(fmt::format("Its file {} names your folder {}, which players will see.",
                                      entry.path().lexically_relative(folder).string(), found)) +
                "\n";
        }
    }
    return text;
}

std::string needsText(const PluginFile& plugin) {
    const LibraryNeeds& needs = plugin.needs;
    std::string text = needs.glibc.empty()
                           ? "It runs with any glibc.\n"
                           : fmt::format("It needs glibc {} or later.\n", needs.glibc);
    for (const std::string& library : needs.libraries) {
        if (!isPartOfGlibc(library)) {
            text += fmt::format("It needs {}, which a player may lack: link that statically.\n",
                                printable(library));
        }
    }
    for (const Dependency& dependency : plugin.manifest.dependencies) {
        if (!dependency.isOptional) {
            text += fmt::format("It needs the plugin '{}'.\n", printable(dependency.name));
        }
    }
    return text;
}

std::string packOne(const PluginFile& built, const fs::path& draft, OutputFile& output) {
    writeZip(built.folder(), draft);
    // As a player's game will read it.
    const PluginPtr packed = readPlugin(draft, false);
    if (!packed->problem.empty()) {
        throw Error{fmt::format("'{}' is not packed, since the game would refuse it: {}",
                                built.manifest.name, packed->problem)};
    }
    const std::string bytes = readFile(draft, PluginFile::largest);
    output.write(bytes);
    return fmt::format("Packed {} {} as {} ({} KiB).\n{}", packed->manifest.name,
                       packed->manifest.version, printable(output.path().string()),
                       (bytes.size() + 1023) / 1024, needsText(*packed));
}

} // namespace

CommandResult packPlugin(const PackOptions& options) {
    if (!stampOf(options.project / "CMakeLists.txt")) {
        throw Error{options.project.string() +
                    ": there is no CMakeLists.txt here; run this in a plugin's project"};
    }
    std::optional<OutputFile> output;
    if (!options.output.empty()) {
        output.emplace(options.output, OutputFile::Kind::archive, options.folders);
    }
    const PackBuild work{options};
    std::string text;
    if (const ToolResult result = work.run(); !result.hasSucceeded) {
        for (const std::string_view line : split(result.output, '\n')) {
            text += line.empty() ? "" : printable(line, 4000) + "\n";
        }
        return {text + "The build failed, so nothing is packed.\n", false};
    }
    const std::vector<PluginPtr> plugins = PluginFolders{{{work.installed()}}}.plugins();
    if (plugins.empty()) {
        throw Error{options.project.string() + ": the project has no graft_add_plugin in it"};
    }
    if (plugins.size() > 1 && !options.output.empty()) {
        throw Error{options.output.string() +
                    ": an archive holds one plugin, and the project has several"};
    }
    for (const PluginPtr& plugin : plugins) {
        const std::string name = plugin->manifest.name + ".zip";
        if (options.output.empty()) {
            output.emplace(options.project / name, OutputFile::Kind::archive, options.folders);
        }
        noteAssetsOf(work.built());
        throwIfAskedToStop();
        text += packOne(*plugin, work / name, *output);
        text += leaksText(plugin->folder(), work.privatePaths());
    }
    return {text, true};
}

} // namespace graft::host
