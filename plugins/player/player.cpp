#include "hero.hpp"

GRAFT_PLUGIN(plugin) {
    plugin.add<orchard::Hero>("hero");
}
