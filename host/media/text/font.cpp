#include "media/text/font.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/source_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <utility>

namespace graft::host {
namespace {

constexpr graft_color glyphInk = 0xffffffff;

Picture missingGlyphBox() {
    constexpr std::uint32_t width = 5;
    constexpr std::uint32_t height = 7;
    Picture box = Picture::filled(width, Font::glyphHeight, 0);
    for (std::uint32_t y = 0; y < height; ++y) {
        for (std::uint32_t x = 0; x < width; ++x) {
            const bool isEdge = x == 0 || x == width - 1 || y == 0 || y == height - 1;
            box.at(x, y) = isEdge ? glyphInk : 0;
        }
    }
    return box;
}

bool startsWithRow(std::string_view text) {
    const std::string_view line = takeLine(text);
    return !line.empty() && line.find_first_not_of("#. \t") == std::string_view::npos;
}

/// Of a name such as `U+00A0`.
std::optional<std::uint32_t> codePointNamed(std::string_view name) {
    return name.size() <= 8 && name.starts_with("U+") ? toNumber<std::uint32_t>(name.substr(2), 16)
                                                      : std::nullopt;
}

// Chinese and Japanese are written with no spaces. Korean has them.
bool isUnspacedScript(char32_t character) {
    return (character >= 0x2e80 && character < 0x3130) ||
           (character >= 0x31f0 && character < 0xa000) ||
           (character >= 0xf900 && character < 0xfb00) ||
           (character >= 0xff00 && character < 0xffa0) ||
           (character >= 0x20000 && character < 0x40000);
}

bool mayBreakBetween(char32_t before, char32_t after) {
    constexpr std::u32string_view neverFirst = U"、。，．・：；？！）］｝」』】〉》〕ー々…”’"
                                               U"ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.!?:;)";
    constexpr std::u32string_view neverLast = U"（［｛「『【〈《〔“‘(";
    return before == U' ' || after == U' ' ||
           ((isUnspacedScript(before) || isUnspacedScript(after)) &&
            neverFirst.find(after) == std::u32string_view::npos &&
            neverLast.find(before) == std::u32string_view::npos);
}

/// The last place, at most `bytes` in, at which a line may be broken; 0 if there is none.
std::size_t lastBreakWithin(std::string_view line, std::size_t bytes) {
    std::size_t last = 0;
    char32_t before = 0;
    for (std::string_view rest = line; !rest.empty() && line.size() - rest.size() <= bytes;) {
        const std::size_t place = line.size() - rest.size();
        const char32_t after = takeCodePoint(rest).value_or(0);
        last = mayBreakBetween(std::exchange(before, after), after) ? place : last;
    }
    return last;
}

class FontReader {
public:
    explicit FontReader(const fs::path& path)
        : fileName(path.string()), text(decodeText(readFile(path, mebibyte), fileName)) {}

    std::map<char32_t, Picture> read() {
        for (std::string_view rest = text; !rest.empty();) {
            const std::string_view line = takeLine(rest);
            if (!line.empty() && !line.starts_with("//")) {
                readBlock(line, rest);
            }
        }
        return std::move(glyphs);
    }

private:
    [[noreturn]] void fail(std::string_view word, const std::string& cause) const {
        const auto offset = static_cast<std::size_t>(word.data() - text.data());
        throw Error{placeOf(fileName, text, offset) + ": " + cause};
    }

    void readBlock(std::string_view heading, std::string_view& rest) {
        constexpr int tallest = Font::glyphHeight + Font::headroom;
        std::vector<Picture*> block;
        for (auto name = takeWord(heading); !name.empty(); name = takeWord(heading)) {
            block.push_back(&addGlyph(name));
        }
        for (int y = 0; y < Font::glyphHeight || (y < tallest && startsWithRow(rest)); ++y) {
            std::string_view line = takeLine(rest);
            for (Picture* glyph : block) {
                addRow(*glyph, takeWord(line));
            }
            if (!line.empty()) {
                fail(takeWord(line), "this row has more glyphs than its heading names");
            }
        }
    }

    Picture& addGlyph(std::string_view name) {
        std::string_view character = name == "space" ? " " : name;
        const std::optional<char32_t> named = codePointNamed(name);
        const auto [glyph, isNew] =
            glyphs.try_emplace(named.value_or(takeCodePoint(character).value_or(0)));
        if (!named && !character.empty()) {
            fail(name, fmt::format("'{}' is not one character", printable(name, 100)));
        }
        if (!isNew) {
            fail(name, fmt::format("'{}' already has a glyph", printable(name)));
        }
        return glyph->second;
    }

    void addRow(Picture& glyph, std::string_view row) const {
        constexpr std::size_t widest = 32;
        if (row.empty() || row.size() > widest || (glyph.height > 0 && row.size() != glyph.width) ||
            row.find_first_not_of("#.") != std::string_view::npos) {
            fail(row, fmt::format("a glyph is {} rows of '#' and '.', of one width up to {}",
                                  Font::glyphHeight, widest));
        }
        glyph.width = static_cast<std::uint32_t>(row.size());
        ++glyph.height;
        for (const char pixel : row) {
            glyph.pixels.push_back(pixel == '#' ? glyphInk : 0);
        }
    }

    std::string fileName;
    std::string text;
    std::map<char32_t, Picture> glyphs;
};

} // namespace

Font::Font() : pictures{missingGlyphBox()} {}

Font Font::load(const fs::path& path) {
    Font font;
    for (auto& [character, glyph] : FontReader{path}.read()) {
        font.indexes[character] = font.pictures.size();
        font.pictures.push_back(std::move(glyph));
    }
    return font;
}

Font Font::withSource(std::shared_ptr<GlyphSource> more) const {
    Font font = *this;
    font.source = std::move(more);
    return font;
}

Glyph Font::takeGlyph(std::string_view& text) const {
    constexpr char32_t firstPrintable = 0xa0; // of those that the pixel font may lack
    const char32_t character = takeCodePoint(text).value_or(0);
    const auto found = indexes.find(character == U'\t' ? U' ' : character);
    if (found == indexes.end() && source && character >= firstPrintable) {
        if (const Picture* other = source->find(character)) {
            return {other, glyphHeight - 1 - outlineAscent, std::nullopt};
        }
    }
    const std::size_t index = found != indexes.end() ? found->second : 0;
    return {&pictures[index], glyphHeight - static_cast<int>(pictures[index].height), index};
}

int Font::spacingOf(std::string_view text) const {
    while (!text.empty()) {
        if (!takeGlyph(text).index) {
            return outlineHeight + 1;
        }
    }
    return lineHeight;
}

int Font::width(std::string_view text) const {
    std::int64_t widest = 0;
    while (!text.empty()) {
        std::int64_t sum = -letterSpacing;
        for (std::string_view line = takeLine(text); !line.empty();) {
            sum += takeGlyph(line).picture->width + letterSpacing;
        }
        widest = std::max(widest, sum);
    }
    return static_cast<int>(std::min<std::int64_t>(widest, std::numeric_limits<int>::max()));
}

std::size_t Font::fittingBytes(std::string_view line, int width) const {
    std::size_t fitting = 0;
    std::int64_t sum = -letterSpacing;
    for (std::string_view rest = line; !rest.empty(); fitting = line.size() - rest.size()) {
        sum += takeGlyph(rest).picture->width + letterSpacing;
        if (sum > width && fitting > 0) {
            break;
        }
    }
    return fitting;
}

std::string Font::wrap(std::string_view text, int width) const {
    std::string wrapped;
    for (std::string_view line : split(text, '\n')) {
        for (std::size_t fitting = fittingBytes(line, width); fitting < line.size();
             fitting = fittingBytes(line, width)) {
            const std::string_view words =
                withoutTrailingBlanks(line.substr(0, lastBreakWithin(line, fitting)));
            const std::string_view kept = words.empty() ? line.substr(0, fitting) : words;
            wrapped += kept;
            line.remove_prefix(std::min(line.find_first_not_of(' ', kept.size()), line.size()));
            wrapped += line.empty() ? "" : "\n";
        }
        wrapped += line;
        wrapped += '\n';
    }
    wrapped.pop_back();
    return wrapped;
}

} // namespace graft::host
