// The mods that come with the game, switched off. Nothing reads one until an empty file that is
// named after it, in the player's mods folder, stands in for it there.
#pragma once

#include "os/folders.hpp"

#include <algorithm>

namespace graft::host {

inline constexpr const char* exampleMarkExtension = ".example";

/// It has a folder for each.
[[nodiscard]] inline fs::path examplesFolder(const Folders& folders) {
    return folders.shippedPlugins.empty() ? fs::path{}
                                          : folders.shippedPlugins.parent_path() / "examples";
}

/// The name of the example that `path` is a part of; empty if there is none.
[[nodiscard]] inline fs::path exampleAt(const fs::path& path, const fs::path& examples) {
    const auto [rest, inner] =
        std::mismatch(examples.begin(), examples.end(), path.begin(), path.end());
    return !examples.empty() && rest == examples.end() && inner != path.end() ? *inner : fs::path{};
}

/// The file that switches an example on.
[[nodiscard]] inline fs::path exampleMark(const Folders& folders, const fs::path& name) {
    return (folders.userPlugins / name) += exampleMarkExtension;
}

} // namespace graft::host
