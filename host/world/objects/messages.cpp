#include "world/objects/messages.hpp"

#include "world/objects/objects.hpp"

#include <graft/ext/saves.h>

#include <fmt/format.h>

#include <cmath>
#include <cstring>

namespace graft::host {
namespace {

// The messages of vocabulary.hpp whose numbers go into a body. A bad one, such as a checkpoint's
// place, may do its harm much later, so it is refused when it is sent.
constexpr Name impulseMessage = "graft.impulse";
constexpr Name teleportMessage = "graft.teleport";
constexpr Name checkpointMessage = "graft.checkpoint";
constexpr Name intentMessage = "graft.intent";

template <class Member> Member memberAt(const Message& message, std::size_t offset) {
    Member member{};
    if (offset + sizeof member <= message.size) {
        std::memcpy(&member, static_cast<const std::byte*>(message.payload) + offset,
                    sizeof member);
    }
    return member;
}

// A player clamps `move`, so only NaN does harm.
bool hasNanMove(const Message& message) {
    return message.id == intentMessage.id &&
           std::isnan(memberAt<float>(message, sizeof(graft_handle)));
}

// False, with the sender blamed, if the message must not arrive.
bool checkSent(World& world, const TypeInfo& receiver, const Message& message) {
    Runtime& runtime = world.runtime;
    const bool hasPoint = message.id == impulseMessage.id || message.id == teleportMessage.id ||
                          message.id == checkpointMessage.id;
    if (hasPoint ? !isInRange(memberAt<graft_vec2>(message, 0)) : hasNanMove(message)) {
        runtime.blame(fmt::format("it sent {} a number that is NaN or huge", receiver.name));
        return false;
    }
    if (runtime.running().plugin != receiver.plugin) {
        noteMessage(world, receiver,
                    {static_cast<const std::byte*>(message.payload), message.size});
    }
    return true;
}

void deliver(World& world, Listener listener, graft_handle handle, std::byte* object,
             const Message& message) {
    if (world.runtime.callStack().depth > 0 && !checkSent(world, *listener.type, message)) {
        return;
    }
    world.runtime.call(*listener.type, Callback::message, handle, [&] {
        listener.handler(object, message.payload, message.size);
        if (hasNanMove(message)) [[unlikely]] {
            world.runtime.blame("it set an Intent's move to NaN");
        }
        checkBody(world, *listener.type, handle, listener.type->bodyOf(object));
        world.locator.noteChange(*listener.type, handle);
    });
}

bool sendToOne(World& world, graft_handle target, const Message& message) {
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

} // namespace

// The heroes share their checkpoint, and nothing else reaches one that is down.
bool send(World& world, graft_handle target, const Message& message) {
    const std::vector<Seat>& seats = world.party.seats;
    if (message.id != checkpointMessage.id || target == 0 ||
        std::ranges::count(seats, target, &Seat::hero) == 0) {
        return !world.party.isDown(target) && sendToOne(world, target, message);
    }
    for (const Seat& seat : seats) {
        if (seat.hero != target) {
            sendToOne(world, seat.hero, message);
        }
    }
    return sendToOne(world, target, message);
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
    if (flag.value == before) {
        return;
    }
    // A mod knows the gems flag of its own level by its plain name, so each has its own spelling.
    for (const Listener& listener : world.runtime.catalog.listeners(idOf(GRAFT_FLAG_CHANGED))) {
        graft_flag_change change{world.levelKeys.flagFor(listener.type->plugin, flag.name),
                                 flag.value};
        world.registry.poolOf(*listener.type).forEach([&](graft_handle handle, std::byte* object) {
            deliver(world, listener, handle, object,
                    {idOf(GRAFT_FLAG_CHANGED), &change, sizeof change});
        });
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

void announceFinish(World& world, std::uint64_t ticks) {
    broadcast(world, {idOf(GRAFT_LEVEL_FINISHED), &ticks, sizeof ticks});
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
