// What the enemies share: they hurt a player by touch, can be stomped, and go back to where they
// started when a player respawns, so that each try is the same.
#pragma once

#include "common/burst.hpp"
#include "common/palette.hpp"
#include "common/ticks.hpp"

namespace orchard {

class Enemy : public graft::Gameobject, public graft::Sprite {
public:
    void onSpawn() override {
        home = position.feet();
        restart();
    }

    void onOverlap(graft::Handle other) override {
        if (!isStomped() && other.hasTag(graft::tags::player)) {
            other.send(graft::Hurt{.by = handle});
        }
    }

    void render(graft::Canvas& canvas) const override {
        constexpr Burst stars{colors::cream, {16, 10}, 0.3F};
        if (isStomped()) {
            stars.draw(canvas, position.center(), secondsIn(stompedTicks));
        }
    }

protected:
    template <class T> static void describeEnemy(graft::Type<T>& type) {
        type.tag(graft::tags::enemy);
        type.state("home", &Enemy::home);
        type.state("stompedTicks", &Enemy::stompedTicks);
        type.template on<&Enemy::onStomp>();
        type.template on<&Enemy::onCrushed>();
        type.template on<&Enemy::onLifeStarted>();
    }

    /// Takes up its first pose. It is at `home`, and still.
    virtual void restart() = 0;

    [[nodiscard]] bool isStomped() const { return state == "stomped"; }

    /// Call it once in each tick that it is stomped: true when that has lasted for `seconds`.
    [[nodiscard]] bool waitStomped(float seconds) { return ++stompedTicks >= ticksIn(seconds); }

    /// The end of one that lives on the ground: false once it is flattened or has fallen out.
    [[nodiscard]] bool survives() {
        if (position.y > game().bounds().bottom() || (isStomped() && waitStomped(0.3F))) {
            game().emit(position.feet(), {.color = colors::white,
                                          .speed = 35,
                                          .angle = -graft::pi / 2,
                                          .spread = graft::pi,
                                          .size = 5});
            remove();
            return false;
        }
        return !isStomped();
    }

    /// On a slope it rests on one corner, and the floor is up to its width below the other.
    [[nodiscard]] bool hasFloorAt(float x) const {
        // A ray down the very edge of a ledge would hit it from either side.
        const float inside = x + 0.001F;
        return game()
            .raycast({inside, position.y}, {inside, position.bottom() + position.w + 1})
            .hit;
    }

    graft::Vec2 home;

private:
    void onStomp(graft::Stomp& stomp) {
        if (!isStomped()) {
            stomp.stomped = true;
            flatten();
        }
    }

    void onCrushed(const graft::Crushed& /*message*/) {
        if (!isStomped()) {
            game().playSoundAt(position.center(), "stomp");
        }
        flatten();
    }

    void flatten() {
        if (!isStomped()) {
            state = "stomped";
            stompedTicks = 0;
            velocity = {};
        }
    }

    void onLifeStarted(const graft::LifeStarted& /*message*/) {
        position.setFeet(home);
        velocity = {};
        restart();
    }

    int stompedTicks = 0;
};

} // namespace orchard
