// The back wall of a cave. It is an object, since a tile would leave no room for coins in front.
#pragma once

#include "cave_art.hpp"

#include <graft/graft.hpp>

#include <algorithm>

namespace orchard {

class Cave final : public graft::Gameobject {
public:
    static void describe(graft::Type<Cave>& type) {
        type.help("Hides the sky behind a cave, from its own cell to the right and down.");
        type.layer(graft::layers::tiles - 20);
        type.alwaysDrawn();
        type.property("columns", &Cave::columns, "Its width in cells");
        type.property("rows", &Cave::rows, "Its height in cells");
    }

    void render(graft::Canvas& canvas) const override {
        const graft::Vec2 size = caveArt.frameSize;
        const graft::Rect view = game().view();
        if (!view.overlaps(area())) {
            return;
        }
        const graft::Vec2 start = view.corner() - position.corner();
        const int lastColumn = cellAt(start.x + view.w, size.x, columns);
        const int lastRow = cellAt(start.y + view.h, size.y, rows);
        // It starts a row early, to fill in behind a ceiling's round corners or a roof of planks.
        for (int row = cellAt(start.y, size.y, rows) - 1; row <= lastRow; ++row) {
            for (int column = cellAt(start.x, size.x, columns); column <= lastColumn; ++column) {
                drawCell(canvas, column, row);
            }
        }
    }

private:
    void drawCell(const graft::Canvas& canvas, int column, int row) const {
        const graft::Rect cell = caveArt.frame(column, row) + position.corner();
        const graft::Vec2 outside = cell.center() + graft::Vec2{column == 0 ? -cell.w : cell.w, 0};
        const bool isMouth = (column == 0 || column == columns - 1) &&
                             game().tileAt(outside).solid != graft::sides::all &&
                             !isInCave(outside);
        const int look = isMouth ? 0 : 1 + static_cast<int>(graft::scramble(column, row) % 4);
        canvas.draw(wall, caveArt.frame(look), cell, {.flipX = isMouth && column > 0});
    }

    [[nodiscard]] bool isInCave(graft::Vec2 point) const {
        const graft::Handles caves = game().objectsOfType(type());
        return std::ranges::any_of(caves, [&](graft::Handle other) {
            const Cave* cave = other.as<Cave>();
            return cave != nullptr && cave->area().contains(point);
        });
    }

    /// With the row that it starts early.
    [[nodiscard]] graft::Rect area() const {
        const graft::Vec2 cell = caveArt.frameSize;
        return {position.x, position.y - cell.y, cell.x * static_cast<float>(columns),
                cell.y * (static_cast<float>(rows) + 1)};
    }

    /// The nearest of `count` cells to a distance from the first.
    static int cellAt(float distance, float cellSize, int count) {
        return static_cast<int>(
            graft::clamp(distance / cellSize, 0, static_cast<float>(count) - 1));
    }

    int columns = 8;
    int rows = 4;
    graft::Texture wall = caveArt.texture();
};

} // namespace orchard
