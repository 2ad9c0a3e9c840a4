// The frog who keeps the shop.
#pragma once

#include "purse.hpp"
#include "villager.hpp"

#include <array>

namespace lantern {

class Pedlar final : public Villager, public graft::Sprite {
public:
    static void describe(graft::Type<Pedlar>& type) {
        type.help("Sells oil and boots for the coins in the purse.");
        type.on<&Pedlar::onChosen>();
        type.sheet("art/pedlar.json");
    }

private:
    struct Ware {
        graft::Name flag;
        const char* label;
        int price;
        const char* help;
    };

    static constexpr std::array wares{
        Ware{oil, "Clear oil", 6, "Your lantern shines much further."},
        Ware{boots, "Cricket boots", 10, "You jump a whole block higher."}};

    void talk() override {
        dialog.say("Pedlar", "Dark in there, friend. Lucky that you met me.");
        openShop();
    }

    void openShop() const {
        std::vector<graft::DialogRow> rows;
        for (const Ware& ware : wares) {
            const bool isSold = game().flag(ware.flag) != 0;
            rows.push_back({ware.flag, ware.label, isSold ? "Sold" : std::to_string(ware.price),
                            !isSold && ware.price <= savedCoins(), ware.help});
        }
        dialog.menu("The Pedlar's Pack", rows, "Purse: " + std::to_string(savedCoins()));
    }

    void onChosen(const graft::Chosen& chosen) const {
        for (const Ware& ware : wares) {
            if (chosen.choice == ware.flag) {
                keep(savings, savedCoins() - ware.price);
                keep(ware.flag, 1);
                game().playSound("power");
                openShop();
            }
        }
    }
};

} // namespace lantern
