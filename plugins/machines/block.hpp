// What the solid machines share: they start over when a player respawns, so that each try is the
// same, and nothing throws them.
#pragma once

#include "common/palette.hpp"
#include "common/ticks.hpp"

namespace orchard {

class Block : public graft::Gameobject, public graft::Solid {
public:
    void onSpawn() override { home = position.corner(); }

protected:
    template <class T> static void describeBlock(graft::Type<T>& type) {
        // Above whatever shades the ground, so that it stands out at night.
        type.layer(graft::layers::objects - 20);
        type.state("home", &Block::home);
        type.state("ticksInState", &Block::ticksInState);
        type.template on<&Block::onLifeStarted>();
    }

    /// Resets the rest of it. It is at `home`, and idle.
    virtual void restart() {}

    void become(graft::Name next) {
        state = next;
        ticksInState = 0;
    }

    /// Call it once in each tick of a state: true when that has lasted for `seconds`.
    [[nodiscard]] bool wait(float seconds) {
        ticksInState = tickLater(ticksInState);
        return ticksInState >= ticksIn(seconds);
    }

    [[nodiscard]] bool bearsPlayer() const {
        return !game().ridersOf(handle, graft::tags::player).empty();
    }

    /// Moves down by `distance`, or else as far as it can: false if a floor stopped it.
    bool sink(float distance) {
        constexpr float inset = 0.5F;
        float reached = position.bottom() + distance;
        bool isFree = true;
        for (const float x : {position.x + inset, position.center().x, position.right() - inset}) {
            if (const graft::RayHit floor =
                    game().raycast({x, position.bottom() - inset}, {x, reached})) {
                reached = floor.point.y;
                isFree = false;
            }
        }
        position.y = reached - position.h;
        return isFree;
    }

    void playSound(const char* name, graft::SoundStyle style = {}) const {
        game().playSoundAt(position.center(), name, style);
    }

    /// The warning before it moves or gives way.
    void startTrembling() {
        become("trembling");
        playSound("crumble", {.volume = 0.5F, .pitch = 1.3F});
        game().emit(position.feet(), {.color = colors::straw,
                                      .count = 4,
                                      .speed = 25,
                                      .angle = graft::pi / 2,
                                      .spread = graft::pi,
                                      .gravity = 150,
                                      .size = 1});
    }

    void showImpact() const {
        game().emit(
            position.feet(),
            {.color = colors::straw, .angle = -graft::pi / 2, .spread = graft::pi, .gravity = 200});
        playSound("thud");
        if (game().view().overlaps(position)) {
            game().shake(1.5F, 0.15F);
        }
    }

    void showRubble(graft::Color color) const {
        game().emit(
            position.center(),
            {.color = color, .count = 12, .speed = 80, .gravity = 500, .seconds = 0.6F, .size = 4});
    }

    /// Where to draw it. Only the picture trembles, so that its riders do not.
    [[nodiscard]] graft::Vec2 drawnAt() const {
        const float aside = ticksInState / 2 % 2 == 0 ? 1.F : -1.F;
        return position.corner() + graft::Vec2{state == "trembling" ? aside : 0, 0};
    }

    graft::Vec2 home; ///< of its top left corner

private:
    void onLifeStarted(const graft::LifeStarted& /*message*/) {
        position = {home, position.size()};
        become("idle");
        restart();
    }

    int ticksInState = 0;
};

} // namespace orchard
