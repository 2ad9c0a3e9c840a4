// A lever.
#pragma once

#include "common/scope.hpp"
#include "common/ticks.hpp"
#include "switch_art.hpp"

namespace orchard {

class Switch final : public graft::Gameobject, public graft::Sprite {
public:
    static void describe(graft::Type<Switch>& type) {
        type.help("A lever that sets a flag when a player touches it.");
        type.layer(graft::layers::objects - 10);
        type.property("flag", &Switch::flag, "The flag that it sets");
        describeScope(type, &Switch::scope);
        type.property("toggles", &Switch::toggles, "Whether the next touch clears the flag");
        type.property("seconds", &Switch::seconds, "Until it springs back; 0 is never");
        type.state("ticksLeft", &Switch::ticksLeft);
        type.alwaysDrawn();
        type.animation("idle", switchArt.texture(), {switchArt.frame(0)});
        type.animation("on", switchArt.texture(), {switchArt.frame(1)});
    }

    Switch() { position = {0, 0, 12, 12}; }

    void update(float /*dt*/) override {
        state = isOn() ? graft::Name{"on"} : graft::Name{"idle"};
        ticksLeft = isOn() && ticksLeft > 0 ? ticksLeft - 1 : 0;
        if (ticksLeft > 0 && ticksLeft % (isHurried() ? 15 : 30) == 0) {
            game().playSound("switch", {.volume = 0.3F, .pitch = isHurried() ? 2.4F : 1.8F});
        }
    }

    /// The time that is left stays in view, as the player runs from the lever.
    void render(graft::Canvas& canvas) const override {
        if (ticksLeft > 0 && seconds > 0) {
            const graft::Canvas hud = canvas.onScreen().onLayer(graft::layers::hud);
            const float width = graft::clamp(8 * seconds, 24, 120);
            graft::Rect bar{(game().view().w - width) / 2, 8 + 8 * runningBefore(), width, 3};
            hud.fill(bar.grown(2), colors::outline);
            hud.fill(bar, colors::damson);
            bar.w *= graft::clamp(secondsIn(ticksLeft) / seconds, 0, 1);
            hud.fill(bar, isHurried() ? colors::apple : colors::gold);
        }
    }

    void onEnter(graft::Handle other) override {
        if (!other.hasTag(graft::tags::player)) {
            return;
        }
        if (toggles || !isOn()) {
            game().setFlag(flag, isOn() ? 0 : 1, scope);
            game().emit(position.center(), {.color = colors::cream, .count = 6, .speed = 40});
            game().playSoundAt(position.center(), "switch");
        }
        if (seconds > 0) {
            startTimer("springBack", seconds);
            ticksLeft = ticksIn(seconds);
        }
    }

    void onTimer(graft::Name /*timer*/) override {
        game().setFlag(flag, 0, scope);
        game().playSoundAt(position.center(), "switch", {.pitch = 0.7F});
    }

private:
    [[nodiscard]] bool isOn() const { return game().flag(flag) != 0; }
    [[nodiscard]] bool isHurried() const { return ticksLeft <= ticksIn(1.5F); }

    /// Its place among the bars of the levers that are running.
    [[nodiscard]] float runningBefore() const {
        float count = 0;
        for (const graft::Handle other : game().objectsOfType(type())) {
            if (other == handle) {
                break;
            }
            count += other.as<Switch>()->ticksLeft > 0 ? 1.F : 0.F;
        }
        return count;
    }

    graft::Name flag = "switch";
    graft::Scope scope = graft::Scope::level;
    bool toggles = false;
    float seconds = 0;
    int ticksLeft = 0; ///< only to show; the timer decides
};

} // namespace orchard
