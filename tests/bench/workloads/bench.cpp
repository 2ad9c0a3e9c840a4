#include "crowd.hpp"
#include "heaps.hpp"
#include "movers.hpp"

GRAFT_PLUGIN(plugin) {
    plugin.add<bench::Still>("still");
    plugin.add<bench::Mover>("mover");
    plugin.add<bench::Wall>("wall");
    plugin.add<bench::Walker>("walker");
    plugin.add<bench::Bounce>("bounce");
    plugin.add<bench::Churn>("churn");
    plugin.add<bench::Crowd>("crowd");
    plugin.add<bench::Feeler>("feeler");
    plugin.add<bench::Blanket>("blanket");
    plugin.add<bench::Pile>("pile");
}
