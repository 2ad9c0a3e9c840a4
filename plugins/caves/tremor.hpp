// What the mole sends along the floor.
#pragma once

#include "shards_art.hpp"

#include <graft/graft.hpp>

namespace orchard::caves {

class Tremor final : public graft::Gameobject, public graft::Sprite {
public:
    static void describe(graft::Type<Tremor>& type) {
        type.help("A wave of shards that runs along the floor until it meets a wall.");
        type.property("speed", &Tremor::speed, "To the right, in px/s");
        type.on<&Tremor::onLifeStarted>();
        type.animation("idle", shardsArt.texture(), {shardsArt.frame(0), shardsArt.frame(1)},
                       0.07F);
    }

    Tremor() { position = {0, 0, 10, 8}; }

    void update(float dt) override {
        position.x += speed * dt;
        const graft::Vec2 middle = position.center();
        const bool isSpent =
            game().raycast(middle, middle + graft::Vec2{graft::sign(speed) * position.w / 2, 0}) ||
            !game().raycast(middle, middle + graft::Vec2{0, position.h});
        if (isSpent || game().tick() % 5 == 0) {
            game().emit(position.feet(), {.color = colors::peach,
                                          .count = isSpent ? 10 : 2,
                                          .speed = 70,
                                          .angle = -graft::pi / 2,
                                          .spread = 2,
                                          .gravity = 400});
        }
        if (isSpent) {
            remove();
        }
    }

    void onOverlap(graft::Handle other) override {
        if (other.hasTag(graft::tags::player)) {
            other.send(graft::Hurt{.by = handle});
        }
    }

private:
    void onLifeStarted(const graft::LifeStarted& /*message*/) const { remove(); }

    float speed = 80;
};

} // namespace orchard::caves
