// The flag at the end of a level.
#pragma once

#include "common/burst.hpp"
#include "goal_art.hpp"

namespace orchard {

class Goal final : public graft::Gameobject, public graft::Sprite {
public:
    static void describe(graft::Type<Goal>& type) {
        type.help("Finishes the level when a player touches it.");
        type.layer(graft::layers::objects - 10);
        type.animation("idle", poleArt.texture(), {poleArt.frame(0)});
        type.animation("reached", "idle");
    }

    // Taller than a jump.
    Goal() { position = {0, 0, 8, 56}; }

    void onEnter(graft::Handle other) override {
        if (state == "idle" && other.hasTag(graft::tags::player)) {
            state = "reached";
            game().finishLevel();
            game().playSound("goal");
            for (const graft::Color confetti :
                 {colors::apple, colors::gold, colors::shoot, colors::white}) {
                game().emit(position.center(), {.color = confetti,
                                                .count = 9,
                                                .speed = 170,
                                                .angle = -graft::pi / 2,
                                                .spread = 1.5F,
                                                .gravity = 220,
                                                .seconds = 1.6F,
                                                .size = 3});
            }
        }
    }

    void render(graft::Canvas& canvas) const override {
        const graft::Vec2 top = position.feet() - graft::Vec2{0, poleArt.frameSize.y};
        const int wave = static_cast<int>(game().tick() / 8 % 4);
        canvas.draw(flag, flagArt.frame(wave), top + graft::Vec2{2, 6});
        if (sprite.playing == "reached") {
            Burst{colors::gold, {40, 40}, 0.9F, 14}.draw(canvas, top, sprite.time);
            Burst{colors::peach, {24, 24}, 0.7F, 9}.draw(canvas, top, sprite.time);
        }
    }

private:
    graft::Texture flag = flagArt.texture();
};

} // namespace orchard
