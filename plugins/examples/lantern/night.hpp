// The darkness, the hero's lantern, and the torches that it lights.
#pragma once

#include "purse.hpp"

namespace lantern {

inline constexpr graft::Name dawn = "lantern.dawn";
inline constexpr graft::Color flame = graft::rgb(0xffd8a0);

class Night final : public graft::Gameobject {
public:
    static void describe(graft::Type<Night>& type) {
        type.help("Makes the level dark until the flag lantern.dawn is set. Place one.");
        type.alwaysDrawn();
        type.state("depth", &Night::depth);
    }

    void update(float dt) override {
        depth = graft::approach(depth, game().flag(dawn) != 0 ? 0 : 255, 100 * dt);
    }

    void render(graft::Canvas& canvas) const override {
        const bool isDeep = game().settings().choice("night") == "deep";
        canvas.darkness(graft::rgb(isDeep ? 0x1c1838 : 0x7068a0, static_cast<std::uint8_t>(depth)));
        const float reach = game().flag(oil) != 0 ? 110 : 68;
        for (const graft::Handle player : game().objectsTagged(graft::tags::player)) {
            canvas.light(player.position().center(), reach, flame);
        }
    }

private:
    float depth = 255;
};

class Torch final : public graft::Gameobject, public graft::Sprite {
public:
    static void describe(graft::Type<Torch>& type) {
        type.help("Catches fire when a player passes.");
        type.drawMargin(reach + 4);
        type.sheet("art/torch.json");
    }

    void onEnter(graft::Handle other) override {
        if (state == "idle" && other.hasTag(graft::tags::player)) {
            state = "lit";
            game().playSoundAt(position.center(), "sparkle");
        }
    }

    void render(graft::Canvas& canvas) const override {
        const graft::Vec2 top = position.feet() - graft::Vec2{0, 12};
        if (state == "lit") {
            canvas.light(top, reach + 2 * graft::sin(9 * sprite.time), flame);
            canvas.additive().fill({top - graft::Vec2{2, 2}, {4, 4}}, graft::rgb(0xff8020, 120));
        } else {
            canvas.light(top, 14, graft::rgb(0x6050a0)); // so that it can be found
        }
    }

private:
    static constexpr float reach = 84;
};

} // namespace lantern
