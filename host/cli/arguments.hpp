// The command line.
#pragma once

#include "world/progress.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace graft::host {

enum class ExitStatus { fine = 0, failed = 1, usage = 2, pluginLeftOut = 3 };

struct Arguments {
    enum class Command { title, play, replay, plugins };

    Command command = Command::title;
    std::string subject; ///< the level or the recording
    std::vector<std::string> pluginFolders;
    bool isSafe = false;
    bool inProcess = false;
    bool isHeadless = false;
    bool skipsRender = false;
    bool wantsJson = false;
    std::optional<std::uint64_t> ticks;
    std::uint64_t seed = 0;
    Setup setup;
    std::string script;
    std::string dump;
    std::string screenshot;
    std::string record;
};

/// Gives a status instead if it has printed help, the version or a usage error.
[[nodiscard]] std::variant<Arguments, ExitStatus> parseArguments(int count, char** words);

} // namespace graft::host
