#include "crowd.hpp"
#include "movers.hpp"

GRAFT_PLUGIN(plugin) {
    plugin.add<bench::Still>("still");
    plugin.add<bench::Mover>("mover");
    plugin.add<bench::Wall>("wall");
    plugin.add<bench::Walker>("walker");
    plugin.add<bench::Bounce>("bounce");
    plugin.add<bench::Churn>("churn");
    plugin.add<bench::Crowd>("crowd");
}
