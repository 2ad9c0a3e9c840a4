// Paragraphs that the player scrolls through.
#pragma once

#include "app/ui/menu_controls.hpp"
#include "app/ui/overlay.hpp"

namespace graft::host {

class TextPage {
public:
    explicit TextPage(const Rect& place) : area(place) {}

    /// It keeps its place, for the same text anew.
    void clear() { lines.clear(); }
    void add(const Font& font, const std::string& words, graft_color color);
    /// `pattern` is a phrase with `{list}` in it. An empty list adds nothing.
    void addList(const Font& font, const char* pattern, const std::vector<std::string>& items);

    /// Up and down move a line. Left, right and a click in the upper or lower half move a page.
    void handle(const MenuInput& input);
    void draw(Overlay& overlay) const;

    [[nodiscard]] std::size_t lineCount() const { return lines.size(); }

    static constexpr float lineHeight = 10;

    Rect area;

private:
    [[nodiscard]] std::size_t linesInView() const;
    [[nodiscard]] std::size_t lastFirst() const;

    std::vector<std::pair<std::string, graft_color>> lines;
    std::size_t first = 0; ///< in view
};

} // namespace graft::host
