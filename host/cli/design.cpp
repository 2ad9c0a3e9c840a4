#include "cli/commands.hpp"

#include "cli/search_path.hpp"
#include "os/standard_output.hpp"
#include "os/system.hpp"
#include "report/console.hpp"
#include "tools/art/export_art.hpp"
#include "tools/solve.hpp"
#include "tools/tiled/tiled_project.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

// The plugins that a command line chooses.
struct ToolContext {
    explicit ToolContext(const Arguments& arguments)
        : searched(foldersToSearch(arguments, folders)),
          pluginSet(PluginFolders{searched}.plugins()) {
        link.inProcess = arguments.inProcess;
        link.program = folders.worldProgram;
        if (arguments.isSafe) {
            pluginOptions.emplace_back("--safe");
        }
        for (const std::string& folder : arguments.pluginFolders) {
            pluginOptions.insert(pluginOptions.end(), {"--plugins", fs::absolute(folder).string()});
        }
    }

    [[nodiscard]] std::string pastedOptions() const {
        std::string text;
        for (const std::string& word : pluginOptions) {
            text += ' ' + (word.starts_with('-') ? word : pastedWord(word));
        }
        return text;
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
    std::vector<std::string> pluginOptions;
};

} // namespace

ExitStatus runSolve(const Arguments& arguments) {
    SolveOutputs outputs{arguments.script, findFolders()};
    ToolContext tool{arguments};
    const SolveOrder order{
        LevelLoader{tool.folders.assets, tool.searched}.openInUse(arguments.subject),
        arguments.subject,
        tool.link,
        arguments.setup,
        arguments.required,
        arguments.seed,
        arguments.seconds,
        tool.pastedOptions()};
    return tool.conclude(solveLevel(order, outputs, tool.pluginSet, tool.console));
}

ExitStatus runArt(const Arguments& arguments) {
    ToolContext tool{arguments};
    const ArtOrder order{arguments.subject, arguments.sheet, tool.folders.assets, tool.link};
    return tool.conclude({exportArt(order, tool.pluginSet), true});
}

ExitStatus runTiled(const Arguments& arguments) {
    ToolContext tool{arguments};
    const TiledProjectOrder order{arguments.subject, tool.folders, tool.link, tool.pluginOptions};
    return tool.conclude({writeTiledProject(order, tool.pluginSet, tool.console), true});
}

} // namespace graft::host
