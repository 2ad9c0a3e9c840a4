// A mass of leaves: a treetop, a hedge, or a thicket that hides a way in.
#pragma once

#include "foliage_art.hpp"

#include <graft/graft.hpp>

#include <cstdint>

namespace orchard {

class Foliage final : public graft::Gameobject {
public:
    static void describe(graft::Type<Foliage>& type) {
        type.help("Leaves, from its own cell to the right and down. Nothing stands on them.");
        type.layer(graft::layers::tiles - 8);
        type.drawMargin(tallestTrunk * spacing);
        type.property("columns", &Foliage::columns, "Its width in cells");
        type.property("rows", &Foliage::rows, "Its height in cells");
        type.property("hides", &Foliage::hides,
                      "It is in front, and fades while a player is in it");
        type.property("trunk", &Foliage::trunk, "A trunk holds it up, from the ground below");
        type.state("opacity", &Foliage::opacity);
    }

    void onLoad() override { texture = painted<clumps::paint>().texture("clumps"); }

    void onSpawn() override {
        position.w = graft::clamp(static_cast<float>(columns), 1, most) * spacing;
        position.h = graft::clamp(static_cast<float>(rows), 1, most) * spacing;
    }

    void update(float dt) override {
        if (hides) {
            const bool isEntered = !game().objectsIn(position, graft::tags::player).empty();
            if (isEntered && opacity == 1) {
                game().playSoundAt(position.center(), "sparkle");
            }
            opacity = graft::approach(opacity, isEntered ? 0 : 1, 4 * dt);
        }
    }

    void render(graft::Canvas& canvas) const override {
        const graft::Canvas target = hides ? canvas.onLayer(graft::layers::foreground - 1) : canvas;
        // Behind the ground it is darker, so that it is not taken for a floor.
        const graft::Color tint =
            hides ? faded(graft::Color{}, static_cast<std::uint8_t>(255 * opacity))
                  : graft::rgb(0xb4c8d2);
        if (trunk) {
            drawTrunk(canvas.onLayer(graft::layers::tiles - 11), tint);
        }
        drawClumps(target, tint);
    }

private:
    static constexpr float spacing = 16;
    static constexpr float most = 128;      ///< cells on a side
    static constexpr int tallestTrunk = 32; ///< cells
    static constexpr float clumpSpacing = 22;

    void drawTrunk(const graft::Canvas& canvas, graft::Color tint) const {
        graft::Rect piece = trunkArt.frame(0);
        piece.setFeet(position.feet());
        bool isRoot = false;
        for (int part = 0; part < tallestTrunk && !isRoot; ++part) {
            isRoot = game().tileAt(piece.feet() + graft::Vec2{0, 1}).solid == graft::sides::all;
            const int look = isRoot ? 2 : static_cast<int>(part % 5 == 3);
            canvas.draw(bark, trunkArt.frame(look), piece, {.tint = tint});
            piece.y += piece.h;
        }
    }

    /// A big one has its corners cut to a curve, as a crown has.
    [[nodiscard]] bool isLeafy(graft::Vec2 point) const {
        const graft::Vec2 way = point - position.center();
        const graft::Vec2 part{2 * way.x / position.w, 2 * way.y / position.h};
        return hides || position.h <= 2 * spacing || part.length() < 1;
    }

    /// From the bottom up, so that each clump hangs over those below it.
    void drawClumps(const graft::Canvas& canvas, graft::Color tint) const {
        const graft::Vec2 count{graft::floor(position.w / clumpSpacing + 0.7F),
                                graft::floor(position.h / clumpSpacing + 0.7F)};
        const graft::Rect seen = game().view().grown(clumps::side);
        for (int row = rounded(count.y) - 1; row >= 0; --row) {
            for (int column = 0; column < rounded(count.x); ++column) {
                const graft::Vec2 place = pointAt(column, row) + graft::Vec2{0.5F, 0.5F};
                const graft::Vec2 center =
                    position.corner() +
                    graft::Vec2{place.x * position.w / count.x, place.y * position.h / count.y};
                if (seen.contains(center) && isLeafy(center)) {
                    drawClump(canvas, center, row, tint);
                }
            }
        }
    }

    void drawClump(const graft::Canvas& canvas, graft::Vec2 center, int row,
                   graft::Color tint) const {
        const int roll = pick(rounded(center.x), rounded(center.y), 7 * 9 * 5);
        // A thicket keeps to its place, to cover what it hides.
        const graft::Vec2 jitter =
            pointAt(roll % 7 - 3 + (row % 2 * 10 - 5), roll / 7 % 9 - 4) * (hides ? 0.25F : 1);
        const graft::Vec2 at = center + jitter;
        // The sun is above and to the left of the whole mass.
        const graft::Vec2 way = at - position.center();
        const float sun = 1.9F - 3 * way.y / position.h - 1.2F * way.x / position.w;
        const int light = rounded(graft::clamp(sun, 0, clumps::lights - 1));
        const int shape = roll / 63 < clumps::shapes ? roll / 63 : 0;
        canvas.draw(texture, clumps::frame(shape, light),
                    pointAt(rounded(at.x) - clumps::side / 2, rounded(at.y) - clumps::side / 2),
                    {.tint = tint});
    }

    int columns = 4;
    int rows = 3;
    bool hides = false;
    bool trunk = false;
    float opacity = 1;
    graft::Texture texture;
    graft::Texture bark = trunkArt.texture();
};

} // namespace orchard
