// The layers of the distance that tell one cave from another.
#pragma once

#include "backdrop_art.hpp"

namespace orchard::caves {

/// Clusters of prisms, with one face of each alight.
[[nodiscard]] inline Painting paintPrisms() {
    Silhouette layer;
    for (int index = 0; index < 15; ++index) {
        const int cluster = index / 5;
        const float place = static_cast<float>(index * 2 % 5) - 2;
        const float foot = 50 + 128 * static_cast<float>(cluster) + 5 * place;
        const float tall = 150 - 22 * graft::abs(place) - 36 * noise(cluster, 20);
        for (int up = 0; up < static_cast<int>(tall); ++up) {
            const auto risen = static_cast<float>(up);
            const float half = graft::clamp((tall - risen) * 0.8F, 1, 11 - graft::abs(place));
            const float middle = foot + place * 0.2F * risen;
            layer.span(middle, Silhouette::height - 1 - up, half);
            layer.span(middle - half * 0.6F, Silhouette::height - 1 - up, half * 0.4F, true);
        }
    }
    for (int index = 0; index < 12; ++index) {
        layer.cone((static_cast<float>(index) + noise(index, 4)) * 32, 35 + 45 * noise(index, 5),
                   30);
    }
    return layer.painting();
}

/// The old well's arches, with light in the joints of their stones.
[[nodiscard]] inline Painting paintArches() {
    using Part = Silhouette::Part;
    constexpr int bay = Silhouette::width / 2;
    constexpr int springing = 124;
    constexpr float radius = 82;
    Silhouette layer;
    for (int y = 0; y < Silhouette::height; ++y) {
        for (int x = 0; x < Silhouette::width; ++x) {
            const graft::Vec2 out = pointAt(x % bay - bay / 2, y < springing ? y - springing : 0);
            const bool isCapital = y >= springing && y < springing + 7;
            const float past = out.length() - radius + (isCapital ? 3.F : 0.F);
            const int course = y / 8;
            const int run = x + course % 2 * 8;
            const bool isJoint = (y % 8 == 0 || run % 16 == 0) && noise(run / 16, course) < 0.6F;
            if (past > 0) {
                layer.disc(pointAt(x, y), 0.5F, isJoint && past > 3 ? Part::glow : Part::shape);
            }
        }
    }
    layer.root({70, 0}, 0.1F, 120, 4);
    layer.root({320, 0}, -0.1F, 140, 5);
    return layer.painting();
}

/// Fiddleheads, and pods on strings.
[[nodiscard]] inline Painting paintFerns() {
    Silhouette layer;
    for (int fern = 0; fern < 7; ++fern) {
        graft::Vec2 at{(static_cast<float>(fern) + noise(fern, 21)) * 55, Silhouette::height};
        const float way = fern % 2 == 0 ? 1 : -1;
        const int stem = 50 + static_cast<int>(90 * noise(fern, 22));
        float heading = -0.25F * way;
        for (int step = 0; step < stem + 85; ++step) {
            const auto curled = static_cast<float>(step > stem ? step - stem : 0);
            heading += way * (0.004F + curled * 0.0028F);
            at = at + graft::Vec2{graft::sin(heading), -graft::cos(heading)};
            layer.disc(at, 3.4F - curled / 50);
        }
        const graft::Vec2 pod{at.x + 20, 44 + 50 * noise(fern, 23)};
        layer.beam({pod.x, 0}, pod, 1);
        layer.disc(pod, 6);
        layer.disc(pod + graft::Vec2{0, 1}, 3.5F, Silhouette::Part::glow);
        layer.cone(at.x, -35 - 25 * noise(fern, 24), 50);
    }
    return layer.painting();
}

inline void addCog(Silhouette& layer, graft::Vec2 hub, float radius) {
    layer.beam(hub, {hub.x - radius / 2, Silhouette::height}, 2);
    layer.beam(hub, {hub.x + radius / 2, Silhouette::height}, 2);
    layer.stamp(hub, static_cast<int>(radius) + 6, [&](graft::Vec2 out, Silhouette::Part was) {
        const float reach = out.length();
        if (reach > radius + 5) {
            return was;
        }
        const float angle = graft::atan2(out.y, out.x);
        const bool isTooth = graft::sin(angle * graft::floor(radius / 2)) > 0;
        const bool isSpoke = graft::abs(graft::sin(3 * angle + radius)) * reach < 6;
        const bool isIron = reach > radius ? isTooth : reach > radius - 6 || reach < 7 || isSpoke;
        return isIron ? Silhouette::Part::shape : was;
    });
    layer.disc(hub, 3, Silhouette::Part::glow);
}

/// The winding gear of the mine.
[[nodiscard]] inline Painting paintCogs() {
    Silhouette layer;
    addCog(layer, {70, 122}, 36);
    addCog(layer, {123, 93}, 19);
    addCog(layer, {268, 104}, 27);
    addCog(layer, {230, 137}, 17);
    for (int index = 0; index < 12; ++index) {
        const float x = (static_cast<float>(index) + noise(index, 4)) * 32;
        layer.cone(x, 35 + 35 * noise(index, 5), 34);
        layer.cone(x, -50 - 30 * noise(index, 6), 60);
    }
    return layer.painting();
}

/// Pit props, and chains. No beam lies level low down, where it would be taken for a floor.
[[nodiscard]] inline Painting paintPitProps() {
    Silhouette layer;
    layer.beam({0, 46}, {Silhouette::width, 46}, 5);
    for (const float x : {30.F, 160.F, 222.F}) {
        layer.beam({x, 0}, {x, Silhouette::height}, 5);
        layer.beam({x, 84}, {x - 34, 50}, 3);
        layer.beam({x, 84}, {x + 34, 50}, 3);
    }
    for (const float y : {110.F, 176.F}) {
        layer.beam({160, y}, {222, y + 56}, 2);
        layer.beam({222, y}, {160, y + 56}, 2);
    }
    for (const graft::Vec2 chain : {graft::Vec2{96, 7}, {300, 11}, {312, 6}}) {
        for (int link = 0; link < static_cast<int>(chain.y); ++link) {
            const graft::Vec2 at{chain.x, 53 + 6 * static_cast<float>(link)};
            layer.disc(at, 3.5F);
            layer.disc(at, 1.5F, Silhouette::Part::air);
        }
    }
    return layer.painting();
}

} // namespace orchard::caves
