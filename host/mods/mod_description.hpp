// Adds what a mod's mod.toml says to its PluginFile.
#pragma once

#include "mods/plugin_file.hpp"

namespace graft::host {

/// `plugin` has its `contents`, and its library's manifest if it has one. `files` are its own.
/// Throws an Error that names the place and the cause.
void applyModFile(const Asset& modFile, const AssetFolder& files, PluginFile& plugin);

} // namespace graft::host
