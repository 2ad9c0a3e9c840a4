#include "chaser.hpp"
#include "seed.hpp"
#include "turret.hpp"

GRAFT_PLUGIN(plugin) {
    plugin.add<orchard::Turret>("turret");
    plugin.add<orchard::Seed>("seed");
    plugin.add<orchard::Chaser>("chaser");
}
