// The turret's shot.
#pragma once

#include "seed_art.hpp"

#include <graft/graft.hpp>

namespace orchard {

class Seed final : public graft::Gameobject, public graft::Sprite {
public:
    static void describe(graft::Type<Seed>& type) {
        type.help("Flies straight, hurts a player, and breaks on anything solid.");
        type.layer(graft::layers::objects + 20);
        type.property("aim", &Seed::aim, "The way that it flies, of any length");
        type.property("speed", &Seed::speed, "px/s");
        type.property("lifetime", &Seed::lifetime, "Seconds");
        type.on<&Seed::onLifeStarted>();
        type.animation("idle", seedArt.texture(), {seedArt.frame(0), seedArt.frame(1)});
    }

    Seed() { position = {0, 0, 4, 4}; }

    void onSpawn() override {
        if (aim.length() > 0) {
            velocity = aim / aim.length() * speed;
        }
        startTimer("spent", lifetime);
    }

    void update(float dt) override {
        const graft::RayHit ray =
            game().raycast(position.center(), position.center() + velocity * dt);
        position.setCenter(ray.point);
        if (ray) {
            shatter();
        }
    }

    void onEnter(graft::Handle other) override {
        if (other.hasTag(graft::tags::player)) {
            shatter();
            other.send(graft::Hurt{.by = handle});
        }
    }

    void onTimer(graft::Name /*timer*/) override { shatter(); }

private:
    void shatter() const {
        game().emit(position.center(), {.color = colors::cream, .count = 5, .gravity = 200});
        game().playSoundAt(position.center(), "crumble", {.volume = 0.3F, .pitch = 1.8F});
        remove();
    }

    void onLifeStarted(const graft::LifeStarted& /*message*/) const { remove(); }

    graft::Vec2 aim{-1, 0};
    float speed = 90;
    float lifetime = 4;
};

} // namespace orchard
