#include "tools/tiled/starter_map.hpp"

#include "tools/tiled/classes.hpp"

namespace graft::host::project_files {
namespace {

Json emptyLayer(int id, const char* name, const char* type) {
    return {{"id", id}, {"name", name}, {"type", type},   {"x", 0},
            {"y", 0},   {"opacity", 1}, {"visible", true}};
}

} // namespace

Json starterMap(const Level& plan, const std::map<std::string, IconPlace>& icons,
                const std::string& tilesFile, const std::string& objectsFile) {
    std::uint32_t firstObject = 2;
    for (const auto& [type, icon] : icons) {
        firstObject = icon.isTile ? std::max(firstObject, icon.id + 2) : firstObject;
    }
    std::vector<std::uint32_t> tiles(plan.cells.size());
    Json objects = Json::array();
    for (std::uint32_t cell = 0; cell < plan.cells.size(); ++cell) {
        const Prefab* prefab =
            plan.cells[cell] != 0 ? &plan.prefabs[plan.cells[cell] - 1U] : nullptr;
        if (prefab == nullptr || !icons.contains(prefab->type)) {
            continue;
        }
        const IconPlace& icon = icons.at(prefab->type);
        if (icon.isTile) {
            tiles[cell] = 1 + icon.id;
            continue;
        }
        Json object{{"id", objects.size() + 1},
                    {"gid", firstObject + icon.id},
                    {"x", (cell % plan.columns + 0.5) * plan.cellWidth - icon.width / 2.0},
                    {"y", (cell / plan.columns + 1) * plan.cellHeight},
                    {"width", icon.width},
                    {"height", icon.height},
                    {"visible", true}};
        for (const NamedValue& property : prefab->properties) {
            object["properties"].push_back(tiledProperty(property.name, property.value));
        }
        objects.push_back(std::move(object));
    }
    Json ground = emptyLayer(1, "Tiles", "tilelayer");
    ground.update({{"width", plan.columns}, {"height", plan.rows}, {"data", tiles}});
    Json things = emptyLayer(2, "Objects", "objectgroup");
    things["objects"] = objects;
    return {{"type", "map"},
            {"version", "1.8"},
            {"class", levelClassName},
            {"orientation", "orthogonal"},
            {"renderorder", "right-down"},
            {"infinite", false},
            {"width", plan.columns},
            {"height", plan.rows},
            {"tilewidth", plan.cellWidth},
            {"tileheight", plan.cellHeight},
            {"backgroundcolor", fmt::format("#{:06x}", plan.background >> 8U)},
            {"nextlayerid", 3},
            {"nextobjectid", objects.size() + 1},
            {"properties", Json::array({tiledProperty("music", {plan.music}),
                                        tiledProperty("name", {plan.name})})},
            {"tilesets", Json::array({{{"firstgid", 1}, {"source", tilesFile}},
                                      {{"firstgid", firstObject}, {"source", objectsFile}}})},
            {"layers", Json::array({ground, things})}};
}

} // namespace graft::host::project_files
