// A shop in every level: up buys, down pauses the world, and the goal pays.
#include <graft/graft.hpp>

namespace {

class Till final : public graft::Singleton {
public:
    static void describe(graft::Type<Till>& type) {
        type.savedState("money", &Till::money);
        type.state("potions", &Till::potions);
        type.on<&Till::onFinished>();
    }

    void update(float /*dt*/) override {
        const int price = game().settings().number<int>("price");
        if (game().input().isPressed("up")) {
            money -= price;
            ++potions;
            game().setFlag("merchant.hats", game().flag("merchant.hats") + 1,
                           graft::Scope::savedState);
        }
        if (game().input().isHeld("down")) {
            game().pauseWorld();
        } else {
            game().resumeWorld();
        }
        game().setFlag("merchant.price", price);
        game().setFlag("merchant.potions", potions);
    }

private:
    void onFinished(const graft::LevelFinished& /*finished*/) { money += 100; }

    int money = 10;
    int potions = 0;
};

} // namespace

GRAFT_PLUGIN(plugin) {
    plugin.add<Till>("till");
    plugin.numberSetting("price", 3, {1, 9}, "Price", "What one potion costs.");
    plugin.switchSetting("rude", false);
    plugin.choiceSetting("stock", "fair", {"poor", "fair", {"rich", "All that money can buy"}});
    plugin.action("p2left", "J");
    plugin.action("haggle", "H", "Ask for less");
}
