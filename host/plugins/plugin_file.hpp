// A plugin's library as it was when it was read. None of its code has run.
#pragma once

#include "platform/descriptor.hpp"
#include "platform/files.hpp"
#include "plugins/manifest.hpp"

#include <memory>

namespace graft::host {

struct PluginFile {
    static constexpr std::size_t largest = 256 * mebibyte;

    fs::path path;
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
