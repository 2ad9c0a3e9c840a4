// The sprout that the player steers.
#pragma once

#include "hero_look.hpp"

namespace orchard {

class Hero final : public graft::Gameobject,
                   public graft::Gravity,
                   public graft::TileCollision,
                   public HeroLook {
public:
    static void describe(graft::Type<Hero>& type) {
        type.help("The player. It runs, jumps, stomps, and respawns at the last checkpoint.");
        type.tag(graft::tags::player);
        type.essential();
        type.layer(graft::layers::objects + 10);
        type.property("runSpeed", &Hero::runSpeed, "px/s");
        type.property("acceleration", &Hero::acceleration, "px/s²");
        type.property("jumpSpeed", &Hero::jumpSpeed, "Upward, in px/s");
        type.property("jumpCut", &Hero::jumpCut, "The rise that is left on letting go, in px/s");
        type.property("bounceSpeed", &Hero::bounceSpeed, "Upward after a stomp, in px/s");
        type.property("bounceCut", &Hero::bounceCut, "The same without jump held, in px/s");
        type.property("coyoteTime", &Hero::coyoteTime, "Seconds past a ledge that it can jump");
        type.property("jumpBuffer", &Hero::jumpBuffer, "Seconds that an early jump is kept");
        type.state("respawnAt", &Hero::respawnAt);
        type.state("diedAt", &Hero::diedAt);
        type.state("lastBottom", &Hero::lastBottom);
        type.state("cutRiseTo", &Hero::cutRiseTo);
        type.state("canCutRise", &Hero::canCutRise);
        type.state("sinceGround", &Hero::sinceGround);
        type.state("sincePress", &Hero::sincePress);
        type.state("sinceDrop", &Hero::sinceDrop);
        type.state("sinceDeath", &Hero::sinceDeath);
        type.state("stomped", &Hero::stomped);
        type.on<&Hero::onHurt>();
        type.on<&Hero::onCheckpoint>();
        describeLook(type);
    }

    Hero() {
        position = {0, 0, 10, 14};
        collision.cornerCorrection = 4;
    }

    void onSpawn() override {
        respawnAt = position.feet();
        standAt(respawnAt);
        game().follow(handle);
    }

    void update(float dt) override {
        sinceDeath = tickLater(sinceDeath);
        if (position.y > game().bounds().bottom()) {
            die();
        }
        lastBottom = position.bottom();
        stomped.clear();

        const graft::Intent intent = readIntent();
        run(graft::clamp(intent.move, -1, 1), dt);
        jumpOrDrop(intent);

        if (!onGround()) {
            state = "jump";
        } else if (graft::abs(velocity.x) > slowestWalk) {
            state = "walk";
        } else {
            state = "idle";
        }
        animate(*this, dt);
    }

    void onOverlap(graft::Handle other) override { stomp(other); }

    void render(graft::Canvas& canvas) const override {
        constexpr Burst leaves{colors::shoot, {26, 26}, 0.5F, 10};
        leaves.draw(canvas, diedAt, secondsIn(sinceDeath));
        leaves.draw(canvas, respawnAt - graft::Vec2{0, position.h / 2}, secondsIn(sinceDeath));
        drawDust(canvas);
    }

private:
    static constexpr float slowestWalk = 10;
    /// Long enough to sink past the top of a one-way floor, and too short to reach the next.
    static constexpr int dropTicks = 4;
    /// Feet that were within this top part of a body have landed on it.
    static constexpr float stompDepth = 0.7F;

    [[nodiscard]] graft::Intent readIntent() const {
        graft::Intent intent{.who = handle};
        if (!game().isFinished()) {
            const graft::Input input = game().input();
            intent.move = input.axis("left", "right");
            intent.jumpPressed = input.isPressed("jump");
            intent.jumpHeld = input.isHeld("jump");
            intent.drop = intent.jumpPressed && input.isHeld("down");
        }
        game().broadcast(intent);
        return intent;
    }

    void run(float move, float dt) {
        velocity.x = graft::approach(velocity.x, move * stat(graft::stats::runSpeed, runSpeed),
                                     stat(graft::stats::acceleration, acceleration) * dt);
        face(move);
    }

    void jumpOrDrop(const graft::Intent& intent) {
        if (onGround() && sinceGround > 0) {
            showLanding(position.feet());
        }
        sinceGround = onGround() ? 0 : tickLater(sinceGround);
        sincePress = intent.jumpPressed ? 0 : tickLater(sincePress);
        sinceDrop = tickLater(sinceDrop);

        if (intent.drop && onGround() && (sidesUnderfoot() & graft::sides::bottom) == 0) {
            sinceDrop = 0;
            leaveGround();
        } else if (sinceGround <= ticksIn(coyoteTime) && sincePress <= ticksIn(jumpBuffer)) {
            launch(stat(graft::stats::jumpSpeed, jumpSpeed), jumpCut);
        }
        collision.dropThrough = sinceDrop < dropTicks;

        // Only its own jumps are cut short, so that a spring throws it the whole way.
        canCutRise = canCutRise && velocity.y < -cutRiseTo;
        if (canCutRise && !intent.jumpHeld) {
            velocity.y = -cutRiseTo;
        }
    }

    void launch(float speed, float speedIfLetGo) {
        velocity.y = -speed;
        cutRiseTo = speedIfLetGo;
        canCutRise = true;
        leaveGround();
        showTakeOff(position.feet());
    }

    void leaveGround() {
        collision.ground = false;
        sinceGround = longAgo;
        sincePress = longAgo;
    }

    /// The solid sides of the tiles under both of its feet.
    [[nodiscard]] std::uint32_t sidesUnderfoot() const {
        constexpr float inset = 0.01F;
        const float below = position.bottom() + inset;
        return game().tileAt({position.x + inset, below}).solid |
               game().tileAt({position.right() - inset, below}).solid;
    }

    /// True if it has bounced off `other` in this tick. An enemy's `Hurt` and the hero's own
    /// overlap both come here, so it does not matter which is first.
    bool stomp(graft::Handle other) {
        for (const graft::Handle done : stomped) {
            if (done == other) {
                return true;
            }
        }
        graft::Stomp message{.by = handle};
        if (sinceDeath > 0 && cameFromAbove(other) && other.send(message) && message.stomped) {
            stomped.add(other);
            launch(bounceSpeed, bounceCut);
        }
        return message.stomped;
    }

    [[nodiscard]] bool cameFromAbove(graft::Handle other) const {
        const graft::Rect body = other.position();
        const float lastTop = body.y - other.velocity().y * secondsIn(1);
        return other && lastBottom <= lastTop + body.h * stompDepth;
    }

    void onHurt(const graft::Hurt& hurt) {
        // Two hazards in one tick are one death.
        if (sinceDeath > 0 && !game().isFinished() && !stomp(hurt.by)) {
            die();
        }
    }

    void onCheckpoint(const graft::Checkpoint& checkpoint) { respawnAt = checkpoint.feet; }

    void die() {
        diedAt = position.center();
        sinceDeath = 0;
        standAt(respawnAt);
        showSprouting(respawnAt);
        game().setFlag(graft::flags::deaths, game().flag(graft::flags::deaths) + 1);
        game().startLife();
    }

    void standAt(graft::Vec2 feet) {
        position.setFeet(feet);
        velocity = {};
        lastBottom = feet.y;
        collision.ground = (sidesUnderfoot() & graft::sides::top) != 0;
        sinceGround = onGround() ? 0 : longAgo;
        sincePress = longAgo;
        sinceDrop = longAgo;
    }

    float runSpeed = 110;
    float acceleration = 900;
    float jumpSpeed = 290;
    float jumpCut = 100;
    float bounceSpeed = 320;
    float bounceCut = 220;
    float coyoteTime = 0.1F;
    float jumpBuffer = 0.08F;

    graft::Vec2 respawnAt;
    graft::Vec2 diedAt;
    float lastBottom = 0; ///< before this tick's move
    float cutRiseTo = 0;
    bool canCutRise = false;
    // In ticks.
    int sinceGround = longAgo;
    int sincePress = longAgo;
    int sinceDrop = longAgo;
    int sinceDeath = longAgo;
    graft::List<graft::Handle, 8> stomped; ///< in this tick
};

} // namespace orchard
