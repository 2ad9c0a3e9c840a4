// What snowmen and the bear bowl, and what the bear shakes from the roof.
#pragma once

#include "canopy/mark.hpp"
#include "common/ticks.hpp"
#include "smash.hpp"
#include "snowman_art.hpp"

namespace orchard::frost {

class Snowball final : public graft::Gameobject,
                       public graft::Gravity,
                       public graft::TileCollision,
                       public graft::Sprite {
public:
    static void describe(graft::Type<Snowball>& type) {
        type.help("Rolls, hurts a player and breaks bricks. A wall, thorns or a stomp bursts it.");
        type.tag(graft::tags::enemy);
        type.drawMargin(longestMark);
        type.property("speed", &Snowball::speed,
                      "To the right, in px/s; with 0 it bursts where it lands");
        type.property("hop", &Snowball::hop, "Upward each time that it lands, in px/s");
        type.property("turns", &Snowball::turns, "How many walls it turns back at");
        type.property("delay", &Snowball::delay, "Seconds that it hangs first, marking its fall");
        type.state("ticks", &Snowball::ticks);
        type.on<&Snowball::onStomp>();
        type.on<&Snowball::onHurt>();
        type.on<&Snowball::onLifeStarted>();
        const Sheet& art = snowballArt;
        type.animation("idleRight", art.texture(),
                       {art.frame(0), art.frame(1), art.frame(2), art.frame(3)}, 0.09F);
        type.animation("idleLeft", "reverseIdleRight");
        type.animation("hanging", art.texture(), {art.frame(0)});
    }

    Snowball() { position = {0, 0, 10, 11}; }

    void onSpawn() override {
        face(speed);
        hangOrRoll();
    }

    void update(float /*dt*/) override {
        ticks = tickLater(ticks);
        hangOrRoll();
        if (onWall(facing)) {
            smashAhead(*this);
            face(-direction());
            --turns;
        }
        if (turns < 0 || (speed == 0 && onGround()) || ticks > ticksIn(lifetime) ||
            position.y > game().bounds().bottom()) {
            burst();
        } else if (state != "hanging") {
            velocity.x = direction() * graft::abs(speed);
            if (onGround() && hop > 0) {
                velocity.y = -hop;
                game().playSoundAt(position.feet(), "land", {.volume = 0.4F, .pitch = 0.7F});
            }
        }
    }

    void onOverlap(graft::Handle other) override {
        if (state == "idle" && other.hasTag(graft::tags::player)) {
            other.send(graft::Hurt{.by = handle});
        }
    }

    void render(graft::Canvas& canvas) const override {
        if (state == "hanging") {
            const graft::Vec2 from = position.feet();
            drawMark(canvas, from, game().raycast(from, from + graft::Vec2{0, longestMark}).point);
        }
    }

private:
    static constexpr float lifetime = 20; ///< seconds
    static constexpr float longestMark = 192;

    void hangOrRoll() {
        const bool hangs = ticks < ticksIn(delay);
        state = hangs ? graft::Name{"hanging"} : graft::Name{"idle"};
        gravity.scale = hangs ? 0 : 1;
    }

    void burst() {
        state = "burst";
        game().emit(position.center(),
                    {.color = colors::white, .count = 10, .speed = 70, .gravity = 250, .size = 3});
        game().playSoundAt(position.center(), "snow");
        remove();
    }

    void onStomp(graft::Stomp& stomp) {
        if (state == "idle") {
            stomp.stomped = true;
            burst();
        }
    }

    void onHurt(const graft::Hurt& /*message*/) { burst(); }
    void onLifeStarted(const graft::LifeStarted& /*message*/) const { remove(); }

    float speed = -70;
    float hop = 0;
    int turns = 0;
    float delay = 0;
    int ticks = 0; ///< since it was made
};

} // namespace orchard::frost
