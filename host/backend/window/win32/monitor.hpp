// A monitor's size and rate, and where a window goes on it. All is in the monitor's own pixels.
#pragma once

#include "os/win32/api.hpp"

#include <graft/geometry.hpp>

#include <optional>

namespace graft::host {

class Monitor {
public:
    explicit Monitor(HMONITOR monitor);

    [[nodiscard]] RECT whole() const { return info.rcMonitor; }
    /// Where a window's contents may be, if its frame is to clear the task bar and the edges.
    [[nodiscard]] Rect roomFor(DWORD style, unsigned dpi) const;
    /// In Hz, and exact: 59.94 is not 59.
    [[nodiscard]] std::optional<double> refreshRate() const;

private:
    MONITORINFOEXW info{};
};

/// With the frame that a window of that style has round these contents.
[[nodiscard]] RECT framed(const Rect& contents, DWORD style, unsigned dpi);

} // namespace graft::host
