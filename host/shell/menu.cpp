#include "shell/menu.hpp"

#include <algorithm>

namespace graft::host {

bool isPressed(const Input& input, std::string_view action) {
    return std::any_of(input.begin(), input.end(),
                       [&](const Action& held) { return held.pressed && held.name == action; });
}

void Menu::handle(const Input& input) {
    if (isPressed(input, "down")) {
        selected = (selected + 1) % items.size();
    }
    if (isPressed(input, "up")) {
        selected = (selected + items.size() - 1) % items.size();
    }
    if (isPressed(input, "confirm")) {
        items[selected].choose();
    }
}

void Menu::draw(Overlay& overlay, float top) const {
    constexpr float rowHeight = 13;
    const float middle = overlay.view().w / 2;
    float width = 0;
    for (const Item& item : items) {
        width = std::max(width, overlay.sizeOf(item.label).x + 32);
    }
    const float left = middle - static_cast<float>(static_cast<int>(width / 2));
    overlay.fill({left, top, width, static_cast<float>(items.size()) * rowHeight + 6},
                 colors::panel);
    for (std::size_t i = 0; i < items.size(); ++i) {
        const float y = top + 6 + static_cast<float>(i) * rowHeight;
        overlay.text({middle, y}, items[i].label, i == selected ? colors::gold : colors::dim,
                     GRAFT_DRAW_CENTER);
        if (i == selected) {
            overlay.text({left + 6, y}, ">", colors::gold);
        }
    }
}

} // namespace graft::host
