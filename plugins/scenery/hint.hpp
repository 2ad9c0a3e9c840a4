// A signboard.
#pragma once

#include "common/text.hpp"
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
        if (!game().objectsIn(position.grown(48), graft::tags::player).empty()) {
            drawOutlinedText(canvas.onLayer(graft::layers::foreground),
                             position.feet() - graft::Vec2{0, 48}, text.text, graft::Align::center);
        }
    }

private:
    graft::Name text;
};

} // namespace orchard
