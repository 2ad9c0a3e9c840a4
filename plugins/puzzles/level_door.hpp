// A way into another level.
#pragma once

#include "common/text.hpp"
#include "level_door_art.hpp"

namespace orchard {

class LevelDoor final : public graft::Gameobject, public graft::Sprite {
public:
    static void describe(graft::Type<LevelDoor>& type) {
        type.help("Goes to another level when a player in front of it presses up.");
        type.layer(graft::layers::objects - 20);
        type.drawMargin(160);
        type.property("level", &LevelDoor::level, "Named as a level's next is");
        type.property("label", &LevelDoor::label, "Shown while a player is in front of it");
        type.animation("idle", levelDoorArt.texture(), {levelDoorArt.frame(0)});
    }

    LevelDoor() { position = {0, 0, 14, 24}; }

    void update(float /*dt*/) override {
        if (game().heroPressing("up", position) && canEnter()) {
            game().playSound("door");
            game().goToLevel(level.text);
        }
    }

    void render(graft::Canvas& canvas) const override {
        if (canEnter()) {
            drawOutlinedText(canvas.onLayer(graft::layers::foreground),
                             position.feet() - graft::Vec2{0, 40}, label.text,
                             graft::Align::center);
        }
    }

private:
    [[nodiscard]] bool canEnter() const {
        return !level.empty() && !game().isFinished() &&
               !game().objectsIn(position, graft::tags::player).empty();
    }

    graft::Name level;
    graft::Name label = "Up to enter";
};

} // namespace orchard
