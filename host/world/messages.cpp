#include "world/messages.hpp"

#include "world/objects.hpp"

namespace graft::host {
namespace {

void deliver(World& world, Listener listener, graft_handle handle, std::byte* object,
             const Message& message) {
    world.runtime.call(*listener.type, Callback::message, handle, [&] {
        listener.handler(object, message.payload, message.size);
        checkBody(world, *listener.type, handle, listener.type->bodyOf(object));
        world.locator.noteChange(*listener.type, handle);
    });
}

} // namespace

bool send(World& world, graft_handle target, const Message& message) {
    const Slot* slot = world.registry.find(target);
    if (slot == nullptr) {
        return false;
    }
    const auto handler = slot->type->handlers.find(message.id);
    if (handler == slot->type->handlers.end()) {
        return false;
    }
    deliver(world, {slot->type, handler->second}, target, slot->object, message);
    return true;
}

std::uint32_t broadcast(World& world, const Message& message) {
    std::uint32_t heard = 0;
    for (const Listener& listener : world.runtime.catalog.listeners(message.id)) {
        world.registry.poolOf(*listener.type).forEach([&](graft_handle handle, std::byte* object) {
            deliver(world, listener, handle, object, message);
            ++heard;
        });
    }
    return heard;
}

void setFlag(World& world, const Flag& flag) {
    const auto found = world.flags.find(flag.name.id);
    const double before = found != world.flags.end() ? found->second.value : 0;
    if (flag.value == 0) {
        world.flags.erase(flag.name.id);
    } else {
        world.flags[flag.name.id] = flag;
    }
    if (flag.value != before) {
        graft_flag_change change{flag.name, flag.value};
        broadcast(world, {idOf(GRAFT_FLAG_CHANGED), &change, sizeof change});
    }
}

void startLife(World& world) {
    std::vector<graft_name> expired;
    for (const auto& [id, flag] : world.flags) {
        if (flag.scope == GRAFT_SCOPE_LIFE) {
            expired.push_back(flag.name);
        }
    }
    for (const graft_name name : expired) {
        setFlag(world, {name, 0, GRAFT_SCOPE_LIFE});
    }
    broadcast(world, {idOf(GRAFT_LIFE_STARTED)});
}

void setModifier(World& world, graft_handle target, graft_handle source, const Modifier& modifier) {
    const std::tuple key{target, modifier.stat.id, source};
    if (modifier.add == 0 && modifier.multiply == 1) {
        world.modifiers.erase(key);
    } else if (world.registry.exists(target)) {
        world.modifiers[key] = modifier;
        if (const Slot* slot = world.registry.find(target)) {
            slot->body().flags |= GRAFT_BODY_MODIFIED;
        }
    }
}

float modifiedStat(World& world, graft_handle target, std::uint64_t stat, float base) {
    float factor = 1;
    const auto end = world.modifiers.upper_bound({target, stat, ~graft_handle{0}});
    for (auto entry = world.modifiers.lower_bound({target, stat, 0}); entry != end; ++entry) {
        if (world.registry.find(std::get<2>(entry->first)) != nullptr) {
            base += entry->second.add;
            factor *= entry->second.multiply;
        }
    }
    return base * factor;
}

} // namespace graft::host
