// Reading and writing whole files. Each failure is an Error that names the file and the cause.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace graft::host {

namespace fs = std::filesystem;

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// Refuses a file of more than `limit` bytes, without reading it if its size is known.
[[nodiscard]] std::string readFile(const fs::path& path, std::size_t limit);

/// Leaves either the old file or the whole new one. A device or a pipe is written in place.
void writeFile(const fs::path& path, std::string_view bytes);

/// Removes what `writeFile` leaves when it is killed. Nothing may be writing in the folder.
void removeDrafts(const fs::path& folder);

/// Fails as `writeFile` would, so that a long run does not find out at its end.
void checkWritable(const fs::path& path);

} // namespace graft::host
