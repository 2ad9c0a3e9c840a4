#include "cli/commands.hpp"

#include "base/text.hpp"
#include "catalog/file_transaction.hpp"
#include "cli/mods.hpp"
#include "cli/online.hpp"
#include "cli/run.hpp"
#include "cli/search_path.hpp"
#include "os/standard_output.hpp"
#include "os/temporary_folder.hpp"
#include "os/trust.hpp"
#include "tools/authoring/new_project.hpp"
#include "tools/check/check.hpp"
#include "tools/pack.hpp"

#include <iostream>

namespace graft::host {
namespace {

ExitStatus printResult(const CommandResult& result) {
    StandardOutput{}.write(result.text);
    return result.hasSucceeded ? ExitStatus::fine : ExitStatus::failed;
}

void recoverMods(const Folders& folders) {
    try {
        if (undoInterruptedChange(folders)) {
            std::cerr
                << "graft: warning: a change to the mods was interrupted, and has been undone\n";
        }
    } catch (const Error& error) {
        std::cerr << "graft: warning: " << printable(error.what()) << '\n';
    }
}

} // namespace

ExitStatus runCommand(const Arguments& arguments) {
    if (arguments.trustsMods || arguments.inProcess) {
        trustMods();
    }
    TemporaryFolder::removeAbandoned();
    const Folders folders = findFolders();
    recoverMods(folders);
    switch (arguments.command) {
    case Arguments::Command::mods:
        return runMods(arguments.catalog, folders);
    case Arguments::Command::catalog:
        return runCatalog(arguments, folders);
    case Arguments::Command::newProject:
        return printResult(
            {(arguments.hasNoCode ? makeModWithoutCode : makeProject)(arguments.subject, folders),
             true});
    case Arguments::Command::render:
        return renderLevel(arguments);
    case Arguments::Command::dev:
        return runDev(arguments);
    case Arguments::Command::check:
        return printResult(checkPlugin({.plugin = arguments.subject,
                                        .folders = folders,
                                        .searched = foldersToSearch(arguments, folders),
                                        .seed = arguments.seed}));
    case Arguments::Command::pack:
        return printResult(
            packPlugin({.project = arguments.subject.empty() ? "." : arguments.subject,
                        .output = arguments.archive,
                        .folders = folders,
                        .systems = arguments.systems}));
    case Arguments::Command::art:
        return runArt(arguments);
    case Arguments::Command::solve:
        return runSolve(arguments);
    case Arguments::Command::tiled:
        return runTiled(arguments);
    case Arguments::Command::relay:
        return runRelay(arguments.online);
    case Arguments::Command::host:
    case Arguments::Command::join:
    case Arguments::Command::title:
    case Arguments::Command::edit:
    case Arguments::Command::play:
    case Arguments::Command::replay:
    case Arguments::Command::plugins:
        break;
    }
    return runGame(arguments);
}

} // namespace graft::host
