// A beetle.
#pragma once

#include "enemy.hpp"
#include "walker_art.hpp"

namespace orchard {

class Walker final : public Enemy, public graft::Gravity, public graft::TileCollision {
public:
    static void describe(graft::Type<Walker>& type) {
        type.help("Walks to and fro, turning at walls and ledges. A stomp flattens it.");
        describeEnemy(type);
        type.property("speed", &Walker::speed, "px/s");
        type.property("heading", &Walker::heading,
                      {{"left", graft::Facing::left}, {"right", graft::Facing::right}},
                      "The way that it sets off");

        const Sheet& art = walkerArt;
        const graft::Texture texture = art.texture();
        type.animation("walkRight", texture,
                       {art.frame(0), art.frame(1), art.frame(2), art.frame(3)});
        type.animation("stompedRight", texture, {art.frame(4)});
        type.animation("walkLeft", "reverseWalkRight");
        type.animation("stompedLeft", "reverseStompedRight");
    }

    Walker() { position = {0, 0, 12, 10}; }

    void update(float dt) override {
        if (!survives()) {
            return;
        }
        const float ahead = position.center().x + direction() * position.w / 2;
        if (onWall(facing) || (onGround() && !hasFloorAt(ahead))) {
            face(-direction());
        }
        const float pace = stat(graft::stats::runSpeed, speed);
        const float wind = stat(graft::stats::wind, 0);
        const float aim = direction() * pace + wind;
        const bool isThrown = graft::abs(velocity.x - wind) > graft::abs(pace) + 1;
        velocity.x = isThrown ? graft::approach(velocity.x, aim, braking * dt) : aim;
    }

private:
    static constexpr float braking = 500; ///< px/s²

    void restart() override {
        state = "walk";
        facing = heading;
        collision = {.cornerCorrection = collision.cornerCorrection};
    }

    float speed = 30;
    graft::Facing heading = graft::Facing::left;
};

} // namespace orchard
