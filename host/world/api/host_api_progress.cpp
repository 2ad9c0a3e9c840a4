#include "world/api/host_api.hpp"

#include "world/api/api_guards.hpp"
#include "world/objects/lineage.hpp"
#include "world/objects/messages.hpp"
#include "world/scenes/shot.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

// Tracing takes a search of the world, so it is done at most once in a tick.
const std::string* spawnerOf(World& world, graft_handle object) {
    if (std::exchange(world.spawners.tick, world.levelState.tick) != world.levelState.tick) {
        world.spawners.byObject.clear();
        Lineage lineage{world};
        for (const std::string& plugin : world.runtime.plugins) {
            for (const graft_handle child : lineage.descendantsOf(plugin)) {
                world.spawners.byObject.emplace(child, &plugin);
            }
        }
    }
    const auto found = world.spawners.byObject.find(object);
    return found != world.spawners.byObject.end() ? found->second : nullptr;
}

// The plugin in whose share of the save a flag counts. A mod that spawns gems without end must fill
// its own share, and setting a flag to what it is already does not take it over.
[[gnu::noinline]] const std::string* setterOf(World& world, const Flag& flag) {
    const CallFrame& caller = world.runtime.running();
    const std::string* plugin = &world.runtime.plugins[caller.plugin];
    if (const auto old = world.flags.find(flag.name.id); old != world.flags.end()) {
        const bool isSame = old->second.value == flag.value && old->second.scope == flag.scope;
        return isSame ? old->second.setter : plugin;
    }
    const bool mayBeSpawned = flag.value != 0 && caller.type->table.kind == GRAFT_KIND_OBJECT;
    const std::string* spawner = mayBeSpawned ? spawnerOf(world, caller.object) : nullptr;
    return spawner != nullptr ? spawner : plugin;
}

// A Fault is thrown only when the outermost callback ends, and these run inside one.
// NOLINTBEGIN(bugprone-exception-escape)
namespace api {

[[gnu::flatten]] void level(graft_level* info) noexcept {
    if (World* world = reading()) {
        fillIn(info, [&](graft_level& ours) {
            ours.finished = world->levelState.finished ? 1U : 0U;
            ours.tick = world->levelTime();
            ours.name = world->levelName;
            ours.key = world->levelKeys.keyFor(world->runtime.running().plugin);
            ours.bounds = world->grid.bounds();
            ours.view = unzoomedView(*world);
            ours.cell_size = {world->grid.across.cellSize, world->grid.down.cellSize};
        });
    }
}

graft_name stableName(graft_handle handle) noexcept {
    const Slot* slot = slotOf(handle);
    Runtime& runtime = Runtime::active();
    if (slot == nullptr) {
        return {};
    }
    fmt::memory_buffer text; // on the stack, since a HUD may ask in every frame
    fmt::format_to(fmt::appender{text}, "{}/{:016x}", textOf(runtime.world->levelKeys.uniqueKey()),
                   slot->identity.stableId);
    return runtime.names.intern({text.data(), text.size()});
}

double flag(graft_name name) noexcept {
    const World* world = reading();
    if (world == nullptr) {
        return 0;
    }
    const auto found =
        world->flags.find(world->levelKeys.storedFlag(world->runtime.running().plugin, name).id);
    return found != world->flags.end() ? found->second.value : 0;
}

void setFlag(graft_name name, double value, std::uint32_t scope) noexcept {
    if (World* world =
            provided(withNumbers(changing(), std::isfinite(value)), scope <= GRAFT_SCOPE_SAVE,
                     "it set a flag in a scope that the ABI does not have")) {
        const std::uint32_t plugin = world->runtime.running().plugin;
        Flag flag{world->levelKeys.storedFlag(plugin, kept(*world, name)), value, scope};
        if (scope == GRAFT_SCOPE_SAVE) {
            flag.setter = setterOf(*world, flag);
        }
        host::setFlag(*world, flag);
    }
}

} // namespace api
// NOLINTEND(bugprone-exception-escape)

} // namespace

void addProgressCalls(graft_host& table) {
    table.level = api::level;
    table.stable_name = api::stableName;
    table.flag = api::flag;
    table.set_flag = api::setFlag;
}

} // namespace graft::host
