#include "cli/commands.hpp"

#include "base/text.hpp"
#include "cli/search_path.hpp"
#include "os/standard_output.hpp"
#include "report/console.hpp"
#include "tools/solve.hpp"
#include "tools/tiled/tiled_project.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

// The plugins that a command line chooses.
struct ToolContext {
    ToolContext(const Arguments& arguments, std::string (*quote)(std::string_view))
        : searched(foldersToSearch(arguments, folders)),
          pluginSet(PluginFolders{searched}.plugins()),
          pluginOptions(arguments.isSafe ? " --safe" : "") {
        link.inProcess = arguments.inProcess;
        link.program = folders.worldProgram;
        for (const std::string& folder : arguments.pluginFolders) {
            const std::string whole = fs::absolute(folder).string();
            pluginOptions.append(" --plugins ").append(quote(whole));
        }
    }

    // Reports the plugins that were left out.
    [[nodiscard]] ExitStatus conclude(const CommandResult& result) {
        ExitStatus status = ExitStatus::fine;
        for (const PluginStatus& pinned : pluginSet.loadPlan().all) {
            if (pinned.status != LoadState::loaded) {
                console.notice(Severity::warning, fmt::format("plugin '{}' was left out: {}",
                                                              pinned.name(), pinned.reason));
                status = ExitStatus::pluginLeftOut;
            }
        }
        output.write(result.text);
        return result.hasSucceeded ? status : ExitStatus::failed;
    }

    StandardOutput output;
    Console console{{}};
    Folders folders = findFolders();
    std::vector<PluginFolder> searched;
    PluginSet pluginSet;
    LinkOptions link;
    std::string pluginOptions;
};

} // namespace

ExitStatus runSolve(const Arguments& arguments) {
    SolveOutputs outputs{arguments.script, findFolders()};
    ToolContext tool{arguments, shellQuoted};
    const SolveOrder order{LevelLoader{tool.folders.assets, tool.searched}.open(arguments.subject),
                           arguments.subject,
                           tool.link,
                           arguments.setup,
                           arguments.required,
                           arguments.seed,
                           arguments.seconds,
                           tool.pluginOptions};
    return tool.conclude(solveLevel(order, outputs, tool.pluginSet, tool.console));
}

ExitStatus runTiled(const Arguments& arguments) {
    ToolContext tool{arguments, scriptQuoted};
    const TiledProjectOrder order{arguments.subject, tool.folders, tool.link, tool.pluginOptions};
    return tool.conclude({writeTiledProject(order, tool.pluginSet, tool.console), true});
}

} // namespace graft::host
