// What the canopy's creatures throw.
#pragma once

#include "common/palette.hpp"
#include "common/projectile.hpp"

#include <graft/graft.hpp>

namespace orchard {

/// It starts with a given velocity, and breaks on anything solid.
class Missile : public Projectile {
public:
    void onSpawn() override {
        velocity = toss;
        startTimer("spent", 4);
    }

protected:
    Missile() : Projectile(5) {}

    template <class T> static void describeMissile(graft::Type<T>& type) {
        describeProjectile(type);
        type.property("toss", &Missile::toss, "Its first velocity, in px/s");
    }

    void fly(float dt, graft::Color shards) {
        if (const graft::RayHit ray = moveUntilHit(dt)) {
            game().emit(ray.point, {.color = shards, .count = 6, .gravity = 250});
            game().playSoundAt(ray.point, "thud", {.volume = 0.35F, .pitch = 2});
            remove();
        }
    }

private:
    graft::Vec2 toss{-80, 0};
};

} // namespace orchard
