#include "app/screens/dialog.hpp"

#include <cmath>

namespace graft::host {

void Dialog::present(Contents contents) {
    constexpr float margin = 9;
    constexpr float tallest = 154;
    constexpr float frame = 21; // above and below what is inside
    heading = std::move(contents.heading);
    message = std::move(contents.message);
    float width = std::max(contents.width, message.empty() ? 120.0F : 220.0F);
    bool hasHelp = false;
    for (const MenuRow& row : contents.rows) {
        width = std::max(width, std::min(static_cast<float>(font().width(row.label)) + 56, 300.0F));
        hasHelp = hasHelp || !row.help.empty();
    }
    width = 2 * std::ceil(width / 2);
    const float inner = width - 2 * margin;

    const std::string lines = font().wrap(message, static_cast<int>(inner));
    const float helpHeight = hasHelp ? 14 : 0;
    const float room = tallest - frame - helpHeight;
    const float wanted =
        message.empty() ? 0 : static_cast<float>(std::ranges::count(lines, '\n') + 1) * 10 + 5;
    const float rowsThatFit = std::floor((room - std::min(wanted, 35.0F)) / Menu::rowHeight);
    const float menuHeight =
        std::min(Menu::heightOf(contents.rows.size()), rowsThatFit * Menu::rowHeight);
    const float messageHeight = std::min(wanted, room - menuHeight);

    const float height = frame + messageHeight + menuHeight + helpHeight;
    panel = {(menuPage.w - width) / 2, std::floor(88 - height / 2), width, height};
    messagePlace = {panel.x + margin, panel.y + 16, inner, messageHeight - 4};
    const Rect menuPlace{panel.x + margin, panel.y + 14 + messageHeight, inner, menuHeight};
    helpPlace = {panel.x + margin, menuPlace.y + menuHeight + 6, inner, helpHeight - 4};
    menu.set(std::move(contents.rows), menuPlace);
}

void Dialog::draw(Overlay& overlay) const {
    const MenuRow& row = menu.items().at(menu.selection());
    drawBackground(overlay,
                   row.isOn || row.adjust ? (row.choose ? tr("Change") : "") : tr("Choose"));
    drawLeafyPanel(overlay, panel);
    drawRibbon(overlay, {menuPage.w / 2, panel.y - 7}, heading);
    drawPassage(overlay, messagePlace, message, colors::cream, age, Align::center);
    menu.draw(overlay);
    if (helpPlace.h > 0) {
        overlay.fill({helpPlace.x, helpPlace.y - 4, helpPlace.w, 1}, colors::navy);
        drawPassage(overlay, helpPlace, row.help, colors::pebble, age, Align::center);
    }
}

} // namespace graft::host
