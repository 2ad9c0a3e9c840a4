// Thistledown.
#pragma once

#include "common/ticks.hpp"
#include "powers/recharge.hpp"
#include "puff_art.hpp"

namespace orchard {

class Puff final : public graft::Gameobject, public graft::Sprite {
public:
    static void describe(graft::Type<Puff>& type) {
        type.help("Bursts at a touch, tosses the player up, and gives back its dash and double "
                  "jump. It grows again.");
        type.property("speed", &Puff::speed, "Of the toss, in px/s");
        type.property("regrow", &Puff::regrow, "Seconds that it is bare");
        type.property("drift", &Puff::drift, "How far it drifts each way from its place, in px");
        type.property("period", &Puff::period, "Seconds to drift there and back");
        type.state("home", &Puff::home);
        type.state("ticks", &Puff::ticks);
        type.on<&Puff::onLifeStarted>();
        type.animation("idle", puffArt.texture(), {puffArt.frame(0), puffArt.frame(1)}, 0.35F);
        type.animation("bare", puffArt.texture(), {puffArt.frame(2), puffArt.frame(3)}, 0.8F,
                       graft::Repeat::once);
    }

    Puff() { position = {0, 0, 18, 18}; }

    void onSpawn() override { home = position.center(); }

    void update(float dt) override {
        const int whole = ticksIn(period) + 1;
        ticks = (ticks + 1) % whole;
        const float turn = 2 * graft::pi * secondsIn(ticks) / secondsIn(whole);
        position.setCenter(home + drift * graft::sin(turn));
        const float scale = graft::approach(sprite.scale.x, 1, 3 * dt);
        sprite.scale = {scale, scale};
    }

    void onOverlap(graft::Handle other) override {
        if (state == "idle" && other.hasTag(graft::tags::player)) {
            state = "bare";
            startTimer("grown", regrow);
            other.send(graft::Impulse{.velocity = {0, -speed}, .by = handle});
            game().broadcast(Recharge{other});
            game().playSoundAt(position.center(), "spring", {.volume = 0.7F, .pitch = 1.4F});
            game().emit(position.center(),
                        {.color = colors::white, .count = 16, .gravity = -20, .seconds = 0.8F});
            game().freeze(0.03F);
        }
    }

    void onTimer(graft::Name /*timer*/) override {
        state = "idle";
        sprite.scale = {0.6F, 0.6F};
    }

private:
    void onLifeStarted(const graft::LifeStarted& /*message*/) {
        state = "idle";
        ticks = 0;
        cancelTimer("grown");
    }

    float speed = 300;
    float regrow = 1.5F;
    graft::Vec2 drift{0, 2};
    float period = 4;
    graft::Vec2 home;
    int ticks = 0;
};

} // namespace orchard
