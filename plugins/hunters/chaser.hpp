// A boar.
#pragma once

#include "chaser_art.hpp"
#include "enemies/enemy.hpp"

namespace orchard {

class Chaser final : public Enemy, public graft::Gravity, public graft::TileCollision {
public:
    static void describe(graft::Type<Chaser>& type) {
        type.help("Wanders, and charges at a player nearby, but not off a ledge. A stomp ends it.");
        describeEnemy(type);
        type.property("speed", &Chaser::speed, "Of a charge, in px/s");
        type.property("wanderSpeed", &Chaser::wanderSpeed, "px/s");
        type.property("sight", &Chaser::sight, "How far to each side it notices a player, in px");
        type.state("whim", &Chaser::whim);

        const Sheet& art = chaserArt;
        const graft::Texture texture = art.texture();
        type.animation("idleRight", texture, {art.frame(0)});
        type.animation("walkRight", texture, {art.frame(0), art.frame(1)}, 0.2F);
        type.animation("chaseRight", texture, {art.frame(2), art.frame(3)}, 0.08F);
        type.animation("stompedRight", texture, {art.frame(4)});
        type.animation("idleLeft", "reverseIdleRight");
        type.animation("walkLeft", "reverseWalkRight");
        type.animation("chaseLeft", "reverseChaseRight");
        type.animation("stompedLeft", "reverseStompedRight");
    }

    Chaser() { position = {0, 0, 12, 10}; }

    void update(float dt) override {
        if (!survives()) {
            return;
        }
        const graft::Rect watched{position.x - sight, position.y - 32, position.w + 2 * sight,
                                  position.h + 40};
        float wanted = static_cast<float>(whim) * wanderSpeed;
        const bool wasChasing = state == "chase";
        state = whim != 0 ? graft::Name{"walk"} : graft::Name{"idle"};
        if (const graft::Handle prey = game().nearestHero(position.center(), watched)) {
            state = "chase";
            wanted = graft::sign(prey.position().center().x - position.center().x) * speed;
            showCharge(wasChasing);
        }
        face(wanted);
        if (onGround()) {
            run(graft::sign(wanted) * stat(graft::stats::runSpeed, graft::abs(wanted)), dt);
        }
    }

    void onTimer(graft::Name /*timer*/) override {
        whim = game().random().below(3) - 1;
        waitForWhim();
    }

private:
    /// Low, so that it overshoots a player who jumps over it.
    static constexpr float acceleration = 240;

    void run(float wanted, float dt) {
        velocity.x = graft::approach(velocity.x, wanted, acceleration * dt);
        if (!hasFloorAt(position.center().x + graft::sign(velocity.x) * position.w / 2)) {
            velocity.x = 0;
        }
    }

    void showCharge(bool isUnderWay) const {
        if (!isUnderWay) {
            game().playSoundAt(position.center(), "charge");
            game().emit(position.center(),
                        {.color = colors::white, .count = 4, .angle = -graft::pi / 2, .spread = 1});
        } else if (onGround() && velocity.x != 0 && game().tick() % 8 == 0) {
            game().playSoundAt(position.feet(), "land", {.volume = 0.25F, .pitch = 0.8F});
            game().emit(position.feet(), {.color = colors::straw, .count = 2, .speed = 25});
        }
    }

    void waitForWhim() const { startTimer("whim", game().random().between(0.5F, 1.5F)); }

    void restart() override {
        state = "idle";
        whim = 0;
        collision = {.cornerCorrection = collision.cornerCorrection};
        waitForWhim();
    }

    float speed = 80;
    float wanderSpeed = 20;
    float sight = 80;
    int whim = 0; ///< the way that it wanders: -1, 0 or 1
};

} // namespace orchard
