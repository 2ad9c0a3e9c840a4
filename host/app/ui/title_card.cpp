#include "app/ui/title_card.hpp"

#include <algorithm>
#include <cmath>

namespace graft::host {

void TitleCard::draw(Overlay& overlay) const {
    constexpr double shownFor = 3;
    constexpr double slide = 0.35;
    constexpr float height = 38;
    if (level.empty() || age.count() >= shownFor) {
        return;
    }
    const Rect screen = overlay.screen();
    // It comes in from the left and leaves to the right, slowest in the middle.
    const double early = std::max(1 - (age.count() - 0.2) / slide, 0.0);
    const double late = std::max(1 - (shownFor - age.count()) / slide, 0.0);
    overlay.shift({std::round(static_cast<float>(late * late - early * early) * screen.w), 0});
    const Rect band{screen.x, screen.y + 22, screen.w, height};
    const float middle = std::floor(band.center().x);
    overlay.fill(band, colors::faded(colors::midnight, 0xb0));
    for (const float y : {band.y, band.bottom() - 1}) {
        overlay.fill({band.x, y, band.w, 1}, colors::gold);
    }
    overlay.text({middle, band.y + 5}, overlay.fitted(world, band.w - 8), colors::haze,
                 Align::center);
    overlay.bigText({middle, band.y + 17}, overlay.fitted(level, band.w / 2 - 6));
    overlay.shift({});
}

} // namespace graft::host
