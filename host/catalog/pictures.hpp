// The icons and pictures of a catalogue's mods. All but the examples' are decoded in the sandbox.
#pragma once

#include "catalog/catalogs.hpp"
#include "model/picture.hpp"
#include "mods/plugin_file.hpp"

namespace graft::host {

[[nodiscard]] std::optional<Asset> iconFileOf(const PluginFile& mod);
/// `picture.png` or `picture.jpg` at the mod's top.
[[nodiscard]] std::optional<Asset> pictureFileOf(const PluginFile& mod);

/// From the catalogue's folder, for a `Release::icon` or `Release::picture`.
[[nodiscard]] inline std::string picturePath(const std::string& hash) {
    return "pictures/" + hash + ".png";
}

/// Downloads it unless it has been kept. Throws an Error, or Stopped.
[[nodiscard]] Picture fetchPicture(const Folders& folders, const CatalogId& source,
                                   const std::string& picture, const Transfer& transfer);

} // namespace graft::host
