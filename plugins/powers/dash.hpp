#pragma once

#include "common/palette.hpp"
#include "recharge.hpp"
#include "senses.hpp"

namespace orchard {

class Dash final : public graft::PerPlayer {
public:
    static constexpr graft::Name action = "dash";
    static constexpr graft::Name flag = "powers.dash";
    static constexpr const char* lesson = "Dash!\nPress {dash} to dart ahead";
    static constexpr int charmFrame = 0;

    static void describe(graft::Type<Dash>& type) {
        type.help(
            "While powers.dash is set, dash darts the player forward, once for each landing.");
        type.state("dasher", &Dash::dasher);
        type.state("isCharged", &Dash::isCharged);
        type.state("isResting", &Dash::isResting);
        type.on<&Dash::onIntent>();
        type.on<&Dash::onRecharge>();
        type.on<&Dash::onLifeStarted>();
        type.on<&Dash::onHeroReset>();
    }

    void onTimer(graft::Name timer) override {
        if (timer == "rested") {
            isResting = false;
            return;
        }
        if (isOnCourse()) {
            dasher.send(graft::Impulse{{direction() * exitSpeed, 0}, handle});
        }
        stop();
    }

private:
    static constexpr float speed = 300;
    static constexpr float exitSpeed = 110;
    static constexpr float seconds = 1.F / 6;
    /// From the start of one dash to the next.
    static constexpr float restSeconds = 0.5F;

    void onIntent(graft::Intent& intent) {
        if (!owns(intent.who)) {
            return;
        }
        if (dasher && !isOnCourse()) {
            stop();
        }
        if (!dasher && game().flag(flag) != 0) {
            isCharged = isCharged || isStanding(intent.who);
            if (isCharged && !isResting && game().input().isPressed(action) &&
                !game().isFinished()) {
                start(intent);
            }
        }
        if (dasher == intent.who) {
            intent.move = direction();
            game().emit(dasher.position().center(),
                        {.color = colors::peach, .count = 2, .speed = 20, .size = 3});
        }
    }

    void start(const graft::Intent& intent) {
        dasher = intent.who;
        isCharged = false;
        isResting = true;
        face(intent.move != 0 ? intent.move : dasher.direction());
        dasher.modify(graft::stats::gravity, 0);
        dasher.modify(graft::stats::acceleration, 0);
        dasher.send(
            graft::Impulse{.velocity = {direction() * speed, 0}, .by = handle, .replaces = true});
        startTimer("over", seconds);
        startTimer("rested", restSeconds);
        game().shake(1, 0.1F);
        game().playSoundAt(dasher.position().center(), "dash");
        game().emit(dasher.position().center(), {.color = colors::white,
                                                 .speed = 110,
                                                 .angle = direction() > 0 ? graft::pi : 0,
                                                 .spread = 0.9F,
                                                 .seconds = 0.25F});
    }

    /// False once a wall, a jump or a spring has taken over.
    [[nodiscard]] bool isOnCourse() const {
        return dasher.velocity().x * direction() > exitSpeed && dasher.velocity().y == 0;
    }

    void stop() {
        dasher.unmodify(graft::stats::gravity);
        dasher.unmodify(graft::stats::acceleration);
        dasher = {};
        cancelTimer("over");
    }

    void onRecharge(const Recharge& recharge) {
        isCharged = isCharged || !recharge.who || owns(recharge.who);
    }
    void onLifeStarted(const graft::LifeStarted& /*message*/) { stop(); }

    void onHeroReset(const graft::HeroReset& reset) {
        if (owns(reset.who)) {
            stop();
        }
    }

    graft::Handle dasher; ///< during a dash
    bool isCharged = true;
    bool isResting = false;
};

} // namespace orchard
