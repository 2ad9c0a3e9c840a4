// What the canopy's creatures throw.
#pragma once

#include "common/palette.hpp"

#include <graft/graft.hpp>

namespace orchard {

/// It hurts a player, breaks on anything solid, and is gone when a player respawns.
class Missile : public graft::Gameobject {
public:
    void onSpawn() override {
        velocity = toss;
        startTimer("spent", 4);
    }

    void onEnter(graft::Handle other) override {
        if (other.hasTag(graft::tags::player)) {
            remove();
            other.send(graft::Hurt{.by = handle});
        }
    }

    void onTimer(graft::Name /*timer*/) override { remove(); }

protected:
    Missile() { position = {0, 0, 5, 5}; }

    template <class T> static void describeMissile(graft::Type<T>& type) {
        type.layer(graft::layers::objects + 20);
        type.property("toss", &Missile::toss, "Its first velocity, in px/s");
        type.template on<&Missile::onLifeStarted>();
    }

    void fly(float dt, graft::Color shards) {
        const graft::RayHit ray =
            game().raycast(position.center(), position.center() + velocity * dt);
        position.setCenter(ray.point);
        if (ray) {
            game().emit(ray.point, {.color = shards, .count = 6, .gravity = 250});
            game().playSoundAt(ray.point, "thud", {.volume = 0.35F, .pitch = 2});
            remove();
        }
    }

private:
    void onLifeStarted(const graft::LifeStarted& /*message*/) const { remove(); }

    graft::Vec2 toss{-80, 0};
};

} // namespace orchard
