// A tile is not told of what stands on it, so this gives ice, belts and slopes their effects.
#pragma once

#include "common/palette.hpp"

#include <graft/graft.hpp>

namespace orchard {

class Footfalls final : public graft::Singleton {
public:
    static void describe(graft::Type<Footfalls>& type) {
        type.help("Makes the sounds and dust of a player on ice, a conveyor or a slope.");
        type.on<&Footfalls::onIntent>();
    }

private:
    void onIntent(const graft::Intent& intent) const {
        if (game().tick() % 10 != 0 || !intent.who.field<bool>("collision.ground")) {
            return;
        }
        const graft::Vec2 feet = intent.who.position().feet();
        const graft::TileInfo floor = game().tileAt(feet + graft::Vec2{0, 1});
        const float speed = intent.who.velocity().x;
        const bool isMoving = graft::abs(speed) > 30;
        if (floor.type == "terrain.conveyor") {
            game().playSoundAt(feet, "switch", {.volume = 0.12F, .pitch = 0.6F});
        } else if (floor.type == "terrain.ice" && isMoving) {
            kickUp(feet, colors::white);
            if (intent.move * speed <= 0) {
                game().playSoundAt(feet, "sparkle", {.volume = 0.2F, .pitch = 1.5F});
            }
        } else if (floor.isSlope && isMoving) {
            kickUp(feet, colors::grass);
        }
    }

    void kickUp(graft::Vec2 feet, graft::Color color) const {
        game().emit(feet, {.color = color,
                           .count = 3,
                           .speed = 45,
                           .angle = -graft::pi / 2,
                           .spread = 2,
                           .gravity = 250});
    }
};

} // namespace orchard
