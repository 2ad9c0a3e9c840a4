#include "tools/tiled/tilesets.hpp"

#include "tools/tiled/classes.hpp"

#include <algorithm>

namespace graft::host::project_files {

Json emptyTileset(const std::string& name) {
    return {{"type", "tileset"},
            {"version", "1.8"},
            {"name", name},
            {"columns", 0},
            {"margin", 0},
            {"spacing", 0},
            {"tilewidth", iconCell},
            {"tileheight", iconCell},
            {"grid", {{"orientation", "orthogonal"}, {"width", 1}, {"height", 1}}},
            {"properties", Json::array({tiledProperty("pluginDraws", {true})})},
            {"tiles", Json::array()}};
}

std::uint32_t addToTileset(Json& tileset, TypeIcon& icon) {
    Picture& picture = icon.picture;
    Json& tiles = tileset["tiles"];
    std::uint32_t nextId = 0;
    for (const Json& tile : tiles) {
        const std::uint32_t id = tile.at("id");
        if (tile.value("image", "") == icon.file) {
            const auto side = [&](const char* key, std::uint32_t now) {
                return std::clamp(tile.value(key, now), 1U, ImageRequest::longestSide);
            };
            picture = withCanvasSize(picture, side("imagewidth", picture.width),
                                     side("imageheight", picture.height));
            return id;
        }
        nextId = std::max(nextId, id + 1);
    }
    Json tile{{"id", nextId},
              {"type", icon.type},
              {"image", icon.file},
              {"imagewidth", picture.width},
              {"imageheight", picture.height}};
    if (icon.choice) {
        Json property = tiledProperty(icon.choice->name, icon.choice->value);
        property["propertytype"] = enumNameOf(icon.type, icon.choice->name);
        tile["properties"].push_back(std::move(property));
    }
    tiles.push_back(std::move(tile));
    tileset["tilecount"] = tiles.size();
    tileset["tilewidth"] = std::max(tileset.value("tilewidth", 0U), picture.width);
    tileset["tileheight"] = std::max(tileset.value("tileheight", 0U), picture.height);
    return nextId;
}

} // namespace graft::host::project_files
