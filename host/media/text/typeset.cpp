#include "media/text/typeset.hpp"

#include "input/controls.hpp"

#include <graft/geometry.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace graft::host {
namespace {

constexpr Vec2 panelPadding{5, 4};
constexpr float panelMargin = 2; ///< from the view's edges
constexpr float widestLine = 1e6F;

/// A quarter of the way from the panel's colour to the text's, and as opaque as the panel.
graft_color panelEdgeColor(graft_color backing, graft_color ink) {
    graft_color edge = backing & 0xffU;
    for (const unsigned shift : {8U, 16U, 24U}) {
        edge |= (((backing >> shift) & 0xffU) * 3 + ((ink >> shift) & 0xffU)) / 4 << shift;
    }
    return edge;
}

/// How far a stretch must move to lie inside another. If it is too long, its start is shown.
float shiftInto(float start, float length, float roomStart, float roomLength) {
    return std::max(roomStart, std::min(start, roomStart + roomLength - length)) - start;
}

class Typesetter {
public:
    Typesetter(DisplayList& laidOut, const Font& typeface, const Translations& table,
               const Prompts& prompts)
        : list(laidOut), font(typeface), translations(table) {
        for (const auto& [action, key] : prompts) {
            keys.emplace_back(action, translations.lookUp(key));
        }
    }

    void add(const DrawCommand& given) {
        if (given.text > list.frame.texts.size()) {
            return;
        }
        if (given.text == 0 || textsDone >= mostTypesetTexts || bytesDone >= mostTypesetBytes) {
            list.draws.push_back(&given);
            return;
        }
        DrawCommand draw = given;
        draw.captionScale != 0 ? layOutCaption(draw) : layOut(draw);
        list.add(draw);
        ++textsDone;
    }

private:
    void layOut(DrawCommand& draw) {
        const Rect room = viewOf(draw).grown(-panelMargin);
        std::string text = wordsOf(draw);
        if (draw.target.w > 0) {
            const float limit = draw.backing != 0 ? room.w - 2 * panelPadding.x : widestLine;
            text = font.wrap(text, static_cast<int>(std::min({draw.target.w, limit, widestLine})));
        }
        Rect box{draw.target.x, draw.target.y, static_cast<float>(font.width(text)),
                 heightOf(text)};
        if ((draw.flags & GRAFT_DRAW_CENTER) != 0) {
            box.x -= std::floor(box.w / 2);
        } else if ((draw.flags & GRAFT_DRAW_RIGHT) != 0) {
            box.x -= box.w;
        }
        const bool hasPanel = draw.backing != 0 && !text.empty();
        if ((draw.flags & GRAFT_DRAW_ABOVE) != 0) {
            box.y -= box.h + (hasPanel ? panelPadding.y - 1 : 0);
        }
        // The descenders' row counts as padding, or the text would seem to sit high.
        const Rect panel{box.x - panelPadding.x, box.y - panelPadding.y, box.w + 2 * panelPadding.x,
                         box.h + 2 * panelPadding.y - 1};
        Vec2 shift;
        if (hasPanel && panel.overlaps(viewOf(draw))) {
            shift = {shiftInto(panel.x, panel.w, room.x, room.w),
                     shiftInto(panel.y, panel.h, room.y, room.h)};
            addPanel(draw, {panel.x + shift.x, panel.y + shift.y, panel.w, panel.h});
        }
        draw.target = {draw.target.x + shift.x, box.y + shift.y, 0, 0};
        setText(draw, std::move(text));
    }

    void layOutCaption(DrawCommand& draw) {
        const float scale = draw.captionScale;
        std::string text = wordsOf(draw);
        if (draw.target.w > 0) {
            text = font.wrap(text, static_cast<int>(std::min(draw.target.w / scale, widestLine)));
        }
        const float height = heightOf(text) * scale;
        const float centring = draw.target.h > 0 ? (draw.target.h - height) / 2 : 0;
        const float drop = (draw.flags & GRAFT_DRAW_ABOVE) != 0 ? -height : centring;
        draw.target = {draw.target.x - drop * std::sin(draw.angle),
                       draw.target.y + drop * std::cos(draw.angle), 0, 0};
        setText(draw, std::move(text));
    }

    static float heightOf(const std::string& text) {
        const auto lines = std::ranges::count(text, '\n') + (text.ends_with('\n') ? 0 : 1);
        return static_cast<float>(lines * Font::lineHeight - 1);
    }

    void setText(DrawCommand& draw, std::string text) {
        draw.text = list.addText(std::move(text));
        draw.flags &= ~std::uint32_t{GRAFT_DRAW_ABOVE};
        draw.backing = 0;
    }

    std::string wordsOf(const DrawCommand& draw) {
        const std::string_view english =
            list.text(draw.text).substr(0, Translations::longestPhrase);
        std::string words = filledIn(translations.translate(english), keys);
        bytesDone += std::max(english.size(), words.size());
        words.resize(std::min(words.size(), 2 * Translations::longestPhrase));
        return words;
    }

    [[nodiscard]] Rect viewOf(const DrawCommand& draw) const {
        return {
            (draw.flags & GRAFT_DRAW_SCREEN) != 0 ? Vec2{} : Vec2{list.camera},
            {static_cast<float>(list.frame.viewWidth), static_cast<float>(list.frame.viewHeight)}};
    }

    // No two parts overlap, since they may be translucent. The corners are left out, to round them.
    void addPanel(const DrawCommand& text, const Rect& panel) {
        const auto fill = [&](const Rect& area, graft_color color) {
            list.add({.owner = text.owner,
                      .flags = text.flags & GRAFT_DRAW_SCREEN,
                      .layer = text.layer,
                      .color = color,
                      .target = area});
        };
        const Rect inside = panel.grown(-1);
        fill(inside, text.backing);
        for (const Rect& edge :
             {Rect{inside.x, panel.y, inside.w, 1}, Rect{inside.x, inside.bottom(), inside.w, 1},
              Rect{panel.x, inside.y, 1, inside.h}, Rect{inside.right(), inside.y, 1, inside.h}}) {
            fill(edge, panelEdgeColor(text.backing, text.color));
        }
    }

    DisplayList& list;
    const Font& font;
    const Translations& translations;
    std::vector<Placeholder> keys;
    std::size_t textsDone = 0;
    std::size_t bytesDone = 0;
};

} // namespace

Prompts defaultPrompts(const std::vector<ActionInfo>& pluginActions) {
    Controls controls;
    controls.bind(pluginActions);
    return controls.prompts();
}

void typeset(DisplayList& list, const Font& font, const Translations& translations,
             const Prompts& prompts) {
    const auto firstText = std::ranges::find_if(list.draws, &DrawCommand::text);
    const std::vector<const DrawCommand*> rest(firstText, list.draws.end());
    list.draws.erase(firstText, list.draws.end());
    Typesetter typesetter{list, font, translations, prompts};
    for (const DrawCommand* draw : rest) {
        typesetter.add(*draw);
    }
}

} // namespace graft::host
