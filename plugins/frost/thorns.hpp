// Briars, tipped with frost.
#pragma once

#include "thorns_art.hpp"

#include <graft/graft.hpp>

#include <cstdint>

namespace orchard::frost {

class Thorns final : public graft::Tile {
public:
    enum class Way : std::uint8_t { up, down, left, right };

    static void describe(graft::Type<Thorns>& type) {
        type.help("Hurts what touches it, but lets crates by. It grows on any side of the ground.");
        type.still();
        type.layer(graft::layers::objects - 20);
        type.property(
            "pointing", &Thorns::pointing,
            {{"up", Way::up}, {"down", Way::down}, {"left", Way::left}, {"right", Way::right}},
            "Away from what it grows on");
    }

    // Smaller than the picture: a graze is forgiven.
    [[nodiscard]] graft::TileShape shape() const override {
        constexpr float length = 0.4375F;
        const float start = pointing == Way::up || pointing == Way::left ? 1 - length : 0;
        return {.touch = isOnWall() ? graft::Rect{start, 0.125F, length, 0.75F}
                                    : graft::Rect{0.125F, start, 0.75F, length}};
    }

    void onTouch(graft::Cell /*cell*/, graft::Handle other) const override {
        other.send(graft::Hurt{});
    }

    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        canvas.draw(texture, thornsArt.frame((cell.column + cell.row) % 2, isOnWall() ? 1 : 0),
                    cell.area, {.flipX = pointing == Way::right, .flipY = pointing == Way::down});
    }

private:
    [[nodiscard]] bool isOnWall() const { return pointing == Way::left || pointing == Way::right; }

    Way pointing = Way::up;
    graft::Texture texture = thornsArt.texture();
};

} // namespace orchard::frost
