#include "character.hpp"
#include "hat_stall.hpp"

GRAFT_PLUGIN(plugin) {
    plugin.add<orchard::Character>("character");
    plugin.add<orchard::HatStall>("hatStall");
}
