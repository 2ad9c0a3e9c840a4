#include "shell/notice_board.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace graft::host {
namespace {

constexpr Vec2 noticePadding{9, 4};

std::string linesOf(const Notice& notice, const Overlay& overlay) {
    constexpr std::size_t longest = 160; // the terminal and the log have it all
    return overlay.wrapped(asSentence(printable(notice.text, longest)), overlay.view().w - 16);
}

void drawNotice(Overlay& overlay, const Rect& box, const std::string& lines, Severity severity) {
    const graft_color trouble = severity == Severity::fault ? colors::alarm : colors::gold;
    overlay.fill(box, colors::ink);
    overlay.fill({box.x, box.y, 2, box.h}, severity == Severity::info ? colors::leaf : trouble);
    overlay.text(box.corner() + Vec2{5, 2}, lines, colors::paper);
}

} // namespace

std::string slowPluginNotice(const std::string& plugin) {
    return plugin.empty() ? "" : fmt::format("Plugin '{}' is slowing the game.", plugin);
}

std::string asSentence(std::string text) {
    if (text.starts_with("plugin ") || text.starts_with("level ") || text.starts_with("the ")) {
        text[0] = static_cast<char>(std::toupper(text[0]));
    }
    return text;
}

void NoticeBoard::update(Seconds elapsed, const std::vector<Notice>& fresh) {
    constexpr std::size_t mostShown = 3;
    for (Posted& item : posted) {
        item.left -= elapsed;
    }
    std::erase_if(posted, [](const Posted& item) { return item.left.count() <= 0; });
    for (const Notice& notice : fresh) {
        std::erase_if(posted, [&](const Posted& item) { return item.notice.text == notice.text; });
        if (posted.size() == mostShown) {
            posted.erase(std::ranges::min_element(posted, {}, &Posted::left));
        }
        posted.push_back({notice, Seconds{notice.severity == Severity::info ? 2.5 : 7}});
    }
}

void NoticeBoard::drawAll(Overlay& overlay, const std::string& status) const {
    float top = 20; // below the HUD
    const auto add = [&](const Notice& notice) {
        const std::string lines = linesOf(notice, overlay);
        const Rect box{Vec2{3, top}, overlay.sizeOf(lines) + noticePadding};
        drawNotice(overlay, box, lines, notice.severity);
        top += box.h + 1;
    };
    if (!status.empty()) {
        add({Severity::warning, status});
    }
    for (const Posted& item : posted) {
        add(item.notice);
    }
}

void NoticeBoard::drawGravest(Overlay& overlay) const {
    const auto gravest =
        std::max_element(posted.rbegin(), posted.rend(), [](const Posted& a, const Posted& b) {
            return a.notice.severity < b.notice.severity;
        });
    if (gravest != posted.rend()) {
        const std::string lines = linesOf(gravest->notice, overlay);
        const float height = overlay.sizeOf(lines).y + noticePadding.y;
        drawNotice(overlay, {0, overlay.view().h - height, overlay.view().w, height}, lines,
                   gravest->notice.severity);
    }
}

} // namespace graft::host
