// Files that must outlast a kill, a power cut and a full disk. Each failure is an Error.
#pragma once

#include "os/files.hpp"
#include "os/system_handle.hpp"

#include <optional>

namespace graft::host {

/// As `writeFile`, and the file's name is on the disk too when it returns. It makes the folder,
/// and a link stays a link: the file that it leads to is replaced.
void writeDurably(const fs::path& path, std::string_view bytes, const fs::path& original = {});

/// Renames a file or a folder within one disk, and makes the folder of `to`, which must not exist.
void moveDurably(const fs::path& from, const fs::path& to);

/// A new file that only this user can read. It never replaces one.
void writeSecretFile(const fs::path& path, std::string_view bytes);

/// Nothing if another running program has the lock. It lasts until the handle is closed,
/// however the program ends.
[[nodiscard]] std::optional<SystemHandle> lockFile(const fs::path& path);

} // namespace graft::host
