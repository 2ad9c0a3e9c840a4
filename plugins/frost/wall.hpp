// It is an object, since a tile would leave no room for coins in front.
#pragma once

#include "canopy/area.hpp"
#include "common/painting.hpp"

namespace orchard::frost {

class Wall final : public Area {
public:
    static void describe(graft::Type<Wall>& type) {
        type.help("The back wall of a tree house, behind everything that is in it.");
        describeArea(type);
        type.layer(graft::layers::tiles - 20);
    }

    void onLoad() override { texture = painted<paintBay>().texture("wall"); }

    // A bay at a time, cut to its own area.
    void render(graft::Canvas& canvas) const override {
        const graft::Rect view = game().view().grown(16);
        for (int top = 0; top < rounded(position.h); top += bayHeight) {
            for (int left = 0; left < rounded(position.w); left += bayWidth) {
                const graft::Vec2 rest = position.size() - pointAt(left, top);
                const graft::Rect part{0, 0, graft::clamp(rest.x, 0, bayWidth),
                                       graft::clamp(rest.y, 0, bayHeight)};
                const graft::Vec2 corner = position.corner() + pointAt(left, top);
                if (view.overlaps(part + corner)) {
                    canvas.draw(texture, part, corner);
                }
            }
        }
    }

private:
    static constexpr int bayWidth = 128;
    static constexpr int bayHeight = 128;

    /// Upright boards between posts, under a beam with a brace at each end.
    static Painting paintBay() {
        return {bayWidth, bayHeight, [](int x, int y) {
                    const int fromPost = x < bayWidth / 2 ? x : bayWidth - 1 - x;
                    if (y < 7) {
                        return toneOf("#22221#", y);
                    }
                    if (fromPost < 5) {
                        return pick(x, (y + x * 7) / 9, 6) == 0 ? '1' : toneOf("2222#", fromPost);
                    }
                    if (const int brace = fromPost + y - 30; brace >= 0 && brace < 8) {
                        return toneOf("#222221#", brace);
                    }
                    const bool isJoint = x % 12 == 4 || (y + pick(x / 12, 1, 64)) % 64 == 0;
                    return isJoint || pick(x, (y + x * 11) / 7, 40) == 0 ? '#' : '1';
                }};
    }

    graft::Texture texture;
};

} // namespace orchard::frost
