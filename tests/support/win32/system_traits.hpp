// What tests must know of Windows.
#pragma once

#include <string>
#include <vector>

namespace graft::host {

/// Wine cannot confine a process. Windows itself can, and there trust changes nothing.
inline constexpr bool testsTrustMods = true;

/// The game's folders, under the scratch folder of a GameFixture.
namespace home {
inline const std::string saves = "GRAFT_HOME/";
inline const std::string plugins = "GRAFT_HOME/plugins/";
inline const std::string settings = "GRAFT_HOME/";
inline const std::string state = "GRAFT_HOME/state/";
} // namespace home

/// Runs the script that the last word names, in the shell that people type commands into.
inline const std::vector<std::string> shellCommand{"cmd", "/q", "/c", "typed.bat"};

/// A name that the shell would misread if it were not quoted.
inline const std::string awkwardName = "it's (mine) & yours";

/// Part of the reason why the fixture `unbound` is refused.
inline constexpr const char* unboundReason = "absent.dll";
/// Parts of the causes that are given for the saboteur's "double free" and "stopping".
inline constexpr const char* doubleFreeCause = "damaged the heap";
inline constexpr const char* stoppingCause = "hung";

inline constexpr bool stacksHaveLines = false;
/// Whether the loader hides what a static initializer has thrown.
inline constexpr bool loaderHidesExceptions = true;

} // namespace graft::host
