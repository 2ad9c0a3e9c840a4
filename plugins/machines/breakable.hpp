// Bricks.
#pragma once

#include "block.hpp"
#include "breakable_art.hpp"

namespace orchard {

class Breakable final : public Block {
public:
    static void describe(graft::Type<Breakable>& type) {
        type.help("Breaks when a player bumps it from below, or when it is hurt.");
        describeBlock(type);
        type.indexed();
        type.property("disguise", &Breakable::disguise,
                      "A tile that fills its cell while it is whole, such as \"tiles.solid\"");
        type.state("wholeSides", &Breakable::wholeSides);
        type.on<&Breakable::onHurt>();
    }

    void onSpawn() override {
        Block::onSpawn();
        wholeSides = solid.sides;
        restart();
    }

    void onRemove() override { fillCell({}); }

    void update(float /*dt*/) override {
        // A head that it has stopped is flush with its underside for one tick.
        constexpr float skin = 0.01F;
        const graft::Rect underside{position.x + skin, position.bottom(), position.w - 2 * skin,
                                    skin};
        for (const graft::Handle player : game().objectsIn(underside, graft::tags::player)) {
            if (player.position().y > position.bottom() - skin) {
                shatter();
            }
        }
    }

    void render(graft::Canvas& canvas) const override {
        if (state != "gone" && disguise.empty()) {
            canvas.draw(texture, breakableArt.frame(0), position);
        }
    }

private:
    void restart() override {
        solid.sides = wholeSides;
        fillCell(disguise);
    }

    void onHurt(const graft::Hurt& /*message*/) { shatter(); }

    void shatter() {
        if (state != "gone") {
            become("gone");
            solid.sides = graft::sides::none;
            fillCell({});
            showRubble(disguise.empty() ? colors::amber : colors::soil);
            playSound("break");
            if (game().view().overlaps(position)) {
                game().shake(1.5F, 0.12F);
            }
        }
    }

    void fillCell(graft::Name tile) const {
        if (!disguise.empty()) {
            const graft::Vec2 cell = game().cellSize();
            game().setTile(static_cast<int>(graft::floor(position.center().x / cell.x)),
                           static_cast<int>(graft::floor(position.center().y / cell.y)), tile);
        }
    }

    graft::Name disguise;
    std::uint32_t wholeSides = graft::sides::all;
    graft::Texture texture = breakableArt.texture();
};

} // namespace orchard
