// A proportional pixel font, read from a text file.
#pragma once

#include "model/picture.hpp"
#include "os/files.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace graft::host {

/// Text is UTF-8, and `\n` starts a line. A missing glyph or an invalid byte is drawn as a box.
class Font {
public:
    static constexpr int lineHeight = 9;
    static constexpr int glyphHeight = 8;
    static constexpr int headroom = 2; ///< rows that an accent may add above those
    static constexpr int letterSpacing = 1;

    /// With no glyph but the box.
    Font();

    /// The format is described at the top of `assets/text/font.txt`.
    [[nodiscard]] static Font load(const fs::path& path);

    /// Of the widest line, in pixels.
    [[nodiscard]] int width(std::string_view text) const;

    /// Turns spaces into line breaks so that no line is wider than `width`. A word that is wider
    /// by itself is split.
    [[nodiscard]] std::string wrap(std::string_view text, int width) const;

    /// White on transparent.
    [[nodiscard]] const std::vector<Picture>& glyphs() const { return pictures; }

    /// Takes one character off `text`, which is not empty, and gives its index in `glyphs()`.
    std::size_t takeGlyph(std::string_view& text) const;

private:
    /// How many bytes of `line` fit in `width`; at least one character's.
    [[nodiscard]] std::size_t fittingBytes(std::string_view line, int width) const;

    std::vector<Picture> pictures; ///< the first is the box
    std::unordered_map<char32_t, std::size_t> indexes;
};

} // namespace graft::host
