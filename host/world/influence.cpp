#include "world/influence.hpp"

#include "world/world.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace graft::host {
namespace {

bool isExtremeNumber(double number) {
    constexpr double largestUsual = 1e5;
    return std::isnan(number) || std::abs(number) > largestUsual;
}

// The host does not know a message's members, so it reads each four bytes as a float.
bool holdsExtremeNumber(std::span<const std::byte> payload) {
    constexpr std::uint32_t smallNegativeInts = 0xfff00000; // as floats they are NaN
    const auto isInName = [&](std::size_t at) {
        const std::size_t word = at - at % sizeof(std::uint64_t);
        for (const std::size_t start : {word, word - std::min(word, sizeof(std::uint64_t))}) {
            graft_name name{};
            if (start + sizeof name <= payload.size()) {
                std::memcpy(&name, &payload[start], sizeof name);
                // A name's id is any number, but its text lies where the libraries and heap do.
                const std::uintptr_t top = reinterpret_cast<std::uintptr_t>(name.text) >> 40U;
                if (top >= 0x55 && top <= 0xffff) {
                    return true;
                }
            }
        }
        return false;
    };
    for (std::size_t at = 0; at + sizeof(float) <= payload.size(); at += sizeof(float)) {
        std::uint32_t bits = 0;
        std::memcpy(&bits, &payload[at], sizeof bits);
        if (bits < smallNegativeInts &&
            isExtremeNumber(static_cast<double>(std::bit_cast<float>(bits))) && !isInName(at)) {
            return true;
        }
    }
    return false;
}

// A large world that is spawned all at once, or that keeps its size, never reaches this limit.
void checkGrowth(World& world, const TypeInfo& type, std::size_t count) {
    constexpr std::size_t overload = 300000; // objects and overlapping pairs
    constexpr std::uint32_t fewestTicks = 10;
    Runtime& runtime = world.runtime;
    auto& growths = runtime.influence.growths;
    if (world.registry.size() + world.contactFinder.pairCount() < overload) {
        growths.clear();
        return;
    }
    Influence::Growth& growth =
        growths.try_emplace({runtime.running().type, &type}, Influence::Growth{count})
            .first->second;
    ++growth.spawns;
    growth.ticks +=
        std::exchange(growth.lastTick, world.levelState.tick) != world.levelState.tick ? 1 : 0;
    const std::size_t quarter = growth.countBefore / 4;
    if (growth.ticks >= fewestTicks && growth.spawns > quarter &&
        count > growth.countBefore + quarter) {
        runtime.blame(fmt::format("it floods the level with {}", type.name));
    }
}

} // namespace

bool isExtreme(const Value& value) {
    if (const auto* list = std::get_if<Value::List>(&value.data)) {
        return std::ranges::any_of(*list, isExtreme);
    }
    if (const auto* whole = std::get_if<std::int64_t>(&value.data)) {
        return isExtremeNumber(static_cast<double>(*whole));
    }
    const auto* number = std::get_if<double>(&value.data);
    return number != nullptr && isExtremeNumber(*number);
}

[[gnu::noinline]] void noteSpawn(World& world, const TypeInfo& type,
                                 std::span<const graft_property> properties) {
    const std::size_t count = world.registry.poolOf(type).size();
    const auto isExtremeProperty = [](const graft_property& property) {
        const std::optional<Value> value = valueOf(property);
        return value && isExtreme(*value);
    };
    if (count > crowdSize || std::ranges::any_of(properties, isExtremeProperty)) {
        world.runtime.suspectOfHarming(type);
    }
    if (count > crowdSize) {
        checkGrowth(world, type, count);
    }
}

void noteMessage(World& world, const TypeInfo& type, std::span<const std::byte> payload) {
    constexpr std::size_t mostRead = 256;
    if (holdsExtremeNumber(payload.first(std::min(payload.size(), mostRead)))) {
        world.runtime.suspectOfHarming(type);
    }
}

void noteModifier(World& world, const TypeInfo& type, float add, float multiply) {
    constexpr float usualAdd = 2000;
    constexpr float usualFactor = 50;
    if (std::abs(add) > usualAdd || std::abs(multiply) > usualFactor) {
        world.runtime.suspectOfHarming(type);
    }
}

} // namespace graft::host
