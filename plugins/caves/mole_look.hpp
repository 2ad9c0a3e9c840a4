// How the mole looks. None of it affects play.
#pragma once

#include "light.hpp"
#include "mole_art.hpp"

#include <graft/graft.hpp>

namespace orchard::caves {

class MoleLook {
public:
    void load() {
        body = moleArt.texture();
        faces = moleFaceArt.texture();
        paws = molePawArt.texture();
        mounds = moundArt.texture();
        helmets = moleLifeArt.texture();
        light.load();
    }

    static void throwEarth(graft::Vec2 from, int clods, float speed) {
        graft::game().emit(from, {.color = colors::bark,
                                  .count = clods,
                                  .speed = speed,
                                  .angle = -graft::pi / 2,
                                  .spread = 1.6F,
                                  .gravity = 500,
                                  .seconds = 0.6F,
                                  .size = 4});
    }

    /// `ticks` is how long it has been in its state.
    void draw(const graft::Canvas& canvas, const graft::Body& mole, int ticks) const {
        const bool shudders =
            mole.state == "rumbling" || mole.state == "reeling" || mole.state == "roaring";
        const graft::Vec2 feet =
            mole.position.feet() + pointAt(shudders ? ticks / 2 % 2 * 2 - 1 : 0, 0);
        const bool showsClaws = mole.state == "digging" || mole.state == "rumbling";
        const bool isBuried = showsClaws || mole.state == "asleep" || mole.state == "lurking";
        light.draw(canvas, {feet.x, mole.position.y + 6}, 48,
                   faded(colors::gold, isBuried ? 30 : 56));
        if (!isBuried) {
            drawBody(canvas, mole, feet, ticks);
        }
        graft::Rect mound = moundArt.frame(0);
        mound.setFeet(feet + graft::Vec2{0, 1});
        canvas.draw(mounds, moundArt.frame(0, showsClaws ? 1 + ticks / 6 % 2 : 0), mound);
    }

    void drawLives(const graft::Canvas& canvas, int left, int lives) const {
        const graft::Canvas hud = canvas.onScreen().onLayer(graft::layers::hud);
        for (int life = 0; life < lives; ++life) {
            const graft::Vec2 corner{graft::game().view().w / 2, 4};
            hud.draw(helmets, moleLifeArt.frame(life < left ? 0 : 1),
                     corner + pointAt(16 * life - 8 * lives, 0));
        }
    }

private:
    void drawBody(const graft::Canvas& canvas, const graft::Body& mole, graft::Vec2 feet,
                  int ticks) const {
        const bool isHurt = mole.state == "reeling" || mole.state == "beaten";
        const bool roars = mole.state == "roaring" || (mole.state == "standing" && ticks < 30);
        const bool flashes = mole.state == "reeling" && ticks / 4 % 2 == 0;
        const graft::DrawStyle style{.tint = flashes ? colors::peach : graft::Color{},
                                     .flipX = mole.facing == graft::Facing::left};
        const float breath = graft::floor(graft::sin(static_cast<float>(ticks) / 9) + 0.5F);
        const graft::Vec2 top{feet.x, mole.position.y + (isHurt ? 4 : breath - 1)};
        // Each part is cut off at the floor.
        const auto drawPart = [&](graft::Texture texture, graft::Rect part, graft::Vec2 offset,
                                  graft::DrawStyle how) {
            const graft::Vec2 corner = top + offset - graft::Vec2{part.w / 2, 0};
            part.h = graft::clamp(feet.y - corner.y, 0, part.h);
            if (part.h > 0) {
                canvas.draw(texture, part, corner, how);
            }
        };
        drawPart(body, moleArt.frame(0), {}, style);
        const int calmFace = ticks % 100 > 90 ? 3 : 0;
        const int angryFace = roars ? 1 : calmFace;
        drawPart(faces, moleFaceArt.frame(isHurt ? 2 : angryFace), {0, 14}, style);
        for (const float side : {-1.F, 1.F}) {
            drawPart(paws, molePawArt.frame(0), {side * 15, roars ? 24 : 35 + 2 * side * breath},
                     {.tint = style.tint, .flipX = side < 0, .flipY = roars});
        }
    }

    graft::Texture body;
    graft::Texture faces;
    graft::Texture paws;
    graft::Texture mounds;
    graft::Texture helmets;
    Light light;
};

} // namespace orchard::caves
