#include "climbing.hpp"
#include "conveyor.hpp"
#include "footfalls.hpp"
#include "ice.hpp"
#include "ladder.hpp"
#include "low_gravity.hpp"
#include "slope.hpp"
#include "water.hpp"
#include "wicket.hpp"
#include "wind.hpp"

GRAFT_PLUGIN(plugin) {
    plugin.add<orchard::Slope>("slope");
    plugin.add<orchard::Ice>("ice");
    plugin.add<orchard::Conveyor>("conveyor");
    plugin.add<orchard::Ladder>("ladder");
    plugin.add<orchard::Climbing>("climbing");
    plugin.add<orchard::Footfalls>("footfalls");
    plugin.add<orchard::Wicket>("wicket");
    plugin.add<orchard::Wind>("wind");
    plugin.add<orchard::Water>("water");
    plugin.add<orchard::LowGravity>("lowGravity");
}
