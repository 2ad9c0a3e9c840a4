// The far end of the cave, and the light in it.
#pragma once

#include "landmarks_art.hpp"
#include "light.hpp"

#include <graft/graft.hpp>

#include <array>
#include <cstdint>

namespace orchard::caves {

class Backdrop final : public graft::Gameobject {
public:
    enum class Mood : std::uint8_t { moss, crystal, amethyst, mine, ember };

    static void describe(graft::Type<Backdrop>& type) {
        type.help("Paints the far end of the cave, and lights the player. Place one anywhere.");
        type.layer(graft::layers::background);
        type.alwaysDrawn();
        type.property("mood", &Backdrop::mood,
                      {{"moss", Mood::moss},
                       {"crystal", Mood::crystal},
                       {"amethyst", Mood::amethyst},
                       {"mine", Mood::mine},
                       {"ember", Mood::ember}},
                      "The colour of the light, and what stands in the distance");
    }

    void onLoad() override {
        const std::array<graft::Texture, 2> nearer = nearerLayers();
        layers = {painted<paintDripstone>().texture("dripstone"), nearer[0], nearer[1]};
        light.load();
    }

    void render(graft::Canvas& canvas) const override {
        const graft::Canvas screen = canvas.onScreen();
        const graft::Rect view = game().view();
        screen.fill({{}, view.size()}, toneAt(0.62F));
        for (const float share : {0.56F, 0.4F, 0.22F}) {
            screen.fill({0, view.h * (1 - share) / 2, view.w, view.h * share},
                        toneAt(0.92F - share / 2));
        }
        drawLayer(screen, layers[0], 0.1F, toneAt(0.48F), toneAt(0.6F));
        drawLayer(screen, layers[1], 0.22F, toneAt(0.32F), toneAt(0.62F));
        drawLayer(screen, layers[2], 0.42F, toneAt(0.13F), toneAt(0.3F));
        drawSpores(screen, view);
        for (const graft::Handle player : game().objectsTagged(graft::tags::player)) {
            light.draw(canvas, player.position().center(), 48, faded(colors::cream, 22));
        }
    }

private:
    struct Colors {
        graft::Color dark;
        graft::Color mist;
        graft::Color spores;
        float density; ///< of the mist at its thickest, from 0 to 1
    };

    [[nodiscard]] std::array<graft::Texture, 2> nearerLayers() const {
        switch (mood) {
        case Mood::crystal:
            return {painted<paintPrisms>().texture("prisms"),
                    painted<paintArches>().texture("arches")};
        case Mood::amethyst:
            return {painted<paintToadstools>().texture("toadstools"),
                    painted<paintFerns>().texture("ferns")};
        case Mood::mine:
            return {painted<paintCogs>().texture("cogs"),
                    painted<paintPitProps>().texture("pit props")};
        case Mood::ember:
            return {painted<paintPrisms>().texture("prisms"),
                    painted<paintRoots>().texture("roots")};
        case Mood::moss:
            break;
        }
        return {painted<paintToadstools>().texture("toadstools"),
                painted<paintRoots>().texture("roots")};
    }

    [[nodiscard]] Colors colorsOfMood() const {
        constexpr std::array<Colors, 5> all{
            {{colors::midnight, colors::sage, colors::shoot, 0.7F},
             {colors::midnight, colors::cobalt, colors::haze, 1},
             {colors::midnight, colors::plum, colors::peach, 1},
             {colors::outline, colors::wood, colors::gold, 0.62F},
             {colors::outline, colors::apple, colors::gold, 0.55F}}};
        return all[static_cast<std::size_t>(mood) % all.size()];
    }

    /// The dark, seen through a share of `mist` from 0 to 1.
    [[nodiscard]] graft::Color toneAt(float mist) const {
        const Colors ends = colorsOfMood();
        std::uint32_t mixed = 0;
        for (const unsigned shift : {8U, 16U, 24U}) {
            const auto from = static_cast<float>(ends.dark.rgba >> shift & 255U);
            const auto to = static_cast<float>(ends.mist.rgba >> shift & 255U);
            mixed |= static_cast<std::uint32_t>(from + (to - from) * mist * ends.density) << shift;
        }
        return {mixed | 255U};
    }

    /// `nearness` is how much of the camera's motion it shares. However tall the level is, the
    /// layer's own height lasts from its floor to its roof.
    void drawLayer(const graft::Canvas& screen, graft::Texture stencil, float nearness,
                   graft::Color body, graft::Color lit) const {
        const graft::Rect view = game().view();
        const float height = view.h > Silhouette::height ? view.h : Silhouette::height;
        const float travel = game().bounds().h - view.h;
        const float spare = graft::clamp(travel / 2, 0, height - view.h);
        const float sunk = travel > 0 ? graft::clamp(view.y / travel, 0, 1) - 0.5F : 0;
        const float top = graft::floor((view.h - height) / 2 - sunk * spare * nearness / 0.42F);
        for (int x = -static_cast<int>(wrapped(view.x * nearness, float{Silhouette::width}));
             x < static_cast<int>(view.w); x += Silhouette::width) {
            const graft::Rect area{static_cast<float>(x), top, Silhouette::width, height};
            screen.draw(stencil, Silhouette::shapes, area, {.tint = body});
            screen.draw(stencil, Silhouette::highlights, area, {.tint = lit});
        }
    }

    void drawSpores(const graft::Canvas& screen, graft::Rect view) const {
        for (int spore = 0; spore < 18; ++spore) {
            const float start = 4000 * noise(spore, 11);
            const float sway = graft::sin(game().time() * 0.8F + start);
            const float risen = game().time() * (3 + 6 * noise(spore, 12));
            const float side = spore % 4 == 0 ? 2 : 1;
            screen.fill({wrapped(start + 8 * sway - view.x * 0.7F, view.w),
                         wrapped(start * 7 - risen - view.y * 0.7F, view.h), side, side},
                        faded(colorsOfMood().spores, sway > 0 ? 200 : 110));
        }
    }

    Mood mood = Mood::moss;
    std::array<graft::Texture, 3> layers;
    Light light;
};

} // namespace orchard::caves
