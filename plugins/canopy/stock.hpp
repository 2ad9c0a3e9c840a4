// The end of the climb.
#pragma once

#include "common/ticks.hpp"
#include "stock_art.hpp"

namespace orchard {

class Stock final : public graft::Gameobject {
public:
    static void describe(graft::Type<Stock>& type) {
        type.help("A player that reaches it is grafted on and blooms; then the level finishes.");
        type.layer(graft::layers::objects - 10);
        type.drawMargin(160);
        type.property("words", &Stock::words, "Up to four lines, shown in turn as it blooms");
        type.state("scion", &Stock::scion);
        type.state("ticks", &Stock::ticks);
        type.state("told", &Stock::told);
        type.on<&Stock::onIntent>();
    }

    // Taller than a double jump, so that nobody passes it by.
    Stock() { position = {0, 0, 12, 96}; }

    void onLoad() override { crown = painted<paintCrown>().texture("crown"); }

    void onOverlap(graft::Handle other) override {
        if (state == "idle" && other.hasTag(graft::tags::player)) {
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
        const float fall = graft::clamp(scion.velocity().y, 0, 120);
        scion.send(graft::Impulse{.velocity = {graft::clamp(off / dt / 4, -60, 60), fall},
                                  .by = handle,
                                  .replaces = true});
        if (ticks == bloomTick) {
            game().playSound("power");
            game().shake(1, 0.5F);
        }
        if (ticks >= bloomTick && ticks % 10 == 0) {
            shedPetals(ticks == bloomTick ? 80 : 3);
        }
        if (ticks >= bloomTick && (ticks - bloomTick) % lineTicks == 0) {
            if (told < words.size()) {
                ++told;
            } else {
                game().finishLevel();
            }
        }
    }

    void render(graft::Canvas& canvas) const override {
        const graft::Vec2 corner = position.feet() - graft::Vec2{10, 8};
        canvas.draw(texture, stockArt.frame(0), corner);
        if (state == "idle") {
            for (const float width : {6.F, 12.F, 18.F}) {
                canvas.fill({position.center().x - width / 2, position.bottom() - 160, width, 154},
                            faded(colors::white, 36));
            }
        } else if (ticks > bindTick) {
            canvas.onLayer(graft::layers::objects + 20)
                .draw(texture, stockArt.frame(1), corner + graft::Vec2{1, 4});
            drawCrown(canvas);
        }
        if (told > 0 && told <= words.size()) {
            canvas.onLayer(graft::layers::hud)
                .panel(position.feet() + graft::Vec2{0, 44}, words[told - 1].text,
                       {.text = colors::cream, .wrapAt = 280});
        }
    }

private:
    static constexpr int bindTick = 50;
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
    int ticks = 0;          ///< since the graft
    std::uint32_t told = 0; ///< lines so far
    graft::Texture texture = stockArt.texture();
    graft::Texture flower = flowerArt.texture();
    graft::Texture crown;
};

} // namespace orchard
