#include "app/ui/dialog_box.hpp"

#include "app/ui/menu.hpp"
#include "app/ui/widgets.hpp"
#include "base/text.hpp"
#include "formats/source_text.hpp"

#include <algorithm>
#include <cmath>

namespace graft::host {
namespace {

class DialogBox {
public:
    DialogBox(Overlay& canvas, const DialogView& shown, const Prompts& keys)
        : overlay(canvas), dialog(shown), prompts(keys), room(canvas.screen().grown(-margin)),
          options(std::span{shown.page.options}.first(
              std::min(shown.page.options.size(), DialogPage::mostOptions))) {}

    void drawSpeech() {
        constexpr float widest = 288;
        constexpr float belowCounters = 22;
        const float width = std::min(room.w, widest);
        const std::string text = overlay.wrapped(words(dialog.page.text), width - 2 * padding - 8);
        const float spacing = overlay.spacingOf(text);
        const float mostHeight =
            std::max((options.empty() ? room.h * 0.8F : room.h / 2) - 28, 10.F);
        const float needed = heightOf(text);
        const float height = std::min(std::max(needed, 2 * spacing), mostHeight) + 2 * padding - 2;
        const bool isAtTop = static_cast<float>(dialog.playerFeet) >
                             std::max(room.bottom() - height + 4, room.center().y);
        const Rect box{std::floor(room.center().x - width / 2),
                       isAtTop ? room.y + belowCounters : room.bottom() - height, width, height};
        drawPanel(overlay, box);
        drawSpeaker(box);
        if (options.empty()) {
            drawSkipHint(box);
        }
        const Rect inside{box.x + padding, box.y + padding + 1, width - 2 * padding - 8,
                          mostHeight};
        const bool isTyping = dialog.age < dialog.typingTicks;
        drawPassage(overlay, inside, isTyping && needed <= mostHeight ? typedPart(text) : text,
                    colors::white, age());
        if (isTyping) {
            return;
        }
        if (options.empty()) {
            overlay.icon(Icon::down, {box.right() - 17, box.bottom() - 16 + sway(age(), 0.8, 1)});
            return;
        }
        const float space = isAtTop ? room.bottom() - box.bottom() : box.y - room.y;
        const Vec2 size{std::min(widthOfRows() + 12, width), heightOfRows(space - 12) + 12};
        const Rect answers{{box.right() - size.x, isAtTop ? box.bottom() + 1 : box.y - size.y - 1},
                           size};
        drawPanel(overlay, answers);
        drawRows(answers.grown(-6));
    }

    void drawMenu() {
        constexpr float ribbonHeight = 10;
        constexpr float footerHeight = 16;
        const float width = std::min(std::max(widthOfRows() + 2 * padding, 180.F), room.w);
        const float textWidth = width - 2 * padding;
        const std::string note = overlay.wrapped(words(dialog.page.text), textWidth);
        const float noteHeight = note.empty() ? 0 : std::min(heightOf(note), room.h / 5) + 3;
        float helpHeight = 0;
        for (const DialogOption& option : options) {
            if (!option.help.empty()) {
                const float needed = heightOf(overlay.wrapped(words(option.help), textWidth));
                helpHeight = std::max(helpHeight, std::min(needed, room.h / 5) + 4);
            }
        }
        const float frame = ribbonHeight + 2 * padding + noteHeight + helpHeight;
        const float rowsHeight = heightOfRows(room.h - frame - footerHeight - 4);
        const float height = frame + rowsHeight - 2;
        const Rect panel{std::floor(room.center().x - width / 2),
                         std::floor(room.center().y - (height + footerHeight - 6) / 2), width,
                         height};
        drawPanel(overlay, panel);
        drawRibbon(overlay, {std::floor(panel.center().x), panel.y - 5},
                   overlay.fitted(words(dialog.page.title), width - 48));
        const Vec2 top{panel.x + padding, panel.y + ribbonHeight + padding - 1};
        drawPassage(overlay, {top, {textWidth, noteHeight}}, note, colors::cream, age(),
                    Align::center);
        const Rect rows{top.x - 1, top.y + noteHeight - 1, textWidth + 2, rowsHeight};
        drawRows(rows);
        if (dialog.selected < options.size()) {
            drawPassage(overlay, {top.x, rows.bottom() + 4, textWidth, helpHeight - 4},
                        words(options[dialog.selected].help), colors::pebble, age(), Align::center);
        }
        overlay.outlinedText({std::floor(panel.center().x), panel.bottom() + 6},
                             words(phrase("{confirm}: choose    {cancel}: leave")), colors::cream,
                             Align::center);
    }

private:
    static constexpr float margin = 6;
    static constexpr float padding = 9;
    static constexpr float rowIndent = 15;

    [[nodiscard]] Seconds age() const {
        return Seconds{static_cast<double>(dialog.age) / GRAFT_TICKS_PER_SECOND};
    }

    [[nodiscard]] std::string words(std::string_view english) const {
        return shownText(english.substr(0, DialogPage::longestText), *translationsInUse(), prompts);
    }

    [[nodiscard]] float heightOf(const std::string& wrapped) const {
        return static_cast<float>(std::ranges::count(wrapped, '\n') + 1) *
               overlay.spacingOf(wrapped);
    }

    [[nodiscard]] std::string typedPart(const std::string& text) const {
        const std::size_t bytes = text.size() * dialog.age / dialog.typingTicks;
        std::string_view rest = text;
        while (text.size() - rest.size() < bytes) {
            takeCodePoint(rest);
        }
        return text.substr(0, text.size() - rest.size());
    }

    void drawSkipHint(const Rect& box) {
        const std::string hint = overlay.fitted(words(phrase("{cancel}: skip")), box.w / 3);
        const float width = overlay.sizeOf(hint).x + 8;
        const Rect tab{box.right() - 7 - width, box.y - 8, width, 13};
        overlay.fillRounded(tab, colors::outline);
        overlay.fill(tab.grown(-1), colors::navy);
        overlay.flatText(tab.corner() + Vec2{4, 3}, hint, colors::haze);
    }

    void drawSpeaker(const Rect& box) {
        const std::string name = overlay.fitted(words(dialog.page.title), box.w / 2);
        if (!name.empty()) {
            const Rect tag{box.x + 7, box.y - 9, overlay.sizeOf(name).x + 12, 15};
            overlay.fillRounded(tag, colors::outline);
            overlay.fill(tag.grown(-1), colors::cherry);
            overlay.fill({tag.x + 1, tag.y + 1, tag.w - 2, 1}, colors::apple);
            overlay.flatText(tag.corner() + Vec2{6, 4}, name, colors::white);
        }
    }

    [[nodiscard]] float widthOfRows() const {
        float widest = 0;
        for (const DialogOption& option : options) {
            const float value =
                option.value.empty() ? 0 : overlay.sizeOf(words(option.value)).x + 12;
            widest = std::max(widest, overlay.sizeOf(words(option.label)).x + value);
        }
        return widest + rowIndent + 8;
    }

    /// Of as many as fit, and at least one.
    [[nodiscard]] float heightOfRows(float most) const {
        return std::min(Menu::heightOf(options.size()),
                        std::max(std::floor(most / Menu::rowHeight), 1.F) * Menu::rowHeight);
    }

    void drawRows(const Rect& area) {
        const auto count = static_cast<std::size_t>(std::round(area.h / Menu::rowHeight));
        const std::size_t selected = dialog.selected;
        const std::size_t first =
            std::min(selected - std::min(selected, count / 2), options.size() - count);
        for (std::size_t i = first; i < first + count; ++i) {
            const DialogOption& option = options[i];
            const Rect row{area.x, area.y + Menu::heightOf(i - first), area.w, Menu::rowHeight};
            if (i == selected) {
                drawHighlight(overlay, row);
                drawCursor(overlay, row.corner() + Vec2{1, 1}, age());
            }
            const graft_color dimmed = i == selected ? colors::pebble : colors::slate;
            const graft_color plain = i == selected ? colors::white : colors::haze;
            const std::string value = overlay.fitted(words(option.value), row.w / 2);
            overlay.text({row.right() - 4, row.y + 3}, value,
                         option.isEnabled ? colors::gold : dimmed, Align::right);
            overlay.text({row.x + rowIndent, row.y + 3},
                         overlay.fitted(words(option.label),
                                        row.w - rowIndent - 8 - overlay.sizeOf(value).x),
                         option.isEnabled ? plain : dimmed);
        }
        drawScrollBar(overlay, area, first, count, options.size());
    }

    Overlay& overlay;
    const DialogView& dialog;
    const Prompts& prompts;
    Rect room;
    std::span<const DialogOption> options;
};

} // namespace

void drawDialog(Overlay& overlay, const DialogView& dialog, const Prompts& prompts) {
    DialogBox box{overlay, dialog, prompts};
    dialog.page.isMenu ? box.drawMenu() : box.drawSpeech();
}

} // namespace graft::host
