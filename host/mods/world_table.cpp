#include "mods/world_table.hpp"

#include "base/text.hpp"
#include "mods/mod_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <graft/abi.h>

namespace graft::host {
namespace {

class WorldReader {
public:
    explicit WorldReader(const TomlFile& source) : file(source) {}

    WorldPlan world(const toml::node& node) {
        const toml::table* table = node.as_table();
        if (table == nullptr) {
            file.fail(node.source(), "each world must be a table: start it with [[worlds]]");
        }
        allowOnly(*table, "a world",
                  {"title", "order", "levels", "locked", "after", "gems", "look"});
        WorldPlan plan{.isLocked = switchOf(*table, "locked", true), .unlock = unlockOf(*table)};
        if (const toml::node* title = table->get("title")) {
            plan.title = file.stringOf(*title, "title");
        }
        if (const toml::node* order = table->get("order")) {
            plan.order = order->value<double>();
            if (!plan.order || !std::isfinite(*plan.order)) {
                file.fail(order->source(), "'order' must be a number");
            }
        }
        if (const toml::node* look = table->get("look")) {
            plan.look = lookOf(*look);
        }
        const toml::node* levels = table->get("levels");
        if (levels == nullptr || !levels->is_array() || levels->as_array()->empty()) {
            file.fail((levels != nullptr ? *levels : node).source(),
                      R"(a world needs a list of its levels, such as levels = ["one", "two"])");
        }
        for (const toml::node& entry : *levels->as_array()) {
            plan.levels.push_back(level(entry, plan.isLocked));
        }
        return plan;
    }

private:
    PlannedLevel level(const toml::node& node, bool isLocked) {
        if (++levelCount > WorldPlan::mostLevels) {
            file.fail(node.source(),
                      fmt::format("the worlds have more than {} levels", WorldPlan::mostLevels));
        }
        const toml::table* table = node.as_table();
        if (table != nullptr) {
            allowOnly(*table, "a level",
                      {"name", "locked", "after", "gems", "ending", "timed", "medals"});
        }
        const toml::node* name = table != nullptr ? table->get("name") : &node;
        if (name == nullptr || !name->is_string()) {
            file.fail((name != nullptr ? *name : node).source(),
                      R"(a level is a name in quotes, or a table such as { name = "one", )"
                      "gems = 3 }");
        }
        PlannedLevel planned{name->as_string()->get(), file.place(name->source()), isLocked};
        if (table != nullptr) {
            planned.isLocked = switchOf(*table, "locked", isLocked);
            planned.isEnding = switchOf(*table, "ending", false);
            planned.unlock = unlockOf(*table);
            planned.isTimed = switchOf(*table, "timed", true);
            if (const toml::node* medals = table->get("medals")) {
                if (!planned.isTimed) {
                    file.fail(medals->source(), "a level with timed = false can have no medals");
                }
                planned.medals = medalsOf(*medals);
            }
        }
        return planned;
    }

    [[nodiscard]] std::uint32_t lookOf(const toml::node& node) const {
        const auto look = static_cast<std::uint32_t>(std::distance(
            worldLooks.begin(), std::ranges::find(worldLooks, file.stringOf(node, "look"))));
        if (look == worldLooks.size()) {
            file.fail(node.source(),
                      fmt::format("'look' must be one of {}", fmt::join(worldLooks, ", ")));
        }
        return look;
    }

    [[nodiscard]] MedalTimes medalsOf(const toml::node& node) const {
        constexpr double mostSeconds = 86'400;
        MedalTimes times{};
        const toml::array* list = node.as_array();
        if (list == nullptr || list->size() != times.size()) {
            file.fail(node.source(), "'medals' must be the seconds for gold, silver and bronze, "
                                     "such as medals = [30, 45, 60]");
        }
        for (std::size_t i = 0; i < times.size(); ++i) {
            const toml::node& entry = (*list)[i];
            const double seconds = entry.is_number() ? entry.value_or(0.0) : 0;
            if (std::isnan(seconds) || seconds < 0.1 || seconds > mostSeconds) {
                file.fail(entry.source(),
                          fmt::format("a medal's time must be a number of seconds from 0.1 to {}",
                                      mostSeconds));
            }
            times.at(i) = static_cast<std::uint32_t>(std::lround(seconds * GRAFT_TICKS_PER_SECOND));
        }
        if (!std::ranges::is_sorted(times)) {
            file.fail(node.source(), "'medals' must start with gold, which is the shortest time");
        }
        return times;
    }

    [[nodiscard]] Unlock unlockOf(const toml::table& table) const {
        constexpr std::int64_t mostGems = 1'000'000;
        Unlock unlock;
        if (const toml::node* after = table.get("after")) {
            unlock.after = file.stringOf(*after, "after");
            unlock.place = file.place(after->source());
        }
        if (const toml::node* gems = table.get("gems")) {
            const std::int64_t count = gems->value_exact<std::int64_t>().value_or(-1);
            if (count < 0 || count > mostGems) {
                file.fail(gems->source(),
                          fmt::format("'gems' must be a whole number from 0 to {}", mostGems));
            }
            unlock.gems = static_cast<std::uint32_t>(count);
        }
        return unlock;
    }

    [[nodiscard]] bool switchOf(const toml::table& table, std::string_view key, bool usual) const {
        const toml::node* node = table.get(key);
        if (node != nullptr && !node->is_boolean()) {
            file.fail(node->source(), fmt::format("'{}' must be true or false", key));
        }
        return node != nullptr ? node->as_boolean()->get() : usual;
    }

    void allowOnly(const toml::table& table, std::string_view what,
                   const std::vector<std::string>& keys) const {
        for (const auto& [key, value] : table) {
            if (std::ranges::find(keys, key.str()) == keys.end()) {
                const std::string nearest = isModFileKey(key.str())
                                                ? "; the mod's own keys go above the first [table]"
                                                : suggestion(key.str(), keys);
                file.fail(key.source(),
                          fmt::format("{} has no key '{}'{}", what, printable(key.str(), 100),
                                      nearest.empty()
                                          ? fmt::format("; it has {}", fmt::join(keys, ", "))
                                          : nearest));
            }
        }
    }

    const TomlFile& file;
    std::size_t levelCount = 0;
};

} // namespace

std::vector<WorldPlan> readWorlds(const TomlFile& file, const toml::node& worlds) {
    const toml::array* list = worlds.as_array();
    if (list == nullptr) {
        file.fail(worlds.source(), "start each world with [[worlds]], in two pairs of brackets");
    }
    if (list->size() > WorldPlan::mostWorlds) {
        file.fail(worlds.source(),
                  fmt::format("there are more than {} worlds", WorldPlan::mostWorlds));
    }
    WorldReader reader{file};
    std::vector<WorldPlan> plans;
    for (const toml::node& world : *list) {
        plans.push_back(reader.world(world));
    }
    std::ranges::stable_sort(plans, {}, &WorldPlan::rank);
    return plans;
}

std::vector<LevelLock> locksOf(const std::vector<WorldPlan>& worlds) {
    std::vector<LevelLock> locks;
    std::string previous; // on the way through the worlds
    for (const WorldPlan& world : worlds) {
        const bool followsPrevious = world.isLocked && world.unlock.after.empty();
        const std::string entrance = followsPrevious ? previous : world.unlock.after;
        bool isFirst = true;
        for (const PlannedLevel& level : world.levels) {
            // A player who is inside a world goes on, even if an update has put a lock on it.
            const bool isInside = level.isLocked && !level.isExtra() && !isFirst;
            LevelLock lock{&level,
                           {isInside ? previous : entrance, level.unlock.after},
                           isInside ? 0 : std::max(world.unlock.gems, level.unlock.gems)};
            std::erase(lock.after, "");
            locks.push_back(std::move(lock));
            if (!level.isExtra()) {
                previous = level.name;
                isFirst = false;
            }
        }
    }
    return locks;
}

} // namespace graft::host
