#include "bear.hpp"
#include "bell.hpp"
#include "ground.hpp"
#include "hedgehog.hpp"
#include "ledge.hpp"
#include "moth.hpp"
#include "prop.hpp"
#include "sky.hpp"
#include "snowball.hpp"
#include "snowman.hpp"
#include "thorns.hpp"
#include "wall.hpp"

GRAFT_PLUGIN(plugin) {
    using namespace orchard::frost;
    plugin.add<Bough>("bough");
    plugin.add<Timber>("timber");
    plugin.add<Ledge>("ledge");
    plugin.add<Thorns>("thorns");
    plugin.add<Sky>("sky");
    plugin.add<Wall>("wall");
    plugin.add<Prop>("prop");
    plugin.add<Bell>("bell");
    plugin.add<Hedgehog>("hedgehog");
    plugin.add<Moth>("moth");
    plugin.add<Snowman>("snowman");
    plugin.add<Snowball>("snowball");
    plugin.add<Bear>("bear");
}
