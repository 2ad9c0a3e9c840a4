// A clod of dry earth.
#pragma once

#include "block.hpp"
#include "common/loose.hpp"
#include "crumbling_art.hpp"

namespace orchard {

class Crumbling final : public Block {
public:
    static void describe(graft::Type<Crumbling>& type) {
        type.help("Crumbles soon after a player steps on it, and grows back.");
        describeBlock(type);
        type.property("delay", &Crumbling::delay, "Seconds that it trembles first");
        type.property("regrow", &Crumbling::regrow,
                      "Seconds that it is gone; with 0, until a player respawns");
        type.state("wholeSides", &Crumbling::wholeSides);
    }

    void onSpawn() override {
        Block::onSpawn();
        wholeSides = solid.sides;
    }

    void update(float /*dt*/) override {
        if (state == "idle") {
            if (bearsPlayer()) {
                startTrembling();
            }
        } else if (state == "trembling") {
            if (wait(delay)) {
                become("gone");
                solid.sides = graft::sides::none;
                showRubble(colors::wood);
                playSound("crumble");
            }
        } else if (regrow > 0 && wait(regrow) && isVacant()) {
            become("idle");
            restart();
            game().emit(position.center(), {.color = colors::straw, .speed = 45, .seconds = 0.25F});
            playSound("pickup", {.volume = 0.3F, .pitch = 0.7F});
        }
    }

    void render(graft::Canvas& canvas) const override {
        if (state != "gone") {
            canvas.draw(texture, crumblingArt.frame(state == "idle" ? 0 : 1), drawnAt());
        }
    }

private:
    void restart() override { solid.sides = wholeSides; }

    [[nodiscard]] bool isVacant() const {
        bool isTaken = false;
        for (const graft::Handle other : game().objectsIn(position)) {
            isTaken = isTaken || isLoose(other);
        }
        return !isTaken;
    }

    float delay = 0.5F;
    float regrow = 2.5F;
    std::uint32_t wholeSides = graft::sides::all;
    graft::Texture texture = crumblingArt.texture();
};

} // namespace orchard
