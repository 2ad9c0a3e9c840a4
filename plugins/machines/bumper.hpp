// A berry as hard as rubber.
#pragma once

#include "bumper_art.hpp"
#include "common/loose.hpp"

#include <graft/graft.hpp>

namespace orchard {

class Bumper final : public graft::Gameobject, public graft::Sprite {
public:
    static void describe(graft::Type<Bumper>& type) {
        type.help("Throws players, enemies and movable things away from its middle.");
        type.layer(graft::layers::objects - 10);
        type.property("speed", &Bumper::speed, "px/s");
        type.animation("idle", bumperArt.texture(), {bumperArt.frame(0)});
        type.animation("hit", bumperArt.texture(), {bumperArt.frame(1)});
    }

    void onOverlap(graft::Handle other) override {
        const graft::Vec2 apart = other.position().center() - position.center();
        const graft::Vec2 away = apart.length() > 0 ? apart / apart.length() : graft::Vec2{0, -1};
        const float leaving = other.velocity().x * away.x + other.velocity().y * away.y;
        if (isLoose(other) && leaving < speed / 2) {
            other.send(graft::Impulse{.velocity = away * speed, .by = handle});
            state = "hit";
            startTimer("settle", 0.15F);
            game().playSoundAt(position.center(), "bumper");
            game().emit(position.center() + away * (position.w / 2),
                        {.color = colors::peach,
                         .count = 6,
                         .speed = 90,
                         .angle = graft::atan2(away.y, away.x),
                         .spread = 2,
                         .seconds = 0.25F});
            if (other.hasTag(graft::tags::player)) {
                game().shake(1, 0.1F);
            }
        }
    }

    void onTimer(graft::Name /*timer*/) override { state = "idle"; }

private:
    float speed = 260;
};

} // namespace orchard
