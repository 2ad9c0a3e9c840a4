// The loading of a plugin's sprite sheet: see assets/decoding.hpp.
#pragma once

#include "assets/asset_folder.hpp"
#include "model/sheet.hpp"

namespace graft::host {

/// Reads the JSON that Aseprite exports.
struct SheetJob {
    static constexpr DecoderMessage kind = DecoderMessage::sheet;
    using Result = Sheet;

    [[nodiscard]] Sheet run() const;

    std::string name;
    std::string bytes;
};

/// Reads the sheet at `path` in a plugin's folder, finds its image, and checks that every frame
/// lies within that. Throws an Error that names the file, the line and the cause.
[[nodiscard]] Sheet loadSheet(const AssetFolder& files, const std::string& path);

} // namespace graft::host
