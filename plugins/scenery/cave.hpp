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

    void onLoad() override { wall = painted<paintCaveWall>().texture("cave wall"); }

    void render(graft::Canvas& canvas) const override {
        const graft::Rect view = game().view();
        if (!view.overlaps(area())) {
            return;
        }
        const graft::Vec2 start = view.corner() - position.corner();
        const int lastColumn = cellAt(start.x + view.w, side, columns);
        const int lastRow = cellAt(start.y + view.h, side, rows);
        // It starts a row early, to fill in behind a ceiling's round corners or a roof of planks.
        for (int row = cellAt(start.y, side, rows) - 1; row <= lastRow; ++row) {
            for (int column = cellAt(start.x, side, columns); column <= lastColumn; ++column) {
                drawCell(canvas, column, row);
            }
        }
    }

private:
    static constexpr float side = 16;

    void drawCell(const graft::Canvas& canvas, int column, int row) const {
        const graft::Rect cell{position.corner() + pointAt(column, row) * side, {side, side}};
        const auto isOpen = [&](graft::Vec2 way) {
            const graft::Vec2 beside = cell.center() + way * side;
            return !isGround(beside) && !isInCave(beside);
        };
        if (row < 0 && !isGround(cell.center()) && isOpen({0, -1})) {
            drawRagged(canvas, cell, {0, -1});
        } else if (column == 0 && isOpen({-1, 0})) {
            drawRagged(canvas, cell, {-1, 0});
        } else if (column == columns - 1 && isOpen({1, 0})) {
            drawRagged(canvas, cell, {1, 0});
        } else {
            drawWall(canvas, cell);
        }
        const int dangler = pick(rounded(cell.x), rounded(cell.y), 2 * danglerKinds);
        // Not among thorns, whose length must be plain to see.
        if (dangler < danglerKinds && game().tileAt(cell.center()).type.empty() &&
            isGround(cell.center() - graft::Vec2{0, side})) {
            canvas.onLayer(graft::layers::tiles - 19)
                .draw(danglers, danglerArt.frame(dangler), cell.corner() + graft::Vec2{2, 0});
        }
    }

    /// A cell that breaks off, in steps, toward the open air.
    void drawRagged(const graft::Canvas& canvas, graft::Rect cell, graft::Vec2 way) const {
        constexpr int steps = 8;
        constexpr float step = side / steps;
        for (int index = 0; index < steps; ++index) {
            const float along = (way.x == 0 ? cell.x : cell.y) + step * static_cast<float>(index);
            const float cut =
                graft::floor(5 + 3 * graft::sin(along / 7) + 2 * graft::sin(along / 2.7F));
            drawWall(canvas, way.x == 0 ? graft::Rect{along, cell.y + cut, step, side - cut}
                                        : graft::Rect{cell.x + (way.x < 0 ? cut : 0), along,
                                                      side - cut, step});
        }
    }

    void drawWall(const graft::Canvas& canvas, graft::Rect part) const {
        const graft::Vec2 start = pointAt(wrapped(rounded(part.x - position.x), caveWallSide),
                                          wrapped(rounded(part.y - position.y), caveWallSide));
        canvas.draw(wall, {start, part.size()}, part);
    }

    [[nodiscard]] static bool isGround(graft::Vec2 point) {
        return graft::game().tileAt(point).solid == graft::sides::all;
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
        return {position.x, position.y - side, side * static_cast<float>(columns),
                side * (static_cast<float>(rows) + 1)};
    }

    /// The nearest of `count` cells to a distance from the first.
    static int cellAt(float distance, float cellSize, int count) {
        return static_cast<int>(
            graft::clamp(distance / cellSize, 0, static_cast<float>(count) - 1));
    }

    int columns = 8;
    int rows = 4;
    graft::Texture wall;
    graft::Texture danglers = danglerArt.texture();
};

} // namespace orchard
