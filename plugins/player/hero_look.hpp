// How the hero looks: its animations, squash and stretch, and dust. None of it affects play.
#pragma once

#include "common/burst.hpp"
#include "common/ticks.hpp"
#include "hero_art.hpp"

namespace orchard {

class HeroLook : public graft::Sprite {
protected:
    template <class T> static void describeLook(graft::Type<T>& type) {
        type.state("dustAt", &HeroLook::dustAt);
        type.state("sinceDust", &HeroLook::sinceDust);

        const Sheet& art = heroArt;
        const graft::Texture texture = art.texture();
        type.animation("idleRight", texture,
                       {art.frame(0), art.frame(1), art.frame(0), art.frame(1), art.frame(2)},
                       0.3F);
        type.animation("walkRight", texture,
                       {art.frame(0, 1), art.frame(1, 1), art.frame(2, 1), art.frame(3, 1),
                        art.frame(4, 1), art.frame(5, 1)},
                       0.07F);
        type.animation("jumpRight", texture, {art.frame(3), art.frame(4), art.frame(5)}, 1,
                       graft::Repeat::once);
        type.animation("idleLeft", "reverseIdleRight");
        type.animation("walkLeft", "reverseWalkRight");
        type.animation("jumpLeft", "reverseJumpRight");
    }

    void showTakeOff(graft::Vec2 feet) { deform({0.8F, 1.2F}, feet); }
    void showLanding(graft::Vec2 feet) { deform({1.3F, 0.75F}, feet); }
    void showSprouting(graft::Vec2 feet) { deform({0.6F, 0.2F}, feet); }

    void animate(const graft::Body& body, float dt) {
        sinceDust = tickLater(sinceDust);
        sprite.scale = {graft::approach(sprite.scale.x, 1, 2.5F * dt),
                        graft::approach(sprite.scale.y, 1, 2.5F * dt)};
        if (body.state == "jump") {
            // The speed picks the frame, not the time: rising, floating or falling.
            sprite.time = graft::clamp(1.5F + body.velocity.y / 120, 0, 2);
        }
    }

    void drawDust(const graft::Canvas& canvas) const {
        constexpr Burst dust{colors::white, {10, 2}, 0.25F, 6};
        dust.draw(canvas, dustAt, secondsIn(sinceDust));
    }

private:
    void deform(graft::Vec2 scale, graft::Vec2 feet) {
        sprite.scale = scale;
        dustAt = feet - graft::Vec2{0, 2};
        sinceDust = 0;
    }

    graft::Vec2 dustAt;
    int sinceDust = longAgo;
};

} // namespace orchard
