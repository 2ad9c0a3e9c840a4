// How the bear is drawn.
#pragma once

#include "bear_art.hpp"

#include <cstdint>

namespace orchard::frost {

enum class BearFace : std::uint8_t { asleep, frowning, roaring, startled, glad };
enum class BearStance : std::uint8_t { sitting, standing, reaching, crouching, sliding };

struct BearPose {
    BearStance stance = BearStance::standing;
    BearFace face = BearFace::frowning;
    graft::Color tint{};
};

class BearLook {
public:
    void load() {
        body = partOf(painted<bear_art::body>(), "bear's body");
        head = partOf(painted<bear_art::head>(), "bear's head");
        cap = partOf(painted<bear_art::cap>(), "bear's cap");
        paw = partOf(painted<bear_art::paw>(), "bear's paw");
    }

    void draw(const graft::Canvas& canvas, graft::Vec2 feet, float direction, BearPose pose) const {
        const auto put = [&](Part part, graft::Vec2 at) {
            graft::Rect area{{}, part.source.size()};
            area.setCenter(pointAt(rounded(feet.x), rounded(feet.y)) +
                           graft::Vec2{at.x * direction, at.y});
            canvas.draw(part.texture, part.source, area,
                        {.tint = pose.tint, .flipX = direction < 0});
        };
        const Joints joints = jointsOf(pose.stance);
        const graft::Vec2 breath = pointAt(0, rounded(graft::sin(2.5F * graft::game().time())));
        put(paw, joints.farHand + breath);
        put(paw, joints.farFoot);
        put(body, joints.body);
        put(paw, joints.nearFoot);
        const graft::Vec2 neck = joints.head + breath;
        put(head, neck + graft::Vec2{0, 0.5F});
        put({faces, bear_art::faces.frame(static_cast<int>(pose.face))}, neck + graft::Vec2{3, 4});
        if (pose.face != BearFace::glad) {
            put(cap, neck + graft::Vec2{-5, -12});
        }
        put(paw, joints.nearHand + breath);
    }

    void drawSnore(const graft::Canvas& canvas, graft::Vec2 corner, graft::Color tint) const {
        canvas.draw(snore, bear_art::snore.frame(0), corner, {.tint = tint});
    }

private:
    struct Part {
        graft::Texture texture;
        graft::Rect source;
    };

    /// The middle of each part, from his feet.
    struct Joints {
        graft::Vec2 body;
        graft::Vec2 head;
        graft::Vec2 nearHand;
        graft::Vec2 farHand;
        graft::Vec2 nearFoot;
        graft::Vec2 farFoot;
    };

    [[nodiscard]] static Part partOf(const Painting& painting, const char* name) {
        return {painting.texture(name), {{}, pointAt(painting.width, painting.height)}};
    }

    [[nodiscard]] static Joints jointsOf(BearStance stance) {
        switch (stance) {
        case BearStance::sitting:
            return {{0, -17}, {4, -33}, {-11, -19}, {18, -19}, {-6, -6}, {19, -6}};
        case BearStance::reaching:
            return {{0, -22}, {2, -41}, {-18, -42}, {21, -43}, {-9, -6}, {11, -6}};
        case BearStance::crouching:
            return {{-4, -18}, {12, -22}, {6, -6}, {22, -6}, {-17, -6}, {-8, -6}};
        case BearStance::sliding:
            return {{-6, -16}, {13, -13}, {3, -6}, {28, -6}, {-25, -10}, {-24, -20}};
        case BearStance::standing:
            break;
        }
        return {{0, -22}, {3, -40}, {-12, -24}, {19, -26}, {-9, -6}, {11, -6}};
    }

    Part body;
    Part head;
    Part cap;
    Part paw;
    graft::Texture faces = bear_art::faces.texture();
    graft::Texture snore = bear_art::snore.texture();
};

} // namespace orchard::frost
