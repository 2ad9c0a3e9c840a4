#pragma once

#include "common/palette.hpp"
#include "recharge.hpp"
#include "senses.hpp"

namespace orchard {

class DoubleJump final : public graft::PerPlayer {
public:
    static constexpr graft::Name flag = "powers.doubleJump";
    static constexpr const char* lesson = "Double jump!\nPress {jump} again in the air";
    static constexpr int charmFrame = 2;

    static void describe(graft::Type<DoubleJump>& type) {
        type.help("While powers.doubleJump is set, the player can jump once more in the air.");
        type.phase(graft::phases::late);
        type.state("jumper", &DoubleJump::jumper);
        type.state("fallAtPress", &DoubleJump::fallAtPress);
        type.state("isCharged", &DoubleJump::isCharged);
        type.on<&DoubleJump::onIntent>();
        type.on<&DoubleJump::onRecharge>();
        type.on<&DoubleJump::onLifeStarted>();
    }

    // Only a press that the player made no jump of, as it may just after leaving a ledge.
    void update(float /*dt*/) override {
        const float fall = jumper.velocity().y;
        if (jumper && fall > -speed && (fall >= 0 || fall >= fallAtPress)) {
            isCharged = false;
            jumper.send(graft::Impulse{{0, -speed}, handle});
            const graft::Vec2 feet = jumper.position().feet();
            game().playSoundAt(feet, "double-jump");
            game().emit(feet, {.color = colors::shoot, .angle = graft::pi / 2, .spread = 2});
            for (const float angle : {0.F, graft::pi}) {
                game().emit(feet, {.color = colors::white,
                                   .count = 4,
                                   .angle = angle,
                                   .spread = 0.4F,
                                   .size = 3});
            }
        }
        jumper = {};
    }

private:
    static constexpr float speed = 250;

    void onIntent(const graft::Intent& intent) {
        if (!owns(intent.who)) {
            return;
        }
        if (game().flag(flag) == 0 || isStanding(intent.who)) {
            isCharged = true;
        } else if (intent.jumpPressed && isCharged) {
            jumper = intent.who;
            fallAtPress = jumper.velocity().y;
        }
    }

    void onRecharge(const Recharge& recharge) {
        isCharged = isCharged || !recharge.who || owns(recharge.who);
    }
    void onLifeStarted(const graft::LifeStarted& /*message*/) { jumper = {}; }

    graft::Handle jumper; ///< who has pressed jump in the air in this tick
    float fallAtPress = 0;
    bool isCharged = true;
};

} // namespace orchard
