// Things to look at.
#pragma once

#include "caves/light.hpp"
#include "prop_art.hpp"

#include <array>
#include <cstdint>

namespace orchard::frost {

class Prop final : public graft::Gameobject {
public:
    enum class Kind : std::uint8_t {
        spray,
        fir,
        drift,
        mistletoe,
        limb,
        casks,
        rack,
        press,
        stove,
        lantern,
        window
    };

    static void describe(graft::Type<Prop>& type) {
        type.help("Something to look at. Mistletoe, limbs and lanterns hang from the cell above.");
        type.layer(graft::layers::tiles - 10);
        type.drawMargin(longestLimb);
        type.property("kind", &Prop::kind,
                      {{"spray", Kind::spray},
                       {"fir", Kind::fir},
                       {"drift", Kind::drift},
                       {"mistletoe", Kind::mistletoe},
                       {"limb", Kind::limb},
                       {"casks", Kind::casks},
                       {"rack", Kind::rack},
                       {"press", Kind::press},
                       {"stove", Kind::stove},
                       {"lantern", Kind::lantern},
                       {"window", Kind::window}},
                      "What it is");
    }

    void onLoad() override {
        const Painting& painting = look().painting();
        texture = painting.texture(look().name);
        size = pointAt(painting.width, painting.height);
        light.load();
    }

    void render(graft::Canvas& canvas) const override {
        const Look seen = look();
        graft::Rect area{{}, size};
        area.setFeet(position.feet() + graft::Vec2{0, seen.hangs ? area.h - position.h - 2 : 1});
        const float chance = noise(rounded(position.x), rounded(position.y));
        canvas.draw(texture, {}, area, {.flipX = kind == Kind::spray && chance < 0.5F});
        if (kind == Kind::limb) {
            drawStem(canvas, area);
        } else if (seen.glow > 0) {
            const float pulse = graft::sin(3 * game().time() + 6 * chance);
            light.draw(canvas, area.feet() - graft::Vec2{0, 10}, seen.glow,
                       faded(colors::amber, static_cast<std::uint8_t>(58 + 6 * pulse)));
        }
    }

private:
    static constexpr float longestLimb = 864; ///< px

    struct Look {
        const char* name;
        const Painting& (*painting)();
        bool hangs = false;
        float glow = 0; ///< its radius
    };

    [[nodiscard]] Look look() const {
        constexpr std::array<Look, 11> looks{{{"spray", painted<prop_art::spray>},
                                              {"fir", painted<prop_art::fir>},
                                              {"drift", painted<prop_art::drift>},
                                              {"mistletoe", painted<prop_art::mistletoe>, true},
                                              {"limb", painted<prop_art::limb>, true},
                                              {"casks", painted<prop_art::casks>},
                                              {"rack", painted<prop_art::rack>},
                                              {"press", painted<prop_art::press>},
                                              {"stove", painted<prop_art::stove>, false, 48},
                                              {"lantern", painted<prop_art::lantern>, true, 48},
                                              {"window", painted<prop_art::window>}}};
        return looks[static_cast<std::size_t>(kind) % looks.size()];
    }

    /// Takes a limb on down to the level's bottom, by mirroring its foot again and again.
    void drawStem(const graft::Canvas& canvas, graft::Rect fork) const {
        const graft::Rect foot{0, fork.h - 96, fork.w, 96};
        graft::Rect piece{fork.x, fork.bottom(), foot.w, foot.h};
        for (bool isMirrored = true;
             piece.y < game().bounds().bottom() && piece.bottom() < fork.y + longestLimb;
             isMirrored = !isMirrored) {
            canvas.draw(texture, foot, piece, {.flipY = isMirrored});
            piece.y += piece.h;
        }
    }

    Kind kind = Kind::spray;
    graft::Texture texture;
    graft::Vec2 size;
    caves::Light light;
};

} // namespace orchard::frost
