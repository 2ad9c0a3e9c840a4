#include "tools/pack.hpp"

#include "authoring/project.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "platform/elf.hpp"
#include "platform/process/tool.hpp"
#include "platform/stop_signal.hpp"
#include "platform/temporary_folder.hpp"
#include "plugins/plugin_folders.hpp"
#include "tools/output_file.hpp"
#include "tools/zip_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

namespace graft::host {
namespace {

// In a new folder each time, so that nothing stale and no setting made for debugging is shared.
ToolResult buildAndInstall(const PackOptions& options, const fs::path& built,
                           const fs::path& installed) {
    std::vector<std::string> configure{"cmake",
                                       "-S",
                                       fs::absolute(options.project).string(),
                                       "-B",
                                       built.string(),
                                       "--log-level=WARNING",
                                       "--no-warn-unused-cli",
                                       "-DCMAKE_BUILD_TYPE=Release",
                                       "-DGRAFT_STATIC_RUNTIME=ON",
                                       "-DGraft_DIR:PATH=" +
                                           SdkPlace{options.folders}.package.string()};
    if (!findOnPath("ninja").empty()) {
        configure.emplace_back("-GNinja");
    }
    const std::string cores = std::to_string(std::max(1U, std::thread::hardware_concurrency()));
    ToolResult result = runTool(configure, {});
    if (result.hasSucceeded) {
        result = runTool({"cmake", "--build", built.string(), "--parallel", cores}, {});
    }
    if (result.hasSucceeded) {
        result =
            runTool({"cmake", "--install", built.string(), "--prefix", installed.string()}, {});
    }
    return result;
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
            text += fmt::format("It needs the plugin '{}'.\n", dependency.name);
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

Verdict packPlugin(const PackOptions& options) {
    if (!stampOf(options.project / "CMakeLists.txt")) {
        throw Error{options.project.string() +
                    ": there is no CMakeLists.txt here; run this in a plugin's project"};
    }
    std::optional<OutputFile> output;
    if (!options.output.empty()) {
        output.emplace(options.output, OutputFile::Kind::archive, options.folders);
    }
    const TemporaryFolder work;
    std::string text;
    if (const ToolResult result = buildAndInstall(options, work / "build", work / "installed");
        !result.hasSucceeded) {
        throwIfAskedToStop();
        for (const std::string_view line : split(result.output, '\n')) {
            text += line.empty() ? "" : printable(line, 4000) + "\n";
        }
        return {text + "The build failed, so nothing is packed.\n", false};
    }
    const std::vector<PluginPtr> plugins = PluginFolders{{{work / "installed"}}}.plugins();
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
        noteAssetsOf(work / "build");
        throwIfAskedToStop();
        text += packOne(*plugin, work / name, *output);
    }
    return {text, true};
}

} // namespace graft::host
