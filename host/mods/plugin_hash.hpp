// The hashes that tell one version of a plugin from another.
#pragma once

#include "mods/plugin_file.hpp"

namespace graft::host {

/// For `PluginFile::hash`, once that holds the library's own, which stays as it is if the plugin
/// has no rules. Each level has a hash of its own.
[[nodiscard]] std::uint64_t playHashOf(const PluginFile& plugin);

/// For `PluginFile::fingerprint`. `stamp` is that of its library or archive.
[[nodiscard]] std::uint64_t fingerprintOf(const PluginFile& plugin, const AssetFolder& files,
                                          const std::optional<FileStamp>& stamp);

} // namespace graft::host
