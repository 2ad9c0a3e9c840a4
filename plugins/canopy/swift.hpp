// A bird that dives.
#pragma once

#include "common/sight.hpp"
#include "enemies/enemy.hpp"
#include "mark.hpp"
#include "swift_art.hpp"

namespace orchard {

class Swift final : public Enemy {
public:
    static void describe(graft::Type<Swift>& type) {
        type.help("Marks a line through a player that it sees, dives along it, and flies back "
                  "harmless. A stomp ends it.");
        describeEnemy(type);
        type.drawMargin(256);
        type.property("sight", &Swift::sight, "How far it sees, in px");
        type.property("windUp", &Swift::windUp, "Seconds that it shows its line");
        type.property("speed", &Swift::speed, "Of the dive, in px/s");
        type.state("target", &Swift::target);
        type.state("ticks", &Swift::ticks);

        const Sheet& art = swiftArt;
        const graft::Texture texture = art.texture();
        const auto beats = {art.frame(0), art.frame(1), art.frame(2), art.frame(1)};
        type.animation("idleRight", texture, beats, 0.1F);
        type.animation("aimRight", texture, beats, 0.03F);
        type.animation("diveRight", texture, {art.frame(3)});
        type.animation("backRight", texture, beats, 0.07F);
        type.animation("stompedRight", texture, {art.frame(4)});
        type.animation("idleLeft", "reverseIdleRight");
        type.animation("aimLeft", "reverseAimRight");
        type.animation("diveLeft", "reverseDiveRight");
        type.animation("backLeft", "reverseBackRight");
        type.animation("stompedLeft", "reverseStompedRight");
    }

    Swift() { position = {0, 0, 12, 10}; }

    void update(float dt) override {
        if (!survives()) {
            return;
        }
        ticks = tickLater(ticks);
        if (state == "idle" && ticks > ticksIn(rest)) {
            lookForPlayer();
        } else if (state == "aim" && ticks >= ticksIn(windUp)) {
            become("dive");
            sprite.scale = {1.3F, 0.8F};
            game().playSoundAt(position.center(), "dash", {.pitch = 1.3F});
        } else if (state == "dive") {
            game().emit(position.center(), {.color = colors::mist, .count = 1, .speed = 8});
            if (flyTo(target, speed, dt)) {
                become("back");
                game().playSoundAt(position.center(), "flap");
                game().emit(position.center(), {.color = colors::azure, .gravity = 90});
            }
        } else if (state == "back" && flyTo(home - graft::Vec2{0, position.h / 2}, speed / 3, dt)) {
            become("idle");
        }
    }

    void onOverlap(graft::Handle other) override {
        if (state != "back") {
            Enemy::onOverlap(other);
        }
    }

    void render(graft::Canvas& canvas) const override {
        Enemy::render(canvas);
        if (state == "aim") {
            drawMark(canvas.onLayer(graft::layers::objects - 1), position.center(), target);
        }
    }

private:
    static constexpr float rest = 0.7F;    ///< seconds between dives
    static constexpr float overshoot = 36; ///< px past the player

    void restart() override {
        facing = graft::Facing::left;
        become("idle");
    }

    void become(graft::Name next) {
        state = next;
        ticks = 0;
        velocity = {};
        sprite.scale = {1, 1};
        sprite.tint = graft::rgb(0xffffff, next == "back" ? 150 : 255);
    }

    /// It never attacks from beyond the view.
    void lookForPlayer() {
        const graft::Vec2 eye = position.center();
        const graft::Handle player = nearestInSight(position, sight);
        const graft::Vec2 way = player.position().center() - eye;
        const float distance = way.length();
        if (player && distance > 1 && game().view().contains(eye)) {
            target = game().raycast(eye, eye + way * (1 + overshoot / distance)).point -
                     way * (position.h / 2 / distance);
            face(way.x);
            become("aim");
            game().playSoundAt(eye, "alert", {.pitch = 1.4F});
        }
    }

    /// True on arriving.
    bool flyTo(graft::Vec2 place, float pace, float dt) {
        const graft::Vec2 way = place - position.center();
        const float step = graft::abs(pace) * dt;
        const bool arrives = way.length() <= step;
        const graft::Vec2 move = arrives ? way : way * (step / way.length());
        velocity = move / dt;
        position += move;
        face(way.x);
        return arrives;
    }

    float sight = 112;
    float windUp = 0.65F;
    float speed = 250;
    graft::Vec2 target;
    int ticks = 0; ///< in this state
};

} // namespace orchard
