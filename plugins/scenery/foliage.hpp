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
        drawClumps(target, outlines, tint);
        drawClumps(target, leaves, tint);
    }

private:
    static constexpr float spacing = 16;
    static constexpr float most = 128;      ///< cells on a side
    static constexpr int tallestTrunk = 32; ///< cells
    // Rows of the picture.
    static constexpr int leaves = 0;
    static constexpr int outlines = 1;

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
        return hides || position.h <= 2 * spacing || part.length() < 1.03F;
    }

    void drawClumps(const graft::Canvas& canvas, int part, graft::Color tint) const {
        const int across = static_cast<int>(position.w / spacing);
        const int down = static_cast<int>(position.h / spacing);
        const graft::Rect seen = game().view().grown(2 * spacing);
        for (int row = down - 1; row >= 0; --row) {
            for (int column = 0; column < across; ++column) {
                const graft::Vec2 center =
                    position.corner() +
                    graft::Vec2{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F} *
                        spacing;
                if (seen.contains(center) && isLeafy(center)) {
                    drawClump(canvas, center, part, tint);
                }
            }
        }
    }

    void drawClump(const graft::Canvas& canvas, graft::Vec2 center, int part,
                   graft::Color tint) const {
        const std::uint64_t luck =
            graft::scramble(static_cast<int>(center.x), static_cast<int>(center.y));
        const graft::Vec2 jitter{static_cast<float>(luck % 7) - 3,
                                 static_cast<float>((luck >> 8U) % 7) - 3};
        const int look = (luck >> 16U) % 9 == 0 ? 3 : static_cast<int>((luck >> 24U) % 3);
        canvas.draw(texture, foliageArt.frame(look, part),
                    center + jitter - foliageArt.frameSize / 2, {.tint = tint});
    }

    int columns = 4;
    int rows = 3;
    bool hides = false;
    bool trunk = false;
    float opacity = 1;
    graft::Texture texture = foliageArt.texture();
    graft::Texture bark = trunkArt.texture();
};

} // namespace orchard
