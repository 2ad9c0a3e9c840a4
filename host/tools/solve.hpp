// `graft solve`: has a world search for input that finishes a level, and writes it as a script.
#pragma once

#include "session/observer.hpp"
#include "tools/command_result.hpp"
#include "tools/output_file.hpp"

#include <optional>

namespace graft::host {

struct SolveOutputs {
    SolveOutputs(const fs::path& path, const Folders& folders);

    OutputFile script;
    std::optional<OutputFile> partial; ///< for the way so far, if no way is found
};

struct SolveOrder {
    LevelPtr level;
    std::string levelName; ///< as it was typed
    LinkOptions link;
    Setup setup;
    std::vector<SavedFlag> required;
    std::uint64_t seed = 0; ///< of the search; the level's own is 0, as in `graft play`
    std::uint64_t seconds = 0;
    std::string pluginOptions; ///< for the command that it suggests
};

/// Marks in the plugin set the plugins that are refused. Throws an Error.
[[nodiscard]] CommandResult solveLevel(const SolveOrder& order, SolveOutputs& outputs,
                                       PluginSet& pluginSet, Observer& observer);

} // namespace graft::host
