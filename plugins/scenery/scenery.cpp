#include "backdrop.hpp"
#include "cave.hpp"
#include "foliage.hpp"
#include "hint.hpp"
#include "prop.hpp"
#include "windmill.hpp"

GRAFT_PLUGIN(plugin) {
    plugin.add<orchard::Backdrop>("backdrop");
    plugin.add<orchard::Cave>("cave");
    plugin.add<orchard::Prop>("prop");
    plugin.add<orchard::Foliage>("foliage");
    plugin.add<orchard::Windmill>("windmill");
    plugin.add<orchard::Hint>("hint");
}
