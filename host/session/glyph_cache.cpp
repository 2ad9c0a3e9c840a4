#include "session/glyph_cache.hpp"

#include "base/text.hpp"
#include "media/text/glyph_job.hpp"
#include "media/text/translations.hpp"
#include "os/fonts.hpp"

#include <algorithm>
#include <atomic>

namespace graft::host {
namespace {

std::atomic<std::uint64_t> lastFaceNumber = 0;

} // namespace

GlyphCache::Face::Face(std::string called, Origin from, std::function<std::string()> reader,
                       std::uint32_t indexInFile)
    : name(std::move(called)), origin(from), read(std::move(reader)), index(indexInFile),
      number(++lastFaceNumber) {}

std::optional<Picture> GlyphCache::Face::draw(char32_t character) const {
    std::optional<Picture> glyph = runInDecoder(origin, GlyphJob{name, number, index, character},
                                                {[&](std::string_view) { return read(); }});
    if (glyph && (glyph->width > GlyphJob::widest || glyph->height != Font::outlineHeight ||
                  glyph->pixels.size() != std::size_t{glyph->width} * glyph->height)) {
        throwDecoderGarbage(name);
    }
    return glyph;
}

GlyphCache::GlyphCache(const std::vector<PluginPtr>& loadOrder) {
    for (const PluginPtr& mod : std::vector(loadOrder.rbegin(), loadOrder.rend())) {
        for (const std::string& path : mod->fonts) {
            try {
                if (const std::optional<Asset> file = mod->files.find(pathOf(path))) {
                    // The mod is kept, since the files of an archive are its own.
                    Face face{
                        file->shown.string(), file->origin,
                        [owner = mod, font = *file] { return font.read(GlyphJob::largestFont); },
                        0};
                    static_cast<void>(face.draw(U' '));
                    modFaces.push_back(std::move(face));
                }
            } catch (const Error& error) {
                errors.push_back(printable(error.what()));
            }
        }
    }
}

const Picture* GlyphCache::find(char32_t character) {
    // So that a flood of new characters takes at most a third of the time, after its first second.
    constexpr int payback = 3;
    constexpr std::chrono::seconds mostOwed{2};
    constexpr std::size_t mostGlyphs = 1U << 16U;
    const std::pair key{character, translationsInUse()->language()};
    const std::scoped_lock lock{mutex};
    auto found = glyphs.find(key);
    if (found == glyphs.end()) {
        const Clock::time_point start = Clock::now();
        if (busyUntil > start + mostOwed || glyphs.size() == mostGlyphs) {
            return nullptr;
        }
        found = glyphs.emplace(key, draw(character, key.second)).first;
        // The first of a font waits for its file, which is no sign of a flood.
        busyUntil =
            std::max(busyUntil, start) +
            payback * std::min<Clock::duration>(Clock::now() - start, std::chrono::milliseconds{5});
    }
    const std::optional<Picture>& glyph = found->second;
    return glyph ? &*glyph : nullptr;
}

std::optional<Picture> GlyphCache::draw(char32_t character, const std::string& language) {
    std::optional<Picture> glyph;
    const auto tryFace = [&](Face& face) {
        try {
            glyph = face.isBroken ? std::nullopt : face.draw(character);
        } catch (const Error&) {
            face.isBroken = true;
        }
        return glyph.has_value();
    };
    if (std::ranges::any_of(modFaces, tryFace)) {
        return glyph;
    }
    for (const InstalledFont& font : installedFontsFor(character, language)) {
        const auto read = [file = font.file] { return readFile(file, GlyphJob::largestFont); };
        if (tryFace(installedFaces
                        .try_emplace({font.file, font.face}, font.file.string(), Origin::game, read,
                                     font.face)
                        .first->second)) {
            break;
        }
    }
    return glyph;
}

} // namespace graft::host
