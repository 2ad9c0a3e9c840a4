#pragma once

#include "windmill_art.hpp"

#include <graft/graft.hpp>

namespace orchard {

class Windmill final : public graft::Gameobject {
public:
    static void describe(graft::Type<Windmill>& type) {
        type.help("A landmark with turning sails, behind the ground.");
        type.layer(graft::layers::tiles - 12);
        type.drawMargin(112);
    }

    void render(graft::Canvas& canvas) const override {
        graft::Rect area = millArt.frame(0);
        area.setFeet(position.feet() + graft::Vec2{0, 2});
        canvas.draw(tower, millArt.frame(0), area);

        const graft::Vec2 axle = position.feet() - graft::Vec2{0, 58};
        for (const float quarter : {0.F, 1.F, 2.F, 3.F}) {
            const float angle = game().time() * 0.6F + quarter * graft::pi / 2;
            const graft::Vec2 along{graft::cos(angle), graft::sin(angle)};
            // A picture turns about its centre, which is beside the spar.
            const graft::Vec2 center = axle + along * 23 + graft::Vec2{-along.y, along.x} * 4.5F;
            canvas.draw(sail, sailArt.frame(0), center - sailArt.frameSize / 2, {.angle = angle});
        }
        canvas.draw(hub, hubArt.frame(0), axle - hubArt.frameSize / 2);
    }

private:
    graft::Texture tower = millArt.texture();
    graft::Texture sail = sailArt.texture();
    graft::Texture hub = hubArt.texture();
};

} // namespace orchard
