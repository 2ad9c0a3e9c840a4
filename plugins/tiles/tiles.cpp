#include "oneway.hpp"
#include "solid.hpp"
#include "spikes.hpp"

GRAFT_PLUGIN(plugin) {
    plugin.add<orchard::Solid>("solid");
    plugin.add<orchard::OneWay>("oneway");
    plugin.add<orchard::Spikes>("spikes");
}
