// Where the coins of finished levels buy hats.
#pragma once

#include "common/hat_art.hpp"
#include "speaker.hpp"

#include <array>
#include <cstddef>
#include <string>

namespace orchard {

class HatStall final : public Speaker {
public:
    static void describe(graft::Type<HatStall>& type) {
        type.help("Sells the hero hats, for the coins that levels have been finished with.");
        type.layer(graft::layers::objects - 20);
        type.on<&HatStall::onChosen>();
    }

    HatStall() { position = {0, 0, 56, 40}; }

    void update(float /*dt*/) override {
        if (isAddressed()) {
            open();
        }
    }

    void render(graft::Canvas& canvas) const override {
        const graft::Vec2 corner = position.corner();
        for (const float x : {0.F, position.w - 4}) {
            canvas.fill({corner.x + x, corner.y, 4, position.h}, colors::outline);
            canvas.fill({corner.x + x + 1, corner.y + 1, 2, position.h - 1}, colors::bark);
        }
        for (int shelf = 0; shelf < 2; ++shelf) {
            const graft::Rect plank{corner.x - 2, corner.y + 12 + 15 * static_cast<float>(shelf),
                                    position.w + 4, 4};
            canvas.fill(plank, colors::outline);
            canvas.fill(plank.grown(-1), colors::wood);
            for (int place = 0; place < 3; ++place) {
                if (const int hat = 3 * shelf + place; game().flag(graft::flags::look) != hat + 1) {
                    canvas.draw(texture, hatArt.frame(hat),
                                plank.corner() +
                                    graft::Vec2{6 + 16 * static_cast<float>(place), -8});
                }
            }
        }
        drawPrompt(canvas, "{up}: look at the hats");
    }

private:
    struct Hat {
        graft::Name owned; ///< a flag of save scope
        const char* label;
        int price;
    };

    static constexpr std::array<Hat, hatCount> hats{{{"story.acornCup", "Acorn cup", 25},
                                                     {"story.strawHat", "Straw hat", 60},
                                                     {"story.toadstool", "Toadstool", 100},
                                                     {"story.wreath", "Blossom wreath", 130},
                                                     {"story.bobbleHat", "Bobble hat", 160},
                                                     {"story.crown", "Golden crown", 250}}};

    // Worked out from what is owned, so that no rewind can part a hat from its price.
    [[nodiscard]] int coinsLeft() const {
        double coins = game().flag(graft::flags::coinsFound);
        for (const Hat& hat : hats) {
            coins -= game().flag(hat.owned) != 0 ? hat.price : 0;
        }
        return static_cast<int>(graft::clamp(static_cast<float>(coins), 0, 1e6F));
    }

    void open() const {
        std::vector<graft::DialogRow> rows;
        for (std::size_t i = 0; i < hats.size(); ++i) {
            const Hat& hat = hats[i];
            if (game().flag(hat.owned) == 0) {
                rows.push_back(
                    {hat.owned, hat.label, std::to_string(hat.price), hat.price <= coinsLeft()});
            } else {
                const bool isWorn = game().flag(graft::flags::look) == static_cast<double>(i + 1);
                rows.push_back({hat.owned, hat.label, isWorn ? "Take off" : "Put on"});
            }
        }
        dialog.menu("Hats", rows, "Coins to spend: " + std::to_string(coinsLeft()));
    }

    void onChosen(const graft::Chosen& chosen) const {
        for (std::size_t i = 0; i < hats.size(); ++i) {
            if (chosen.choice == hats[i].owned) {
                const auto look = static_cast<double>(i + 1);
                game().playSound(game().flag(hats[i].owned) != 0 ? "pickup" : "power");
                game().setFlag(hats[i].owned, 1, graft::Scope::save);
                game().setFlag(graft::flags::look,
                               game().flag(graft::flags::look) == look ? 0 : look,
                               graft::Scope::save);
            }
        }
    }

    graft::Texture texture = hatArt.texture();
};

} // namespace orchard
