// A signboard.
#pragma once

#include "hint_art.hpp"

#include <graft/graft.hpp>

namespace orchard {

class Hint final : public graft::Gameobject, public graft::Sprite {
public:
    static void describe(graft::Type<Hint>& type) {
        type.help("A signboard that shows its text while a player is near.");
        type.layer(graft::layers::objects - 30);
        type.drawMargin(160);
        type.property("text", &Hint::text, "A few words; {jump} shows the key for that action");
        type.animation("idle", hintArt.texture(), {hintArt.frame(0)});
    }

    void render(graft::Canvas& canvas) const override {
        const graft::Handle reader = game().nearestHero(position.center(), position.grown(48));
        if (reader) {
            const graft::Vec2 feet = position.feet() - graft::Vec2{0, 36};
            // It must not hide a player who jumps up into it.
            const bool isInTheWay = reader.position().y < feet.y;
            canvas.onLayer(isInTheWay ? graft::layers::objects : graft::layers::foreground)
                .panel(feet, text.text, {.text = colors::white});
        }
    }

private:
    graft::Name text;
};

} // namespace orchard
