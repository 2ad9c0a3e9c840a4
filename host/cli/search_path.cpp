#include "cli/search_path.hpp"

#include "base/error.hpp"
#include "mods/examples.hpp"
#include "mods/file_kinds.hpp"

namespace graft::host {

std::vector<PluginFolder> foldersToSearch(const Arguments& arguments, const Folders& folders) {
    std::vector<PluginFolder> searched{{folders.shippedPlugins, true}};
    if (arguments.isSafe) {
        return searched;
    }
    if (!folders.userPlugins.empty()) {
        searched.push_back({folders.userPlugins, false, examplesFolder(folders)});
    }
    for (const std::string& folder : arguments.pluginFolders) {
        if (std::error_code ignored;
            !fs::is_directory(folder, ignored) && !(isArchive(folder) && stampOf(folder))) {
            throw Error{folder + ": --plugins needs a folder or a .zip, and " +
                        (stampOf(folder) ? "this is neither" : "there is no such folder or file")};
        }
        searched.push_back({folder});
    }
    return searched;
}

} // namespace graft::host
