// The sprout that the player steers.
#pragma once

#include "gaze.hpp"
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
        type.alwaysDrawn(); // its death is shown far from where it respawns
        type.layer(graft::layers::objects + 10);
        type.property("runSpeed", &Hero::runSpeed, "px/s");
        type.property("acceleration", &Hero::acceleration, "px/s²");
        type.property("jumpSpeed", &Hero::jumpSpeed, "Upward, in px/s");
        type.property("jumpCut", &Hero::jumpCut, "The rise that is left on letting go, in px/s");
        type.property("bounceSpeed", &Hero::bounceSpeed, "Upward after a stomp, in px/s");
        type.property("bounceCut", &Hero::bounceCut, "The same without jump held, in px/s");
        type.property("coyoteTime", &Hero::coyoteTime, "Seconds past a ledge that it can jump");
        type.property("jumpBuffer", &Hero::jumpBuffer, "Seconds that an early jump is kept");
        type.property("recovery", &Hero::recovery, "Seconds to steer fully after a sideways throw");
        type.state("respawnAt", &Hero::respawnAt);
        type.state("lastBottom", &Hero::lastBottom);
        type.state("floorSpeed", &Hero::floorSpeed);
        type.state("lentSpeed", &Hero::lentSpeed);
        type.state("cutRiseTo", &Hero::cutRiseTo);
        type.state("canCutRise", &Hero::canCutRise);
        type.state("sinceGround", &Hero::sinceGround);
        type.state("sincePress", &Hero::sincePress);
        type.state("sinceDrop", &Hero::sinceDrop);
        type.state("sinceThrow", &Hero::sinceThrow);
        type.state("sinceDeath", &Hero::sinceDeath);
        type.state("stomped", &Hero::stomped);
        type.on<&Hero::onHurt>();
        type.on<&Hero::onCrushed>();
        type.on<&Hero::onImpulse>();
        type.on<&Hero::onTeleport>();
        type.on<&Hero::onCheckpoint>();
        type.on<&Hero::onReset>();
        describeLook(type);
    }

    Hero() {
        position = {0, 0, 10, 14};
        collision.cornerCorrection = 4;
    }

    void onSpawn() override {
        respawnAt = position.feet();
        standAt(respawnAt);
        findFooting();
        game().follow(handle);
    }

    void update(float dt) override {
        sinceDeath = tickLater(sinceDeath);
        if (game().isDown(handle)) {
            game().releaseControls();
            return;
        }
        const bool retries = game().input().isPressed(graft::actions::retry) &&
                             !game().isFinished() && !isRespawning();
        if (position.y > game().bounds().bottom() || retries) {
            die();
        } else if (isRespawning() && sinceDeath >= respawnTicks && !isCameraOnItsWay()) {
            game().releaseControls();
        }
        lastBottom = position.bottom();
        stomped.clear();

        const graft::Intent intent = readIntent();
        run(graft::clamp(intent.move, -1, 1), dt);
        jumpOrDrop(intent);

        if (!onGround()) {
            state = "jump";
        } else if (graft::abs(velocity.x - stat(graft::stats::wind, 0)) > slowestWalk) {
            state = "walk";
        } else {
            state = "idle";
        }
        animate(*this, dt);
        game().offsetCamera(gazeOf(*this, onGround() && intent.move == 0 && !isRespawning()));
    }

    void onOverlap(graft::Handle other) override { stomp(other); }

    void render(graft::Canvas& canvas) const override {
        drawHat(canvas, *this);
        drawDeath(canvas);
    }

private:
    static constexpr float slowestWalk = 10;
    /// Long enough to sink past the top of a one-way floor, and too short to reach the next.
    static constexpr int dropTicks = 4;
    /// By then it falls as fast as it can.
    static constexpr int chaseTicks = 30;
    /// Feet that were within this top part of a body have landed on it.
    static constexpr float stompDepth = 0.7F;
    /// How far inside its sides, and below its soles, it feels for the floor.
    static constexpr float inset = 0.01F;

    /// Upward, in px/s, which is enough for 14 cells.
    static constexpr float leapFromThorns = 600;
    /// After a death it keeps the controls from everything for a moment, and cannot be hurt.
    static constexpr int respawnTicks = 24;
    /// It cannot be hurt for so long after it is put beside another hero, who may be in danger.
    static constexpr int graceTicks = 45;

    [[nodiscard]] bool isRespawning() const { return game().controlsHolder() == handle; }

    [[nodiscard]] bool isCameraOnItsWay() const {
        return sinceDeath < 3 * respawnTicks && !game().view().overlaps(position.grown(-4));
    }

    [[nodiscard]] graft::Intent readIntent() const {
        graft::Intent intent{.who = handle};
        if (!game().isFinished() && !isRespawning()) {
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
        if (lentSpeed != 0 && (onGround() || onWall())) {
            // The floor carries it again, so that speed must not count twice.
            velocity.x -= speedUnderfoot().x;
            lentSpeed = 0;
        }
        sinceThrow = tickLater(sinceThrow);
        const float aim =
            move * stat(graft::stats::runSpeed, runSpeed) + lentSpeed + stat(graft::stats::wind, 0);
        velocity.x = graft::approach(
            velocity.x, aim, stat(graft::stats::acceleration, acceleration) * control() * dt);
        face(move);
    }

    /// The part of its acceleration that ice, or a recent throw, leaves it.
    [[nodiscard]] float control() const {
        const float grip = onGround() ? collision.surface.grip : 1;
        return sinceThrow < ticksIn(recovery) ? grip * secondsIn(sinceThrow) / recovery : grip;
    }

    void jumpOrDrop(const graft::Intent& intent) {
        if (onGround() && sinceGround > 0) {
            showLanding(position.feet());
        }
        if (onGround()) {
            floorSpeed = speedUnderfoot();
        }
        sinceGround = onGround() ? 0 : tickLater(sinceGround);
        sincePress = intent.jumpPressed ? 0 : tickLater(sincePress);
        sinceDrop = tickLater(sinceDrop);

        if (intent.drop && onGround() && sidesUnderfoot() == graft::sides::top) {
            sinceDrop = 0;
            leaveGround();
        } else if (sinceGround <= ticksIn(coyoteTime) && sincePress <= ticksIn(jumpBuffer)) {
            // A rising floor adds to the jump, but a sinking one takes nothing from it.
            const float lift = floorSpeed.y < 0 ? -floorSpeed.y : 0;
            launch(stat(graft::stats::jumpSpeed, jumpSpeed) + lift, jumpCut + lift);
            showJump(position.feet());
            lentSpeed = floorSpeed.x;
            velocity.x += lentSpeed;
        }
        collision.dropThrough = keepDropping();

        // Only its own jumps are cut short, so that a spring throws it the whole way.
        canCutRise = canCutRise && velocity.y < -cutRiseTo;
        if (canCutRise && !intent.jumpHeld) {
            velocity.y = -cutRiseTo;
        }
    }

    /// A one-way floor that sinks faster than it falls would pass its feet and catch it again, so
    /// it takes on that speed. True if one-way floors must not stop it in this tick.
    bool keepDropping() {
        const bool mayBeCaught = sinceDrop < chaseTicks && !onGround() && velocity.y >= 0;
        if (const float sinking = mayBeCaught ? speedOfPassingFloor() : 0; sinking > 0) {
            velocity.y = sinking > velocity.y ? sinking : velocity.y;
            return true;
        }
        // With a sinking floor's speed it is clear of it at once, and would soon reach the next.
        return sinceDrop < (floorSpeed.y > 0 ? 1 : dropTicks);
    }

    /// Downward, of a floor whose top has reached or passed its feet in its last move; or else 0.
    [[nodiscard]] float speedOfPassingFloor() const {
        constexpr float reach = 32;
        for (const float x : {position.x + inset, position.right() - inset}) {
            const graft::RayHit floor =
                game().raycast({x, position.bottom() - inset}, {x, position.bottom() + reach});
            const float sinking = floor.object.field<graft::Vec2>("solid.velocity").y;
            if (sinking > 0 &&
                floor.point.y - sinking * secondsIn(1) <= position.bottom() + inset) {
                return sinking;
            }
        }
        return 0;
    }

    /// A crate that it stands on may itself be riding on something.
    [[nodiscard]] graft::Vec2 speedUnderfoot() const {
        constexpr int tallestStack = 16;
        graft::Vec2 speed = groundSpeed();
        graft::Handle floor = collision.groundObject;
        for (int height = 0; floor && height < tallestStack; ++height) {
            speed += floor.field<graft::Vec2>("collision.groundVelocity");
            floor = floor.field<graft::Handle>("collision.groundObject");
        }
        return speed;
    }

    void launch(float speed, float speedIfLetGo) {
        velocity.y = -speed;
        cutRiseTo = speedIfLetGo;
        canCutRise = true;
        leaveGround();
    }

    void leaveGround() {
        collision.ground = false;
        sinceGround = longAgo;
        sincePress = longAgo;
    }

    /// The solid sides of what is under both of its feet. A slope counts as solid all round.
    [[nodiscard]] std::uint32_t sidesUnderfoot() const {
        std::uint32_t sides = graft::sides::none;
        for (const float x : {position.x + inset, position.right() - inset}) {
            const graft::TileInfo tile = game().tileAt({x, position.bottom() + inset});
            sides |= tile.isSlope ? graft::sides::all : tile.solid;
        }
        if (const graft::Handle floor = collision.groundObject) {
            // Only a ray can tell whether another plugin's object has an underside.
            const graft::Vec2 under = floor.position().feet();
            const graft::Vec2 step{0, inset};
            sides |=
                game().raycast(under + step, under - step) ? graft::sides::all : graft::sides::top;
        }
        return sides;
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
        if (sinceDeath != 0 && cameFromAbove(other) && other.send(message) && message.stomped) {
            stomped.add(other);
            launch(bounceSpeed, bounceCut);
            showStomp(position.feet());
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
        if (isRespawning() || sinceDeath == 0 || game().isFinished() || stomp(hurt.by) ||
            sinceDeath < 0) {
            return;
        }
        if (!game().input().isHeld(graft::actions::invincible)) {
            die();
        } else if (!hurt.by && canCutRise && velocity.y < -0.9F * jumpSpeed) {
            // A pit of thorns was never meant to be climbed out of.
            velocity.y = -leapFromThorns;
        }
    }

    void onCrushed(const graft::Crushed& /*message*/) {
        if (sinceDeath != 0 && !game().isFinished()) {
            die();
        }
    }

    void onImpulse(const graft::Impulse& impulse) {
        velocity = impulse.appliedTo(velocity);
        lentSpeed = 0;
        if (impulse.velocity.x != 0) {
            sinceThrow = 0;
        }
        if (impulse.velocity.y < 0) {
            canCutRise = false;
            leaveGround(); // or a late jump would replace the throw
        }
    }

    void onTeleport(const graft::Teleport& teleport) {
        position.setCenter(teleport.center);
        lastBottom = position.bottom(); // or it would land on whatever it appears beside
    }

    void onCheckpoint(const graft::Checkpoint& checkpoint) { respawnAt = checkpoint.feet; }

    // The game has put it beside another hero.
    void onReset(const graft::HeroReset& reset) {
        if (reset.who == handle && !game().isDown(handle)) {
            const graft::Vec2 speed = velocity;
            standAt(position.feet());
            velocity = speed;
            findFooting();
            sinceDeath = isRespawning() ? sinceDeath : -graceTicks;
            showSprouting(position.feet());
        }
    }

    [[nodiscard]] bool isLastUp() const {
        bool isLast = true;
        for (const std::uint32_t player : game().players()) {
            const graft::Handle other = game().heroOf(player);
            isLast =
                isLast && (player == game().playerOf(handle) || !other || game().isDown(other));
        }
        return isLast;
    }

    void die() {
        const bool endsLife = isLastUp();
        showDeath(position.center(), endsLife);
        sinceDeath = 0;
        if (endsLife && !game().input().isHeld(graft::actions::respawnAtOnce)) {
            game().takeControls();
        }
        standAt(respawnAt);
        game().setFlag(graft::flags::deaths, game().flag(graft::flags::deaths) + 1);
        game().startLife();
        findFooting(); // only now are the blocks back in their places
    }

    void standAt(graft::Vec2 feet) {
        position.setFeet(feet);
        velocity = {};
        lastBottom = feet.y;
        floorSpeed = {};
        lentSpeed = 0;
        sincePress = longAgo;
        sinceDrop = longAgo;
        sinceThrow = longAgo;
    }

    /// So that it can jump in its first tick.
    void findFooting() {
        collision = {.cornerCorrection = collision.cornerCorrection};
        for (const float x : {position.x + inset, position.right() - inset}) {
            if (const graft::RayHit floor =
                    game().raycast({x, position.bottom() - 1}, {x, position.bottom() + inset})) {
                collision.ground = true;
                collision.groundObject = floor.object;
            }
        }
        sinceGround = onGround() ? 0 : longAgo;
    }

    float runSpeed = 110;
    float acceleration = 900;
    float jumpSpeed = 290;
    float jumpCut = 100;
    float bounceSpeed = 320;
    float bounceCut = 220;
    float coyoteTime = 0.1F;
    float jumpBuffer = 0.08F;
    float recovery = 0.3F;

    graft::Vec2 respawnAt;
    float lastBottom = 0;   ///< before this tick's move
    graft::Vec2 floorSpeed; ///< of the last floor, for a jump just past its edge
    float lentSpeed = 0;    ///< across, by the floor that it jumped from, until it lands
    float cutRiseTo = 0;
    bool canCutRise = false;
    // In ticks.
    int sinceGround = longAgo;
    int sincePress = longAgo;
    int sinceDrop = longAgo;
    int sinceThrow = longAgo;
    int sinceDeath = longAgo;              ///< below 0 in its time of grace
    graft::List<graft::Handle, 8> stomped; ///< in this tick
};

} // namespace orchard
