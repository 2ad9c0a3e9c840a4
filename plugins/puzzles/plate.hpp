// A switch in the floor.
#pragma once

#include "bodies.hpp"
#include "plate_art.hpp"

namespace orchard {

class Plate final : public graft::Gameobject, public graft::Sprite {
public:
    static void describe(graft::Type<Plate>& type) {
        type.help("Adds one to a flag while a player, an enemy or a crate is on it.");
        type.layer(graft::layers::objects - 10);
        type.property("flag", &Plate::flag, "It counts the plates that are pressed");
        type.animation("idle", plateArt.texture(), {plateArt.frame(0)});
        type.animation("pressed", plateArt.texture(), {plateArt.frame(1)});
    }

    Plate() { position = {0, 0, 14, 4}; }

    void update(float /*dt*/) override {
        const bool isPressed = hasBodyIn(position);
        if (isPressed != (state == "pressed")) {
            state = isPressed ? graft::Name{"pressed"} : graft::Name{"idle"};
            game().setFlag(flag, game().flag(flag) + (isPressed ? 1 : -1));
            game().playSoundAt(position.center(), "switch", {.pitch = isPressed ? 0.9F : 0.7F});
            if (isPressed) {
                game().emit(position.feet(), {.color = colors::cream,
                                              .count = 4,
                                              .speed = 40,
                                              .angle = -graft::pi / 2,
                                              .spread = graft::pi});
            }
        }
    }

private:
    graft::Name flag = "switch";
};

} // namespace orchard
