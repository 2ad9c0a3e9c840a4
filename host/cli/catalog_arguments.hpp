// The command lines of `graft catalog` and `graft mods`, which have commands of their own.
#pragma once

#include <string>
#include <vector>

namespace CLI { // NOLINT(readability-identifier-naming)
class App;
} // namespace CLI

namespace graft::host {

struct CatalogArguments {
    enum class Action {
        key,
        build,
        addCatalog,
        removeCatalog,
        catalogs,
        search,
        list,
        install,
        update,
        revert,
        remove,
        exportList,
        importList
    };

    Action action = Action::list;
    std::string subject;            ///< the file, folder, address or mod
    std::vector<std::string> words; ///< for a command that takes any number
    std::string key;
    std::string from;
    bool agrees = false;
};

void addCatalogActions(CLI::App& catalog, CatalogArguments& arguments);
void addModsActions(CLI::App& mods, CatalogArguments& arguments);

} // namespace graft::host
