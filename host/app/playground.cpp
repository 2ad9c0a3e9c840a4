#include "app/playground.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "levels/text_level.hpp"

#include <algorithm>
#include <span>

namespace graft::host {
namespace {

// The plan is an entrance, one bay and an end wall, side by side.
constexpr std::uint32_t entranceColumns = 8;
constexpr std::uint32_t bayColumns = 8;
constexpr std::size_t fewestBays = 2;
constexpr std::size_t mostBays = 200;

std::vector<TypeSummary> placeableTypes(const Connection& world, const std::string& plugin) {
    std::vector<TypeSummary> types = world.typesOf(findPlugin(world.plugins(), plugin));
    // A singleton is in every level, and the plan has a hero.
    std::erase_if(types, [](const TypeSummary& type) {
        return type.kind == GRAFT_KIND_SINGLETON || type.isEssential;
    });
    types.resize(std::min(types.size(), mostBays));
    std::ranges::sort(types, {}, &TypeSummary::name);
    return types;
}

// The plan's cell as it is in a bay that shows `type`, which may be null.
std::uint16_t bayCell(const Level& plan, std::uint16_t cell, const TypeSummary* type,
                      std::uint16_t typePrefab) {
    const std::string key = cell == 0 ? "" : plan.prefabs[cell - 1U].key;
    if (key != "?" && key != "!") {
        return cell;
    }
    return type != nullptr && (key == "?" || type->kind == GRAFT_KIND_TILE) ? typePrefab : 0;
}

} // namespace

Playground makePlayground(const fs::path& assets, const Connection& world,
                          const std::string& plugin) {
    const fs::path path = assets / "ui/playground.toml";
    const Level plan = parseTextLevel(readFile(path, largestLevelFile), path.string());
    if (plan.columns <= entranceColumns + bayColumns) {
        throw Error{path.string() + ": its map is too narrow for an entrance, a bay and a wall"};
    }
    const std::vector<TypeSummary> types = placeableTypes(world, plugin);
    const std::size_t bays = std::max(types.size(), fewestBays);

    auto file = std::make_shared<LevelFile>();
    Level& level = file->level = plan;
    Playground made{file, {}};
    for (const TypeSummary& type : types) {
        const std::size_t middle = entranceColumns + made.labels.size() * bayColumns + 3;
        made.labels.push_back(
            {printable(type.name, 80),
             {(static_cast<float>(middle) + 0.5F) * static_cast<float>(plan.cellWidth),
              static_cast<float>((plan.rows - 2) * plan.cellHeight)}});
        level.prefabs.push_back({type.name, {}, type.name, path.string()});
    }
    level.columns = plan.columns + static_cast<std::uint32_t>(bays - 1) * bayColumns;
    level.cells.clear();
    for (std::uint32_t row = 0; row < plan.rows; ++row) {
        const auto cells = std::span{plan.cells}.subspan(row * plan.columns, plan.columns);
        std::ranges::copy(cells.first(entranceColumns), std::back_inserter(level.cells));
        for (std::size_t bay = 0; bay < bays; ++bay) {
            for (const std::uint16_t cell : cells.subspan(entranceColumns, bayColumns)) {
                level.cells.push_back(
                    bayCell(plan, cell, bay < types.size() ? &types[bay] : nullptr,
                            static_cast<std::uint16_t>(plan.prefabs.size() + bay + 1)));
            }
        }
        std::ranges::copy(cells.subspan(entranceColumns + bayColumns),
                          std::back_inserter(level.cells));
    }
    return made;
}

} // namespace graft::host
