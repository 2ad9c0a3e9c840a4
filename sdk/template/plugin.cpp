#include "snail.hpp"

// Each line gives levels one type. This one is "@NAME@.snail".
GRAFT_PLUGIN(plugin) {
    plugin.add<Snail>("snail");
}
