// A locked door.
#pragma once

#include "bodies.hpp"
#include "door_art.hpp"

namespace orchard {

class Door final : public graft::Gameobject, public graft::Solid, public graft::Sprite {
public:
    static void describe(graft::Type<Door>& type) {
        type.help("Opens to a player who has its key, and locks again if the key is lost.");
        type.layer(graft::layers::objects - 10);
        type.property("flag", &Door::flag, "The flag of its key");
        type.animation("locked", doorArt.texture(), {doorArt.frame(0)});
        type.animation("open", doorArt.texture(), {doorArt.frame(1)});
    }

    Door() {
        position = {{}, doorArt.frameSize};
        state = "locked";
    }

    void update(float /*dt*/) override {
        const bool hasKey = game().flag(flag) != 0;
        if (state == "open") {
            if (!hasKey && !hasBodyIn(position)) {
                state = "locked";
                solid.sides = graft::sides::all;
            }
        } else if (hasKey && !game().objectsIn(position.grown(4), graft::tags::player).empty()) {
            state = "open";
            solid.sides = graft::sides::none;
            game().emit(position.center(), {.color = colors::gold, .gravity = 200});
            game().shake(1, 0.1F);
            game().playSoundAt(position.center(), "door");
        }
    }

private:
    graft::Name flag = "key";
};

} // namespace orchard
