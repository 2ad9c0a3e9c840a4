#include "world/host_api.hpp"

#include "world/api_guards.hpp"
#include "world/messages.hpp"
#include "world/objects.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

// Setting a flag to what it is already does not take it into another plugin's share.
const std::string* setterOf(const World& world, const Flag& flag) {
    const auto old = world.flags.find(flag.name.id);
    const bool isSame = old != world.flags.end() && old->second.value == flag.value &&
                        old->second.scope == flag.scope;
    return isSame ? old->second.setter : &world.runtime.plugins[world.runtime.running().plugin];
}

// A Fault is thrown only when the outermost callback ends, and these run inside one.
// NOLINTBEGIN(bugprone-exception-escape)
namespace api {

[[gnu::flatten]] void level(graft_level* info) noexcept {
    if (World* world = reading()) {
        fillIn(info, [&](graft_level& ours) {
            ours.finished = world->clock.finished ? 1U : 0U;
            ours.tick = world->clock.tick;
            ours.name = world->levelName;
            ours.key = world->levelKeys.keyFor(world->runtime.running().plugin);
            ours.bounds = world->grid.bounds();
            ours.view = world->view();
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
