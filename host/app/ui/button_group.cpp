#include "app/ui/button_group.hpp"

#include "app/ui/widgets.hpp"

#include <cmath>

namespace graft::host {

void ButtonGroup::set(std::vector<PushButton> fresh) {
    buttons = std::move(fresh);
    selected = std::min(selected, std::max(buttons.size(), std::size_t{1}) - 1);
}

bool ButtonGroup::isPointedAt(const MenuInput& input) const {
    return std::ranges::any_of(buttons,
                               [&](const PushButton& one) { return input.pointsAt(one.area); });
}

std::size_t ButtonGroup::neighbour(int across, int down) const {
    std::size_t nearest = selected;
    float least = std::numeric_limits<float>::max();
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        const Vec2 way = buttons[i].area.center() - buttons[selected].area.center();
        const bool isThatWay = across != 0 ? way.y == 0 && way.x * static_cast<float>(across) > 0
                                           : way.y * static_cast<float>(down) > 0;
        // The next row is always nearer than the one after it.
        if (const float distance = std::abs(way.x) + 100 * std::abs(way.y);
            isThatWay && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

const char* ButtonGroup::handle(const MenuInput& input) {
    if (buttons.empty()) {
        return nullptr;
    }
    const std::size_t before = selected;
    selected = neighbour(input.across, input.down);
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        selected = input.pointsAt(buttons[i].area) ? i : selected;
    }
    const PushButton& button = buttons[selected];
    if (button.press && (input.confirms || (input.clicks && input.pointsAt(button.area)))) {
        button.press();
        return sounds::choose;
    }
    return selected != before ? sounds::move : nullptr;
}

void ButtonGroup::draw(Overlay& overlay, bool hasFocus) const {
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        const PushButton& button = buttons[i];
        if (hasFocus && i == selected) {
            drawHighlight(overlay, button.area);
        } else {
            overlay.fillRounded(button.area, colors::navy);
        }
        overlay.text({std::floor(button.area.center().x), button.area.y + 2},
                     overlay.fitted(button.label, button.area.w - 4),
                     button.press ? button.color : colors::slate, Align::center);
    }
}

} // namespace graft::host
