// How the owl is drawn: a left half and its mirror image.
#pragma once

#include "owl_art.hpp"

#include <cstdint>

namespace orchard {

enum class OwlEyes : std::uint8_t { glaring, dizzy, shut, kind };

struct OwlPose {
    OwlEyes eyes = OwlEyes::glaring;
    int ticksPerBeat = 5; ///< for each pose of the wings; 0 folds them
    graft::Color tint{};
};

class OwlLook {
public:
    void load() { wings = painted<owl_wing::paint>().texture("owl's wing"); }

    void draw(const graft::Canvas& canvas, graft::Vec2 feet, OwlPose pose) const {
        int wing = owl_wing::beats;
        if (pose.ticksPerBeat > 0) {
            const auto beat = static_cast<int>(graft::game().tick() / pose.ticksPerBeat % 6);
            wing = beat < owl_wing::beats ? beat : 6 - beat;
            feet.y -= static_cast<float>(wing - 1);
        }
        const auto drawPair = [&](graft::Texture texture, graft::Rect source, graft::Vec2 corner) {
            canvas.draw(texture, source, feet + corner, {.tint = pose.tint});
            canvas.draw(texture, source, feet + graft::Vec2{-corner.x - source.w, corner.y},
                        {.tint = pose.tint, .flipX = true});
        };
        drawPair(wings,
                 {pointAt(wing * owl_wing::side, 0), pointAt(owl_wing::side, owl_wing::side)},
                 graft::Vec2{-13, -17} - owl_wing::shoulder);
        drawPair(body, owlArt.frame(0), -owlArt.frameSize);
        drawPair(eyes, owlEyeArt.frame(static_cast<int>(pose.eyes)), {-12, -27});
    }

private:
    graft::Texture body = owlArt.texture();
    graft::Texture eyes = owlEyeArt.texture();
    graft::Texture wings;
};

} // namespace orchard
