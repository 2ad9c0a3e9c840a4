#include "tools/pack.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "catalog/zip_writer.hpp"
#include "mods/file_kinds.hpp"
#include "mods/plugin_file.hpp"
#include "os/stop_request.hpp"
#include "tools/authoring/cmake.hpp"
#include "tools/authoring/mod_folder.hpp"
#include "tools/authoring/project.hpp"
#include "tools/built_library.hpp"
#include "tools/output_file.hpp"
#include "tools/pack_build.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace graft::host {
namespace {

constexpr const char* howToGetMinGw =
    "install MinGW-w64, which on Debian and Ubuntu is the package "
    "g++-mingw-w64-x86-64-posix";
constexpr const char* howToPackForLinux = "run graft pack on Linux, for example in WSL";

// The compiler cannot rename what a project spells out, as in a definition or a run path.
std::string leaksText(const fs::path& folder, const PrivatePaths& hidden) {
    std::string text;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{folder}) {
        const std::string found = entry.is_regular_file()
                                      ? hidden.foundIn(readFile(entry.path(), PluginFile::largest))
                                      : "";
        if (!found.empty()) {
            const std::string name = entry.path().lexically_relative(folder).generic_string();
            text += printable(fmt::format(
                        "Its file {} names your folder {}, which players will see.", name, found)) +
                    "\n";
        }
    }
    return text;
}

std::string failureText(const ToolResult& result, System system) {
    std::string text;
    for (const std::string_view line : split(result.output, '\n')) {
        text += line.empty() ? "" : printable(line, 4000) + "\n";
    }
    return text + fmt::format("The build for {} failed, so nothing is packed.\n", nameOf(system));
}

// Throws an Error if one of the systems cannot be built for here.
void checkCompilers(const std::set<System>& systems) {
    for (const System system : systems) {
        if (system == System::gnuLinux && system != thisSystem()) {
            throw Error{fmt::format("to pack for Linux, {}", howToPackForLinux)};
        }
        if (system != thisSystem() && !hasMinGw()) {
            throw Error{fmt::format("to pack for Windows, {}", howToGetMinGw)};
        }
    }
}

std::string requiredPluginsText(const Manifest& manifest) {
    std::string text;
    for (const Dependency& dependency : manifest.dependencies) {
        if (!dependency.isOptional) {
            text += fmt::format("It needs the plugin '{}'.\n", printable(dependency.name));
        }
    }
    return text;
}

class Packer {
public:
    explicit Packer(const PackOptions& chosen)
        : options(chosen), work(options.project, options.folders) {}

    // Whatever goes wrong here, a project that builds for this system alone is still packed.
    [[nodiscard]] std::string tryOtherSystem() {
        if (thisSystem() == System::windows) {
            return fmt::format("To pack for Linux too, {}.\n", howToPackForLinux);
        }
        if (!hasMinGw()) {
            return fmt::format("To pack for Windows too, {}.\n", howToGetMinGw);
        }
        std::string cause;
        try {
            const ToolResult result = build(System::windows);
            if (result.hasSucceeded) {
                return {};
            }
            cause = firstError(result.output, fs::canonical(options.project));
        } catch (const Error& error) {
            cause = error.what();
        }
        return fmt::format("It will not run on Windows, because the build for Windows failed.\n{}"
                           "Add --for windows to see all of that build's errors, or --for linux to "
                           "leave it out.\n",
                           cause.empty() ? "" : "    " + printable(cause) + "\n");
    }

    [[nodiscard]] ToolResult build(System system) {
        ToolResult result = work.run(system);
        if (result.hasSucceeded) {
            for (BuiltLibrary& library : librariesIn(work.installed(system), system)) {
                plugins[library.manifest.name].push_back(std::move(library));
            }
        }
        return result;
    }

    [[nodiscard]] std::string writeArchives(std::optional<OutputFile>& output) const {
        if (plugins.empty()) {
            throw Error{options.project.string() + ": the project has no graft_add_plugin in it"};
        }
        if (plugins.size() > 1 && !options.output.empty()) {
            throw Error{options.output.string() +
                        ": an archive holds one plugin, and the project has several"};
        }
        std::string text;
        for (const auto& [name, libraries] : plugins) {
            if (options.output.empty()) {
                output.emplace(options.project / (name + ".zip"), OutputFile::Kind::archive,
                               options.folders);
            }
            noteAssetsOf(work.built(libraries.front().system));
            throwIfAskedToStop();
            text += writeArchive(libraries, *output);
            text += leaksText(libraries.front().folder, work.privatePaths());
        }
        return text;
    }

private:
    // The first library's folder takes in what the others have besides.
    [[nodiscard]] std::string writeArchive(const std::vector<BuiltLibrary>& libraries,
                                           OutputFile& output) const {
        const BuiltLibrary& first = libraries.front();
        std::string systems = nameOf(first.system);
        std::string needs = needsText(first);
        for (auto other = libraries.begin() + 1; other != libraries.end(); ++other) {
            fs::copy(other->folder, first.folder,
                     fs::copy_options::recursive | fs::copy_options::skip_existing |
                         fs::copy_options::skip_symlinks);
            systems += " and " + nameOf(other->system);
            needs += needsText(*other);
        }
        needs += requiredPluginsText(first.manifest);
        const fs::path draft = work / "draft.zip";
        writeZip(first.folder, draft);
        // As a player's game will read it.
        const std::string problem = readPlugin(draft, false)->problem;
        if (!problem.empty() && (first.system == thisSystem() || problem != foreignModReason())) {
            refuseToPack(first.manifest.name, problem);
        }
        const std::string bytes = readFile(draft, PluginFile::largest);
        output.write(bytes);
        return fmt::format("Packed {} {} for {} as {} ({} KiB).\n{}", first.manifest.name,
                           first.manifest.version, systems, printable(output.path().string()),
                           (bytes.size() + 1023) / 1024, needs);
    }

    const PackOptions& options;
    PackBuild work;
    std::map<std::string, std::vector<BuiltLibrary>> plugins; ///< by name
};

std::string packWithoutCode(const PluginFile& mod, const PackOptions& options) {
    const Manifest& manifest = mod.manifest;
    if (!mod.problem.empty()) {
        refuseToPack(manifest.name, mod.problem);
    }
    OutputFile output{options.output.empty() ? options.project / (manifest.name + ".zip")
                                             : options.output,
                      OutputFile::Kind::archive, options.folders};
    const TemporaryFolder work;
    copyFilesToShare(options.project, work / manifest.name);
    const fs::path draft = work / (manifest.name + "-draft.zip");
    writeZip(work / manifest.name, draft);
    // As a player's game will read it.
    const PluginPtr packed = readPlugin(draft, false);
    if (!packed->problem.empty()) {
        refuseToPack(manifest.name, packed->problem);
    }
    const std::string bytes = readFile(draft, PluginFile::largest);
    output.write(bytes);
    return fmt::format("Packed {} {} for every system as {} ({} KiB).\n{}{}", manifest.name,
                       manifest.version, printable(output.path().string()),
                       (bytes.size() + 1023) / 1024, requiredPluginsText(manifest),
                       packed->manifest.name == manifest.name
                           ? ""
                           : "It will be named after the archive, whatever that is renamed to. To "
                             "fix its name, set 'name' in mod.toml.\n");
}

} // namespace

CommandResult packPlugin(const PackOptions& options) {
    if (const PluginPtr mod = modWithoutCodeIn(options.project)) {
        return {packWithoutCode(*mod, options), true};
    }
    if (!stampOf(options.project / "CMakeLists.txt")) {
        throw Error{options.project.string() + ": there is no CMakeLists.txt here, and no mod.toml "
                                               "or level; run this in a mod's project"};
    }
    checkCompilers(options.systems);
    std::optional<OutputFile> output;
    if (!options.output.empty()) {
        output.emplace(options.output, OutputFile::Kind::archive, options.folders);
    }
    Packer packer{options};
    const bool isChosen = !options.systems.empty();
    for (const System system : isChosen ? options.systems : std::set{thisSystem()}) {
        if (const ToolResult result = packer.build(system); !result.hasSucceeded) {
            return {failureText(result, system), false};
        }
    }
    const std::string advice = isChosen ? "" : packer.tryOtherSystem();
    return {packer.writeArchives(output) + advice, true};
}

} // namespace graft::host
