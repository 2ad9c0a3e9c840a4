#include "os/fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>
#include <span>

namespace graft::host {
namespace {

using FontSet = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

FontSet fontsInOrderFor(std::string language) {
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wanted{FcPatternCreate(),
                                                                         FcPatternDestroy};
    std::ranges::replace(language, '_', '-');
    FcPatternAddString(wanted.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>("sans-serif"));
    FcPatternAddString(wanted.get(), FC_LANG, reinterpret_cast<const FcChar8*>(language.c_str()));
    FcPatternAddBool(wanted.get(), FC_COLOR, FcFalse);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    return {FcFontSort(nullptr, wanted.get(), FcTrue, nullptr, &result), FcFontSetDestroy};
}

} // namespace

std::vector<InstalledFont> installedFontsFor(char32_t character, const std::string& language) {
    constexpr std::size_t mostFonts = 3;
    static std::mutex mutex;
    static std::map<std::string, FontSet> byLanguage;
    const std::scoped_lock lock{mutex};
    if (!byLanguage.contains(language)) {
        byLanguage.emplace(language, fontsInOrderFor(language));
    }
    std::vector<InstalledFont> found;
    const FontSet& all = byLanguage.at(language);
    for (const FcPattern* font : all ? std::span{all->fonts, static_cast<std::size_t>(all->nfont)}
                                     : std::span<FcPattern*>{}) {
        FcCharSet* characters = nullptr;
        FcChar8* file = nullptr;
        int face = 0;
        if (found.size() < mostFonts &&
            FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, character) != FcFalse &&
            FcPatternGetString(font, FC_FILE, 0, &file) == FcResultMatch) {
            FcPatternGetInteger(font, FC_INDEX, 0, &face);
            found.push_back(
                {reinterpret_cast<const char*>(file), static_cast<std::uint32_t>(face)});
        }
    }
    return found;
}

} // namespace graft::host
