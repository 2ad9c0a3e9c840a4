// A short adventure, which uses dialog, a cutscene, saved state, lights, sheets and settings.
#include "elder.hpp"
#include "moth.hpp"
#include "night.hpp"
#include "pedlar.hpp"

GRAFT_PLUGIN(plugin) {
    plugin.add<lantern::Elder>("elder");
    plugin.add<lantern::Moth>("moth");
    plugin.add<lantern::Night>("night");
    plugin.add<lantern::Pedlar>("pedlar");
    plugin.add<lantern::Purse>("purse");
    plugin.add<lantern::Torch>("torch");

    plugin.numberSetting("stomps", 3, {1, 6}, "Stomps to beat the moth");
    plugin.choiceSetting("night", "deep", {"gentle", "deep"}, "Darkness",
                         "In a gentle darkness you can see the whole cave.");
}
