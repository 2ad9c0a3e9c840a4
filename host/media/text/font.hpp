// A proportional pixel font, read from a text file.
#pragma once

#include "model/picture.hpp"
#include "os/files.hpp"

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace graft::host {

/// Where a font gets the characters that it lacks. Any thread may use it.
class GlyphSource {
public:
    virtual ~GlyphSource() = default;
    /// `Font::outlineHeight` high, and kept for as long as this is. Null if there is none.
    [[nodiscard]] virtual const Picture* find(char32_t character) = 0;
};

struct Glyph {
    const Picture* picture; ///< white on transparent
    int top;                ///< from the top of its line, which an accent rises above
    /// Its place in `Font::glyphs`, unless it is from a GlyphSource.
    std::optional<std::size_t> index;
};

/// Text is UTF-8, and `\n` starts a line. A missing glyph or an invalid byte is drawn as a box.
class Font {
public:
    static constexpr int lineHeight = 9;
    static constexpr int glyphHeight = 8;
    static constexpr int headroom = 2; ///< rows that an accent may add above those
    static constexpr int letterSpacing = 1;
    /// Of a glyph from a GlyphSource. Chinese characters cannot be read at less.
    static constexpr int outlineHeight = 12;
    static constexpr int outlineAscent = 10; ///< its rows above the baseline

    /// With no glyph but the box.
    Font();

    /// The format is described at the top of `assets/text/font.txt`.
    [[nodiscard]] static Font load(const fs::path& path);

    [[nodiscard]] Font withSource(std::shared_ptr<GlyphSource> more) const;

    /// From one of its lines to the next: `lineHeight`, or more if it has taller glyphs.
    [[nodiscard]] int spacingOf(std::string_view text) const;
    /// Of the widest line, in pixels.
    [[nodiscard]] int width(std::string_view text) const;

    /// Breaks lines at spaces, and between Chinese or Japanese characters, so that none is wider
    /// than `width`. A word that is wider by itself is split.
    [[nodiscard]] std::string wrap(std::string_view text, int width) const;

    /// White on transparent.
    [[nodiscard]] const std::vector<Picture>& glyphs() const { return pictures; }

    /// Takes one character off `text`, which is not empty.
    Glyph takeGlyph(std::string_view& text) const;

private:
    /// How many bytes of `line` fit in `width`; at least one character's.
    [[nodiscard]] std::size_t fittingBytes(std::string_view line, int width) const;

    std::vector<Picture> pictures; ///< the first is the box
    std::unordered_map<char32_t, std::size_t> indexes;
    std::shared_ptr<GlyphSource> source;
};

} // namespace graft::host
