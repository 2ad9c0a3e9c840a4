// One level and one run of input, played in several ways that must all come out the same.
#pragma once

#include "session/link/connection.hpp"

#include <set>

namespace graft::host {

struct Problem {
    std::string type; ///< the type or plugin at fault, if that is known
    std::string text;
    std::string details; ///< whole lines
};

struct DeterminismCheck {
    struct Findings {
        std::vector<Problem> problems;
        std::set<std::string> images; ///< the files that the plugin asked for
        std::set<std::string> sounds; ///< and the names that it played
        std::set<std::string> music;  ///< its own, or the level's
        bool hasFaulted = false;
        bool hasDiverged = false;
    };

    /// Each run is in a sandboxed world of its own.
    [[nodiscard]] Findings run() const;

    PluginPtr plugin;
    PluginSet pluginSet;
    LinkOptions link;
    LevelPtr level;
    std::uint64_t seed = 0;
    std::vector<Input> inputs;
    bool compares = true; ///< if not, it makes only the continuous run
};

/// With the stack, if there is one.
[[nodiscard]] Problem problemOf(const Fault& fault, const PluginPtr& plugin,
                                const PluginSet& pluginSet);

} // namespace graft::host
