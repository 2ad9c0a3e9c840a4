#include "backdrop.hpp"
#include "drip.hpp"
#include "grub.hpp"
#include "mole.hpp"
#include "prop.hpp"
#include "rock.hpp"
#include "root.hpp"
#include "shards.hpp"
#include "shelf.hpp"
#include "spider.hpp"
#include "stalactite.hpp"
#include "tremor.hpp"

GRAFT_PLUGIN(plugin) {
    using namespace orchard::caves;
    plugin.add<Rock>("rock");
    plugin.add<FalseRock>("falseRock");
    plugin.add<Root>("root");
    plugin.add<Shelf>("shelf");
    plugin.add<Shards>("shards");
    plugin.add<Backdrop>("backdrop");
    plugin.add<Prop>("prop");
    plugin.add<Drip>("drip");
    plugin.add<Stalactite>("stalactite");
    plugin.add<Spider>("spider");
    plugin.add<Grub>("grub");
    plugin.add<Mole>("mole");
    plugin.add<Tremor>("tremor");
}
