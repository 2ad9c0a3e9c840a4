#include "app/ui/notice_list.hpp"

#include "base/text.hpp"
#include "media/text/translations.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace graft::host {
namespace {

constexpr Vec2 noticePadding{9, 4};

// A warning starts with its file, whose folders would fill the small view.
std::string withoutFolders(const std::string& text) {
    const std::size_t colon = text.find(':');
    const bool startsWithPath = text.starts_with('/') && colon != std::string::npos;
    return startsWithPath ? text.substr(text.rfind('/', colon) + 1) : text;
}

std::string linesOf(const Notice& notice, const Overlay& overlay) {
    constexpr std::size_t longest = 240; // the terminal and the log have it all
    return overlay.wrapped(asSentence(printable(notice.text, longest)), overlay.screen().w - 16);
}

void drawNotice(Overlay& overlay, const Rect& box, const std::string& lines, Severity severity) {
    const graft_color alarm = severity == Severity::fault ? colors::apple : colors::gold;
    overlay.fill(box, colors::outline);
    overlay.fill({box.x, box.y, 2, box.h}, severity == Severity::info ? colors::grass : alarm);
    overlay.text(box.corner() + Vec2{5, 2}, lines, colors::white);
}

} // namespace

std::string slowPluginNotice(const std::string& plugin) {
    return plugin.empty() ? "" : tr("Plugin '{name}' is slowing the game.", {{"name", plugin}});
}

std::string asSentence(std::string text) {
    // Any other first word may be a name, whose case matters.
    constexpr std::array openings{"plugin ",  "level ",  "the ", "there ",
                                  "another ", "saving ", "it "};
    if (std::ranges::any_of(openings, [&](const char* word) { return text.starts_with(word); })) {
        text[0] = static_cast<char>(std::toupper(text[0]));
    }
    return text;
}

void NoticeList::update(Seconds elapsed, const std::vector<Notice>& fresh,
                        const std::string& pinned) {
    constexpr std::size_t mostShown = 3;
    for (Posted& item : posted) {
        item.left -= elapsed;
    }
    std::erase_if(posted, [&](const Posted& item) {
        return item.left.count() <= 0 || item.notice.text == lastPinned;
    });
    lastPinned = pinned;
    std::vector<Notice> all = fresh;
    for (Notice& notice : all) {
        notice.text = withoutFolders(notice.text);
    }
    if (!pinned.empty()) {
        all.push_back({Severity::fault, pinned});
    }
    for (const Notice& notice : all) {
        std::erase_if(posted, [&](const Posted& item) { return item.notice.text == notice.text; });
        if (posted.size() == mostShown) {
            posted.erase(std::ranges::min_element(posted, {}, &Posted::left));
        }
        posted.push_back({notice, Seconds{notice.severity == Severity::info ? 2.5 : 7}});
    }
}

void NoticeList::drawAll(Overlay& overlay, const std::string& status) const {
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
        if (status != asSentence(item.notice.text) + ".") {
            add(item.notice);
        }
    }
}

void NoticeList::drawMostSevere(Overlay& overlay) const {
    constexpr float mostHeight = 48; // a menu's first rows stay clear
    std::vector<Posted> gravestFirst{posted.rbegin(), posted.rend()};
    std::ranges::stable_sort(gravestFirst, std::greater{},
                             [](const Posted& item) { return item.notice.severity; });
    const Rect screen = overlay.screen();
    float used = 0;
    for (const Posted& item : gravestFirst) {
        const std::string lines = linesOf(item.notice, overlay);
        const float height = overlay.sizeOf(lines).y + noticePadding.y;
        // A warning replaces information, but must not hide another warning.
        if (used > 0 && (item.notice.severity == Severity::info || used + height > mostHeight)) {
            return;
        }
        used += height;
        drawNotice(overlay, {screen.x, screen.y + screen.h - used, screen.w, height}, lines,
                   item.notice.severity);
    }
}

bool NoticeList::shows(std::string_view words) const {
    return std::ranges::any_of(posted, [&](const Posted& item) {
        return item.notice.text.find(words) != std::string::npos;
    });
}

} // namespace graft::host
