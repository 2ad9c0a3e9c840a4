#include "checkpoint.hpp"
#include "coin.hpp"
#include "goal.hpp"

GRAFT_PLUGIN(plugin) {
    plugin.add<orchard::Coin>("coin");
    plugin.add<orchard::Checkpoint>("checkpoint");
    plugin.add<orchard::Goal>("goal");
}
