// The way to get back a crate that is out of reach.
#pragma once

#include "bell_art.hpp"

#include <graft/graft.hpp>

namespace orchard::frost {

class Bell final : public graft::Gameobject, public graft::Sprite {
public:
    static void describe(graft::Type<Bell>& type) {
        type.help("Sends crates back to their places when a player in front of it presses up.");
        type.layer(graft::layers::objects - 25);
        type.property("crates", &Bell::crates, "The ids of the crates that it calls");
        const Sheet& art = bellArt;
        type.animation("idle", art.texture(), {art.frame(0)});
        type.animation("ringing", art.texture(),
                       {art.frame(1), art.frame(0), art.frame(2), art.frame(0)}, 0.08F);
    }

    Bell() { position = {0, 0, 24, 26}; }

    void update(float /*dt*/) override {
        if (!game().heroPressing("up", position)) {
            return;
        }
        state = "ringing";
        startTimer("settle", 0.64F);
        game().playSoundAt(position.center(), "bell");
        for (const graft::Handle crate : crates) {
            // A broken crate comes back whole where it started.
            crate.send(graft::Crushed{.by = handle});
            game().emit(crate.position().center(), {.color = colors::cream, .count = 10});
        }
    }

    void onTimer(graft::Name /*timer*/) override { state = "idle"; }

    void render(graft::Canvas& canvas) const override {
        if (state == "idle" && isInReach()) {
            canvas.panel(position.feet() - graft::Vec2{0, 30}, "{up}");
        }
    }

private:
    [[nodiscard]] bool isInReach() const {
        return !game().objectsIn(position, graft::tags::player).empty();
    }

    graft::List<graft::Handle, 4> crates;
};

} // namespace orchard::frost
