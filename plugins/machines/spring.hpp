// A spring.
#pragma once

#include "common/loose.hpp"
#include "spring_art.hpp"

#include <graft/graft.hpp>

namespace orchard {

class Spring final : public graft::Gameobject, public graft::Sprite {
public:
    static void describe(graft::Type<Spring>& type) {
        type.help("Throws players, enemies and movable things straight up.");
        type.layer(graft::layers::objects - 10);
        type.property("speed", &Spring::speed, "Upward, in px/s");
        const Sheet& art = springArt;
        type.animation("idle", art.texture(), {art.frame(0)});
        type.animation("sprung", art.texture(),
                       {art.frame(1), art.frame(2), art.frame(1), art.frame(2)}, 0.06F,
                       graft::Repeat::once);
    }

    Spring() { position = {0, 0, 14, 8}; }

    void onOverlap(graft::Handle other) override {
        if (isLoose(other) && other.velocity().y > -speed / 2) {
            other.send(graft::Impulse{.velocity = {0, -speed}, .by = handle});
            state = "sprung";
            startTimer("settle", 0.24F);
            game().playSoundAt(position.center(), "spring");
            game().emit(position.center(), {.color = colors::white,
                                            .count = 6,
                                            .speed = 110,
                                            .angle = -graft::pi / 2,
                                            .spread = 1.2F,
                                            .seconds = 0.25F});
        }
    }

    void onTimer(graft::Name /*timer*/) override { state = "idle"; }

private:
    float speed = 420;
};

} // namespace orchard
