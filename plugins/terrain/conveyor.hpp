// A conveyor belt.
#pragma once

#include "conveyor_art.hpp"

#include <graft/graft.hpp>

namespace orchard {

class Conveyor final : public graft::Tile {
public:
    static void describe(graft::Type<Conveyor>& type) {
        type.help("Ground that moves what stands on it, and lends its speed to a jump.");
        type.property("speed", &Conveyor::speed, "To the right, in px/s; less than 0 runs left");
    }

    [[nodiscard]] graft::TileShape shape() const override {
        return {.solid = graft::sides::all, .surface = {.speed = speed}};
    }

    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        // The picture is a cell and one repeat of the belt wide, and slides under the cell.
        constexpr float repeat = 8;
        const float turns = game().time() * graft::abs(speed) / repeat;
        const float slid = graft::floor((turns - graft::floor(turns)) * repeat);
        canvas.draw(belt, beltArt.frame(0) + graft::Vec2{repeat - slid, 0}, cell.area,
                    {.flipX = speed < 0});
        canvas.draw(rollers, rollerArt.frame(slid < repeat / 2 ? 0 : 1), cell.area);
    }

private:
    float speed = 45;
    graft::Texture belt = beltArt.texture();
    graft::Texture rollers = rollerArt.texture();
};

} // namespace orchard
