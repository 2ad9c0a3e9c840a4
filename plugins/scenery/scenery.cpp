#include "backdrop.hpp"
#include "cave.hpp"
#include "hint.hpp"
#include "prop.hpp"

GRAFT_PLUGIN(plugin) {
    plugin.add<orchard::Backdrop>("backdrop");
    plugin.add<orchard::Cave>("cave");
    plugin.add<orchard::Prop>("prop");
    plugin.add<orchard::Hint>("hint");
}
