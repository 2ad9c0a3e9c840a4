#include "world/objects/lineage.hpp"

#include <graft/math.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {
namespace {

std::vector<Identity> parentsIn(const World& world, std::string_view plugin) {
    std::vector<Identity> parents;
    const auto add = [&](const Identity& identity) {
        if (identity.children > 0) {
            parents.push_back(identity);
        }
    };
    for (const PoolState& pool : world.dormant) {
        if (pluginOf(pool.type) == plugin) {
            for (const ObjectRecord& record : pool.objects) {
                add(record.identity);
            }
        }
    }
    world.registry.forEachSlot([&](graft_handle, const Slot& slot) {
        if (slot.object != nullptr && world.runtime.plugins[slot.type->plugin] == plugin) {
            add(slot.identity);
        }
    });
    return parents;
}

} // namespace

graft_handle Lineage::childOf(std::uint64_t parent, std::uint32_t number) {
    if (byStableId.empty()) {
        world.registry.forEachSlot([&](graft_handle handle, const Slot& slot) {
            byStableId.emplace(slot.identity.stableId, slot.object != nullptr ? handle : 0);
        });
    }
    stepsLeft -= stepsLeft > 0 ? 1 : 0;
    const auto found = byStableId.find(scramble(parent, number));
    return found != byStableId.end() ? found->second : 0;
}

// The newest come first, since a parent may have had more children than there is time to search.
void Lineage::addChildren(const Identity& parent, std::vector<graft_handle>& found) {
    constexpr std::uint32_t longestGap = 4;
    for (std::uint32_t number = parent.children; number-- > 0 && stepsLeft > 0;) {
        if (const graft_handle child = childOf(parent.stableId, number)) {
            found.push_back(child);
            continue;
        }
        // One that is gone may have left children, though their number went with it.
        const std::uint64_t gone = scramble(parent.stableId, number);
        for (std::uint32_t next = 0, end = longestGap; next < end && stepsLeft > 0; ++next) {
            if (const graft_handle grandchild = childOf(gone, next)) {
                found.push_back(grandchild);
                end = next + 1 + longestGap;
            }
        }
    }
}

std::vector<graft_handle> Lineage::descendantsOf(std::string_view plugin) {
    stepsLeft = 8 * std::size_t{Registry::mostObjects};
    const auto isOwn = [&](graft_handle handle) {
        return world.runtime.plugins[world.registry.slotOf(handle).type->plugin] == plugin;
    };
    std::vector<graft_handle> found;
    for (const Identity& parent : parentsIn(world, plugin)) {
        addChildren(parent, found);
    }
    for (std::size_t i = 0; i < found.size(); ++i) {
        if (!isOwn(found[i])) {
            addChildren(world.registry.slotOf(found[i]).identity, found);
        }
    }
    std::erase_if(found, isOwn);
    return found;
}

void discardDescendants(World& world, std::string_view plugin, std::size_t tolerated) {
    const std::vector<graft_handle> offspring = Lineage{world}.descendantsOf(plugin);
    if (offspring.size() <= tolerated) {
        return;
    }
    Registry& registry = world.registry;
    for (const graft_handle handle : offspring) {
        const Slot* slot = registry.find(handle);
        if (slot != nullptr && !slot->type->has(GRAFT_TYPE_ESSENTIAL)) {
            world.runtime.call(*slot->type, Callback::destructor, handle, [&] {
                slot->type->table.destroy(slot->object);
                registry.unregister(handle);
            });
        }
    }
    std::erase_if(world.contacts, [&](const Contact& contact) {
        return !registry.exists(contact.first) && !registry.exists(contact.second);
    });
    world.locator.forgetAll();
    world.runtime.warn(fmt::format("the objects that plugin '{}' had spawned are removed", plugin));
}

std::vector<std::string> pluginsBehind(World& world, const TypeInfo* type) {
    const Pool* pool = type != nullptr ? &world.registry.poolOf(*type) : world.registry.fullest();
    if (pool == nullptr) {
        return {};
    }
    const auto isOfType = [&](graft_handle handle) {
        return world.registry.slotOf(handle).type == &pool->type();
    };
    Lineage lineage{world};
    std::vector<std::string> plugins;
    for (const std::string& plugin : world.runtime.plugins) {
        if (2 * std::ranges::count_if(lineage.descendantsOf(plugin), isOfType) > pool->size()) {
            plugins.push_back(plugin);
        }
    }
    plugins.insert(pool->size() > crowdSize ? plugins.end() : plugins.begin(),
                   world.runtime.plugins[pool->type().plugin]);
    if (const TypeInfo& busy = pool->type(); busy.owner != busy.plugin) {
        plugins.insert(plugins.begin(), world.runtime.plugins[busy.owner]);
    }
    return plugins;
}

} // namespace graft::host
