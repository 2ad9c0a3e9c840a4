#include "os/fonts.hpp"

#include "os/folders.hpp"
#include "os/win32/api.hpp"

#include <algorithm>
#include <array>

namespace graft::host {

std::vector<InstalledFont> installedFontsFor(char32_t character, const std::string& language) {
    struct KnownFont {
        std::string_view language;
        const char* file;
    };
    // Each language's first has pixel glyphs for small sizes. Some come only with a language pack.
    std::vector<KnownFont> known{{"ja", "msgothic.ttc"},   {"zh_CN", "simsun.ttc"},
                                 {"zh_TW", "mingliu.ttc"}, {"ko", "gulim.ttc"},
                                 {"ko", "malgun.ttf"},     {"zh_TW", "msjh.ttc"}};
    std::stable_partition(known.begin(), known.end(), [&](const KnownFont& font) {
        return font.language.starts_with(language) || language.starts_with(font.language);
    });
    constexpr char32_t firstEastAsian = 0x2e80;
    known.insert(character < firstEastAsian ? known.begin() : known.end(),
                 {{"", "tahoma.ttf"}, {"", "seguisym.ttf"}});
    std::array<wchar_t, MAX_PATH> windows{};
    ::GetSystemWindowsDirectoryW(windows.data(), MAX_PATH);
    std::vector<InstalledFont> found;
    for (const KnownFont& font : known) {
        if (const fs::path file = fs::path{windows.data()} / "Fonts" / font.file; stampOf(file)) {
            found.push_back({file});
        }
    }
    return found;
}

} // namespace graft::host
