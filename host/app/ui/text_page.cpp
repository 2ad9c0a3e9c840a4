#include "app/ui/text_page.hpp"

#include "base/text.hpp"
#include "media/text/translations.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace graft::host {

void TextPage::add(const Font& font, const std::string& words, graft_color color) {
    constexpr std::size_t mostLines = 20'000;
    if (words.empty() || lines.size() > mostLines) {
        return;
    }
    const std::string wrapped = font.wrap(words, static_cast<int>(area.w));
    for (const std::string_view line : split(wrapped, '\n')) {
        lines.emplace_back(line, color);
    }
}

void TextPage::addList(const Font& font, const char* pattern,
                       const std::vector<std::string>& items) {
    if (!items.empty()) {
        add(font, tr(pattern, {{"list", printable(fmt::to_string(fmt::join(items, ", ")), 4000)}}),
            colors::haze);
    }
}

void TextPage::handle(const MenuInput& input) {
    const int page = std::max(static_cast<int>(linesInView()) - 1, 1);
    int by = input.down + (input.across + input.pages) * page;
    if (input.clicks && input.pointsAt({area.x, area.y, area.w + 12, area.h})) {
        by = input.pointer->y < area.center().y ? -page : page;
    }
    first = static_cast<std::size_t>(std::clamp(static_cast<int>(std::min(first, lastFirst())) + by,
                                                0, static_cast<int>(lastFirst())));
}

void TextPage::draw(Overlay& overlay) const {
    const std::size_t top = std::min(first, lastFirst());
    Vec2 at = area.corner();
    for (std::size_t i = top; i < std::min(top + linesInView(), lines.size()); ++i) {
        overlay.text(at, lines[i].first, lines[i].second);
        at.y += lineHeight;
    }
    if (top > 0) {
        overlay.icon(Icon::up, {area.right(), area.y});
    }
    if (top < lastFirst()) {
        overlay.icon(Icon::down, {area.right(), area.y + area.h - 22});
    }
}

std::size_t TextPage::linesInView() const {
    return static_cast<std::size_t>(area.h / lineHeight);
}

std::size_t TextPage::lastFirst() const {
    return lines.size() - std::min(lines.size(), linesInView());
}

} // namespace graft::host
