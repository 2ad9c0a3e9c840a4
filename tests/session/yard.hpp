// A level for the test plugins, and a way through it.
#pragma once

#include <string>

namespace graft::host {

/// It has a saboteur's bomb, a bystander, and two counters; those not installed are placeholders.
inline const std::string yard = R"(map = '''
......................
......................
..........o...........
.P....#......w....bBcC
######################
'''
[legend]
"#" = "tiles.solid"
P = "player.hero"
o = "items.coin"
w = "enemies.walker"
B = "saboteur.bomb"
b = { type = "bystander.bystander", lines = 1 }
c = "counter.counter"
C = { type = "counter.counter", step = 1 }
)";

/// The jump is pressed in the very tick in which the saboteur strikes.
inline const std::string stroll =
    "0 right\n20 right jump\n45 right\n75 left jump\n76 left\n90 right";

} // namespace graft::host
