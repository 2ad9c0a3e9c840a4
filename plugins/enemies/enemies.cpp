#include "flyer.hpp"
#include "hopper.hpp"
#include "walker.hpp"

GRAFT_PLUGIN(plugin) {
    plugin.add<orchard::Walker>("walker");
    plugin.add<orchard::Hopper>("hopper");
    plugin.add<orchard::Flyer>("flyer");
}
