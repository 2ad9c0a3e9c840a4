// What a file in a plugin folder or an archive is, by its name.
#pragma once

#include "os/library.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include <algorithm>
#include <initializer_list>

namespace graft::host {

[[nodiscard]] inline bool hasExtension(const fs::path& path,
                                       std::initializer_list<const char*> extensions) {
    const std::string own = path.extension().string();
    return std::ranges::any_of(extensions,
                               [&](const char* other) { return boost::iequals(own, other); });
}

[[nodiscard]] inline bool isArchive(const fs::path& path) {
    return hasExtension(path, {".zip"});
}

/// Why a mod is refused that has a library only for another system, and what to do.
[[nodiscard]] inline std::string foreignModReason() {
    return foreignLibraryReason() + "; ask its author to pack it for this system too";
}

/// One that the game does not open.
[[nodiscard]] inline bool isForeignArchive(const fs::path& path) {
    return hasExtension(path, {".7z", ".bz2", ".gz", ".lz", ".rar", ".tar", ".tbz2", ".tgz", ".txz",
                               ".xz", ".zst"});
}

} // namespace graft::host
