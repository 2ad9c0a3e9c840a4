#pragma once

#include "crate_art.hpp"
#include "hands.hpp"

namespace orchard {

class Crate final : public graft::Gameobject,
                    public graft::Gravity,
                    public graft::TileCollision,
                    public graft::Solid,
                    public graft::Sprite {
public:
    static void describe(graft::Type<Crate>& type) {
        type.help("To stand on, carry and throw at enemies. It goes home when a player respawns.");
        type.tag(graft::tags::movable);
        // After its carrier has moved.
        type.phase(graft::phases::late);
        type.property("throwSpeed", &Crate::throwSpeed, "Forward, in px/s");
        type.property("throwLift", &Crate::throwLift, "Upward, in px/s");
        type.state("home", &Crate::home);
        type.state("carrier", &Crate::carrier);
        type.on<&Crate::onGrab>();
        type.on<&Crate::onThrow>();
        type.on<&Crate::onCrushed>();
        type.on<&Crate::onLifeStarted>();
        type.on<&Crate::onHeroReset>();
        type.animation("idle", crateArt.texture(), {crateArt.frame(0)});
        type.animation("carried", "idle");
        type.animation("thrown", "idle");
    }

    Crate() { position = {{}, crateArt.frameSize}; }

    void onSpawn() override { home = position.feet(); }

    void update(float dt) override {
        if (position.y > game().bounds().bottom()) {
            goHome();
        } else if (state == "carried") {
            followCarrier(dt);
        } else {
            // Never its bottom, so that it crushes nobody, nor its sides in flight.
            solid.sides =
                velocity.y == 0 ? graft::sides::all & ~graft::sides::bottom : graft::sides::top;
            if (onGround()) {
                slide(dt);
            }
        }
    }

    void onOverlap(graft::Handle other) override {
        graft::Stomp stomp{.by = handle};
        if (state == "thrown" && other.hasTag(graft::tags::enemy) && other.send(stomp) &&
            stomp.stomped) {
            velocity = {-velocity.x / 4, -throwLift};
            game().shake(2, 0.15F);
            game().freeze();
        }
    }

private:
    static constexpr float friction = 900;
    /// Caught on something and left this far behind, it is dropped.
    static constexpr float armsLength = 32;

    void slide(float dt) {
        if (state == "thrown") {
            state = "idle";
            game().emit(position.feet(), {.color = colors::straw, .count = 6, .speed = 40});
            game().playSoundAt(position.feet(), "thud", {.volume = 0.5F, .pitch = 1.4F});
        }
        velocity.x = graft::approach(velocity.x, 0, friction * collision.surface.grip * dt);
    }

    // By its velocity, so that walls still stop it.
    void followCarrier(float dt) {
        const graft::Rect body = carrier.position();
        const graft::Vec2 way = graft::Vec2{body.center().x, body.y} - position.feet();
        if (carrier && way.length() < armsLength) {
            velocity = way / dt;
        } else {
            letGo("idle", {});
        }
    }

    void letGo(graft::Name nextState, graft::Vec2 speed) {
        state = nextState;
        velocity = speed;
        carrier = {};
        collision = {.cornerCorrection = collision.cornerCorrection};
        handle.unmodify(graft::stats::gravity);
    }

    void goHome() {
        letGo("idle", {});
        // Or it would sweep along whatever is on the way.
        solid.sides = graft::sides::none;
        position.setFeet(home);
    }

    void onGrab(Grab& grab) {
        if (!carrier) {
            grab.grabbed = true;
            carrier = grab.by;
            state = "carried";
            solid.sides = graft::sides::none;
            collision.dropThrough = true;
            handle.modify(graft::stats::gravity, 0);
            game().playSoundAt(position.center(), "pickup");
        }
    }

    void onThrow(Throw& message) {
        if (carrier && message.by == carrier) {
            message.thrown = true;
            const graft::Vec2 push =
                message.gently ? graft::Vec2{60, 0} : graft::Vec2{throwSpeed, -throwLift};
            letGo("thrown", {push.x * carrier.direction() + carrier.velocity().x / 2, push.y});
            game().playSoundAt(position.center(), "throw", {.volume = message.gently ? 0.4F : 1});
        }
    }

    void onCrushed(const graft::Crushed& /*message*/) {
        game().emit(position.center(), {.color = colors::wood, .count = 12, .gravity = 300});
        game().playSoundAt(position.center(), "break");
        goHome();
    }

    void onLifeStarted(const graft::LifeStarted& /*message*/) { goHome(); }

    void onHeroReset(const graft::HeroReset& reset) {
        if (carrier && reset.who == carrier) {
            letGo("idle", {});
        }
    }

    float throwSpeed = 150;
    float throwLift = 120;
    graft::Vec2 home;
    graft::Handle carrier;
};

} // namespace orchard
