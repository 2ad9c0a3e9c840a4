#include "cli/commands.hpp"

#include "authoring/new_project.hpp"
#include "base/text.hpp"
#include "cli/dev.hpp"
#include "cli/render.hpp"
#include "cli/run.hpp"
#include "cli/search_path.hpp"
#include "platform/standard_output.hpp"
#include "report/console.hpp"
#include "tools/check.hpp"
#include "tools/pack.hpp"
#include "tools/solve.hpp"

namespace graft::host {
namespace {

ExitStatus tell(const Verdict& verdict) {
    StandardOutput{}.write(verdict.text);
    return verdict.hasSucceeded ? ExitStatus::fine : ExitStatus::failed;
}

ExitStatus solve(const Arguments& arguments, const Folders& folders) {
    const StandardOutput output;
    Console console{{}};
    const std::vector<PluginFolder> searched = foldersToSearch(arguments, folders);
    SolveOrder order{LevelShelf{folders.assets, searched}.open(arguments.subject),
                     arguments.subject,
                     Roster{PluginFolders{searched}.plugins()},
                     {},
                     arguments.setup,
                     arguments.required,
                     arguments.seed,
                     arguments.seconds,
                     arguments.script,
                     arguments.isSafe ? " --safe" : ""};
    order.link.inProcess = arguments.inProcess;
    order.link.program = folders.program;
    for (const std::string& folder : arguments.pluginFolders) {
        order.pluginOptions.append(" --plugins ").append(shellQuoted(folder));
    }
    const Verdict verdict = solveLevel(order, console);
    output.write(verdict.text);
    if (!verdict.hasSucceeded) {
        return ExitStatus::failed;
    }
    const Lineup lineup = order.roster.lineup();
    return lineup.all.size() == lineup.loadOrder.size() ? ExitStatus::fine
                                                        : ExitStatus::pluginLeftOut;
}

} // namespace

ExitStatus runCommand(const Arguments& arguments) {
    const Folders folders = findFolders();
    switch (arguments.command) {
    case Arguments::Command::newProject:
        return tell({makeProject(arguments.subject, folders), true});
    case Arguments::Command::render:
        return renderLevel(arguments);
    case Arguments::Command::dev:
        return runDev(arguments);
    case Arguments::Command::check:
        return tell(checkPlugin({.plugin = arguments.subject,
                                 .folders = folders,
                                 .searched = foldersToSearch(arguments, folders),
                                 .seed = arguments.seed}));
    case Arguments::Command::pack:
        return tell(packPlugin({.project = arguments.subject.empty() ? "." : arguments.subject,
                                .output = arguments.archive,
                                .folders = folders}));
    case Arguments::Command::solve:
        return solve(arguments, folders);
    default:
        return runGame(arguments);
    }
}

} // namespace graft::host
