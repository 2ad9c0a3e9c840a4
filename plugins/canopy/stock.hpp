// The end of the climb.
#pragma once

#include "common/ticks.hpp"
#include "stock_art.hpp"

namespace orchard {

class Stock final : public graft::Gameobject {
public:
    static void describe(graft::Type<Stock>& type) {
        type.help("A player that stands on it is grafted on and blooms; then the level finishes.");
        type.layer(graft::layers::objects - 10);
        type.drawMargin(160);
        type.property("words", &Stock::words, "Up to four lines, shown in turn as it blooms");
        type.state("scion", &Stock::scion);
        type.state("ticks", &Stock::ticks);
        type.on<&Stock::onIntent>();
    }

    void onLoad() override { crown = painted<paintCrown>().texture("crown"); }

    void onOverlap(graft::Handle other) override {
        if (state == "idle" && other.hasTag(graft::tags::player) &&
            other.field<bool>("collision.ground", true)) {
            state = "grafted";
            scion = other;
            // With no speed of its own, a dash cannot take it away either.
            scion.modify(graft::stats::runSpeed, 0);
            game().playSound("checkpoint");
        }
    }

    void update(float dt) override {
        if (state == "idle") {
            if (game().tick() % 12 == 0) {
                game().emit(position.feet(), {.color = colors::cream,
                                              .count = 1,
                                              .speed = 14,
                                              .gravity = -40,
                                              .seconds = 1.2F});
            }
            return;
        }
        ticks = tickLater(ticks);
        const float off = position.center().x - scion.position().center().x;
        scion.send(graft::Impulse{
            .velocity = {graft::clamp(off / dt / 4, -60, 60), 0}, .by = handle, .replaces = true});
        if (ticks == bloomTick) {
            game().playSound("power");
            game().shake(1, 0.5F);
        }
        if (ticks >= bloomTick && ticks % 10 == 0) {
            shedPetals(ticks == bloomTick ? 80 : 3);
        }
        if (ticks >= bloomTick + lineTicks * static_cast<int>(words.size())) {
            game().finishLevel();
        }
    }

    void render(graft::Canvas& canvas) const override {
        const graft::Vec2 corner = position.feet() - graft::Vec2{10, 8};
        canvas.draw(texture, stockArt.frame(0), corner);
        if (ticks > bindTick) {
            canvas.onLayer(graft::layers::objects + 20)
                .draw(texture, stockArt.frame(1), corner + graft::Vec2{1, 4});
            drawCrown(canvas);
        }
        if (ticks >= bloomTick && !words.empty()) {
            const auto line = static_cast<std::uint32_t>((ticks - bloomTick) / lineTicks);
            canvas.onLayer(graft::layers::hud)
                .panel(position.feet() + graft::Vec2{0, 44},
                       words[line < words.size() ? line : words.size() - 1].text,
                       {.text = colors::cream, .wrapAt = 280});
        }
    }

private:
    static constexpr int bindTick = 40;
    static constexpr int bloomTick = 200;
    static constexpr int lineTicks = 170;
    static constexpr graft::Vec2 crownSize{144, 88};

    void onIntent(graft::Intent& intent) const {
        if (scion && intent.who == scion) {
            intent = {.who = scion};
        }
    }

    void shedPetals(int count) const {
        for (const graft::Color color : {colors::white, colors::peach}) {
            game().emit(position.feet() - graft::Vec2{0, 64},
                        {.color = color, .count = count, .speed = 80, .gravity = 14, .seconds = 3});
        }
    }

    void drawCrown(const graft::Canvas& canvas) const {
        const float grown =
            graft::clamp(secondsIn(ticks - bindTick) / secondsIn(bloomTick - bindTick), 0, 1);
        const graft::Vec2 stem = position.feet() - graft::Vec2{0, 7};
        graft::Rect area{{}, crownSize * (grown * grown * (3 - 2 * grown))};
        area.setFeet(stem);
        canvas.draw(crown, {}, area);
        for (int index = 0; index < 14 && ticks >= bloomTick + 8 * index; ++index) {
            const int across = (index * 5 % 14) * 8 - 52;
            const int down = across * across / 110 - 80 + pick(index, 1, 20);
            canvas.draw(flower, flowerArt.frame(0), stem + pointAt(across - 4, down));
        }
    }

    graft::List<graft::Name, 4> words;
    graft::Handle scion;
    int ticks = 0; ///< since the graft
    graft::Texture texture = stockArt.texture();
    graft::Texture flower = flowerArt.texture();
    graft::Texture crown;
};

} // namespace orchard
