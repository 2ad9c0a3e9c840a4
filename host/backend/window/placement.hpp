// Where the window goes on a desktop of several monitors. All is in the desktop's pixels.
#pragma once

#include <graft/geometry.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace graft::host::placement {

/// The primary one first, and never none.
using Monitors = std::vector<Rect>;

/// That which shows the most of the window. Of mirrored ones it is the first.
[[nodiscard]] inline Rect monitorOf(const Rect& window, const Monitors& monitors) {
    return *std::ranges::max_element(monitors, {}, [&](const Rect& monitor) {
        const float across =
            std::min(window.right(), monitor.right()) - std::max(window.x, monitor.x);
        const float down =
            std::min(window.bottom(), monitor.bottom()) - std::max(window.y, monitor.y);
        return std::max(across, 0.F) * std::max(down, 0.F);
    });
}

[[nodiscard]] inline unsigned largestScale(const Rect& monitor) {
    return static_cast<unsigned>(std::max(std::min(monitor.w / 320, monitor.h / 180), 1.F));
}

/// The whole scale that looks about as large at that DPI as `scale` does at the usual 96.
[[nodiscard]] inline unsigned scaleAt(unsigned scale, unsigned dpi) {
    return std::max((scale * dpi + 48) / 96, 1U);
}

/// The least that `scaleAt` makes as large as fits. Any more would give the same window.
[[nodiscard]] inline unsigned largestScale(const Rect& monitor, unsigned dpi) {
    const unsigned fitting = largestScale(monitor);
    unsigned scale = 1;
    while (scale < fitting && scaleAt(scale, dpi) < fitting) {
        ++scale;
    }
    return scale;
}

/// In the middle of the monitor, at that scale of 320x180 or else at the largest that fits.
[[nodiscard]] inline Rect centred(unsigned scale, const Rect& monitor) {
    const auto fitting = static_cast<float>(std::clamp(scale, 1U, largestScale(monitor)));
    const Vec2 size = Vec2{320, 180} * fitting;
    return {monitor.x + std::max(std::floor((monitor.w - size.x) / 2), 0.F),
            monitor.y + std::max(std::floor((monitor.h - size.y) / 2), 0.F), size.x, size.y};
}

[[nodiscard]] inline bool isOnOneMonitor(const Rect& window, const Monitors& monitors) {
    const Rect monitor = monitorOf(window, monitors);
    return window.x >= monitor.x && window.y >= monitor.y && window.right() <= monitor.right() &&
           window.bottom() <= monitor.bottom();
}

} // namespace graft::host::placement
