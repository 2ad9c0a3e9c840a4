#pragma once

#include "missile.hpp"
#include "owl_art.hpp"

namespace orchard {

class Feather final : public Missile {
public:
    static void describe(graft::Type<Feather>& type) {
        type.help("Flies straight, hurts a player, and breaks on anything solid.");
        describeMissile(type);
    }

    void update(float dt) override { fly(dt, colors::pebble); }

    void render(graft::Canvas& canvas) const override {
        graft::Rect area = featherArt.frame(0);
        area.setCenter(position.center());
        canvas.draw(texture, {}, area, {.angle = graft::atan2(velocity.y, velocity.x)});
    }

private:
    graft::Texture texture = featherArt.texture();
};

} // namespace orchard
