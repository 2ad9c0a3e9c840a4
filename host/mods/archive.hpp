// A plugin's folder as a `.zip`, which anyone may have made.
#pragma once

#include "assets/decoding.hpp"

#include <optional>
#include <string>
#include <vector>

namespace graft::host {

struct ArchiveLimits {
    static constexpr std::size_t mostEntries = 4096;
    static constexpr std::size_t mostBytes = 256 * mebibyte; ///< in all, once unpacked
    static constexpr std::size_t deepest = 16;               ///< parts of a path
};

struct ArchiveMember {
    std::string path; ///< from the mod's folder
    std::string bytes;
};

struct UnpackedPlugin {
    std::optional<std::string> library;
    std::vector<ArchiveMember> files; ///< in its folder and below, but for other systems' libraries
    bool hasForeignLibrary = false;
};

/// Nothing is written to the disk. It is for `runInDecoder`, and fails in a player's words.
struct ArchiveJob {
    static constexpr DecoderMessage kind = DecoderMessage::archive;
    using Result = UnpackedPlugin;

    [[nodiscard]] Result run() const;

    std::string name;
    std::string bytes;
    bool wantsForeignLibrary = false; ///< in place of this system's
};

} // namespace graft::host
