// What tests must know of Linux.
#pragma once

#include <string>
#include <vector>

namespace graft::host {

inline constexpr bool testsTrustMods = false;

/// The game's folders, under the scratch folder of a GameFixture.
namespace home {
inline const std::string saves = "XDG_DATA_HOME/graft/";
inline const std::string plugins = "XDG_DATA_HOME/graft/plugins/";
inline const std::string settings = "XDG_CONFIG_HOME/graft/";
inline const std::string state = "XDG_STATE_HOME/graft/";
} // namespace home

/// Runs the script that the last word names, in the shell that people type commands into.
inline const std::vector<std::string> shellCommand{"sh", "typed.sh"};

/// A name that the shell would misread if it were not quoted.
inline const std::string awkwardName = "it's $(mine)";

/// Part of the reason why the fixture `unbound` is refused.
inline constexpr const char* unboundReason = "undefined symbol: neverDefined()";
/// Parts of the causes that are given for the saboteur's "double free" and "stopping".
inline constexpr const char* doubleFreeCause = "aborted";
inline constexpr const char* stoppingCause = "aborted";

inline constexpr bool stacksHaveLines = true;
/// Whether the loader hides what a static initializer has thrown.
inline constexpr bool loaderHidesExceptions = false;

} // namespace graft::host
