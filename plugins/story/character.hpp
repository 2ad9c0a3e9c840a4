// One of the three who tell the story.
#pragma once

#include "character_art.hpp"
#include "speaker.hpp"

#include <array>
#include <cstddef>

namespace orchard {

class Character final : public Speaker, public graft::Sprite {
public:
    enum class Who { snail, wren, worm };

    static void describe(graft::Type<Character>& type) {
        type.help(
            "Says its lines when a player presses up beside it, and unasked at the first meeting.");
        type.layer(graft::layers::objects - 5);
        type.property("who", &Character::who,
                      {{"snail", Who::snail}, {"wren", Who::wren}, {"worm", Who::worm}});
        type.property("lines", &Character::lines, "Up to eight, said in turn");
        type.property("opens", &Character::opens, "Nobody speaks unasked until one such has");
        type.state("hasSpoken", &Character::hasSpoken);
        const Sheet& art = characterArt;
        for (int row = 0; row < 3; ++row) {
            type.timedAnimation(cast[static_cast<std::size_t>(row)].state, art.texture(),
                                {art.frame(0, row), art.frame(1, row)}, {1.1F, 0.3F});
        }
    }

    Character() { position = {0, 0, 16, 14}; }

    void onSpawn() override { state = part().state; }

    void update(float /*dt*/) override {
        if ((wantsToGreet() && listener(36)) || isAddressed()) {
            hasSpoken = true;
            game().setFlag(handle.stableName(), 1, graft::Scope::save);
            if (opens) {
                game().setFlag(begunFlag, 1, graft::Scope::save);
            }
            game().playSound("hop", {.volume = 0.5F, .pitch = part().pitch});
            for (const graft::Name line : lines) {
                dialog.say(part().name, line.text);
            }
        }
    }

    void render(graft::Canvas& canvas) const override {
        if (!wasHeard() && !listener()) {
            const float bob = graft::floor(1.5F * graft::sin(4 * game().time()));
            canvas.onLayer(graft::layers::objects - 4)
                .draw(bubble, bubbleArt.frame(0), position.corner() + graft::Vec2{1, bob - 14});
        }
        drawPrompt(canvas, "{up}: talk");
    }

private:
    struct Part {
        const char* state;
        const char* name;
        float pitch;
    };

    static constexpr std::array cast{Part{"snail", "Burl", 0.7F}, Part{"wren", "Tansy", 1.8F},
                                     Part{"worm", "Loam", 1.1F}};

    /// A level that is played by itself, as by a script, is never interrupted for the story.
    static constexpr graft::Name begunFlag = "story.begun";

    [[nodiscard]] bool wasHeard() const { return game().flag(handle.stableName()) != 0; }
    [[nodiscard]] bool wantsToGreet() const {
        return opens ? !hasSpoken : game().flag(begunFlag) != 0 && !wasHeard();
    }

    [[nodiscard]] const Part& part() const {
        return cast[static_cast<std::size_t>(who) % cast.size()];
    }

    Who who = Who::snail;
    graft::List<graft::Name, 8> lines;
    bool opens = false;
    bool hasSpoken = false;
    graft::Texture bubble = bubbleArt.texture();
};

} // namespace orchard
