#include "status.hpp"

GRAFT_PLUGIN(plugin) {
    plugin.add<orchard::Status>("status");
}
