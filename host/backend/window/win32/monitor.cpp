#include "backend/window/win32/monitor.hpp"

#include <string_view>
#include <vector>

namespace graft::host {
namespace {

std::vector<DISPLAYCONFIG_PATH_INFO> activeDisplayPaths() {
    UINT32 pathCount = 0;
    UINT32 modeCount = 0;
    ::GetDisplayConfigBufferSizes(QDC_ONLY_ACTIVE_PATHS, &pathCount, &modeCount);
    std::vector<DISPLAYCONFIG_PATH_INFO> paths(pathCount);
    std::vector<DISPLAYCONFIG_MODE_INFO> modes(modeCount);
    const LONG result = ::QueryDisplayConfig(QDC_ONLY_ACTIVE_PATHS, &pathCount, paths.data(),
                                             &modeCount, modes.data(), nullptr);
    paths.resize(result == ERROR_SUCCESS ? pathCount : 0);
    return paths;
}

bool isPathOf(const DISPLAYCONFIG_PATH_INFO& path, std::wstring_view device) {
    DISPLAYCONFIG_SOURCE_DEVICE_NAME source{{DISPLAYCONFIG_DEVICE_INFO_GET_SOURCE_NAME,
                                             sizeof source, path.sourceInfo.adapterId,
                                             path.sourceInfo.id},
                                            {}};
    return ::DisplayConfigGetDeviceInfo(&source.header) == ERROR_SUCCESS &&
           device == source.viewGdiDeviceName;
}

} // namespace

Monitor::Monitor(HMONITOR monitor) {
    info.cbSize = sizeof info;
    ::GetMonitorInfoW(monitor, &info);
}

Rect Monitor::roomFor(DWORD style, unsigned dpi) const {
    // Only the title bar counts: at the sides and the bottom the frame is an invisible grip.
    const RECT& work = info.rcWork;
    const LONG top = work.top - framed({}, style, dpi).top;
    return {static_cast<float>(work.left), static_cast<float>(top),
            static_cast<float>(work.right - work.left), static_cast<float>(work.bottom - top)};
}

std::optional<double> Monitor::refreshRate() const {
    for (const DISPLAYCONFIG_PATH_INFO& path : activeDisplayPaths()) {
        const DISPLAYCONFIG_RATIONAL rate = path.targetInfo.refreshRate;
        if (rate.Denominator > 0 && isPathOf(path, info.szDevice)) {
            return static_cast<double>(rate.Numerator) / rate.Denominator;
        }
    }
    return std::nullopt;
}

RECT framed(const Rect& contents, DWORD style, unsigned dpi) {
    RECT frame{static_cast<LONG>(contents.x), static_cast<LONG>(contents.y),
               static_cast<LONG>(contents.right()), static_cast<LONG>(contents.bottom())};
    ::AdjustWindowRectExForDpi(&frame, style, FALSE, 0, dpi);
    return frame;
}

} // namespace graft::host
