// The drawing of one character of a font file: see assets/decoding.hpp.
#pragma once

#include "assets/decoding.hpp"
#include "model/picture.hpp"

#include <optional>

namespace graft::host {

struct GlyphJob {
    static constexpr DecoderMessage kind = DecoderMessage::glyph;
    static constexpr std::size_t largestFont = 64 * mebibyte;
    static constexpr std::uint32_t widest = 32;
    /// White on transparent, and `Font::outlineHeight` high. Nothing if the font lacks it.
    using Result = std::optional<Picture>;

    /// The decoder keeps a few fonts, and calls `readFont` for any other.
    [[nodiscard]] Result run(const std::function<std::string()>& readFont) const;

    std::string name;
    std::uint64_t font = 0; ///< the same number always means the same face of the same bytes
    std::uint32_t face = 0;
    std::uint32_t character = 0;
};

} // namespace graft::host
