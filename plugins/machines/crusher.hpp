// A stone with a temper.
#pragma once

#include "block.hpp"
#include "crusher_art.hpp"

namespace orchard {

class Crusher final : public Block {
public:
    static void describe(graft::Type<Crusher>& type) {
        type.help("Slams down, crushing what is under it, and rises slowly. It is safe to ride.");
        describeBlock(type);
        type.property("speed", &Crusher::speed, "Downward, in px/s");
        type.property("riseSpeed", &Crusher::riseSpeed, "px/s");
        type.property("reach", &Crusher::reach, "The furthest that it drops, in px");
        type.property("rest", &Crusher::rest, "Seconds at the top before it trembles");
        type.property("sight", &Crusher::sight,
                      "It waits for a player below it and this near, in px; 0 does not wait");
    }

    void update(float dt) override {
        if (state == "idle") {
            if (wait(rest) && (sight <= 0 || seesPlayer())) {
                startTrembling();
            }
        } else if (state == "trembling") {
            if (wait(warning)) {
                become("falling");
            }
        } else if (state == "falling") {
            slam(dt);
        } else if (state == "landed") {
            if (wait(daze)) {
                become("rising");
            }
        } else {
            position.y = graft::approach(position.y, home.y, riseSpeed * dt);
            if (position.y == home.y) {
                become("idle");
            }
        }
    }

    void render(graft::Canvas& canvas) const override {
        const bool isCalm = state == "idle" || state == "rising";
        canvas.draw(texture, crusherArt.frame(isCalm ? 0 : 1), drawnAt());
    }

private:
    // In seconds.
    static constexpr float warning = 0.25F;
    static constexpr float daze = 0.5F;

    [[nodiscard]] bool seesPlayer() const {
        const graft::Rect below{position.x - sight, position.bottom(), position.w + 2 * sight,
                                reach};
        return !game().objectsIn(below, graft::tags::player).empty();
    }

    void slam(float dt) {
        const float left = home.y + reach - position.y;
        const bool isLastStep = left <= speed * dt;
        if (!sink(isLastStep ? left : speed * dt)) {
            showImpact();
            become("landed");
        } else if (isLastStep) {
            become("landed");
        }
    }

    float speed = 240;
    float riseSpeed = 40;
    float reach = 160;
    float rest = 0.75F;
    float sight = 0;
    graft::Texture texture = crusherArt.texture();
};

} // namespace orchard
