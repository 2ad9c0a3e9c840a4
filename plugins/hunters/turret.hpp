// A pumpkin that spits.
#pragma once

#include "common/sight.hpp"
#include "turret_art.hpp"

#include <graft/graft.hpp>

namespace orchard {

class Turret final : public graft::Gameobject, public graft::Solid, public graft::Sprite {
public:
    static void describe(graft::Type<Turret>& type) {
        type.help("Spits seeds at a player that it can see. It is safe to stand on.");
        type.property("range", &Turret::range, "How far it sees, in px");
        type.property("windUp", &Turret::windUp, "Seconds of warning before a shot");
        type.property("reload", &Turret::reload, "Seconds of rest after a shot");
        type.property("shotSpeed", &Turret::shotSpeed, "px/s");
        type.on<&Turret::onLifeStarted>();
        type.on<&Turret::onImpulse>();

        const Sheet& art = turretArt;
        const graft::Texture texture = art.texture();
        type.animation("idleRight", texture, {art.frame(0)});
        type.animation("aimRight", texture, {art.frame(1)});
        type.animation("reloadRight", texture, {art.frame(2), art.frame(0)}, 0.25F,
                       graft::Repeat::once);
        type.animation("idleLeft", "reverseIdleRight");
        type.animation("aimLeft", "reverseAimRight");
        type.animation("reloadLeft", "reverseReloadRight");
    }

    Turret() { position = {0, 0, 16, 14}; }

    void update(float /*dt*/) override {
        if (state == "idle" && lookForPlayer()) {
            state = "aim";
            startTimer("next", windUp);
            game().playSoundAt(position.center(), "alert", {.volume = 0.6F});
        }
    }

    void onTimer(graft::Name /*timer*/) override {
        const graft::Handle target = state == "aim" ? lookForPlayer() : graft::Handle{};
        if (!target) {
            state = "idle";
            return;
        }
        game().spawn("hunters.seed", position.center(),
                     {{"aim", wayTo(target)}, {"speed", shotSpeed}});
        showShot(wayTo(target));
        state = "reload";
        startTimer("next", reload);
    }

private:
    [[nodiscard]] graft::Vec2 wayTo(graft::Handle other) const {
        return other.position().center() - position.center();
    }

    void showShot(graft::Vec2 way) const {
        game().playSoundAt(position.center(), "shoot");
        game().emit(position.center(), {.color = colors::amber,
                                        .count = 6,
                                        .speed = 90,
                                        .angle = graft::atan2(way.y, way.x),
                                        .spread = 0.8F,
                                        .seconds = 0.25F});
    }

    /// Turns to the nearest player that is in range and in sight.
    graft::Handle lookForPlayer() {
        const graft::Handle player = nearestInSight(position, range);
        if (player) {
            face(wayTo(player).x);
        }
        return player;
    }

    void onLifeStarted(const graft::LifeStarted& /*message*/) {
        state = "idle";
        cancelTimer("next");
    }

    // It is rooted. Unheard, an impulse would set it drifting for ever.
    void onImpulse(const graft::Impulse& /*message*/) const {}

    float range = 128;
    float windUp = 0.5F;
    float reload = 1.5F;
    float shotSpeed = 90;
};

} // namespace orchard
