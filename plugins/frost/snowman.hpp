#pragma once

#include "enemies/enemy.hpp"
#include "snowman_art.hpp"

namespace orchard::frost {

class Snowman final : public Enemy {
public:
    static void describe(graft::Type<Snowman>& type) {
        type.help("Bowls snowballs while a player is near. Stomped, it soon builds itself again.");
        describeEnemy(type);
        type.property("speed", &Snowman::speed, "Of its snowballs, to the right, in px/s");
        type.property("hop", &Snowman::hop, "How hard its snowballs bounce, in px/s");
        type.property("turns", &Snowman::turns, "How many walls its snowballs turn back at");
        type.property("reload", &Snowman::reload, "Seconds from one snowball to the next");
        type.property("range", &Snowman::range, "How near a player must be, in px");
        type.state("ticks", &Snowman::ticks);

        const Sheet& art = snowmanArt;
        const graft::Texture texture = art.texture();
        type.animation("idleRight", texture, {art.frame(0), art.frame(1)}, 0.3F);
        type.animation("aimRight", texture, {art.frame(2)});
        type.animation("stompedRight", texture, {art.frame(3)});
        type.animation("idleLeft", "reverseIdleRight");
        type.animation("aimLeft", "reverseAimRight");
        type.animation("stompedLeft", "reverseStompedRight");
    }

    Snowman() { position = {0, 0, 12, 18}; }

    void update(float dt) override {
        sprite.scale.y = graft::approach(sprite.scale.y, 1, 2 * dt);
        if (isStomped()) {
            // Never under a player, whom it would hurt without warning.
            if (waitStomped(4) && !hasPlayerWithin(16)) {
                restart();
                sprite.scale.y = 0.4F;
            }
            return;
        }
        if (state == "idle" && !hasPlayerWithin(range)) {
            return;
        }
        if (--ticks <= 0) {
            bowl();
        } else if (ticks <= windUpTicks && state == "idle") {
            state = "aim";
            game().playSoundAt(position.center(), "alert", {.volume = 0.4F, .pitch = 1.3F});
        }
    }

private:
    static constexpr int windUpTicks = 36;

    void restart() override {
        state = "idle";
        face(speed);
        ticks = windUpTicks + 1;
    }

    [[nodiscard]] bool hasPlayerWithin(float distance) const {
        return !game().objectsIn(position.grown(distance), graft::tags::player).empty();
    }

    void bowl() {
        game().spawnStanding("frost.snowball", position.feet() + graft::Vec2{10 * direction(), -2},
                             {{"speed", speed}, {"hop", hop}, {"turns", turns}});
        game().playSoundAt(position.center(), "throw", {.pitch = 0.8F});
        state = "idle";
        sprite.scale.y = 0.8F;
        ticks = ticksIn(reload) > windUpTicks ? ticksIn(reload) : windUpTicks + 1;
    }

    float speed = -70;
    float hop = 0;
    int turns = 0;
    float reload = 2;
    float range = 240;
    int ticks = 0; ///< until its next snowball
};

} // namespace orchard::frost
