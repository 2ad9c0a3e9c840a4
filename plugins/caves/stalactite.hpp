// A loose spike in the roof.
#pragma once

#include "common/ticks.hpp"
#include "stalactite_art.hpp"

namespace orchard::caves {

/// Broadcast by whatever shakes the roof.
struct Quake {
    static constexpr graft::Name name = "caves.quake";
    graft::Rect area{}; ///< the stalactites in it fall
};

class Stalactite final : public graft::Gameobject, public graft::Sprite {
public:
    static void describe(graft::Type<Stalactite>& type) {
        type.help("Rattles when a player comes under it, falls, shatters, and grows back.");
        type.layer(graft::layers::objects - 20);
        type.property("sight", &Stalactite::sight,
                      "How near a player must come, to either side, in px; 0 waits for a quake");
        type.property("delay", &Stalactite::delay, "Seconds that it rattles first");
        type.property("regrow", &Stalactite::regrow, "Seconds that it is gone");
        type.state("home", &Stalactite::home);
        type.state("ticksInState", &Stalactite::ticksInState);
        type.on<&Stalactite::onQuake>();
        type.on<&Stalactite::onLifeStarted>();
        const Sheet& art = stalactiteArt;
        type.animation("idle", art.texture(), {art.frame(0)});
        type.animation("rattling", art.texture(), {art.frame(1), art.frame(2)}, 0.04F);
        type.animation("falling", "idle");
        type.animation("gone", art.texture(), {art.frame(3)});
    }

    Stalactite() { position = {0, 0, 6, 16}; }

    void onSpawn() override { home = position.corner(); }

    void update(float dt) override {
        if (state == "idle") {
            if (seesPlayer()) {
                rattle();
            }
        } else if (state == "falling") {
            fall(dt);
        } else if (++ticksInState >= ticksIn(state == "gone" ? regrow : delay)) {
            become(state == "gone" ? graft::Name{"idle"} : graft::Name{"falling"});
        }
    }

    void onOverlap(graft::Handle other) override {
        if (state != "gone" && other.hasTag(graft::tags::player)) {
            other.send(graft::Hurt{.by = handle});
        }
    }

private:
    static constexpr float farthest = 96; ///< that it sees down, in px: no further than the view

    void become(graft::Name next) {
        state = next;
        ticksInState = 0;
        velocity = {};
        position = {home, position.size()};
    }

    [[nodiscard]] bool seesPlayer() const {
        const graft::Vec2 tip = position.feet();
        const graft::Handle player =
            game().nearestHero(position.center(), {tip.x - sight, tip.y, 2 * sight, farthest});
        return sight > 0 && player && !game().raycast(tip, player.position().center());
    }

    void rattle() {
        become("rattling");
        game().playSoundAt(position.center(), "crumble", {.volume = 0.6F, .pitch = 1.6F});
        // The dust shows where it will land.
        game().emit(position.center(), {.color = colors::peach,
                                        .angle = graft::pi / 2,
                                        .spread = 0.3F,
                                        .gravity = 300,
                                        .seconds = 0.8F});
    }

    void fall(float dt) {
        velocity.y = graft::approach(velocity.y, 320, 700 * dt);
        const graft::RayHit floor =
            game().raycast(position.center(), position.feet() + velocity * dt);
        position.setFeet(floor.point);
        if (floor || position.y > game().bounds().bottom()) {
            game().playSoundAt(floor.point, "break", {.volume = 0.7F, .pitch = 1.4F});
            game().emit(floor.point, {.color = colors::peach,
                                      .speed = 110,
                                      .angle = -graft::pi / 2,
                                      .spread = 2.4F,
                                      .gravity = 500,
                                      .size = 3});
            become("gone");
        }
    }

    void onQuake(const Quake& quake) {
        if (state == "idle" && quake.area.overlaps(position)) {
            rattle();
        }
    }

    void onLifeStarted(const graft::LifeStarted& /*message*/) { become("idle"); }

    float sight = 28;
    float delay = 0.4F;
    float regrow = 3;
    graft::Vec2 home;
    int ticksInState = 0;
};

} // namespace orchard::caves
