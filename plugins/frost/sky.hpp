// The air above the clouds, and the snow that falls through it.
#pragma once

#include "canopy/flurry.hpp"
#include "canopy/sky_art.hpp"
#include "hour.hpp"
#include "sky_art.hpp"

#include <string>

namespace orchard::frost {

/// All the layers of the sky, at one hour.
class Horizon {
public:
    void load(Hour shown) {
        hour = shown;
        const Colouring colouring = colouringAt(hour);
        air = dyed(painted<sky_art::air>(), " air", colouring.air);
        peaks = dyed(painted<winter_art::peaks>(), " peaks", colouring.peaks);
        clouds = dyed(painted<sky_art::clouds>(), " clouds", colouring.clouds);
        limbs = dyed(painted<winter_art::limbs>(), " limbs", colouring.limbs);
        sun = dyed(painted<sky_art::sun>(), " sun",
                   {faded(colors::cream, 40), faded(colors::cream, 90), colors::white});
        stars = dyed(painted<winter_art::stars>(), " stars",
                     {colors::cobalt, colors::pebble, colors::white});
        aurora = dyed(painted<winter_art::aurora>(), " aurora",
                      {faded(colors::plum, 70), faded(colors::sage, 70), faded(colors::mint, 110)},
                      faded(colors::shoot, 150));
    }

    void draw(const graft::Canvas& screen) const {
        const graft::Rect view = graft::game().view();
        const graft::Rect level = graft::game().bounds();
        const float climbed = (level.bottom() - view.bottom()) / (level.h + 1);
        const float time = graft::game().time();
        const Colouring colouring = colouringAt(hour);
        drawRow(screen, {air.texture, {air.size.x, view.h}}, 0, 0);
        if (hour == Hour::dusk || hour == Hour::night) {
            drawRow(screen, stars, view.x * 0.01F, hour == Hour::dusk ? -60 : 0);
        }
        if (hour == Hour::night) {
            drawRow(screen, aurora, view.x * 0.02F - time * 3 + 170, -34,
                    faded(colors::azure, 170));
            drawRow(screen, aurora, view.x * 0.03F + time * 4, -6,
                    faded(colors::white, static_cast<std::uint8_t>(200 + 50 * graft::sin(time))));
        } else {
            screen.draw(sun.texture, {{}, sun.size},
                        pointAt(rounded(view.w * colouring.sunAt.x - sun.size.x / 2),
                                rounded(view.h * colouring.sunAt.y - sun.size.y / 2)));
        }
        drawRow(screen, peaks, view.x * 0.06F, view.h - 108 + climbed * 16);
        drawRow(screen, clouds, view.x * 0.14F + time * 3, view.h - 62 + climbed * 22);
        drawRow(screen, limbs, view.x * 0.3F, view.h - limbs.size.y + 12 + climbed * 44);
        // Under the characters, which stay bright and so are easy to follow.
        screen.onLayer(graft::layers::tiles + 10).fill({{}, view.size()}, colouring.shade);
    }

private:
    struct Layer {
        graft::Texture texture;
        graft::Vec2 size;
    };

    [[nodiscard]] Layer dyed(const Painting& painting, const char* part, Shades shades,
                             graft::Color glow = colors::gold) const {
        return {painting.texture(
                    std::string{colouringAt(hour).name}.append(part),
                    {{'a', shades.dark}, {'b', shades.middle}, {'c', shades.light}, {'d', glow}}),
                pointAt(painting.width, painting.height)};
    }

    /// Repeats it across the view.
    static void drawRow(const graft::Canvas& screen, Layer layer, float scroll, float top,
                        graft::Color tint = {}) {
        const int viewWidth = rounded(graft::game().view().w);
        for (int x = -rounded(wrapped(scroll, layer.size.x)); x < viewWidth;
             x += rounded(layer.size.x)) {
            screen.draw(layer.texture, {}, graft::Rect{pointAt(x, rounded(top)), layer.size},
                        {.tint = tint});
        }
    }

    Hour hour = Hour::morning;
    Layer air;
    Layer sun;
    Layer stars;
    Layer aurora;
    Layer peaks;
    Layer clouds;
    Layer limbs;
};

class Sky final : public graft::Gameobject {
public:
    static void describe(graft::Type<Sky>& type) {
        type.help("Paints the winter sky and its snow. Place one anywhere in the level.");
        type.layer(graft::layers::background);
        type.alwaysDrawn();
        type.property("hour", &Sky::hour,
                      {{"morning", Hour::morning},
                       {"afternoon", Hour::afternoon},
                       {"dusk", Hour::dusk},
                       {"night", Hour::night},
                       {"thaw", Hour::thaw}},
                      "The light. In the thaw, petals fall in place of snow");
        type.property("thawedBy", &Sky::thawedBy, "A flag that brings the thaw");
        type.state("thawed", &Sky::thawed);
    }

    void onLoad() override {
        first.load(hour);
        if (!thawedBy.empty()) {
            spring.load(Hour::thaw);
        }
    }

    void update(float dt) override {
        const bool isSpring = !thawedBy.empty() && game().flag(thawedBy) != 0;
        thawed = graft::approach(thawed, isSpring ? 1 : 0, dt / 2);
    }

    void render(graft::Canvas& canvas) const override {
        const graft::Canvas screen = canvas.onScreen();
        const bool hasThawed = thawed > 0.5F && !thawedBy.empty();
        (hasThawed ? spring : first).draw(screen);
        // The light swells, and the new sky is there when it fades.
        if (const float glare = 1 - graft::abs(2 * thawed - 1); glare > 0) {
            screen.fill({{}, game().view().size()},
                        faded(colors::cream, static_cast<std::uint8_t>(255 * glare)));
        }
        // Behind the walls, so that it does not snow indoors.
        drawSnow(canvas.onLayer(graft::layers::tiles - 30), hasThawed || hour == Hour::thaw);
    }

private:
    void drawSnow(const graft::Canvas& canvas, bool isPetals) const {
        for (int flake = 0; flake < 44; ++flake) {
            const bool isNear = flake % 3 == 0;
            const float sway = 4 * graft::sin(1.5F * game().time() + static_cast<float>(flake));
            const graft::Vec2 at = blownTo(flake, {-9, isNear ? 30.F : 17}) + graft::Vec2{sway, 0};
            canvas.fill({at, isNear ? graft::Vec2{2, 2} : graft::Vec2{1, 1}},
                        isPetals && isNear ? colors::mauve : colors::white);
        }
    }

    Hour hour = Hour::morning;
    graft::Name thawedBy;
    float thawed = 0;
    Horizon first;
    Horizon spring;
};

} // namespace orchard::frost
