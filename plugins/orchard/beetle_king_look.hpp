// Draws the Beetle King from its state: a body, legs and an eye that move apart from each other.
#pragma once

#include "beetle_king_art.hpp"
#include "common/text.hpp"

#include <graft/graft.hpp>

namespace orchard {

inline constexpr int kingsLives = 3;
/// Seconds that it stays dazed, or on its back.
inline constexpr float kingsRest = 3.5F;

class BeetleKingLook {
public:
    struct Moment {
        float age = 0;   ///< seconds in its state
        float floor = 0; ///< where its shadow falls
        int wounds = 0;
    };

    void draw(const graft::Canvas& canvas, const graft::Body& king, Moment now) const {
        const graft::Vec2 feet = king.position.feet();
        canvas.fill({feet.x - 19, now.floor, 38, 2}, faded(colors::outline, 150));
        drawParts(canvas, king, poseOf(king.state, now), now.age);
        if (king.state == "dazed") {
            drawStars(canvas, feet + graft::Vec2{static_cast<float>(king.facing) * 10, -36},
                      now.age);
        } else if (king.state == "asleep") {
            const float rise = now.age / 2 - graft::floor(now.age / 2);
            drawOutlinedText(canvas, feet + graft::Vec2{-30 - 6 * rise, -44 - 12 * rise}, "z");
        }
        if (king.state != "asleep") {
            drawLives(canvas.onScreen().onLayer(graft::layers::hud), now.wounds);
        }
    }

private:
    static constexpr int shut = 0;
    static constexpr int glaring = 1;
    static constexpr int furious = 2;
    static constexpr int dizzy = 3;

    struct Pose {
        graft::Vec2 shift{}; ///< of its body from its legs
        float steps = 0;     ///< frames a second
        int eye = glaring;
        bool isOverturned = false;
        graft::Color tint{};
    };

    [[nodiscard]] static Pose poseOf(graft::Name state, Moment now) {
        const float shiver = static_cast<int>(now.age * 30) % 2 == 0 ? 1 : -1;
        const float stirring = now.age > kingsRest - 0.8F ? shiver : 0;
        const int angry = now.wounds > 0 ? furious : glaring;
        const graft::Color flash =
            static_cast<int>(now.age * 6) % 2 == 0 ? colors::peach : graft::Color{};
        if (state == "asleep") {
            return {.shift = {0, graft::sin(2 * now.age) > 0 ? 3.F : 4.F}, .eye = shut};
        }
        if (state == "roaring") {
            return {.shift = {shiver, -2}, .eye = furious};
        }
        if (state == "pawing") {
            return {.shift = {graft::approach(0, -5, 12 * now.age), 1}, .steps = 20, .eye = angry};
        }
        if (state == "crouching") {
            return {.shift = {shiver, graft::approach(0, 5, 14 * now.age)}, .eye = angry};
        }
        if (state == "charging" || state == "leaping") {
            return {.shift = {2, graft::sin(30 * now.age)}, .steps = 24, .eye = angry};
        }
        if (state == "dazed") {
            return {.shift = {stirring, 3}, .eye = dizzy};
        }
        if (state == "wounded" || state == "beaten") {
            return {.shift = {2 * shiver, 0}, .eye = shut, .isOverturned = true, .tint = flash};
        }
        return {.shift = {stirring + graft::sin(7 * now.age), 0},
                .steps = 14,
                .eye = dizzy,
                .isOverturned = true};
    }

    void drawParts(const graft::Canvas& canvas, const graft::Body& king, const Pose& pose,
                   float age) const {
        const bool isMirrored = king.facing == graft::Facing::left;
        // `at` is from its feet, as it stands and faces right.
        const auto drawPart = [&](graft::Texture texture, graft::Rect frame, graft::Vec2 at) {
            const graft::Vec2 corner{isMirrored ? -at.x - frame.w : at.x,
                                     pose.isOverturned ? -32 - at.y - frame.h : at.y};
            canvas.draw(texture, frame, king.position.feet() + corner,
                        {.tint = pose.tint, .flipX = isMirrored, .flipY = pose.isOverturned});
        };
        const graft::Vec2 shift{graft::floor(pose.shift.x + 0.5F),
                                graft::floor(pose.shift.y + 0.5F)};
        drawPart(legs, legsArt.frame(static_cast<int>(age * pose.steps) % 4), {-22, -8});
        drawPart(body, kingArt.frame(0), shift + graft::Vec2{-24, -36});
        drawPart(eyes, eyeArt.frame(pose.eye), shift + graft::Vec2{14, -18});
    }

    void drawStars(const graft::Canvas& canvas, graft::Vec2 center, float age) const {
        for (const float start : {0.F, 2.1F, 4.2F}) {
            const float angle = start + 5 * age;
            const graft::Vec2 orbit{13 * graft::cos(angle), 4 * graft::sin(angle)};
            canvas.draw(star, starArt.frame(0), center + orbit - starArt.frameSize / 2);
        }
    }

    void drawLives(const graft::Canvas& screen, int wounds) const {
        const float left = graft::floor(graft::game().view().w / 2) - 6 * kingsLives;
        for (int life = 0; life < kingsLives; ++life) {
            screen.draw(pips, pipArt.frame(life < kingsLives - wounds ? 0 : 1),
                        graft::Vec2{left + 12 * static_cast<float>(life), 5});
        }
    }

    graft::Texture body = kingArt.texture();
    graft::Texture legs = legsArt.texture();
    graft::Texture eyes = eyeArt.texture();
    graft::Texture star = starArt.texture();
    graft::Texture pips = pipArt.texture();
};

} // namespace orchard
