// A signboard.
#pragma once

#include "hint_art.hpp"

#include <graft/graft.hpp>

namespace orchard {

class Hint final : public graft::Gameobject, public graft::Sprite {
public:
    static void describe(graft::Type<Hint>& type) {
        type.help("A signboard that shows a line of text while a player is near.");
        type.layer(graft::layers::objects - 30);
        type.drawMargin(160);
        type.property("text", &Hint::text, "One short line");
        type.animation("idle", hintArt.texture(), {hintArt.frame(0)});
    }

    void render(graft::Canvas& canvas) const override {
        if (game().objectsIn(position.grown(40), graft::tags::player).empty()) {
            return;
        }
        const graft::Canvas front = canvas.onLayer(graft::layers::foreground);
        const graft::Vec2 at = position.feet() - graft::Vec2{0, 34};
        for (const graft::Vec2 offset : {graft::Vec2{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            front.text(at + offset, text.text, colors::outline, graft::Align::center);
        }
        front.text(at, text.text, colors::white, graft::Align::center);
    }

private:
    graft::Name text;
};

} // namespace orchard
