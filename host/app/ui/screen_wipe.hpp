// Covers the screen while the level changes.
#pragma once

#include "app/fixed_step.hpp"
#include "app/ui/widgets.hpp"

#include <algorithm>

namespace graft::host {

class ScreenWipe {
public:
    void update(Seconds dt, bool closes) {
        constexpr Seconds sweep{0.25};
        isClosing = closes;
        const auto step = static_cast<float>(dt / sweep);
        cover = std::clamp(cover + (isClosing ? step : -step), 0.0F, 1.0F);
    }
    /// Covers the screen at once.
    void shut() { cover = 1; }

    void draw(Overlay& overlay) const {
        if (cover > 0) {
            drawScreenWipe(overlay, cover, isClosing);
        }
    }

    [[nodiscard]] bool isOpen() const { return cover == 0; }
    [[nodiscard]] bool isShut() const { return cover == 1; }

private:
    float cover = 0;
    bool isClosing = false;
};

} // namespace graft::host
