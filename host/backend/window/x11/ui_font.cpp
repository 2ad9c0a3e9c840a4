#include "backend/window/ui_font.hpp"

namespace graft::host {

std::vector<fs::path> uiFontFiles() {
    const fs::path fonts = "/usr/share/fonts";
    constexpr const char* name = "DejaVuSans.ttf";
    return {fonts / "truetype/dejavu" / name, fonts / "dejavu-sans-fonts" / name,
            fonts / "TTF" / name, fonts / "truetype" / name};
}

} // namespace graft::host
