#pragma once

#include "missile.hpp"
#include "squirrel_art.hpp"

namespace orchard {

class Acorn final : public Missile, public graft::Sprite {
public:
    static constexpr float pull = 320; ///< px/s²

    static void describe(graft::Type<Acorn>& type) {
        type.help("Flies in an arc, hurts a player, and breaks on anything solid.");
        describeMissile(type);
        const Sheet& art = acornArt;
        type.animation("idle", art.texture(),
                       {art.frame(0), art.frame(1), art.frame(2), art.frame(3)}, 0.08F);
    }

    void update(float dt) override {
        velocity.y += pull * dt;
        fly(dt, colors::wood);
        if (game().tick() % 4 == 0) {
            game().emit(position.center(), {.color = colors::cream, .count = 1, .speed = 4});
        }
    }
};

} // namespace orchard
