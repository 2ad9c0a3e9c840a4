// The base of whatever an enemy shoots or throws.
#pragma once

#include <graft/graft.hpp>

namespace orchard {

/// It hurts a player, and is gone when its timer runs out or a player respawns.
class Projectile : public graft::Gameobject {
public:
    void onEnter(graft::Handle other) override {
        if (other.hasTag(graft::tags::player)) {
            vanish();
            other.send(graft::Hurt{.by = handle});
        }
    }

    void onTimer(graft::Name /*timer*/) override { vanish(); }

protected:
    explicit Projectile(float side) { position = {0, 0, side, side}; }

    template <class T> static void describeProjectile(graft::Type<T>& type) {
        type.layer(graft::layers::objects + 20);
        type.template on<&Projectile::onLifeStarted>();
    }

    /// Moves as far as the first solid thing. A ray finds it, so no speed can tunnel through.
    [[nodiscard]] graft::RayHit moveUntilHit(float dt) {
        const graft::RayHit ray =
            game().raycast(position.center(), position.center() + velocity * dt);
        position.setCenter(ray.point);
        return ray;
    }

private:
    /// It has hit a player, or its time is up.
    virtual void vanish() const { remove(); }

    void onLifeStarted(const graft::LifeStarted& /*message*/) const { remove(); }
};

} // namespace orchard
