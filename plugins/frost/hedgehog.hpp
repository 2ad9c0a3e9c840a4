// It is no `Enemy`, since those all give way to a stomp.
#pragma once

#include "common/dust.hpp"
#include "common/ticks.hpp"
#include "hedgehog_art.hpp"
#include "smash.hpp"

namespace orchard::frost {

class Hedgehog final : public graft::Gameobject,
                       public graft::Gravity,
                       public graft::TileCollision,
                       public graft::Sprite {
public:
    static void describe(graft::Type<Hedgehog>& type) {
        type.help("Curls up and rolls at a player, breaking bricks. It is too spiny to stomp, but "
                  "a wall or a thrown crate leaves it on its back for a while.");
        type.tag(graft::tags::enemy);
        type.property("speed", &Hedgehog::speed, "Of a roll, in px/s");
        type.property("sight", &Hedgehog::sight, "How far ahead it notices a player, in px");
        type.state("home", &Hedgehog::home);
        type.state("ticks", &Hedgehog::ticks);
        type.on<&Hedgehog::onStomp>();
        type.on<&Hedgehog::onLifeStarted>();

        const Sheet& art = hedgehogArt;
        const graft::Texture texture = art.texture();
        type.animation("walkRight", texture, {art.frame(0), art.frame(1)}, 0.18F);
        type.animation("curlRight", texture, {art.frame(2), art.frame(3)}, 0.12F);
        type.animation("rollRight", texture, {art.frame(3), art.frame(4)}, 0.05F);
        type.animation("dazedRight", texture, {art.frame(5), art.frame(6)}, 0.15F);
        type.animation("walkLeft", "reverseWalkRight");
        type.animation("curlLeft", "reverseCurlRight");
        type.animation("rollLeft", "reverseRollRight");
        type.animation("dazedLeft", "reverseDazedRight");
    }

    Hedgehog() { position = {0, 0, 12, 11}; }

    void onSpawn() override {
        home = position.feet();
        restart();
    }

    void update(float /*dt*/) override {
        ticks = tickLater(ticks);
        if (position.y > game().bounds().bottom()) {
            restart();
        } else if (state == "walk") {
            walk();
        } else if (state == "roll") {
            roll();
        } else if (state == "curl" && ticks >= curlTicks) {
            become("roll");
            game().playSoundAt(position.center(), "charge", {.pitch = 1.3F});
        } else if (state == "dazed" && ticks >= dazedTicks &&
                   game().objectsIn(position.grown(12), graft::tags::player).empty()) {
            face(-direction());
            become("walk");
        }
    }

    void onOverlap(graft::Handle other) override {
        if (state != "dazed" && other.hasTag(graft::tags::player)) {
            other.send(graft::Hurt{.by = handle});
        }
    }

private:
    static constexpr int curlTicks = 36;
    static constexpr int dazedTicks = 180;
    static constexpr float walkSpeed = 20;

    void become(graft::Name next) {
        state = next;
        ticks = 0;
        velocity.x = 0;
    }

    void restart() {
        position.setFeet(home);
        velocity = {};
        collision = {.cornerCorrection = collision.cornerCorrection};
        facing = graft::Facing::left;
        become("walk");
    }

    [[nodiscard]] bool isAtLedge() const {
        const graft::Vec2 nose = position.center() + graft::Vec2{7.01F * direction(), 0};
        return onGround() && !onWall(facing) && !game().raycast(nose, nose + graft::Vec2{0, 12}) &&
               !game().raycast(position.center(), nose);
    }

    void walk() {
        if (onWall(facing) || isAtLedge()) {
            face(-direction());
        }
        velocity.x = direction() * walkSpeed;
        const graft::Vec2 eye = position.center();
        if (game()
                .raycast(eye, eye + graft::Vec2{direction() * sight, 0}, graft::tags::player)
                .object.hasTag(graft::tags::player)) {
            become("curl");
            game().playSoundAt(eye, "alert", {.volume = 0.6F, .pitch = 1.5F});
        }
    }

    void roll() {
        if (onWall(facing)) {
            smashAhead(*this);
            game().playSoundAt(position.center(), "thud");
            tipOver();
        } else if (isAtLedge()) {
            face(-direction());
            become("walk");
        } else {
            velocity.x = direction() * speed;
            if (ticks % 6 == 0) {
                raiseDust(position.feet(), 2, 25);
            }
        }
    }

    void tipOver() {
        become("dazed");
        velocity.y = -130;
    }

    /// A player can bounce only on its belly.
    void onStomp(graft::Stomp& stomp) {
        if (!stomp.by.hasTag(graft::tags::player) && state != "dazed") {
            stomp.stomped = true;
            tipOver();
        } else if (stomp.by.hasTag(graft::tags::player)) {
            stomp.stomped = state == "dazed" && stomp.by.velocity().y > 0;
        }
    }

    void onLifeStarted(const graft::LifeStarted& /*message*/) { restart(); }

    float speed = 140;
    float sight = 104;
    graft::Vec2 home;
    int ticks = 0; ///< in this state
};

} // namespace orchard::frost
