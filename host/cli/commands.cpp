#include "cli/commands.hpp"

#include "authoring/new_project.hpp"
#include "cli/dev.hpp"
#include "cli/run.hpp"
#include "platform/standard_output.hpp"

namespace graft::host {

ExitStatus runCommand(const Arguments& arguments) {
    switch (arguments.command) {
    case Arguments::Command::newProject:
        StandardOutput{}.write(makeProject(arguments.subject, findFolders()));
        return ExitStatus::fine;
    case Arguments::Command::dev:
        return runDev(arguments);
    default:
        return runGame(arguments);
    }
}

} // namespace graft::host
