#include "app/ui/menu.hpp"

#include "app/ui/widgets.hpp"

#include <cmath>

namespace graft::host {
namespace {

constexpr float controlWidth = 72;
constexpr float notchWidth = 7;
constexpr float keyColumnWidth = MenuRow::keyColumnWidth;

float controlLeft(const Rect& row) {
    return row.x + row.w - controlWidth - 2;
}

void drawSwitch(Overlay& overlay, const Rect& row, bool isOn) {
    const Rect slot{row.x + row.w - 22, row.y + 2, 19, 9};
    overlay.fillRounded(slot, colors::outline);
    overlay.fillRounded({slot.x + 1, slot.y + 1, slot.w - 2, slot.h - 2},
                        isOn ? colors::grass : colors::navy);
    const float knob = slot.x + (isOn ? 10 : 0);
    overlay.fillRounded({knob, slot.y, 9, 9}, colors::outline);
    overlay.fillRounded({knob + 1, slot.y + 1, 7, 7}, isOn ? colors::pebble : colors::slate);
    overlay.fillRounded({knob + 1, slot.y + 1, 7, 6}, isOn ? colors::white : colors::pebble);
}

void drawSlider(Overlay& overlay, const Rect& row, int notch) {
    overlay.fillRounded({controlLeft(row), row.y + 2, controlWidth - 1, 9}, colors::outline);
    for (int i = 0; i < MenuRow::notches; ++i) {
        const Vec2 at{controlLeft(row) + 1 + static_cast<float>(i) * notchWidth, row.y + 3};
        overlay.fill({at, {notchWidth - 1, 7}}, i < notch ? colors::gold : colors::navy);
        if (i < notch) {
            overlay.fill({at, {notchWidth - 1, 1}}, colors::cream);
            overlay.fill({at + Vec2{0, 6}, {notchWidth - 1, 1}}, colors::amber);
        }
    }
}

// Returns the x at which the label must end.
float drawControl(Overlay& overlay, const Rect& area, const MenuRow& row) {
    const float right = area.x + area.w;
    if (row.isOn) {
        drawSwitch(overlay, area, *row.isOn);
        return right - 24;
    }
    if (row.notch) {
        drawSlider(overlay, area, *row.notch);
        return controlLeft(area) - 2;
    }
    if (row.adjust) {
        overlay.icon(Icon::left, {controlLeft(area) - 3, area.y + 1});
        overlay.icon(Icon::right, {right - 11, area.y + 1});
        overlay.text({controlLeft(area) + controlWidth / 2, area.y + 3},
                     overlay.fitted(row.value, controlWidth - 14), colors::cream, Align::center);
        return controlLeft(area) - 2;
    }
    const float left = right - keyColumnWidth * static_cast<float>(row.keys.size());
    float middle = left + keyColumnWidth / 2;
    for (const std::string& key : row.keys) {
        const std::string label = overlay.fitted(key, keyColumnWidth - 10);
        if (key.empty()) {
            overlay.fill({middle - 2, area.y + 6, 5, 1}, colors::slate);
        } else {
            drawKeycap(overlay, {middle - std::floor(keycapWidth(overlay, label) / 2), area.y + 1},
                       label);
        }
        middle += keyColumnWidth;
    }
    return left - 1;
}

} // namespace

void Menu::set(std::vector<MenuRow> fresh, const Rect& place) {
    rows = std::move(fresh);
    area = place;
    selected = std::min(selected, std::max(rows.size(), std::size_t{1}) - 1);
    const std::size_t room = rowsInView();
    first = std::clamp(first, selected + 1 - std::min(room, selected + 1), selected);
    first = std::min(first, rows.size() - std::min(room, rows.size()));
}

const char* Menu::handle(const MenuInput& input) {
    if (rows.empty()) {
        return nullptr;
    }
    if (input.pointer) {
        return point(input);
    }
    if (input.down != 0) {
        // A key that is held stops at the end, and one that is pressed there goes round.
        const bool isAtEnd = selected == (input.down > 0 ? rows.size() - 1 : 0);
        if (isAtEnd && input.isRepeat) {
            return nullptr;
        }
        selected = (selected + (input.down > 0 ? 1 : rows.size() - 1)) % rows.size();
        return sounds::move;
    }
    const MenuRow& row = rows[selected];
    if (input.across != 0 && row.adjust) {
        row.adjust(input.across);
        return sounds::move;
    }
    const bool flips = input.across != 0 && row.isOn == (input.across < 0);
    return input.confirms || flips ? activate() : nullptr;
}

const char* Menu::point(const MenuInput& input) {
    const float x = input.pointer.value_or(Vec2{}).x - controlLeft(area);
    const std::size_t before = selected;
    const std::size_t end = std::min(first + rowsInView(), rows.size());
    bool isOnRow = false;
    for (std::size_t i = first; i < end && !input.drags; ++i) {
        selected = input.pointsAt(areaOf(i)) ? i : selected;
        isOnRow = isOnRow || input.pointsAt(areaOf(i));
    }
    const MenuRow& row = rows[selected];
    const bool clicks = input.clicks && isOnRow;
    if (row.notch && (clicks || input.drags) && x > -notchWidth) {
        const int steps =
            std::min(static_cast<int>(std::ceil(x / notchWidth)), MenuRow::notches) - *row.notch;
        row.adjust(steps);
        return steps != 0 ? sounds::move : nullptr;
    }
    if (clicks && row.adjust && !row.notch && x > -notchWidth) {
        row.adjust(x < controlWidth / 2 ? -1 : 1);
        return sounds::move;
    }
    if (clicks) {
        return activate();
    }
    return selected != before ? sounds::move : nullptr;
}

const char* Menu::activate() {
    if (!rows[selected].choose) {
        return nullptr;
    }
    rows[selected].choose();
    return sounds::choose;
}

void Menu::update(Seconds dt) {
    age += dt;
    const float goal = areaOf(selected).y - area.y;
    const auto lag = static_cast<float>(std::exp(-35 * dt.count()));
    cursorAt = goal + (cursorAt.value_or(goal) - goal) * lag;
}

void Menu::draw(Overlay& overlay, bool hasFocus) const {
    const Rect bar{area.x, area.y + std::round(cursorAt.value_or(0)), area.w, rowHeight};
    if (hasFocus && !rows.empty()) {
        drawHighlight(overlay, bar);
        drawCursor(overlay, {bar.x + 1, bar.y + 1}, age);
    }
    const std::size_t room = rowsInView();
    for (std::size_t i = first; i < std::min(first + room, rows.size()); ++i) {
        drawRow(overlay, i);
    }
    drawScrollBar(overlay, area, first, room, rows.size());
}

void Menu::drawRow(Overlay& overlay, std::size_t index) const {
    const MenuRow& row = rows[index];
    const Rect place = areaOf(index);
    const float right = drawControl(overlay, place, row);
    float left = place.x + 15;
    if (row.icon) {
        overlay.icon(*row.icon, {left - 1, place.y + 1});
        left += 14;
    }
    overlay.text({left, place.y + 3}, overlay.fitted(row.label, right - left),
                 index == selected ? colors::white : colors::haze);
}

std::size_t Menu::rowsInView() const {
    return static_cast<std::size_t>(std::max(area.h / rowHeight, 1.0F));
}

Rect Menu::areaOf(std::size_t row) const {
    return {area.x, area.y + (static_cast<float>(row) - static_cast<float>(first)) * rowHeight,
            area.w, rowHeight};
}

} // namespace graft::host
