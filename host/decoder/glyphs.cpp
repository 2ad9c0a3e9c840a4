#include "media/text/glyph_job.hpp"

#include "media/text/font.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <list>
#include <memory>
#include <span>

namespace graft::host {
namespace {

struct OpenFont {
    std::uint64_t number = 0;
    std::string bytes;
    std::unique_ptr<FT_FaceRec, decltype(&FT_Done_Face)> face{nullptr, FT_Done_Face};
};

// A font of pixels has only its own sizes, of which the largest that fits is taken.
bool chooseGlyphSize(FT_Face face) {
    if (FT_IS_SCALABLE(face)) {
        return FT_Set_Pixel_Sizes(face, 0, Font::outlineHeight) == 0;
    }
    const std::span sizes{face->available_sizes, static_cast<std::size_t>(face->num_fixed_sizes)};
    const auto best = std::ranges::max_element(sizes, {}, [](const FT_Bitmap_Size& size) {
        return size.y_ppem <= FT_Pos{Font::outlineHeight} * 64 ? size.y_ppem : 0;
    });
    return best != sizes.end() && best->y_ppem <= FT_Pos{Font::outlineHeight} * 64 &&
           FT_Select_Size(face, static_cast<FT_Int>(best - sizes.begin())) == 0;
}

FT_Face faceFor(const GlyphJob& job, const std::function<std::string()>& readFont) {
    constexpr std::size_t mostKept = 12;
    static FT_Library library = nullptr;
    static std::list<OpenFont> kept; // the last that was used comes first
    if (const auto found = std::ranges::find(kept, job.font, &OpenFont::number);
        found != kept.end()) {
        kept.splice(kept.begin(), kept, found);
        return found->face.get();
    }
    kept.resize(std::min(kept.size(), mostKept - 1));
    std::list<OpenFont> fresh(1);
    OpenFont& font = fresh.front();
    font.number = job.font;
    font.bytes = readFont();
    FT_Face face = nullptr;
    if ((library == nullptr && FT_Init_FreeType(&library) != 0) ||
        FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(font.bytes.data()),
                           static_cast<FT_Long>(font.bytes.size()), static_cast<FT_Long>(job.face),
                           &face) != 0) {
        throw Error{job.name + ": it is not a TrueType, OpenType or BDF font, or it is damaged"};
    }
    font.face.reset(face);
    if (!chooseGlyphSize(face)) {
        throw Error{job.name + ": the font has no size of 12 pixels or less"};
    }
    kept.splice(kept.begin(), fresh);
    return face;
}

// In a few steps, so that a row has few runs of one colour.
graft_color glyphPixel(const FT_Bitmap& bitmap, int x, int y) {
    const unsigned char* row = bitmap.buffer + std::ptrdiff_t{y} * bitmap.pitch;
    if (bitmap.pixel_mode == FT_PIXEL_MODE_MONO) {
        return (row[x / 8] << (x % 8) & 0x80) != 0 ? 0xffffffff : 0;
    }
    const unsigned steps = std::min((row[x] + 20U) / 60, 3U);
    return steps > 0 ? 0xffffff00U | steps * 85 : 0;
}

} // namespace

GlyphJob::Result GlyphJob::run(const std::function<std::string()>& readFont) const {
    FT_Face opened = faceFor(*this, readFont);
    const FT_UInt index = FT_Get_Char_Index(opened, character);
    if (index == 0 || FT_Load_Glyph(opened, index, FT_LOAD_RENDER | FT_LOAD_TARGET_NORMAL) != 0) {
        return std::nullopt;
    }
    const FT_GlyphSlotRec& glyph = *opened->glyph;
    const FT_Bitmap& bitmap = glyph.bitmap;
    if (bitmap.pixel_mode != FT_PIXEL_MODE_MONO && bitmap.pixel_mode != FT_PIXEL_MODE_GRAY) {
        return std::nullopt;
    }
    const int columns = static_cast<int>(bitmap.width);
    const int rows = static_cast<int>(bitmap.rows);
    const int left = std::max(glyph.bitmap_left, 0);
    // A glyph that would be cut off is moved in, as far as that helps.
    const int top =
        std::max(std::min(Font::outlineAscent - glyph.bitmap_top, Font::outlineHeight - rows), 0);
    const int advance = static_cast<int>((glyph.advance.x + 32) / 64) - Font::letterSpacing;
    const int width = std::clamp(std::max(advance, left + columns), 1, int{widest});
    Picture picture = Picture::filled(static_cast<std::uint32_t>(width), Font::outlineHeight, 0);
    for (int y = 0; y < std::min(rows, Font::outlineHeight - top); ++y) {
        for (int x = 0; x < std::min(columns, width - left); ++x) {
            picture.at(left + x, top + y) = glyphPixel(bitmap, x, y);
        }
    }
    return picture;
}

} // namespace graft::host
