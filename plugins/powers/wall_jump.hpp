#pragma once

#include "common/palette.hpp"
#include "senses.hpp"

namespace orchard {

class WallJump final : public graft::PerPlayer {
public:
    static constexpr graft::Name flag = "powers.wallJump";
    static constexpr const char* lesson = "Wall jump!\nPress {jump} against a wall";
    static constexpr int charmFrame = 1;

    static void describe(graft::Type<WallJump>& type) {
        type.help("While powers.wallJump is set, the player slides down walls and jumps off them.");
        // It hears a press first, so that a jump off a wall does not spend a double jump.
        type.phase(graft::phases::early);
        type.state("steerTicks", &WallJump::steerTicks);
        type.on<&WallJump::onIntent>();
        type.on<&WallJump::onLifeStarted>();
        type.on<&WallJump::onHeroReset>();
    }

private:
    static constexpr graft::Vec2 kick{130, -270};
    /// For so long it steers the player away, who is likely still to be holding toward the wall.
    static constexpr int kickTicks = 9;
    static constexpr float slideFactor = 0.15F;

    static graft::Vec2 handOf(graft::Handle who, float side) {
        return who.position().center() + graft::Vec2{side * who.position().w / 2, 0};
    }

    void onIntent(graft::Intent& intent) {
        if (!owns(intent.who)) {
            return;
        }
        const graft::Handle who = intent.who;
        const float wall = game().flag(flag) != 0 && !isStanding(who) ? wallSide(who) : 0;
        if (wall != 0 && intent.jumpPressed) {
            intent.jumpPressed = false;
            face(-wall);
            steerTicks = kickTicks;
            who.send(graft::Impulse{
                .velocity = {direction() * kick.x, kick.y}, .by = handle, .replaces = true});
            game().playSoundAt(handOf(who, wall), "wall-jump");
            game().emit(handOf(who, wall), {.color = colors::white, .count = 6, .speed = 40});
        } else if (intent.move * wall > 0 && who.velocity().y > 0 && game().tick() % 5 == 0) {
            game().emit(handOf(who, wall), {.color = colors::straw, .count = 1, .speed = 15});
        }
        if (steerTicks > 0) {
            --steerTicks;
            intent.move = direction();
        }
        who.modify(graft::stats::maxFall, intent.move * wall > 0 ? slideFactor : 1);
    }

    void onLifeStarted(const graft::LifeStarted& /*message*/) { steerTicks = 0; }

    void onHeroReset(const graft::HeroReset& reset) {
        if (owns(reset.who)) {
            steerTicks = 0;
        }
    }

    int steerTicks = 0;
};

} // namespace orchard
