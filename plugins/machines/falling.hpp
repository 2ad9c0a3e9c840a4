// A loose stone.
#pragma once

#include "block.hpp"
#include "falling_art.hpp"

namespace orchard {

class Falling final : public Block {
public:
    static void describe(graft::Type<Falling>& type) {
        type.help("Falls soon after a player steps on it, and crushes what it lands on.");
        describeBlock(type);
        type.property("delay", &Falling::delay, "Seconds that it trembles first");
        type.property("acceleration", &Falling::acceleration, "px/s²");
        type.property("maxFall", &Falling::maxFall, "The fastest fall, in px/s");
        type.state("fallSpeed", &Falling::fallSpeed);
    }

    void update(float dt) override {
        if (state == "idle") {
            if (bearsPlayer()) {
                startTrembling();
            }
        } else if (state == "trembling") {
            if (wait(delay)) {
                become("falling");
            }
        } else if (position.y < game().bounds().bottom() + outOfSight) {
            fall(dt);
        }
    }

    void render(graft::Canvas& canvas) const override {
        canvas.draw(texture, fallingArt.frame(0), drawnAt());
    }

private:
    /// Far enough below the level that a rider has fallen out before it stops.
    static constexpr float outOfSight = 64;

    void restart() override { fallSpeed = 0; }

    // It goes on trying once it has landed, since its floor may go too.
    void fall(float dt) {
        fallSpeed = graft::approach(fallSpeed, maxFall, acceleration * dt);
        if (sink(fallSpeed * dt)) {
            state = "falling";
            return;
        }
        if (state == "falling") {
            showImpact();
        }
        state = "landed";
        fallSpeed = 0;
    }

    float delay = 0.4F;
    float acceleration = 500;
    float maxFall = 200;
    float fallSpeed = 0;
    graft::Texture texture = fallingArt.texture();
};

} // namespace orchard
