// The encodings of a layer's tiles, and of embedded images.
#pragma once

#include "levels/tiled/element.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace graft::host::tiled {

/// Exactly `count` tile ids from `holder`, which is `data` itself or one of its chunks.
[[nodiscard]] std::vector<std::uint32_t> decodeTiles(const Element& data, const Element& holder,
                                                     std::size_t count);

/// The line on which the tile at `index` is written, as nearly as the encoding allows.
[[nodiscard]] std::uint32_t lineOfTile(const Element& holder, std::size_t index);

[[nodiscard]] std::string decodeBase64(const Element& holder);

} // namespace graft::host::tiled
