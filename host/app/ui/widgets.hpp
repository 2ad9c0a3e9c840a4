// The parts that menus are drawn from.
#pragma once

#include "app/fixed_step.hpp"
#include "app/ui/overlay.hpp"

#include <algorithm>

namespace graft::host {

/// Whole pixels up to `reach` each way, once in each `period` of seconds.
[[nodiscard]] float sway(Seconds age, double period, float reach);

/// In a wooden frame, which takes 4 px of each side.
void drawPanel(Overlay& overlay, const Rect& area);
/// With leaves on two of its corners.
void drawLeafyPanel(Overlay& overlay, const Rect& panel);
/// A heading on a red ribbon. Returns the ribbon's area.
Rect drawRibbon(Overlay& overlay, Vec2 topMiddle, const std::string& words);
/// The green bar behind what is selected.
void drawHighlight(Overlay& overlay, const Rect& area);
/// The sprout that points at it.
void drawCursor(Overlay& overlay, Vec2 at, Seconds age);
/// Beside a list of `total` rows, unless `shown` of them are all.
void drawScrollBar(Overlay& overlay, const Rect& list, std::size_t first, std::size_t shown,
                   std::size_t total);

/// Returns its width.
float drawKeycap(Overlay& overlay, Vec2 at, const std::string& label);
[[nodiscard]] float keycapWidth(const Overlay& overlay, const std::string& label);
/// An icon and then text, as one thing that is aligned at `at`.
void drawCaption(Overlay& overlay, Vec2 at, Icon icon, const std::string& words, graft_color color,
                 Align align = Align::left);

/// Wrapped to the area. If it is too long it shows a part at a time. Returns the y below it.
float drawPassage(Overlay& overlay, const Rect& area, const std::string& words, graft_color color,
                  Seconds age, Align align = Align::left);

/// Diamonds that sweep across the screen: `cover` runs from 0, clear, to 1, hidden.
void drawScreenWipe(Overlay& overlay, float cover, bool isClosing);

/// Such as `1:02.35`, or with hours and no hundredths.
[[nodiscard]] std::string timeText(std::uint64_t ticks);

/// Covers the screen while the level changes.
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
