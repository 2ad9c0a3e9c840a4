// Lets a player climb ladders, though the player knows nothing of them.
#pragma once

#include <graft/graft.hpp>

namespace orchard {

class Climbing final : public graft::PerPlayer {
public:
    static void describe(graft::Type<Climbing>& type) {
        type.help("Moves a player up and down ladders.");
        type.property("speed", &Climbing::speed, "px/s");
        type.property("jumpSpeed", &Climbing::jumpSpeed, "Upward from a ladder, in px/s");
        type.state("climber", &Climbing::climber);
        type.on<&Climbing::onIntent>();
        type.on<&Climbing::onLifeStarted>();
        type.on<&Climbing::onHeroReset>();
    }

private:
    void onIntent(graft::Intent& intent) {
        if (!owns(intent.who) || (climber && climber != intent.who)) {
            return;
        }
        const float way = game().isFinished() ? 0 : game().input().axis("up", "down");
        const bool isRisingFast = intent.who.velocity().y < -speed;
        if (!hasRung(intent.who.position(), way)) {
            letGo();
        } else if (climber && intent.jumpPressed) {
            if (!intent.drop) {
                climber.send(graft::Impulse{.velocity = {0, -jumpSpeed}, .by = handle});
                game().playSoundAt(climber.position().center(), "jump");
            }
            intent.jumpPressed = false;
            letGo();
        } else if (climber || (way != 0 && !isRisingFast)) {
            climber = intent.who;
            climb(way);
            intent.drop = way > 0; // through the top
        }
    }

    void onLifeStarted(const graft::LifeStarted& /*message*/) { letGo(); }

    void onHeroReset(const graft::HeroReset& reset) {
        if (owns(reset.who)) {
            letGo();
        }
    }

    /// Going down takes a ladder under its feet, so that it lets go on reaching the ground.
    [[nodiscard]] bool hasRung(graft::Rect body, float way) const {
        const auto isLadder = [&](graft::Vec2 point) {
            return game().tileAt(point).type == "terrain.ladder";
        };
        const graft::Vec2 sole{0, 0.01F};
        return way > 0 ? isLadder(body.feet() + sole)
                       : isLadder(body.feet() - sole) || isLadder(body.center());
    }

    void climb(float way) const {
        climber.modify(graft::stats::gravity, 0);
        climber.modify(graft::stats::runSpeed, 0.5F);
        // No impulse stops one axis alone, so to hang it sends the climber down and forbids that.
        climber.modify(graft::stats::maxFall, way == 0 ? 0 : 1);
        climber.send(graft::Impulse{.velocity = {0, way < 0 ? -speed : speed}, .by = handle});
        if (way != 0 && game().tick() % 14 == 0) {
            game().playSoundAt(climber.position().center(), "land",
                               {.volume = 0.25F, .pitch = game().tick() % 28 == 0 ? 1.5F : 1.8F});
        }
    }

    void letGo() {
        if (climber) {
            climber.unmodify(graft::stats::gravity);
            climber.unmodify(graft::stats::runSpeed);
            climber.unmodify(graft::stats::maxFall);
            climber = {};
        }
    }

    float speed = 60;
    float jumpSpeed = 220;
    graft::Handle climber;
};

} // namespace orchard
