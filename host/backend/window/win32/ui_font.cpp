#include "backend/window/ui_font.hpp"

#include "os/win32/api.hpp"

#include <array>

namespace graft::host {

std::vector<fs::path> uiFontFiles() {
    std::array<wchar_t, MAX_PATH> windows{};
    ::GetSystemWindowsDirectoryW(windows.data(), MAX_PATH);
    const fs::path fonts = fs::path{windows.data()} / "Fonts";
    // Verdana is as wide as DejaVu Sans, for which the panels are laid out.
    return {fonts / "verdana.ttf", fonts / "tahoma.ttf"};
}

} // namespace graft::host
