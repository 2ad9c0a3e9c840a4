#include "breakable.hpp"
#include "bumper.hpp"
#include "crumbling.hpp"
#include "crusher.hpp"
#include "falling.hpp"
#include "platform.hpp"
#include "spring.hpp"

GRAFT_PLUGIN(plugin) {
    plugin.add<orchard::Spring>("spring");
    plugin.add<orchard::Bumper>("bumper");
    plugin.add<orchard::Platform>("platform");
    plugin.add<orchard::Falling>("falling");
    plugin.add<orchard::Crusher>("crusher");
    plugin.add<orchard::Crumbling>("crumbling");
    plugin.add<orchard::Breakable>("breakable");
}
