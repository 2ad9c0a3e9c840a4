// The turret's shot.
#pragma once

#include "common/projectile.hpp"
#include "seed_art.hpp"

#include <graft/graft.hpp>

namespace orchard {

class Seed final : public Projectile, public graft::Sprite {
public:
    static void describe(graft::Type<Seed>& type) {
        type.help("Flies straight, hurts a player, and breaks on anything solid.");
        describeProjectile(type);
        type.property("aim", &Seed::aim, "The way that it flies, of any length");
        type.property("speed", &Seed::speed, "px/s");
        type.property("lifetime", &Seed::lifetime, "Seconds");
        type.animation("idle", seedArt.texture(), {seedArt.frame(0), seedArt.frame(1)});
    }

    Seed() : Projectile(4) {}

    void onSpawn() override {
        if (aim.length() > 0) {
            velocity = aim / aim.length() * speed;
        }
        startTimer("spent", lifetime);
    }

    void update(float dt) override {
        if (moveUntilHit(dt)) {
            vanish();
        }
    }

private:
    void vanish() const override {
        game().emit(position.center(), {.color = colors::cream, .count = 5, .gravity = 200});
        game().playSoundAt(position.center(), "crumble", {.volume = 0.3F, .pitch = 1.8F});
        remove();
    }

    graft::Vec2 aim{-1, 0};
    float speed = 90;
    float lifetime = 4;
};

} // namespace orchard
