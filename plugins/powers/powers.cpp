#include "charm.hpp"
#include "dash.hpp"
#include "double_jump.hpp"
#include "wall_jump.hpp"

GRAFT_PLUGIN(plugin) {
    using orchard::Charm;
    plugin.action(orchard::Dash::action, "X PadX");
    plugin.add<Charm<orchard::Dash>>("dash");
    plugin.add<Charm<orchard::WallJump>>("wallJump");
    plugin.add<Charm<orchard::DoubleJump>>("doubleJump");
    plugin.add<orchard::Dash>("dashing");
    plugin.add<orchard::WallJump>("wallJumping");
    plugin.add<orchard::DoubleJump>("doubleJumping");
}
