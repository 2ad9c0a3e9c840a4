// The sky and the far orchard.
#pragma once

#include "backdrop_art.hpp"
#include "themes.hpp"

#include <graft/graft.hpp>

namespace orchard {

class Backdrop final : public graft::Gameobject {
public:
    static void describe(graft::Type<Backdrop>& type) {
        type.help("Paints the sky and the distance. Place one anywhere in the level.");
        type.layer(graft::layers::background);
        type.alwaysDrawn();
        type.property("time", &Backdrop::time,
                      {{"morning", TimeOfDay::morning},
                       {"noon", TimeOfDay::noon},
                       {"afternoon", TimeOfDay::afternoon},
                       {"dusk", TimeOfDay::dusk},
                       {"night", TimeOfDay::night}},
                      "The time of day");
    }

    void render(graft::Canvas& canvas) const override {
        const Theme theme = themeOf(time);
        const graft::Canvas screen = canvas.onScreen();
        const graft::Rect view = game().view();
        drawSky(screen, theme, view.size());
        drawStrip(screen, clouds, theme.clouds, view.x * 0.05F + game().time() * 3, 4);
        drawLand(screen, cloudBank, theme.cloudBank, 0.04F, theme.cloudBankRise);
        drawLand(screen, mountains, theme.mountains, 0.08F, 132);
        drawLand(screen, hills, theme.hills, 0.18F, 114);
        drawLand(screen, trees, theme.trees, 0.35F, 96);
        drawMotes(screen, theme.motes, view);
        // Under the characters, which stay bright and so are easy to follow.
        screen.onLayer(graft::layers::tiles + 10).fill({{}, view.size()}, theme.shade);
    }

private:
    /// Into the range from 0 to `length`.
    static float wrap(float value, float length) {
        return value - length * graft::floor(value / length);
    }

    void drawSky(const graft::Canvas& screen, const Theme& theme, graft::Vec2 size) const {
        screen.fill({{}, size}, theme.skyTop);
        drawBand(screen, theme.skyMiddle, graft::floor(size.y * 0.25F), size);
        drawBand(screen, theme.skyLow, graft::floor(size.y * 0.46F), size);
        for (int star = 0; star < theme.stars; ++star) {
            const bool isBright = (game().tick() / 20 + star) % 7 == 0;
            screen.fill({size.x * static_cast<float>(vary(star, 11, 1000)) / 1000,
                         size.y * static_cast<float>(vary(star, 12, 450)) / 1000, 1, 1},
                        faded(colors::mist, isBright ? 255 : 130));
        }
        const graft::Vec2 sun{graft::floor(size.x * theme.sunAt.x),
                              graft::floor(size.y * theme.sunAt.y)};
        drawDisc(screen, sun, 21, faded(theme.sun, 30));
        drawDisc(screen, sun, 16, faded(theme.sun, 60));
        drawDisc(screen, sun, 12, theme.sun);
        if (theme.stars > 0) {
            drawDisc(screen, sun + graft::Vec2{-4, -3}, 3, colors::haze);
            drawDisc(screen, sun + graft::Vec2{4, 4}, 2, colors::haze);
            drawDisc(screen, sun + graft::Vec2{5, -5}, 1, colors::haze);
        }
    }

    /// Thinning stripes blend it into the band above.
    static void drawBand(const graft::Canvas& screen, graft::Color color, float top,
                         graft::Vec2 size) {
        screen.fill({0, top, size.x, size.y - top}, color);
        screen.fill({0, top - 4, size.x, 3}, color);
        screen.fill({0, top - 8, size.x, 2}, color);
        screen.fill({0, top - 12, size.x, 1}, color);
    }

    static void drawDisc(const graft::Canvas& screen, graft::Vec2 center, int radius,
                         graft::Color color) {
        for (int row = -radius; row <= radius; ++row) {
            const float half =
                graft::floor(graft::sqrt(static_cast<float>(radius * radius + radius - row * row)));
            screen.fill({center.x - half, center.y + static_cast<float>(row), 2 * half + 1, 1},
                        color);
        }
    }

    static void drawStrip(const graft::Canvas& screen, graft::Texture stencil, Tones tones,
                          float scroll, float top) {
        const int viewWidth = static_cast<int>(graft::game().view().w);
        for (int x = -static_cast<int>(wrap(scroll, Stencil::width)); x < viewWidth;
             x += Stencil::width) {
            const graft::Vec2 corner{static_cast<float>(x), top};
            screen.draw(stencil, Stencil::shape, corner, {.tint = tones.body});
            screen.draw(stencil, Stencil::litEdge, corner, {.tint = tones.lit});
        }
    }

    /// `nearness` is how much of the camera's motion it shares. Its top is `rise` above the bottom
    /// of the view when the camera is at its lowest.
    void drawLand(const graft::Canvas& screen, graft::Texture stencil, Tones tones, float nearness,
                  float rise) const {
        const graft::Rect view = game().view();
        const float climbed = game().bounds().bottom() - view.bottom();
        const float top = graft::floor(view.h - rise + climbed * nearness / 4);
        drawStrip(screen, stencil, tones, view.x * nearness, top);
        if (const float foot = top + Stencil::height; foot < view.h) {
            screen.fill({0, foot, view.w, view.h - foot}, tones.body);
        }
    }

    void drawMotes(const graft::Canvas& screen, graft::Color color, graft::Rect view) const {
        const float seconds = game().time();
        for (int mote = 0; mote < 14; ++mote) {
            const auto start = static_cast<float>(vary(mote, 13, 4000));
            const auto speed = static_cast<float>(5 + vary(mote, 14, 9));
            const float sway = 7 * graft::sin(seconds + start);
            screen.fill({wrap(start - seconds * speed + sway - view.x, view.w),
                         wrap(start * 7 + seconds * speed / 2 - view.y, view.h),
                         sway > 0 ? 2.F : 1.F, 1},
                        faded(color, 190));
        }
    }

    TimeOfDay time = TimeOfDay::morning;
    graft::Texture clouds = stencilTexture<paintClouds>("clouds");
    graft::Texture cloudBank = stencilTexture<paintCloudBank>("cloud bank");
    graft::Texture mountains = stencilTexture<paintMountains>("mountains");
    graft::Texture hills = stencilTexture<paintHills>("hills");
    graft::Texture trees = stencilTexture<paintTrees>("trees");
};

} // namespace orchard
