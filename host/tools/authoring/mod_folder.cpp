#include "tools/authoring/mod_folder.hpp"

#include "levels/level_file.hpp"
#include "mods/archive.hpp"
#include "mods/file_kinds.hpp"
#include "mods/replacements.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {
namespace {

// Editors' drafts, what names the author's folders, and what Graft's own commands write.
bool isForAuthorOnly(const fs::path& path) {
    const std::string name = path.filename().string();
    return name.starts_with('.') || name.starts_with('#') || name.ends_with('~') ||
           isOneOf(name, {"__MACOSX", "Thumbs.db", "desktop.ini"}) ||
           hasExtension(path, {".zip", ".graftrec", ".tiled-session", ".bak"}) ||
           (path.parent_path().filename() == "graft" && isOneOf(name, {"run.sh", "run.ps1"}));
}

} // namespace

PluginPtr modWithoutCodeIn(const fs::path& folder) {
    const auto isOfCode = [](const std::string& name) {
        return name == "CMakeLists.txt" || name == "CMakeCache.txt" || isLibrary(name) ||
               isForeignLibrary(name);
    };
    if (std::error_code ignored; !fs::is_directory(folder, ignored) ||
                                 std::ranges::any_of(namesInFolder(folder), isOfCode)) {
        return nullptr;
    }
    const PluginPtr mod = readPlugin(folder, false);
    return mod->isIgnored ? nullptr : mod;
}

std::string levelToTry(const PluginFile& mod, const std::string& name, const fs::path& assets) {
    const ModContents& contents = mod.contents;
    const std::string usual =
        mod.worlds.empty() ? mod.manifest.name : mod.worlds.front().levels.front().name;
    const std::string& wanted = name.empty() ? usual : name;
    auto own = std::ranges::find_if(contents.levelFiles, [&](const std::string& file) {
        return file == wanted || pathOf(file).stem() == wanted;
    });
    own = own == contents.levelFiles.end() && name.empty() ? contents.levelFiles.begin() : own;
    if (own != contents.levelFiles.end() && (name.empty() || !stampOf(name))) {
        return (mod.path / contents.levelFolder / *own).string();
    }
    if (!name.empty()) {
        return name;
    }
    const std::vector<std::string> shipped = LevelLoader{assets}.shippedNames();
    if (shipped.empty()) {
        throw Error{"there is no level to play; name one with `graft dev LEVEL`"};
    }
    const auto replaced = std::ranges::find_if(shipped, [&](const std::string& level) {
        return replacementIn(mod, levelAssets, level).has_value();
    });
    return replaced != shipped.end() ? *replaced : shipped.front();
}

void copyFilesToShare(const fs::path& folder, const fs::path& to) {
    std::size_t count = 0;
    for (fs::recursive_directory_iterator entry{folder}, end; entry != end; ++entry) {
        const fs::path& path = entry->path();
        if (isForAuthorOnly(path)) {
            entry.disable_recursion_pending();
        } else if (entry->is_symlink()) { // what it leads to may not be meant for sharing
            throw Error{path.string() + ": is a link, and a mod may have only plain files"};
        } else if (entry->is_regular_file()) {
            if (++count > ArchiveLimits::mostEntries) {
                throw Error{fmt::format("{}: has more than the limit of {} files", folder.string(),
                                        ArchiveLimits::mostEntries)};
            }
            const fs::path copy = to / path.lexically_relative(folder);
            fs::create_directories(copy.parent_path());
            writeFile(copy, readFile(path, PluginFile::largest));
        }
    }
}

} // namespace graft::host
