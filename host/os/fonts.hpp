// The fonts that are installed on the system.
#pragma once

#include "os/files.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace graft::host {

struct InstalledFont {
    fs::path file;
    std::uint32_t face = 0; ///< among those in the file
};

/// Those that may have the character, the best first. The language, such as `ja` or `zh_TW`,
/// chooses among the forms of a Chinese character. Any thread may call it.
[[nodiscard]] std::vector<InstalledFont> installedFontsFor(char32_t character,
                                                           const std::string& language);

} // namespace graft::host
