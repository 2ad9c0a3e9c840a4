#include "shell/notice_board.hpp"

#include "base/text.hpp"

#include <cctype>

namespace graft::host {
namespace {

// Gives the y of its top.
float drawNotice(Overlay& overlay, float bottom, const Notice& notice) {
    constexpr std::size_t longest = 200; // the terminal and the log have it all
    std::string text = printable(notice.text, longest);
    if (text.starts_with("plugin ") || text.starts_with("level ") || text.starts_with("the ")) {
        text[0] = static_cast<char>(std::toupper(text[0]));
    }
    text = overlay.wrapped(text, overlay.view().w - 16);
    const Vec2 size = overlay.sizeOf(text);
    const Rect box{3, bottom - size.y - 3, size.x + 9, size.y + 3};
    const graft_color trouble = notice.severity == Severity::fault ? colors::alarm : colors::gold;
    overlay.fill(box, colors::panel);
    overlay.fill({box.x, box.y, 2, box.h},
                 notice.severity == Severity::info ? colors::leaf : trouble);
    overlay.text(box.corner() + Vec2{5, 2}, text, colors::paper);
    return box.y;
}

} // namespace

void NoticeBoard::update(Seconds elapsed, const std::vector<Notice>& fresh) {
    constexpr std::size_t mostShown = 3;
    for (Posted& item : posted) {
        item.left -= elapsed;
    }
    std::erase_if(posted, [](const Posted& item) { return item.left.count() <= 0; });
    for (const Notice& notice : fresh) {
        if (posted.size() == mostShown) {
            posted.erase(posted.begin());
        }
        posted.push_back({notice, Seconds{notice.severity == Severity::info ? 2.5 : 7}});
    }
}

void NoticeBoard::draw(Overlay& overlay, const std::string& status) const {
    float bottom = overlay.view().h - 2;
    if (!status.empty()) {
        bottom = drawNotice(overlay, bottom, {Severity::warning, status}) - 1;
    }
    for (auto item = posted.rbegin(); item != posted.rend(); ++item) {
        bottom = drawNotice(overlay, bottom, item->notice) - 1;
    }
}

} // namespace graft::host
