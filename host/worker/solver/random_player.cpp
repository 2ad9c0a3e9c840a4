#include "worker/solver/random_player.hpp"

namespace graft::host::searching {
namespace {

constexpr Buttons sideways = buttons::left | buttons::right;
constexpr int wholeJump = 50;

} // namespace

RandomPlayer::RandomPlayer(RandomSource& source, std::size_t actionCount, Buttons held)
    : random(source), headingBias(random.oneOf({0.95, 0.95, 0.7, 0.2})),
      waitRate(random.oneOf({0.0, 0.0, 0.05, 0.4})),
      groundJumpRate(random.oneOf({0.2, 0.06, 0.03, 0.005})),
      airJumpRate(random.oneOf({0.2, 0.07, 0.02})), last(held), steering(held & sideways),
      jumpTicks((held & buttons::jump) != 0 ? wholeJump : 0) {
    for (std::size_t i = buttons::firstDeclared; i < actionCount; ++i) {
        extras.push_back({random.oneOf({0.0, 0.015, 0.03, 0.08})});
    }
}

Buttons RandomPlayer::next(const PlayerMotion& motion, GridCell heading) {
    if (waitTicks == 0 && --steerTicks <= 0) {
        steer(motion, heading);
    }
    if (waitTicks > 0) {
        waitTicks = motion.isGrounded ? waitTicks - 1 : 0;
        last = 0;
    } else {
        const Buttons jump = holdsJump(motion) ? buttons::jump : 0;
        // Down and jump is the usual way through a floor.
        const bool takesOff = motion.isGrounded && (jump & ~last) != 0;
        const bool drops = takesOff && random.chance(heading.row > 1 ? 0.4 : 0.08);
        last = steering | jump | (drops ? buttons::down : 0) | extraButtons();
    }
    wasGrounded = motion.isGrounded;
    return last;
}

Buttons RandomPlayer::nextInDialog() {
    last = last != 0 ? 0 : random.oneOf({buttons::cancel, buttons::jump, buttons::down});
    return last;
}

void RandomPlayer::steer(const PlayerMotion& motion, GridCell heading) {
    if (motion.isGrounded && random.chance(waitRate)) {
        waitTicks = random.between(4, random.oneOf({20, 50, 120}));
        return;
    }
    steerTicks = random.between(3, random.oneOf({10, 20, 36}));
    const bool followsHeading = random.chance(headingBias);
    steering &= sideways;
    if (followsHeading && heading.column != 0) {
        steering = heading.column < 0 ? buttons::left : buttons::right;
    } else if (steering == 0 || random.chance(0.5)) {
        steering = random.oneOf({buttons::left, buttons::left, buttons::right, buttons::right, 0U});
    }
    if (followsHeading && std::abs(heading.row) > 2 && random.chance(0.5)) {
        steering |= heading.row < 0 ? buttons::up : buttons::down;
        steering &= heading.column == 0 && random.chance(0.5) ? ~sideways : ~0U;
    } else if (random.chance(0.08)) {
        steering |= random.oneOf({buttons::up, buttons::down});
    }
}

bool RandomPlayer::holdsJump(const PlayerMotion& motion) {
    constexpr float slowRise = -60;
    const bool isBlocked = (last & sideways) != 0 && motion.velocity.x == 0;
    if ((last & buttons::jump) != 0) {
        const bool isAtTop = motion.velocity.y >= (isBlocked ? 2 * slowRise : 0);
        return --jumpTicks > 0 && !(letsGoAtTop && isAtTop);
    }
    double rate = motion.velocity.y > slowRise ? airJumpRate : 0;
    if (motion.isGrounded) {
        rate = isBlocked ? 0.3 : groundJumpRate;
    } else if (wasGrounded && motion.velocity.y >= 0) {
        rate = 0.65; // it has just run off a ledge
    } else if (isBlocked) {
        rate = std::max(rate, 0.25);
    }
    if (!random.chance(rate)) {
        return false;
    }
    jumpTicks = random.chance(0.75) ? wholeJump : random.between(1, 12);
    letsGoAtTop = random.chance(0.8);
    return true;
}

Buttons RandomPlayer::extraButtons() {
    Buttons held = 0;
    for (std::size_t i = 0; i < extras.size(); ++i) {
        Extra& extra = extras[i];
        if (extra.ticksLeft > 0) {
            --extra.ticksLeft;
        } else if (random.chance(extra.rate)) {
            extra.ticksLeft = random.chance(0.9) ? 1 : random.between(2, 60);
        }
        held |= extra.ticksLeft > 0 ? Buttons{1} << (buttons::firstDeclared + i) : 0;
    }
    return held;
}

} // namespace graft::host::searching
