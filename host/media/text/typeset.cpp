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

std::vector<Placeholder> keyNamesOf(const Prompts& prompts, const Translations& translations) {
    std::vector<Placeholder> keys;
    for (const auto& [action, key] : prompts) {
        keys.emplace_back(action, translations.lookUp(key));
    }
    return keys;
}

std::string shownWords(std::string_view english, const Translations& translations,
                       const std::vector<Placeholder>& keys) {
    return filledIn(translations.translate(english.substr(0, Translations::longestPhrase)), keys);
}

TextLayout wrappedLayout(std::string text, float wrapAt, const Font& font) {
    text.resize(std::min(text.size(), 2 * Translations::longestPhrase));
    if (wrapAt > 0) {
        text = font.wrap(text, static_cast<int>(std::min(wrapAt, widestLine)));
    }
    const auto lines = std::ranges::count(text, '\n') + (text.ends_with('\n') ? 0 : 1);
    const int lineHeight = font.spacingOf(text);
    const Vec2 size{static_cast<float>(font.width(text)),
                    static_cast<float>((lines - 1) * lineHeight + Font::glyphHeight)};
    return {std::move(text), size, static_cast<float>(lineHeight)};
}

class Typesetter {
public:
    Typesetter(DisplayList& laidOut, const Font& typeface, const Translations& table,
               const Prompts& prompts)
        : list(laidOut), font(typeface), translations(table), keys(keyNamesOf(prompts, table)) {}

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
        // A zoom moves a text and its panel, but leaves their size.
        if (const float zoom = list.zoom(); zoom != 1 && (draw.flags & GRAFT_DRAW_SCREEN) == 0) {
            draw.flags |= GRAFT_DRAW_SCREEN;
            draw.target.x = std::round((draw.target.x - list.camera.x) * zoom);
            draw.target.y = std::round((draw.target.y - list.camera.y) * zoom);
        }
        const Rect room = viewOf(draw).grown(-panelMargin);
        const float limit =
            draw.backing != 0 ? std::max(room.w - 2 * panelPadding.x, 1.F) : widestLine;
        auto [text, size, lineHeight] =
            wrappedLayout(wordsOf(draw), std::min(draw.target.w, limit), font);
        Rect box{draw.target.x, draw.target.y, size.x, size.y};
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
        auto [text, size, lineHeight] = wrappedLayout(wordsOf(draw), draw.target.w / scale, font);
        const float height = size.y * scale;
        const float centring = draw.target.h > 0 ? (draw.target.h - height) / 2 : 0;
        const float drop = (draw.flags & GRAFT_DRAW_ABOVE) != 0 ? -height : centring;
        draw.target = {draw.target.x - drop * std::sin(draw.angle),
                       draw.target.y + drop * std::cos(draw.angle), 0, 0};
        setText(draw, std::move(text));
    }

    void setText(DrawCommand& draw, std::string text) {
        draw.text = list.addText(std::move(text));
        draw.flags &= ~std::uint32_t{GRAFT_DRAW_ABOVE};
        draw.backing = 0;
    }

    std::string wordsOf(const DrawCommand& draw) {
        const std::string_view english =
            list.text(draw.text).substr(0, Translations::longestPhrase);
        std::string words = shownWords(english, translations, keys);
        bytesDone += std::max(english.size(), words.size());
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

std::string shownText(std::string_view english, const Translations& translations,
                      const Prompts& prompts) {
    const bool namesKeys = english.find('{') != std::string_view::npos;
    return shownWords(english, translations,
                      namesKeys ? keyNamesOf(prompts, translations) : std::vector<Placeholder>{});
}

TextLayout layOut(std::string_view english, float wrapAt, const Font& font,
                  const Translations& translations, const Prompts& prompts) {
    return wrappedLayout(shownText(english, translations, prompts), wrapAt, font);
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
