// A plugin that changes levels that have never heard of it.
#include <graft/graft.hpp>

namespace {

// Every level has one of each Singleton, so nothing needs placing.
class Spell final : public graft::Singleton {
public:
    static void describe(graft::Type<Spell>& type) {
        type.help("Replaces each walker with a hopper, and adds a coin above it.");
        type.on<&Spell::onLevelStarted>();
    }

private:
    // All that the level places exists by now, and nothing has moved.
    void onLevelStarted(const graft::LevelStarted& /*message*/) const {
        for (const graft::Handle walker : game().objectsOfType("enemies.walker")) {
            const graft::Vec2 center = walker.position().center();
            walker.remove();
            // A little higher: it is taller, and must not start with its feet in the floor.
            game().spawn("enemies.hopper", center - graft::Vec2{0, 2});
            game().spawn("items.coin", center - graft::Vec2{0, 32});
        }
    }
};

} // namespace

GRAFT_PLUGIN(plugin) {
    plugin.add<Spell>("spell");
}
