// A bee.
#pragma once

#include "enemy.hpp"
#include "flyer_art.hpp"

namespace orchard {

class Flyer final : public Enemy {
public:
    static void describe(graft::Type<Flyer>& type) {
        type.help("Swings about its place. A stomp only dazes it, so it makes a stepping stone.");
        describeEnemy(type);
        type.property("rangeX", &Flyer::rangeX, "How far it swings to each side, in px");
        type.property("rangeY", &Flyer::rangeY, "How far it swings down and up, in px");
        type.property("period", &Flyer::period, "Seconds for a whole swing");
        type.property("phase", &Flyer::phase, "How far into the swing it starts, from 0 to 1");
        type.property("daze", &Flyer::daze, "Seconds that it is harmless after a stomp");
        type.state("flownTicks", &Flyer::flownTicks);

        const Sheet& art = flyerArt;
        const graft::Texture texture = art.texture();
        type.animation("flyRight", texture,
                       {art.frame(0), art.frame(1), art.frame(2), art.frame(1)}, 0.05F);
        type.animation("stompedRight", texture, {art.frame(3)});
        type.animation("flyLeft", "reverseFlyRight");
        type.animation("stompedLeft", "reverseStompedRight");
    }

    Flyer() { position = {0, 0, 14, 10}; }

    void update(float dt) override {
        sprite.scale.y = isStomped() ? 0.8F : graft::approach(sprite.scale.y, 1, 2 * dt);
        if (isStomped() && !waitStomped(daze)) {
            return;
        }
        state = "fly";
        flownTicks = (flownTicks + 1) % periodTicks();
        const graft::Vec2 next = placeInSwing();
        velocity = (next - position.feet()) / dt;
        position.setFeet(next);
        if (rangeX != 0) {
            face(velocity.x);
        }
    }

private:
    void restart() override {
        state = "fly";
        facing = graft::Facing::left;
        flownTicks = 0;
        position.setFeet(placeInSwing());
    }

    [[nodiscard]] int periodTicks() const { return ticksIn(period) > 0 ? ticksIn(period) : 1; }

    [[nodiscard]] graft::Vec2 placeInSwing() const {
        const float turns = phase + secondsIn(flownTicks) / secondsIn(periodTicks());
        return home + graft::Vec2{rangeX, rangeY} * graft::sin(2 * graft::pi * turns);
    }

    float rangeX = 32;
    float rangeY = 0;
    float period = 3;
    float phase = 0;
    float daze = 0.4F;
    int flownTicks = 0;
};

} // namespace orchard
