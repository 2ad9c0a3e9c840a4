// A lever.
#pragma once

#include "common/scope.hpp"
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
        type.animation("idle", switchArt.texture(), {switchArt.frame(0)});
        type.animation("on", switchArt.texture(), {switchArt.frame(1)});
    }

    Switch() { position = {0, 0, 12, 12}; }

    void update(float /*dt*/) override { state = isOn() ? graft::Name{"on"} : graft::Name{"idle"}; }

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
        }
    }

    void onTimer(graft::Name /*timer*/) override {
        game().setFlag(flag, 0, scope);
        game().playSoundAt(position.center(), "switch", {.pitch = 0.7F});
    }

private:
    [[nodiscard]] bool isOn() const { return game().flag(flag) != 0; }

    graft::Name flag = "switch";
    graft::Scope scope = graft::Scope::level;
    bool toggles = false;
    float seconds = 0;
};

} // namespace orchard
