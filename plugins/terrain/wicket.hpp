// A gate that opens one way.
#pragma once

#include "common/ticks.hpp"
#include "wicket_art.hpp"

#include <graft/graft.hpp>

namespace orchard {

class Wicket final : public graft::Tile {
public:
    static void describe(graft::Type<Wicket>& type) {
        type.help("A wall that can be passed in one direction only.");
        type.property("passes", &Wicket::passes,
                      {{"left", graft::Facing::left}, {"right", graft::Facing::right}},
                      "The way that it lets a body through");
    }

    [[nodiscard]] graft::TileShape shape() const override {
        return {.solid = passes == graft::Facing::left ? graft::sides::left : graft::sides::right};
    }

    // It clicks shut in the tick that a body's back clears the post.
    void onTouch(graft::Cell cell, graft::Handle other) const override {
        const bool isRightward = passes == graft::Facing::right;
        const graft::Rect body = other.position();
        const float left = isRightward ? cell.area.right() - body.x : body.right() - cell.area.x;
        if (left <= secondsIn(1) * other.velocity().x * (isRightward ? 1.F : -1.F)) {
            game().playSoundAt(cell.area.center(), "switch", {.volume = 0.5F, .pitch = 0.8F});
            game().emit(body.center(), {.color = colors::straw, .count = 4, .speed = 30});
        }
    }

    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        canvas.draw(texture, wicketArt.frame(0), cell.area,
                    {.flipX = passes == graft::Facing::left});
    }

private:
    graft::Facing passes = graft::Facing::right;
    graft::Texture texture = wicketArt.texture();
};

} // namespace orchard
