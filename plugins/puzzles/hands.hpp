// The grab action. Any plugin's movable object can be carried by answering these two messages.
#pragma once

#include <graft/graft.hpp>

namespace orchard {

/// Sent to the movable objects in front of a player, until one accepts.
struct Grab {
    static constexpr graft::Name name = "puzzles.grab";
    graft::Handle by{};
    bool grabbed = false; ///< reply
};

/// Broadcast to whatever `by` carries.
struct Throw {
    static constexpr graft::Name name = "puzzles.throw";
    graft::Handle by{};
    bool gently = false; ///< it is to be set down
    bool thrown = false; ///< reply
};

class Hands final : public graft::PerPlayer {
public:
    static constexpr graft::Name action = "grab";

    static void describe(graft::Type<Hands>& type) {
        type.help("On grab, throws what the player carries, or picks up what is in front of it.");
    }

    void update(float /*dt*/) override {
        if (!game().input().isPressed(action) || game().isFinished()) {
            return;
        }
        Throw message{.by = hero(), .gently = game().input().isHeld("down")};
        if (hero()) {
            game().broadcast(message);
            if (!message.thrown) {
                pickUp();
            }
        }
    }

private:
    void pickUp() const {
        const graft::Handle who = hero();
        // Shrunk, so that it does not reach what the player stands on.
        const graft::Rect reach = who.position().grown(-1) + graft::Vec2{7 * who.direction(), 0};
        for (const graft::Handle other : game().objectsIn(reach, graft::tags::movable)) {
            if (Grab grab{.by = who}; other.send(grab) && grab.grabbed) {
                return;
            }
        }
    }
};

} // namespace orchard
