// A plugin's library as it was when it was read. None of its code has run.
#pragma once

#include "platform/descriptor.hpp"
#include "platform/temporary_folder.hpp"
#include "plugins/manifest.hpp"

#include <memory>

namespace graft::host {

struct PluginFile {
    static constexpr std::size_t largest = 256 * mebibyte;

    /// Where its assets and levels can be read, for as long as this lives.
    [[nodiscard]] fs::path folder() const { return library.parent_path(); }
    /// What messages call that folder: the archive, if it came in one.
    [[nodiscard]] fs::path shownFolder() const { return unpacked ? path : folder(); }

    fs::path path; ///< of the library, or of the archive that holds it
    fs::path library;
    std::unique_ptr<TemporaryFolder> unpacked; ///< null unless it came in an archive
    bool isShipped = false;
    Manifest manifest;
    std::uint64_t hash = 0;
    Descriptor copy;     ///< sealed; what worlds load
    std::string problem; ///< why it cannot be loaded, if so
};

/// Each reading of a file is another one of these, and they are compared by address.
using PluginPtr = std::shared_ptr<const PluginFile>;

[[nodiscard]] PluginPtr readPlugin(const fs::path& path, bool isShipped);

} // namespace graft::host
