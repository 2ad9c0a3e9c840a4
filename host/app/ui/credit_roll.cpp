#include "app/ui/credit_roll.hpp"

#include "app/ui/mod_facts.hpp"
#include "base/text.hpp"
#include "media/text/translations.hpp"

#include <cmath>

namespace graft::host {
namespace {

struct CastMember {
    const char* name;
    const char* part;
    float height; ///< of the portrait
};

/// In the order of `cast.png`.
constexpr std::array castMembers{
    CastMember{phrase("The sprout"), phrase("who walked all the way"), 14},
    CastMember{phrase("Burl"), phrase("the snail, who was right behind"), 17},
    CastMember{phrase("Tansy"), phrase("the wren, who found the hats"), 15},
    CastMember{phrase("Loam"), phrase("the worm, who knew the roots"), 17},
    CastMember{phrase("The Beetle King"), phrase("of the orchard"), 33},
    CastMember{phrase("Old Digger"), phrase("of the root caves"), 50},
    CastMember{phrase("The Storm Owl"), phrase("of the canopy"), 36},
    CastMember{phrase("The Winter Bear"), phrase("of the frozen crown"), 56}};

/// As in CREDITS.md.
constexpr const char* creditedLibraries =
    "SFML, SDL, Boost, Dear ImGui, ProggyClean, DejaVu Sans, FreeType, Fontconfig, alsa-lib, "
    "libsndfile, libogg, libvorbis, libFLAC, Opus, libpng, libjpeg-turbo, stb, zlib, Zstandard, "
    "libzip, bzip2, toml++, JSON for Modern C++, pugixml, utf8proc, xxHash, fmt, CLI11, "
    "libseccomp, "
    "elfutils, libsystemd, Xlib, Xrandr, MinGW-w64, GCC";

} // namespace

CreditRoll::CreditRoll(const Font& typeface, const std::vector<PluginPtr>& loaded,
                       const PluginPtr& first) {
    if (first) {
        addMod(typeface, *first);
    }
    addCast(typeface);
    bool hasHeading = false;
    for (const PluginPtr& plugin : loaded) {
        if (!plugin->isShipped && plugin != first) {
            if (!std::exchange(hasHeading, true)) {
                add(typeface, "", tr("With your mods"));
            }
            addMod(typeface, *plugin);
        }
    }
    add(typeface, "Graft",
        tr("Its code, art, font, sounds, music and levels were made for this game, and are free "
           "under the zlib licence."));
    add(typeface, tr("Built with"), creditedLibraries);
    add(typeface, "",
        tr("Based in part on the work of the Independent JPEG Group and the FreeType Project."));
    add(typeface, tr("Grow your own"), "graft new NAME");
    add(typeface, tr("Thank you for playing!"), "");
}

void CreditRoll::addCast(const Font& font) {
    std::uint32_t portrait = 0;
    for (const CastMember& member : castMembers) {
        bottom += member.height + 2;
        lines.push_back({bottom - 3, "", 0, portrait++});
        add(font, tr(member.name), tr(member.part));
    }
}

void CreditRoll::addMod(const Font& font, const PluginFile& mod) {
    const std::string& author = mod.manifest.author;
    add(font, titleOf(mod),
        author.empty() ? "" : tr("By {author}", {{"author", printable(author, 200)}}));
}

void CreditRoll::add(const Font& font, const std::string& heading, const std::string& words) {
    constexpr float spacing = 11;
    for (const auto& [text, color] : {std::pair{heading, colors::gold}, {words, colors::mist}}) {
        const std::string wrapped = font.wrap(text, static_cast<int>(width) - 12);
        for (const std::string_view line : split(wrapped, '\n')) {
            if (!line.empty()) {
                lines.push_back({bottom, std::string{line}, color});
                bottom += spacing;
            }
        }
    }
    bottom += spacing;
}

void CreditRoll::draw(Overlay& overlay, float middle, float rolled) const {
    const Rect screen = overlay.screen();
    overlay.fill({middle - width / 2, screen.y, width, screen.h},
                 colors::faded(colors::midnight, 0xe0));
    const auto side = static_cast<float>(overlay.art.cast.height);
    for (const Line& line : lines) {
        const float y = 30 + line.y - std::floor(std::min(rolled, length()));
        if (y < screen.y - side || y > screen.bottom() + side) {
            continue;
        }
        if (line.portrait) {
            overlay.cell(overlay.art.cast, *line.portrait, {middle - side / 2, y - side});
        } else {
            overlay.text({middle, y}, line.words, line.color, Align::center);
        }
    }
}

} // namespace graft::host
