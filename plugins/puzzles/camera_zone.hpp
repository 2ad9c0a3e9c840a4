#pragma once

#include <graft/graft.hpp>

namespace orchard {

class CameraZone final : public graft::Gameobject {
public:
    static void describe(graft::Type<CameraZone>& type) {
        type.help("Keeps the view inside an area while a player is in it. Its cell is top left.");
        type.phase(graft::phases::late);
        type.property("columns", &CameraZone::columns, "Its width in cells");
        type.property("rows", &CameraZone::rows, "Its height in cells");
    }

    void onSpawn() override {
        const graft::Vec2 cell = game().cellSize();
        position = {position.corner(), {cell.x * columns, cell.y * rows}};
    }

    // By the player's centre, so that of two zones side by side only one has it.
    void update(float /*dt*/) override {
        for (const graft::Handle player : game().objectsIn(position, graft::tags::player)) {
            if (position.contains(player.position().center())) {
                game().confineCamera(position);
            }
        }
    }

private:
    float columns = 20;
    float rows = 12;
};

} // namespace orchard
