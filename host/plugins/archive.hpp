// A plugin's folder as a `.zip`, which anyone may have made.
#pragma once

#include "platform/files.hpp"

namespace graft::host {

struct ArchiveLimits {
    static constexpr std::size_t mostEntries = 4096;
    static constexpr std::size_t mostBytes = 256 * mebibyte; ///< in all, once unpacked
    static constexpr std::size_t deepest = 16;               ///< parts of a path
};

[[nodiscard]] bool isArchive(const fs::path& path);
/// A `.dll` or a `.dylib`.
[[nodiscard]] bool isForeignLibrary(const fs::path& path);

/// Writes the archive's files under `folder`, and gives the path there of its plugin's library.
/// Throws an Error, in a player's words; all but damage is found before anything is written.
[[nodiscard]] fs::path unpackPlugin(std::string_view archive, const fs::path& folder);

} // namespace graft::host
