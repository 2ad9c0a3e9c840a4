#include "bale.hpp"
#include "beetle_king.hpp"
#include "burr.hpp"

GRAFT_PLUGIN(plugin) {
    plugin.add<orchard::Bale>("bale");
    plugin.add<orchard::Burr>("burr");
    plugin.add<orchard::BeetleKing>("beetleKing");
}
