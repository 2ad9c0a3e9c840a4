// Things that glow in the dark.
#pragma once

#include "light.hpp"
#include "prop_art.hpp"

#include <graft/graft.hpp>

#include <array>
#include <cstdint>

namespace orchard::caves {

class Prop final : public graft::Gameobject {
public:
    enum class Kind : std::uint8_t {
        fungi,
        toadstool,
        crystals,
        glowworms,
        rootlets,
        lamp,
        cart,
        spoil,
        daylight
    };

    static void describe(graft::Type<Prop>& type) {
        type.help("Something to look at and see by. Glowworms, rootlets, lamps and daylight hang.");
        type.layer(graft::layers::tiles - 10);
        type.drawMargin(160);
        type.property("kind", &Prop::kind,
                      {{"fungi", Kind::fungi},
                       {"toadstool", Kind::toadstool},
                       {"crystals", Kind::crystals},
                       {"glowworms", Kind::glowworms},
                       {"rootlets", Kind::rootlets},
                       {"lamp", Kind::lamp},
                       {"cart", Kind::cart},
                       {"spoil", Kind::spoil},
                       {"daylight", Kind::daylight}},
                      "What it is");
    }

    void onLoad() override {
        texture = look().art->texture();
        light.load();
    }

    void render(graft::Canvas& canvas) const override {
        if (kind == Kind::daylight) {
            drawDaylight(canvas.onLayer(Light::layer));
            return;
        }
        const Look seen = look();
        graft::Rect area = seen.art->frame(0);
        area.setFeet(position.feet() + graft::Vec2{0, seen.hangs ? area.h - position.h - 1 : 1});
        const float chance = noise(static_cast<int>(position.x), static_cast<int>(position.y));
        canvas.draw(texture, seen.art->frame(0), area, {.flipX = chance < 0.5F});
        if (seen.radius > 0) {
            const float pulse = graft::sin(1.5F * game().time() + 6 * chance);
            light.draw(canvas, {area.center().x, area.y + area.h * seen.lampAt}, seen.radius,
                       faded(seen.glow, static_cast<std::uint8_t>(52 + 10 * pulse)));
        }
    }

private:
    struct Look {
        const Sheet* art;
        bool hangs;
        graft::Color glow;
        float radius;
        float lampAt; ///< the share of its height, from the top
    };

    [[nodiscard]] Look look() const {
        constexpr std::array<Look, 8> looks{{{&fungiArt, false, colors::mint, 32, 0.5F},
                                             {&toadstoolArt, false, colors::azure, 48, 0.3F},
                                             {&crystalsArt, false, colors::azure, 38, 0.6F},
                                             {&glowwormsArt, true, colors::mint, 36, 0.6F},
                                             {&rootletsArt, true, {}, 0, 0},
                                             {&lampArt, true, colors::gold, 48, 0.75F},
                                             {&cartArt, false, colors::gold, 20, 0.15F},
                                             {&spoilArt, false, {}, 0, 0}}};
        return looks[static_cast<std::size_t>(kind) % looks.size()];
    }

    /// A slanting shaft that widens and fades.
    void drawDaylight(const graft::Canvas& canvas) const {
        constexpr int bands = 36;
        for (int band = 0; band < bands; ++band) {
            const auto down = static_cast<float>(band);
            const graft::Color color =
                faded(colors::cream, static_cast<std::uint8_t>(bands + 4 - band));
            const graft::Vec2 middle{position.center().x + down, position.y + 4 * down};
            for (const float half : {22 + graft::floor(down / 3), 10.F}) {
                canvas.fill({middle.x - half, middle.y, 2 * half, 4}, color);
            }
        }
    }

    Kind kind = Kind::fungi;
    graft::Texture texture;
    Light light;
};

} // namespace orchard::caves
