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
        type.help("Says its lines when a player presses up beside it.");
        type.layer(graft::layers::objects - 5);
        type.property("who", &Character::who,
                      {{"snail", Who::snail}, {"wren", Who::wren}, {"worm", Who::worm}});
        type.property("lines", &Character::lines, "Up to eight, said in turn");
        type.property("greets", &Character::greets, "It speaks first, when a player comes near");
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
        if ((greets && !hasSpoken && listener(30)) || isAddressed()) {
            hasSpoken = true;
            game().playSound("hop", {.volume = 0.5F, .pitch = part().pitch});
            for (const graft::Name line : lines) {
                dialog.say(part().name, line.text);
            }
        }
    }

    void render(graft::Canvas& canvas) const override {
        if (!hasSpoken && !listener()) {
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

    [[nodiscard]] const Part& part() const {
        return cast[static_cast<std::size_t>(who) % cast.size()];
    }

    Who who = Who::snail;
    graft::List<graft::Name, 8> lines;
    bool greets = false;
    bool hasSpoken = false;
    graft::Texture bubble = bubbleArt.texture();
};

} // namespace orchard
