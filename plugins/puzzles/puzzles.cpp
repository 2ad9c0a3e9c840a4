#include "camera_zone.hpp"
#include "crate.hpp"
#include "door.hpp"
#include "gate.hpp"
#include "gem.hpp"
#include "key.hpp"
#include "level_door.hpp"
#include "plate.hpp"
#include "switch.hpp"

GRAFT_PLUGIN(plugin) {
    plugin.action(orchard::Hands::action, "C PadY");
    plugin.add<orchard::Switch>("switch");
    plugin.add<orchard::Plate>("plate");
    plugin.add<orchard::Gate>("gate");
    plugin.add<orchard::Key>("key");
    plugin.add<orchard::Door>("door");
    plugin.add<orchard::Crate>("crate");
    plugin.add<orchard::Hands>("hands");
    plugin.add<orchard::CameraZone>("cameraZone");
    plugin.add<orchard::LevelDoor>("levelDoor");
    plugin.add<orchard::Gem>("gem");
    plugin.add<orchard::GemCount>("gemCount");
}
