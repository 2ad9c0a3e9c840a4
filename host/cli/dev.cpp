#include "cli/commands.hpp"

#include "base/error.hpp"
#include "cli/outputs.hpp"
#include "cli/run.hpp"
#include "os/stop_request.hpp"
#include "tools/authoring/auto_builder.hpp"
#include "tools/authoring/debugger.hpp"
#include "tools/authoring/mod_folder.hpp"

namespace graft::host {
namespace {

// There is nothing to build: the game watches the mod's own files.
ExitStatus playWithoutCode(const Arguments& arguments, const PluginFile& mod,
                           const Folders& folders) {
    if (arguments.debugs) {
        throw Error{"this mod has no code, so there is nothing for --debug to debug"};
    }
    Arguments play = arguments;
    play.subject = levelToTry(mod, arguments.subject, folders.assets);
    play.command = Arguments::Command::play;
    play.pluginFolders.push_back(mod.path.string());
    play.isForAuthor = true;
    return runGame(play);
}

} // namespace

ExitStatus runDev(const Arguments& arguments) {
    const Folders folders = findFolders();
    if (const PluginPtr mod = modWithoutCodeIn(fs::current_path())) {
        return playWithoutCode(arguments, *mod, folders);
    }
    Outputs outputs{arguments, folders};
    const SdkPlace sdk{folders};
    const Project project{fs::current_path(),
                          arguments.debugs ? Project::Kind::debug : Project::Kind::optimised, sdk};
    Arguments play = arguments;
    play.command = Arguments::Command::play;
    play.subject = project.level(arguments.subject);
    play.pluginFolders.push_back(project.buildFolder().string());
    play.isForAuthor = true;
    play.inProcess = arguments.inProcess || arguments.debugs;

    if (arguments.debugs && !arguments.isUnderDebugger) {
        std::vector<std::string> command{sdk.program.string(), underDebuggerFlag};
        command.insert(command.end(), arguments.words.begin(), arguments.words.end());
        runUnderDebugger(command, project.buildFolder());
    }

    AutoBuilder builder{project};
    throwIfAskedToStop();
    noteAssetsOf(project.buildFolder());
    outputs.check();
    // A window opens anyway, since the next save may fix the build.
    if (arguments.isHeadless && !builder.hasSucceeded()) {
        throw Error{"the build failed"};
    }
    return runGame(play, [&](Observer& observer, PinnedNotice& pinned) {
        return builder.watch(observer, pinned);
    });
}

} // namespace graft::host
