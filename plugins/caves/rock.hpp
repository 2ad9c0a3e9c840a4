// The ground of the caves.
#pragma once

#include "ground.hpp"

#include <cstdint>

namespace orchard::caves {

class Rock : public Ground {
public:
    enum class Stone : std::uint8_t { violet, slate, green };

    static void describe(graft::Type<Rock>& type) {
        type.help("Cave rock. Its neighbours decide where it has edges and lichen.");
        type.still();
        type.essential();
        describeStone(type);
    }

    void onLoad() override {
        if (stone == Stone::slate) {
            pattern = painted<paintSlate>().texture("slate");
        } else if (stone == Stone::green) {
            pattern = painted<paintGreenstone>().texture("greenstone");
        } else {
            pattern = painted<paintRock>().texture("rock");
        }
    }

    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        const Mass mass = massAround(cell);
        mass.draw(canvas, pattern);
        const auto variant = static_cast<int>(noise(cell.row, cell.column) * 60);
        if (!mass.isDeep(0, 0)) {
            drawGrowth(canvas, cell);
        } else if (variant < relicKinds) {
            canvas.draw(relics, relicArt.frame(variant), cell.area.corner() + graft::Vec2{4, 4});
        }
    }

protected:
    template <class T> static void describeStone(graft::Type<T>& type) {
        type.property("stone", &Rock::stone,
                      {{"violet", Stone::violet}, {"slate", Stone::slate}, {"green", Stone::green}},
                      "What it is made of");
    }

    [[nodiscard]] static Mass massAround(graft::Cell cell) {
        return {cell, [](const graft::TileInfo& tile) {
                    return tile.solid == graft::sides::all || tile.isSlope ||
                           tile.type == "caves.falseRock";
                }};
    }

    graft::Texture pattern;

private:
    Stone stone = Stone::violet;
    graft::Texture relics = relicArt.texture();
};

class FalseRock final : public Rock {
public:
    static void describe(graft::Type<FalseRock>& type) {
        type.help("Looks like rock but for a glint, and fades to let a player through.");
        describeStone(type);
    }

    [[nodiscard]] graft::TileShape shape() const override { return {}; }

    void renderCell(graft::Canvas& canvas, graft::Cell cell) const override {
        const graft::Handle player = game().nearestHero(cell.area.center());
        const float distance = (player.position().center() - cell.area.center()).length();
        const float cover = player ? graft::clamp((distance - 12) / 22, 0.25F, 1) : 1;
        const graft::Canvas front =
            canvas.onLayer(cover < 1 ? graft::layers::foreground : graft::layers::tiles);
        massAround(cell).draw(front, pattern,
                              graft::rgb(0xffffff, static_cast<std::uint8_t>(cover * 255)));
        const float seconds = game().time() + 2 * noise(cell.column, cell.row);
        if (wrapped(seconds, 2.F) < 0.4F) {
            const graft::Vec2 at = cell.area.corner() + graft::Vec2{8, 8};
            front.fill({at - graft::Vec2{1, 0}, {3, 1}}, colors::mint);
            front.fill({at - graft::Vec2{0, 1}, {1, 3}}, colors::mist);
        }
    }
};

} // namespace orchard::caves
