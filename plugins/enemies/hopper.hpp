// A toad.
#pragma once

#include "common/dust.hpp"
#include "enemy.hpp"
#include "hopper_art.hpp"

namespace orchard {

class Hopper final : public Enemy, public graft::Gravity, public graft::TileCollision {
public:
    static void describe(graft::Type<Hopper>& type) {
        type.help("Crouches, then hops at a player in sight, but not off its ledge.");
        describeEnemy(type);
        type.property("speed", &Hopper::speed, "Across while in the air, in px/s");
        type.property("jumpSpeed", &Hopper::jumpSpeed, "Upward, in px/s");
        type.property("rest", &Hopper::rest, "Seconds on the ground between hops");
        type.property("sight", &Hopper::sight, "How far away it notices a player, in px");
        type.state("restedTicks", &Hopper::restedTicks);

        const Sheet& art = hopperArt;
        const graft::Texture texture = art.texture();
        type.animation("idleRight", texture, {art.frame(0), art.frame(1)}, 0.2F);
        type.animation("crouchRight", texture, {art.frame(2)});
        type.animation("jumpRight", texture, {art.frame(3)});
        type.animation("stompedRight", texture, {art.frame(4)});
        type.animation("idleLeft", "reverseIdleRight");
        type.animation("crouchLeft", "reverseCrouchRight");
        type.animation("jumpLeft", "reverseJumpRight");
        type.animation("stompedLeft", "reverseStompedRight");
    }

    Hopper() { position = {0, 0, 12, 11}; }

    void update(float /*dt*/) override {
        // It may have been thrown since it last touched the ground.
        if (!survives() || !onGround() || velocity.y < 0) {
            return;
        }
        if (state == "jump") {
            raiseDust(position.feet(), 4, 25);
        }
        velocity.x = 0;
        const float way = wayToPlayer();
        face(way);
        const int ticksToHop = ticksIn(rest) - ++restedTicks;
        if (ticksToHop <= 0) {
            hop(way);
        } else if (ticksToHop <= warningTicks) {
            state = "crouch";
        } else {
            state = "idle";
        }
    }

private:
    static constexpr int warningTicks = 15;

    void restart() override {
        state = "idle";
        facing = graft::Facing::left;
        restedTicks = 0;
        collision.ground = false;
    }

    /// -1 or 1, or 0 if none is in sight.
    [[nodiscard]] float wayToPlayer() const {
        const graft::Handle player = game().nearestHero(position.center(), position.grown(sight));
        return player ? graft::sign(player.position().center().x - position.center().x) : 0;
    }

    void hop(float way) {
        const float up = stat(graft::stats::jumpSpeed, jumpSpeed);
        const float across = way * stat(graft::stats::runSpeed, speed);
        const float pull = stat(graft::stats::gravity, gravity.acceleration * gravity.scale);
        const bool canLand = pull > 0 && hasFloorAt(position.center().x + across * 2 * up / pull);
        velocity = {canLand ? across : 0, -up};
        if (const graft::Vec2 floor = collision.groundVelocity; floor != graft::Vec2{}) {
            velocity += {floor.x, floor.y < 0 ? floor.y : 0}; // or its platform would leave it
        }
        state = "jump";
        restedTicks = 0;
        game().playSoundAt(position.feet(), "hop", {.volume = 0.6F});
    }

    float speed = 45;
    float jumpSpeed = 260;
    float rest = 0.9F;
    float sight = 96;
    int restedTicks = 0;
};

} // namespace orchard
