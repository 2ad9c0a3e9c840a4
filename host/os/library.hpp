// Shared libraries: their names, private copies of them, and why one would not load.
#pragma once

#include "os/files.hpp"
#include "os/system_handle.hpp"

#include <memory>
#include <string>
#include <string_view>

namespace graft::host {

/// With its dot.
[[nodiscard]] std::string libraryExtension();
/// By its extension.
[[nodiscard]] bool isLibrary(const fs::path& path);
/// One for another system, by its extension.
[[nodiscard]] bool isForeignLibrary(const fs::path& path);
/// Why such a library is refused, in a player's words.
[[nodiscard]] std::string foreignLibraryReason();

/// A copy that nobody can change, so that code loaded from it is safe when the original is
/// overwritten.
class LibraryCopy {
public:
    LibraryCopy() = default;
    /// Throws an Error.
    LibraryCopy(const std::string& label, std::string_view bytes);

    [[nodiscard]] std::string bytes() const;
    [[nodiscard]] const SystemHandle& handle() const { return file; }
    /// The path by which a ConfinedProcess knows it, as the library at `index` of its handover.
    [[nodiscard]] std::string handedPath(std::size_t index) const;

private:
    /// Where a system loads only real files. The file goes with the last pointer to it.
    std::shared_ptr<const fs::path> onDisk;
    SystemHandle file;
};

/// Why this thread has just failed to load the library at `path`, without that path.
[[nodiscard]] std::string loadFailureOf(const std::string& path, const std::error_code& failure);

} // namespace graft::host
