#include "tools/check/arena.hpp"

#include "base/error.hpp"
#include "levels/text_level.hpp"

#include <map>
#include <random>

namespace graft::host {
namespace {

constexpr std::string_view objectKey = "?";
constexpr std::string_view tileKey = "!";

LevelPtr asFile(Level level) {
    auto file = std::make_shared<LevelFile>();
    file->level = std::move(level);
    return file;
}

} // namespace

Arena::Arena(const fs::path& assets) {
    const fs::path path = assets / "check/arena.toml";
    plan = parseTextLevel(readFile(path, largestLevelFile), path.string());
    if (plan.cells.empty() || plan.cells[plan.cells.size() - plan.columns] == 0) {
        throw Error{path.string() + ": its bottom left cell must be ground"};
    }
}

LevelPtr Arena::with(const TypeSummary& type) const {
    const std::string_view key = type.kind == GRAFT_KIND_TILE ? tileKey : objectKey;
    Level level = plan;
    level.prefabs.clear();
    std::vector<std::uint16_t> renumbered{0};
    for (Prefab prefab : plan.prefabs) {
        if (prefab.key == objectKey || prefab.key == tileKey) {
            prefab.type = prefab.key == key ? type.name : "";
        }
        if (prefab.type.empty()) {
            renumbered.push_back(0);
        } else {
            level.prefabs.push_back(std::move(prefab));
            renumbered.push_back(static_cast<std::uint16_t>(level.prefabs.size()));
        }
    }
    for (std::uint16_t& cell : level.cells) {
        cell = renumbered[cell];
    }
    return asFile(std::move(level));
}

LevelPtr Arena::filledWith(const std::string& type, std::uint32_t count) const {
    constexpr std::uint32_t spacing = 4;
    constexpr std::uint32_t perRow = 16;
    Level level;
    level.name = plan.name;
    level.columns = perRow * spacing;
    level.rows = (count + perRow - 1) / perRow * spacing;
    level.viewWidth = level.columns * level.cellWidth;
    level.viewHeight = level.rows * level.cellHeight;
    level.cells.resize(std::size_t{level.columns} * level.rows);
    level.prefabs = {plan.prefabs[plan.cells[plan.cells.size() - plan.columns] - 1U]};
    if (!type.empty()) {
        level.prefabs.push_back(level.prefabs.front());
        level.prefabs.back().type = type;
        level.prefabs.back().key = objectKey;
        level.prefabs.back().properties.clear();
    }
    for (std::uint32_t i = 0; i < count; ++i) {
        const std::size_t cell =
            (i / perRow * spacing + 2) * level.columns + i % perRow * spacing + 1;
        level.cells[cell] = type.empty() ? 0 : 2;
        level.cells[cell + level.columns] = 1;
    }
    return asFile(std::move(level));
}

std::vector<Input> randomInput(const LoadReply& declared, std::uint64_t seed, std::uint32_t ticks) {
    // Directions last long enough to get somewhere, and buttons are pressed often.
    struct Button {
        std::uint64_t meanTicks = 12;
        bool isHeld = false;
    };
    std::map<std::string, Button> buttons{{"left", {40}}, {"right", {40}}, {"up", {30}},
                                          {"down", {30}}, {"jump", {20}},  {"cancel", {20}}};
    for (const PluginSummary& plugin : declared.plugins) {
        for (const ActionInfo& action : plugin.actions) {
            buttons.try_emplace(action.name);
        }
    }
    std::mt19937_64 random{seed};
    std::vector<Input> inputs(ticks);
    for (Input& input : inputs) {
        for (auto& [name, button] : buttons) {
            const bool changes = random() % button.meanTicks == 0;
            button.isHeld = button.isHeld != changes;
            if (button.isHeld) {
                input.push_back({name, 0, changes});
            }
        }
    }
    // For the last third, a second player does what the first did at the start.
    const std::size_t joinsAt = inputs.size() - inputs.size() / 3;
    for (std::size_t tick = joinsAt; tick < inputs.size(); ++tick) {
        for (const Action& action : inputs[tick - joinsAt]) {
            inputs[tick].push_back({action.name, 1, action.pressed});
        }
        addJoins(inputs[tick], PlayerSet::firstOf(tick == joinsAt ? 1 : 2), PlayerSet::firstOf(2));
        sortActions(inputs[tick]);
    }
    return inputs;
}

} // namespace graft::host
