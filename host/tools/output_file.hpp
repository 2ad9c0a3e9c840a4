// A file that the user has told a command to write.
#pragma once

#include "os/folders.hpp"

#include <string_view>

namespace graft::host {

/// It never replaces what the command reads, a level, or the player's or the game's own files.
/// Make it before the command reads anything.
class OutputFile {
public:
    enum class Kind { picture, dump, recording, script, archive, modList, invitation };

    /// Throws as `check` does.
    OutputFile(const fs::path& file, Kind fileKind, Folders gameFolders);

    [[nodiscard]] const fs::path& path() const { return reads.path(); }

    /// Fails as `write` would with what has been read so far, so that a long run need not start.
    void check();
    /// Throws an Error.
    void write(std::string_view bytes);

private:
    [[nodiscard]] std::string objection() const;

    ReadWatch reads;
    Kind kind;
    Folders folders;
};

/// Whether writing to one would replace what was written to the other.
[[nodiscard]] bool isSameOutput(const fs::path& a, const fs::path& b);

/// By what it holds, whatever its name. It need not be a level that plays.
[[nodiscard]] bool holdsLevel(const fs::path& path);

} // namespace graft::host
