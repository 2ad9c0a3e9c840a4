// The orchard's boss. It charges into a wall and is dazed; a dash then rolls it over, and a stomp
// on its belly wounds it. Once wounded it charges twice, and twice wounded it leaps first.
#pragma once

#include "beetle_king_look.hpp"
#include "blows.hpp"
#include "common/dust.hpp"
#include "common/ticks.hpp"

namespace orchard {

class BeetleKing final : public graft::Gameobject,
                         public graft::Gravity,
                         public graft::TileCollision {
public:
    static void describe(graft::Type<BeetleKing>& type) {
        type.help("A boss for a flat floor between walls. Dash at it while dazed, then stomp it.");
        type.indexed();
        type.alwaysDrawn();
        type.property("flag", &BeetleKing::flag, "The flag that it sets when it is beaten");
        type.property("sight", &BeetleKing::sight, "How near a player wakes it, in px");
        type.property("speed", &BeetleKing::speed, "Of its first charges, in px/s");
        type.state("home", &BeetleKing::home);
        type.state("wounds", &BeetleKing::wounds);
        type.state("feints", &BeetleKing::feints);
        type.state("ticksInState", &BeetleKing::ticksInState);
        type.on<&BeetleKing::onStomp>();
        type.on<&BeetleKing::onImpulse>();
        type.on<&BeetleKing::onLifeStarted>();
    }

    BeetleKing() {
        position = {0, 0, 40, 28};
        state = "asleep";
        facing = graft::Facing::left;
    }

    void onSpawn() override { home = position.feet(); }

    void update(float /*dt*/) override {
        ticksInState = tickLater(ticksInState);
        if (state == "asleep") {
            listen();
        } else if (state == "roaring" && hasLasted(1.1F)) {
            feints = wounds;
            windUp();
        } else if (state == "pawing") {
            paw();
        } else if (state == "charging") {
            charge();
        } else if (state == "crouching" && hasLasted(0.6F)) {
            leap();
        } else if (state == "leaping" && hasLanded()) {
            slam();
        } else {
            lieHelpless();
        }
    }

    void onOverlap(graft::Handle other) override {
        if (!other.hasTag(graft::tags::player)) {
            return;
        }
        if (state == "dazed" && isRamming(other)) {
            topple(other);
        } else if (isAttacking()) {
            other.send(graft::Hurt{.by = handle});
        }
    }

    void render(graft::Canvas& canvas) const override {
        look.draw(canvas, *this,
                  {.age = secondsIn(ticksInState), .floor = home.y, .wounds = wounds});
    }

private:
    [[nodiscard]] bool hasLasted(float seconds) const { return ticksInState >= ticksIn(seconds); }
    [[nodiscard]] bool hasLanded() const { return onGround() && ticksInState > 1; }
    [[nodiscard]] bool isAttacking() const {
        return state == "pawing" || state == "charging" || state == "crouching" ||
               state == "leaping";
    }
    [[nodiscard]] float fury() const { return static_cast<float>(wounds); }
    [[nodiscard]] float distanceToPlayer() const {
        const graft::Handle player = game().nearestHero(position.center());
        return player ? player.position().center().x - position.center().x : 0;
    }

    void become(graft::Name next, graft::Vec2 newVelocity = {}) {
        state = next;
        velocity = newVelocity;
        ticksInState = 0;
    }

    void listen() {
        const graft::Rect heard{position.x - sight, position.y, position.w + 2 * sight, position.h};
        if (!game().objectsIn(heard, graft::tags::player).empty()) {
            game().playMusic("boss");
            roar();
        }
    }

    void roar() {
        become("roaring");
        game().playSoundAt(position.center(), "boss-roar");
        game().shake(2, 0.7F);
    }

    void windUp() {
        face(distanceToPlayer());
        // Or a player in the corner could daze it at once.
        if (game().raycast(position.center(),
                           position.center() + graft::Vec2{direction() * 64, 0})) {
            face(-direction());
        }
        const bool leaps = wounds == kingsLives - 1 && feints > 0;
        become(leaps ? graft::Name{"crouching"} : graft::Name{"pawing"});
        game().playSoundAt(position.center(), "alert", {.pitch = leaps ? 1 : 0.7F});
    }

    void paw() {
        kickUpDust(8);
        if (hasLasted(0.9F - 0.12F * fury())) {
            become("charging", {direction() * (speed + 25 * fury()), 0});
            game().playSoundAt(position.center(), "charge", {.pitch = 0.7F});
        }
    }

    void charge() {
        kickUpDust(4);
        if (!onWall(facing)) {
            return;
        }
        crash(position.center() + graft::Vec2{direction() * position.w / 2, 0});
        if (feints > 0) {
            --feints;
            windUp();
        } else {
            become("dazed", {direction() * -55, -110});
        }
    }

    void leap() {
        constexpr float up = 360;
        const float seconds = 2 * up / gravity.acceleration;
        face(distanceToPlayer());
        become("leaping", {graft::clamp(distanceToPlayer() / seconds, -190, 190), -up});
        game().playSoundAt(position.center(), "hop", {.pitch = 0.5F});
    }

    void slam() {
        crash(position.feet());
        raiseDust(position.feet(), 24, 190);
        --feints;
        windUp();
    }

    void crash(graft::Vec2 place) const {
        game().emit(place,
                    {.color = colors::straw, .count = 16, .speed = 120, .gravity = 400, .size = 4});
        game().playSoundAt(place, "thud", {.pitch = 0.7F});
        game().shake(4, 0.3F);
        if (wounds > 0) {
            game().broadcast(Quake{});
        }
    }

    void kickUpDust(int everyTicks) const {
        if (ticksInState % everyTicks == 0) {
            raiseDust(position.feet() - graft::Vec2{direction() * 16, 0}, 4, 50);
        }
    }

    void lieHelpless() {
        if (hasLanded() && !isAttacking()) {
            velocity.x = 0;
        }
        if (state == "toppling" && hasLanded()) {
            become("overturned");
            raiseDust(position.feet(), 12, 110);
            game().playSoundAt(position.feet(), "thud");
        } else if (((state == "dazed" || state == "overturned") && hasLasted(kingsRest)) ||
                   (state == "wounded" && hasLasted(0.7F))) {
            roar();
        } else if (state == "beaten") {
            burst();
        }
    }

    void topple(graft::Handle player) {
        const float back = -graft::sign(player.velocity().x);
        player.send(graft::Impulse{.velocity = {back * 120, -150}, .by = handle, .replaces = true});
        become("toppling", {0, -200});
        game().emit(
            player.position().center(),
            {.color = colors::white, .count = 12, .speed = 130, .seconds = 0.25F, .size = 3});
        game().playSoundAt(position.center(), "bumper", {.pitch = 0.7F});
        game().freeze(0.1F);
        game().shake(3, 0.2F);
    }

    void wound() {
        ++wounds;
        become(wounds < kingsLives ? graft::Name{"wounded"} : graft::Name{"beaten"});
        game().emit(position.center(),
                    {.color = colors::peach, .count = 20, .speed = 150, .gravity = 300, .size = 4});
        game().playSoundAt(position.center(), "boss-hit");
        game().freeze(0.2F);
        game().shake(5, 0.3F);
        if (state == "beaten") {
            game().playMusic("");
            game().playSound("boss-down");
        }
    }

    void burst() const {
        if (ticksInState % 8 == 0) {
            const graft::Vec2 spot{16 * graft::sin(static_cast<float>(ticksInState)), 0};
            game().emit(position.center() + spot, {.color = colors::cream, .speed = 90, .size = 5});
        }
        if (hasLasted(1.5F)) {
            for (const graft::Color shard : {colors::apple, colors::gold, colors::white}) {
                game().emit(position.center(), {.color = shard,
                                                .count = 24,
                                                .speed = 200,
                                                .gravity = 250,
                                                .seconds = 1.2F,
                                                .size = 5});
            }
            game().shake(4, 0.4F);
            game().playMusic("orchard");
            game().setFlag(flag, 1);
            remove();
        }
    }

    void onStomp(graft::Stomp& stomp) {
        const bool isOnTop = stomp.by.position().bottom() < position.center().y;
        if (state == "overturned" && stomp.by.velocity().y >= 0) {
            stomp.stomped = true;
            wound();
        } else if (isOnTop && (isAttacking() || (state == "dazed" && !isRamming(stomp.by)))) {
            stomp.stomped = true; // off its shell, which takes no harm
            game().playSoundAt(position.center(), "bumper", {.volume = 0.6F, .pitch = 1.6F});
        }
    }

    // It is too heavy to throw.
    void onImpulse(const graft::Impulse& /*message*/) const {}

    // It keeps its wounds, so that each one is a checkpoint.
    void onLifeStarted(const graft::LifeStarted& /*message*/) {
        if (state != "beaten") {
            position.setFeet(home);
            facing = graft::Facing::left;
            become("asleep");
        }
    }

    graft::Name flag = "orchard.kingBeaten";
    float sight = 320;
    float speed = 135;
    graft::Vec2 home;
    int wounds = 0;
    int feints = 0; ///< attacks still to come before the charge that dazes it
    int ticksInState = 0;
    BeetleKingLook look;
};

} // namespace orchard
