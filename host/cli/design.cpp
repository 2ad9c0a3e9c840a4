#include "cli/design.hpp"

#include "base/text.hpp"
#include "cli/search_path.hpp"
#include "platform/standard_output.hpp"
#include "report/console.hpp"
#include "tiled_project/tiled_project.hpp"
#include "tools/solve.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

// The plugins that a command line chooses.
struct Workbench {
    Workbench(const Arguments& arguments, std::string (*quote)(std::string_view))
        : searched(foldersToSearch(arguments, folders)), roster(PluginFolders{searched}.plugins()),
          pluginOptions(arguments.isSafe ? " --safe" : "") {
        link.inProcess = arguments.inProcess;
        link.program = folders.worldProgram;
        for (const std::string& folder : arguments.pluginFolders) {
            const std::string whole = fs::absolute(folder).string();
            pluginOptions.append(" --plugins ").append(quote(whole));
        }
    }

    // Tells of the plugins that were left out.
    [[nodiscard]] ExitStatus conclude(const Verdict& verdict) {
        ExitStatus status = ExitStatus::fine;
        for (const Standing& standing : roster.lineup().all) {
            if (standing.status != Status::loaded) {
                console.notice(Severity::warning, fmt::format("plugin '{}' was left out: {}",
                                                              standing.name(), standing.reason));
                status = ExitStatus::pluginLeftOut;
            }
        }
        output.write(verdict.text);
        return verdict.hasSucceeded ? status : ExitStatus::failed;
    }

    StandardOutput output;
    Console console{{}};
    Folders folders = findFolders();
    std::vector<PluginFolder> searched;
    Roster roster;
    LinkOptions link;
    std::string pluginOptions;
};

} // namespace

ExitStatus runSolve(const Arguments& arguments) {
    SolveOutputs outputs{arguments.script, findFolders()};
    Workbench bench{arguments, shellQuoted};
    const SolveOrder order{LevelShelf{bench.folders.assets, bench.searched}.open(arguments.subject),
                           arguments.subject,
                           bench.link,
                           arguments.setup,
                           arguments.required,
                           arguments.seed,
                           arguments.seconds,
                           bench.pluginOptions};
    return bench.conclude(solveLevel(order, outputs, bench.roster, bench.console));
}

ExitStatus runTiled(const Arguments& arguments) {
    Workbench bench{arguments, scriptQuoted};
    const TiledProjectOrder order{arguments.subject, bench.folders, bench.link,
                                  bench.pluginOptions};
    return bench.conclude({writeTiledProject(order, bench.roster, bench.console), true});
}

} // namespace graft::host
