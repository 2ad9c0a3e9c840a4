#include "tools/check/cost.hpp"

#include <algorithm>

namespace graft::host {
namespace {

// The quickest of a few tries, since whatever else the machine does can only add time.
Cost timePerTick(Connection& world, const LevelPtr& level, std::size_t ticks) {
    constexpr int tries = 3;
    world.play({level});
    const RequestList batch{requests::Advance{std::vector<Input>(ticks), true}};
    Cost least = Cost::max();
    for (int i = 0; i < tries; ++i) {
        const auto before = std::chrono::steady_clock::now();
        world.run(batch);
        least = std::min<Cost>(least, std::chrono::steady_clock::now() - before);
    }
    return least / ticks;
}

} // namespace

std::optional<Cost> costOfType(const std::string& type, const Arena& arena, PluginSet pluginSet,
                               const LinkOptions& link) {
    constexpr std::size_t ticks = 10;
    constexpr std::chrono::microseconds measurable{200};
    std::optional<Cost> cost;
    try {
        Connection world{pluginSet, link};
        // A large crowd of a slow type would take minutes.
        for (const std::uint32_t count : {4U, 128U}) {
            const Cost without = timePerTick(world, arena.filledWith({}, count), ticks);
            const Cost extra = timePerTick(world, arena.filledWith(type, count), ticks) - without;
            cost = std::max(extra, Cost{}) / count;
            if (extra > measurable) {
                break;
            }
        }
    } catch (const Fault&) {
        // Not every type is meant for a crowd, which may pass the world's limits.
        return cost;
    }
    return cost;
}

std::optional<Cost> costOfSingletons(const PluginPtr& plugin, const Arena& arena,
                                     PluginSet pluginSet, const LinkOptions& link) {
    constexpr std::size_t ticks = 100;
    try {
        const LevelPtr level = arena.filledWith({}, 1);
        Connection with{pluginSet, link};
        pluginSet.mark(plugin, LoadState::quarantined, {});
        Connection without{pluginSet, link};
        const Cost extra = timePerTick(with, level, ticks) - timePerTick(without, level, ticks);
        return std::max(extra, Cost{});
    } catch (const Fault&) {
        return std::nullopt;
    }
}

} // namespace graft::host
