// The air, the clouds and the other trees.
#pragma once

#include "flurry.hpp"
#include "sky_art.hpp"
#include "weather.hpp"

namespace orchard {

/// All the layers of the sky, in one weather.
class Vista {
public:
    void load(Weather weather) {
        outlook = outlookOf(weather);
        air = dyed(painted<sky_art::air>(), " air", outlook.air);
        clouds = dyed(painted<sky_art::clouds>(), " clouds", outlook.clouds);
        crowns = dyed(painted<sky_art::crowns>(), " crowns", outlook.crowns);
        trees = dyed(painted<sky_art::trees>(), " trees", outlook.trees);
        sun = weather == Weather::moon
                  ? dyed(painted<sky_art::moon>(), " sun",
                         {faded(outlook.sun, 30), colors::mint, outlook.sun})
                  : dyed(painted<sky_art::sun>(), " sun",
                         {faded(outlook.sun, 40), faded(outlook.sun, 90), outlook.sun});
    }

    void draw(const graft::Canvas& screen, bool hasTrees) const {
        const graft::Rect view = graft::game().view();
        const graft::Rect level = graft::game().bounds();
        const float climbed = (level.bottom() - view.bottom()) / (level.h + 1);
        const float time = graft::game().time();
        drawRow(screen, {air.texture, {air.size.x, view.h}}, 0, 0);
        if (outlook.sunAt != graft::Vec2{}) {
            screen.draw(sun.texture, {{}, sun.size},
                        pointAt(rounded(view.w * outlook.sunAt.x - sun.size.x / 2),
                                rounded(view.h * outlook.sunAt.y - sun.size.y / 2)));
        }
        if (outlook.isStormy) {
            drawRow(screen, clouds, view.x * 0.08F + time * 14, -44,
                    {.tint = colors::pebble, .flipY = true});
        }
        drawRow(screen, clouds, view.x * 0.04F + time * 2, view.h - 92 + climbed * 14);
        drawRow(screen, crowns, view.x * 0.12F, view.h - 122 + climbed * 30);
        drawRow(screen, clouds, view.x * 0.22F + time * 6 + 150, view.h - 58 + climbed * 34);
        const float top = -wrapped(view.y * 0.4F, trees.size.y);
        for (int row = 0; hasTrees && top + static_cast<float>(row) * trees.size.y < view.h;
             ++row) {
            drawRow(screen, trees, view.x * 0.4F, top + static_cast<float>(row) * trees.size.y);
        }
        // Under the characters, which stay bright and so are easy to follow.
        screen.onLayer(graft::layers::tiles + 10).fill({{}, view.size()}, outlook.shade);
    }

private:
    struct Layer {
        graft::Texture texture;
        graft::Vec2 size;
    };

    [[nodiscard]] Layer dyed(const Painting& painting, const char* part, Shades shades) const {
        return {painting.texture(std::string{outlook.name}.append(part),
                                 {{'a', shades.dark}, {'b', shades.middle}, {'c', shades.light}}),
                pointAt(painting.width, painting.height)};
    }

    /// Repeats it across the view.
    static void drawRow(const graft::Canvas& screen, Layer layer, float scroll, float top,
                        graft::DrawStyle style = {}) {
        const int viewWidth = rounded(graft::game().view().w);
        for (int x = -rounded(wrapped(scroll, layer.size.x)); x < viewWidth;
             x += rounded(layer.size.x)) {
            screen.draw(layer.texture, {}, graft::Rect{pointAt(x, rounded(top)), layer.size},
                        style);
        }
    }

    Outlook outlook = outlookOf(Weather::day);
    Layer air;
    Layer sun;
    Layer clouds;
    Layer crowns;
    Layer trees;
};

class Sky final : public graft::Gameobject {
public:
    static void describe(graft::Type<Sky>& type) {
        type.help("Paints the high sky and the other trees. Place one anywhere in the level.");
        type.layer(graft::layers::background);
        type.alwaysDrawn();
        type.property("weather", &Sky::weather,
                      {{"day", Weather::day},
                       {"afternoon", Weather::afternoon},
                       {"dusk", Weather::dusk},
                       {"storm", Weather::storm},
                       {"moon", Weather::moon},
                       {"sunrise", Weather::sunrise}},
                      "The light and the weather");
        type.property("trees", &Sky::hasTrees, "False above the tops of the nearer trees");
        type.property("clearedBy", &Sky::clearedBy, "A flag that brings the sunrise");
        type.state("cleared", &Sky::cleared);
    }

    void onLoad() override {
        first.load(weather);
        if (!clearedBy.empty()) {
            dawn.load(Weather::sunrise);
        }
    }

    void update(float dt) override {
        const bool isClear = !clearedBy.empty() && game().flag(clearedBy) != 0;
        cleared = graft::approach(cleared, isClear ? 1 : 0, dt / 2);
    }

    void render(graft::Canvas& canvas) const override {
        const graft::Canvas screen = canvas.onScreen();
        const bool hasDawned = cleared > 0.5F && !clearedBy.empty();
        (hasDawned ? dawn : first).draw(screen, hasTrees);
        // The light swells, and the new sky is there when it fades.
        if (const float glare = 1 - graft::abs(2 * cleared - 1); glare > 0) {
            screen.fill({{}, game().view().size()},
                        faded(colors::cream, static_cast<std::uint8_t>(255 * glare)));
        }
        const graft::Canvas front = canvas.onLayer(graft::layers::tiles - 30);
        const bool isRaining = outlookOf(weather).isStormy && !hasDawned;
        for (int index = 0; index < 12; ++index) {
            drawBlownLeaf(front, blown, index, blownTo(index, {isRaining ? -110.F : 26, 14}), {});
        }
        for (int drop = 0; isRaining && drop < 48; ++drop) {
            front.draw(rain, rainArt.frame(0), blownTo(drop, {-110, 330}),
                       {.tint = faded(colors::white, drop % 2 == 0 ? 150 : 80)});
        }
    }

private:
    static constexpr Sheet rainArt{"rain", {3, 8}, "..k\n..k\n..k\n.k.\n.l.\n.l.\nl..\nm.."};

    Weather weather = Weather::day;
    bool hasTrees = true;
    graft::Name clearedBy;
    float cleared = 0;
    Vista first;
    Vista dawn;
    graft::Texture blown = blownArt.texture();
    graft::Texture rain = rainArt.texture();
};

} // namespace orchard
