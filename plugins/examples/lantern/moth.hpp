// The boss. It circles overhead, dives at the player, and can be stomped while it rests.
#pragma once

#include "night.hpp"

#include <graft/dialog.hpp>

namespace lantern {

class Moth final : public graft::Gameobject, public graft::Sprite {
public:
    static void describe(graft::Type<Moth>& type) {
        type.help(
            "Wakes when a player comes near, and sets the flag lantern.dawn when it is beaten.");
        type.tag(graft::tags::enemy);
        type.alwaysDrawn(); // it lights the place that it dives at
        type.state("bed", &Moth::bed);
        type.state("aim", &Moth::aim);
        type.state("wounds", &Moth::wounds);
        type.state("isAwake", &Moth::isAwake);
        type.on<&Moth::onChosen>();
        type.on<&Moth::onStomp>();
        type.on<&Moth::onLifeStarted>();
        type.sheet("art/moth.json");
    }

    Moth() { position = {0, 0, 22, 12}; }

    void onSpawn() override { aim = bed = position.feet(); }

    void update(float dt) override {
        if (!isAwake && graft::abs(playerX() - bed.x) < arenaReach) {
            wake();
        } else if (state == "fly") {
            aim = {bed.x + arenaReach * graft::sin(1.5F * game().time()), bed.y - 80};
        }
        const graft::Vec2 way = aim - position.feet();
        const float step = (state == "dive" ? 130 + 25 * static_cast<float>(wounds) : 110) * dt;
        const bool arrives = way.length() <= step;
        position.setFeet(arrives ? aim : position.feet() + way.normalized() * step);
        if (arrives && state == "dive") {
            state = "rest";
            game().shake(2);
            game().playSound("thud");
            startTimer("next", 1.8F);
        }
    }

    void onTimer(graft::Name timer) override {
        if (timer == "speak") {
            dialog.say("The Moth", "Another lamp! And this one has walked here all by itself.");
            dialog.then("fight");
        } else if (state == "fly") {
            state = "dive";
            aim = {graft::clamp(playerX(), bed.x - arenaReach, bed.x + arenaReach), bed.y};
            game().playSound("alert");
        } else {
            takeOff();
        }
    }

    void onOverlap(graft::Handle other) override {
        if (state == "dive" && other.hasTag(graft::tags::player)) {
            other.send(graft::Hurt{.by = handle});
        }
    }

    void render(graft::Canvas& canvas) const override {
        canvas.light(position.center(), 36, graft::rgb(0xb090ff));
        if (state == "dive") {
            canvas.light(aim, 22, graft::rgb(0xff6050)); // where it will land
        }
    }

private:
    static constexpr float arenaReach = 96;

    [[nodiscard]] float playerX() const {
        return game().nearestHero(position.center()).position().center().x;
    }

    // A cutscene: the hero stops, since no other object now sees any input.
    void wake() {
        isAwake = true;
        game().takeControls();
        game().moveCamera(handle, 0.8F);
        game().zoomCamera(2, 0.8F);
        startTimer("speak", 1);
    }

    void onChosen(const graft::Chosen& /*cue*/) {
        game().releaseControls();
        game().releaseCamera();
        game().playMusic("boss");
        game().playSound("boss-roar");
        takeOff();
    }

    void takeOff() {
        state = "fly";
        startTimer("next", 2.5F);
    }

    void onStomp(graft::Stomp& stomp) {
        if (state != "rest") {
            return;
        }
        stomp.stomped = true;
        if (++wounds < game().settings().number<int>("stomps")) {
            game().playSound("boss-hit");
            takeOff();
            return;
        }
        game().playSound("boss-down");
        game().playMusic("orchard");
        game().flash(flame, 0.8F);
        game().emit(position.center(),
                    {.color = flame, .count = 40, .speed = 150, .seconds = 1.2F});
        game().setFlag(dawn, 1);
        remove();
    }

    void onLifeStarted(const graft::LifeStarted& /*message*/) {
        if (state != "idle") {
            takeOff();
        }
    }

    graft::Dialog dialog;
    graft::Vec2 bed;
    graft::Vec2 aim;
    int wounds = 0;
    bool isAwake = false;
};

} // namespace lantern
