// Where secrets are kept.
#pragma once

#include "area.hpp"
#include "leaves_art.hpp"

namespace orchard {

class Thicket final : public Area {
public:
    static void describe(graft::Type<Thicket>& type) {
        type.help("Leaves that hide what is in them, and glint. They part for a player.");
        describeArea(type);
        describeSeason(type, &Thicket::season);
        type.state("cover", &Thicket::cover);
    }

    void onLoad() override { clumps.load(season); }

    void update(float dt) override {
        const graft::Handle visitor = playerInside();
        if (visitor && cover == 1) {
            game().playSoundAt(visitor.position().center(), "sparkle");
            game().emit(visitor.position().center(), {.color = colors::grass, .gravity = 80});
        }
        cover = graft::approach(cover, visitor ? 0.15F : 1, 4 * dt);
    }

    void render(graft::Canvas& canvas) const override {
        const graft::Color tint = graft::rgb(0xffffff, static_cast<std::uint8_t>(255 * cover));
        const auto beat = static_cast<int>(game().tick() / 12);
        forCellsInView([&](graft::Cell cell) {
            clumps.draw(canvas, cell, Clumps::Depth::deep, layer, tint);
            if (const int roll = pick(cell.column * 31 + cell.row, beat, 600); roll < 100) {
                const graft::Vec2 glint =
                    cell.area.corner() + pointAt(3 + roll % 10, 3 + roll / 10);
                const graft::Canvas over = canvas.onLayer(layer + 4);
                over.fill({glint - graft::Vec2{1, 0}, {3, 1}}, colors::cream);
                over.fill({glint - graft::Vec2{0, 1}, {1, 3}}, colors::cream);
            }
        });
    }

private:
    static constexpr int layer = graft::layers::objects + 30;

    Season season = Season::green;
    float cover = 1;
    Clumps clumps;
};

} // namespace orchard
