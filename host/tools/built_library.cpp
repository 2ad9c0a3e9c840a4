#include "tools/built_library.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "mods/plugin_folders.hpp"
#include "os/pe_file.hpp"
#include "os/tool.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace graft::host {
namespace {

BuiltLibrary crossBuilt(const fs::path& file) {
    const std::string bytes = readFile(file, PluginFile::largest);
    const PeFile headers{bytes};
    BuiltLibrary library{System::windows, file.parent_path(), {}, {{}, headers.imports()}};
    library.manifest.name = file.stem().string();
    parseManifest(headers.section(".graft"), library.manifest);
    return library;
}

std::vector<BuiltLibrary> crossBuiltIn(const fs::path& installed) {
    std::vector<BuiltLibrary> libraries;
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{installed, absent}) {
        const fs::path& file = entry.path();
        if (isForeignLibrary(file) && file.parent_path() == installed / file.stem()) {
            try {
                libraries.push_back(crossBuilt(file));
            } catch (const Error& error) {
                refuseToPack(file.filename().string(), error.what());
            }
        }
    }
    return libraries;
}

} // namespace

std::string nameOf(System system) {
    return system == System::windows ? "Windows" : "Linux";
}

bool hasMinGw() {
    return std::ranges::any_of(std::array{"g++-posix", "g++"}, [](const char* compiler) {
        return !findOnPath(std::string{"x86_64-w64-mingw32-"} + compiler).empty();
    });
}

std::vector<BuiltLibrary> librariesIn(const fs::path& installed, System system) {
    if (system != thisSystem()) {
        return crossBuiltIn(installed);
    }
    std::vector<BuiltLibrary> libraries;
    for (const PluginPtr& plugin : PluginFolders{{{installed}}}.plugins()) {
        if (!plugin->problem.empty()) {
            refuseToPack(plugin->manifest.name, plugin->problem);
        }
        libraries.push_back({system, plugin->folder(), plugin->manifest, plugin->needs});
    }
    return libraries;
}

void refuseToPack(const std::string& name, std::string_view cause) {
    throw Error{fmt::format("'{}' is not packed, since the game would refuse it: {}", name, cause)};
}

std::string needsText(const BuiltLibrary& library) {
    const LibraryNeeds& needs = library.needs;
    std::string text;
    if (!needs.system.empty()) {
        text = fmt::format("On {} it needs {} or later.\n", nameOf(library.system), needs.system);
    }
    for (const std::string& name : needs.libraries) {
        if (!(library.system == thisSystem() ? isPartOfSystem(name) : isPartOfWindows(name))) {
            text += fmt::format("On {} it needs {}, which a player's game may not load: link that "
                                "statically, or do without it.\n",
                                nameOf(library.system), printable(name));
        }
    }
    return text;
}

} // namespace graft::host
