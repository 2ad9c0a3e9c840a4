// Where the editor keeps what it makes.
#pragma once

#include "os/folders.hpp"

#include <string>
#include <vector>

namespace graft::host::editor {

/// The `levels` of a mod with no code, so that the world map lists them. Throws an Error if the
/// user has no home.
[[nodiscard]] fs::path ownLevelsFolder(const Folders& folders);
[[nodiscard]] bool isOwnLevel(const Folders& folders, const fs::path& file);
/// The text levels in it, the last one saved first.
[[nodiscard]] std::vector<fs::path> ownLevels(const Folders& folders);
/// Gives that mod its title, if the file is in it and it has none.
void describeOwnLevels(const Folders& folders, const fs::path& saved);

/// Fit for the name of a file or a mod on every system. It is `otherwise` if nothing of it is.
[[nodiscard]] std::string plainName(const std::string& title, const std::string& otherwise);
/// A level's file that is not there yet, named after the title.
[[nodiscard]] fs::path freeLevelPath(const fs::path& folder, const std::string& title);

/// The scripts that last proved the level in this file. They may no longer do so.
[[nodiscard]] std::vector<std::string> storedProofs(const Folders& folders, const fs::path& level);
/// Throws an Error.
void storeProofs(const Folders& folders, const fs::path& level,
                 const std::vector<std::string>& scripts);

} // namespace graft::host::editor
