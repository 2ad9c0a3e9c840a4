#include "acorn.hpp"
#include "bolt.hpp"
#include "bough.hpp"
#include "burr.hpp"
#include "feather.hpp"
#include "gust.hpp"
#include "hollow.hpp"
#include "leaves.hpp"
#include "owl.hpp"
#include "prop.hpp"
#include "puff.hpp"
#include "sky.hpp"
#include "squirrel.hpp"
#include "stock.hpp"
#include "storm.hpp"
#include "swift.hpp"
#include "thicket.hpp"
#include "twig.hpp"

GRAFT_PLUGIN(plugin) {
    plugin.add<orchard::Bough>("bough");
    plugin.add<orchard::Leaves>("leaves");
    plugin.add<orchard::Twig>("twig");
    plugin.add<orchard::Burr>("burr");
    plugin.add<orchard::Hollow>("hollow");
    plugin.add<orchard::Thicket>("thicket");
    plugin.add<orchard::Sky>("sky");
    plugin.add<orchard::CanopyProp>("prop");
    plugin.add<orchard::Gust>("gust");
    plugin.add<orchard::Puff>("puff");
    plugin.add<orchard::Storm>("storm");
    plugin.add<orchard::Bolt>("bolt");
    plugin.add<orchard::Swift>("swift");
    plugin.add<orchard::Squirrel>("squirrel");
    plugin.add<orchard::Acorn>("acorn");
    plugin.add<orchard::Owl>("owl");
    plugin.add<orchard::Feather>("feather");
    plugin.add<orchard::Stock>("stock");
}
