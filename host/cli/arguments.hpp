// The command line.
#pragma once

#include "cli/catalog_arguments.hpp"
#include "model/progress.hpp"
#include "os/system.hpp"

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

namespace graft::host {

enum class ExitStatus { fine = 0, failed = 1, usage = 2, pluginLeftOut = 3 };

/// How `graft dev --debug` tells the game that gdb starts not to start gdb again.
inline constexpr const char* underDebuggerFlag = "--under-debugger";

/// Of `host`, `join` and `relay`.
struct OnlineArguments {
    std::string listen;
    std::string relay;
    std::string address;
    std::string inviteFile;
    std::optional<std::uint64_t> delay;
    bool agrees = false;
    bool keeps = false;
    bool printsStats = false;
    std::optional<std::uint64_t> games;
    std::optional<std::uint64_t> rate;
};

struct Arguments {
    enum class Command {
        title,
        play,
        replay,
        render,
        plugins,
        mods,
        catalog,
        newProject,
        dev,
        check,
        pack,
        art,
        edit,
        solve,
        tiled,
        host,
        join,
        relay
    };

    Command command = Command::title;
    std::vector<std::string> words; ///< as typed, without the program's name
    std::string subject;            ///< the level, recording, plugin or project
    std::vector<std::string> pluginFolders;
    bool isSafe = false;
    bool trustsMods = false;
    bool inProcess = false;
    bool isHeadless = false;
    bool skipsRender = false;
    bool isUnpaced = false;
    bool skipsObjects = false;
    bool wantsJson = false;
    bool debugs = false;
    bool hasNoCode = false;
    bool isUnderDebugger = false;
    bool isForAuthor = false; ///< `dev` started the game
    std::optional<std::uint64_t> ticks;
    std::uint64_t seed = 0;
    std::uint64_t seconds = 120; ///< that a search may take
    Setup setup;
    std::vector<std::string> assignments; ///< of `--set`, each as MOD.NAME=VALUE
    std::vector<SavedFlag> required;
    std::string script;
    std::string dump;
    std::string screenshot;
    std::string record;
    std::vector<std::string> ghosts;
    std::string archive;
    std::string sheet;
    std::set<System> systems; ///< to pack for
    CatalogArguments catalog;
    std::uint64_t players = 1;
    OnlineArguments online;
};

/// Returns a status instead if it has printed help, the version or a usage error.
[[nodiscard]] std::variant<Arguments, ExitStatus> parseArguments(int count, char** words);

} // namespace graft::host
