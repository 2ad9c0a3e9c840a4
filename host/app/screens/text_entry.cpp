#include "app/screens/text_entry.hpp"

#include "base/text.hpp"
#include "catalog/index_file.hpp"

namespace graft::host {

bool editText(std::string& text, const MenuInput& input, Window& window, std::size_t longest) {
    while (input.erases && !text.empty()) {
        const bool startsLetter = (text.back() & 0xc0) != 0x80;
        text.pop_back();
        if (startsLetter) {
            break;
        }
    }
    std::string added = input.pastes ? window.clipboard() : input.text;
    std::ranges::replace(added, '\r', ' ');
    added = plainLine(std::move(added), longest);
    for (std::string_view rest = added; !rest.empty() && text.size() < longest;) {
        const std::string_view before = rest;
        takeCodePoint(rest);
        text += before.substr(0, before.size() - rest.size());
    }
    return input.erases || input.pastes || !input.text.empty();
}

void TextEntryScreen::draw(Overlay& overlay) const {
    constexpr Rect panel{10, 12, 300, 150};
    constexpr Rect field{20, 57, 280, 24};
    drawBackground(overlay, tr("Choose"));
    drawLeafyPanel(overlay, panel);
    drawRibbon(overlay, {menuPage.w / 2, panel.y - 7}, heading);
    drawPassage(overlay, {20, 25, 280, 30}, mistake.empty() ? prompt : mistake,
                mistake.empty() ? colors::cream : colors::peach, age);
    overlay.fillRounded(field, colors::outline);
    const std::string wrapped = overlay.wrapped(text + '_', field.w - 8);
    const std::vector<std::string_view> lines = split(wrapped, '\n');
    Vec2 at = field.corner() + Vec2{4, 3};
    for (std::size_t i = std::max(lines.size(), std::size_t{2}) - 2; i < lines.size(); ++i) {
        overlay.text(at, std::string{lines[i]}, colors::white);
        at.y += 10;
    }
    keys.draw(overlay);
}

void TextEntryScreen::layOut() {
    constexpr std::array rows{"1234567890-_", "qwertyuiop:/", "asdfghjkl.~%", "zxcvbnm,'+=@"};
    constexpr Vec2 step{23, 14};
    constexpr Vec2 corner{23, 85};
    const auto wide = [&](float place) {
        return Rect{corner.x + place * 46, corner.y + 4 * step.y, 44, ButtonGroup::height};
    };
    const auto types = [this](const MenuInput& input) { return [this, input] { edit(input); }; };
    // The first is selected, so that Enter ends the typing.
    std::vector<PushButton> all{{wide(5), tr("Done"), [this] { finish(); }, colors::gold},
                                {wide(0), tr("Shift"), [this] { isShifted = !isShifted; }},
                                {wide(1), tr("Space"), types({.text = " "})},
                                {wide(2), tr("Erase"), types({.erases = true})},
                                {wide(3), tr("Clear"), [this] { text.clear(); }},
                                {wide(4), tr("Paste"), types({.pastes = true})}};
    Vec2 at = corner;
    for (const std::string_view row : rows) {
        for (const char letter : row) {
            const std::string label{isShifted ? std::toupper(letter, std::locale::classic())
                                              : letter};
            all.push_back({{at, {step.x - 2, ButtonGroup::height}}, label, types({.text = label})});
            at.x += step.x;
        }
        at = {corner.x, at.y + step.y};
    }
    keys.set(std::move(all));
}

bool TextEntryScreen::edit(const MenuInput& input) {
    const bool isEdit = editText(text, input, window, longest);
    mistake = isEdit ? "" : mistake;
    return isEdit;
}

void TextEntryScreen::finish() {
    try {
        mistake.clear();
        submit();
    } catch (const Error& error) {
        mistake = plainLine(error.what());
    }
}

void TextEntryScreen::handle(const MenuInput& input) {
    if (edit(input)) {
        keys.select(0);
    } else {
        context.presentation.playSound(keys.handle(input));
    }
}

} // namespace graft::host
