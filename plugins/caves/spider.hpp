// A spider on its thread.
#pragma once

#include "enemies/enemy.hpp"
#include "spider_art.hpp"

namespace orchard::caves {

class Spider final : public Enemy {
public:
    static void describe(graft::Type<Spider>& type) {
        type.help("Drops on its thread when a player comes near, and climbs back. A stomp only "
                  "dazes it, so it makes a stepping stone.");
        describeEnemy(type);
        // In front of the coins that it guards.
        type.layer(graft::layers::objects + 5);
        type.drawMargin(longestThread);
        type.property("drop", &Spider::drop, "The furthest that it drops, in px");
        type.property("sight", &Spider::sight,
                      "How near a player must come, to either side, in px");
        type.property("linger", &Spider::linger, "Seconds that it hangs before it climbs");
        type.state("anchor", &Spider::anchor);
        type.state("lowest", &Spider::lowest);
        type.state("ticksInState", &Spider::ticksInState);

        const Sheet& art = spiderArt;
        const graft::Texture texture = art.texture();
        type.animation("lurk", texture, {art.frame(0), art.frame(0), art.frame(0), art.frame(1)},
                       0.4F);
        type.animation("alert", texture, {art.frame(2), art.frame(3)}, 0.05F);
        type.animation("drop", texture, {art.frame(2)});
        type.animation("hang", texture, {art.frame(3), art.frame(4)}, 0.15F);
        type.animation("climb", texture, {art.frame(0), art.frame(4), art.frame(1), art.frame(3)},
                       0.08F);
        type.animation("stomped", texture, {art.frame(5)});
    }

    Spider() { position = {0, 0, 14, 11}; }

    void onSpawn() override {
        Enemy::onSpawn();
        const graft::Vec2 middle = position.center();
        anchor = game().raycast(middle, middle - graft::Vec2{0, longestThread}).point;
        lowest =
            game().raycast(middle, home + graft::Vec2{0, drop + clearance}).point.y - clearance;
    }

    void update(float dt) override {
        ticksInState = tickLater(ticksInState);
        velocity = {};
        if (isStomped()) {
            if (waitStomped(daze)) {
                become("hang");
            }
        } else if (state == "lurk") {
            watch();
        } else if (state == "alert" && ticksInState >= ticksIn(warning)) {
            become("drop");
            game().playSoundAt(position.center(), "throw", {.pitch = 1.3F});
        } else if (state == "drop" && reaches(lowest, dropSpeed, dt)) {
            become("hang");
            sprite.scale = {1.3F, 0.7F};
        } else if (state == "hang" && ticksInState >= ticksIn(linger)) {
            become("climb");
        } else if (state == "climb" && reaches(home.y, climbSpeed, dt)) {
            become("lurk");
        }
        sprite.scale = {graft::approach(sprite.scale.x, 1, 2 * dt),
                        graft::approach(sprite.scale.y, 1, 2 * dt)};
    }

    void render(graft::Canvas& canvas) const override {
        canvas.onLayer(graft::layers::objects - 1)
            .fill({anchor, {1, position.center().y - anchor.y}}, faded(colors::mist, 170));
        Enemy::render(canvas);
    }

private:
    // In px, and px/s.
    static constexpr float longestThread = 192;
    static constexpr float clearance = 2;
    static constexpr float dropSpeed = 260;
    static constexpr float climbSpeed = 55;
    // In seconds.
    static constexpr float warning = 0.3F;
    static constexpr float daze = 0.5F;

    void restart() override { become("lurk"); }

    void become(graft::Name next) {
        state = next;
        ticksInState = 0;
    }

    void watch() {
        constexpr float jumpHeight = 56;
        const graft::Rect below{home.x - sight, position.y, 2 * sight,
                                lowest - position.y + jumpHeight};
        if (!game().objectsIn(below, graft::tags::player).empty()) {
            become("alert");
            game().playSoundAt(position.center(), "alert", {.pitch = 1.4F});
        }
    }

    /// Moves its feet toward `height`: true once they are there.
    [[nodiscard]] bool reaches(float height, float speed, float dt) {
        const float next = graft::approach(position.bottom(), height, speed * dt);
        velocity.y = (next - position.bottom()) / dt;
        position.y = next - position.h;
        return next == height;
    }

    float drop = 96;
    float sight = 64;
    float linger = 1;
    graft::Vec2 anchor; ///< of its thread
    float lowest = 0;   ///< that its feet go
    int ticksInState = 0;
};

} // namespace orchard::caves
