#include "levels/tiled/map_builder.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/wire.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graft::host::tiled {
namespace {

// Shapes are drawn by hand, and one that all but meets the tile's edge is meant to.
float snappedToEdge(float value, float side) {
    constexpr float slack = 0.5F;
    if (std::abs(value) < slack) {
        return 0;
    }
    return std::abs(value - side) < slack ? side : value;
}

TileArt readArt(Library& library, const Tileset& tileset, int id, bool isTinted) {
    TileArt art{{}, tileset.offset, tileset.keepsAspect};
    const Tile& tile = tileset.tile(id);
    for (const Tile::Frame& frame :
         tile.frames.empty() ? std::vector{Tile::Frame{id, 0}} : tile.frames) {
        std::optional<ArtFrame> shown = library.still(tileset, frame.id, isTinted);
        if (!shown) {
            throw Error{fmt::format("{}: unknown tile id {} in an animation of the tileset '{}'",
                                    tile.place, frame.id, printable(tileset.name, 100))};
        }
        shown->milliseconds = static_cast<std::uint32_t>(frame.milliseconds);
        art.frames.push_back(*shown);
    }
    return art;
}

} // namespace

graft_color LayerStyle::color(double ownOpacity) const {
    const auto byte = [](double part) { return static_cast<graft_color>(std::lround(part * 255)); };
    // Tiled's painter takes opacity in 256ths, rounded down.
    const auto shown = static_cast<graft_color>(std::clamp(opacity * ownOpacity, 0.0, 1.0) * 256);
    return byte(tint[0]) << 24U | byte(tint[1]) << 16U | byte(tint[2]) << 8U |
           (byte(tint[3]) * (shown * 255 / 256) + 127) / 255;
}

Vec2 MapBuilder::sizeOf(const TileUse& use) {
    return Rect{library.still(*use.tileset, use.id, false).value_or(ArtFrame{}).source}.size();
}

Look MapBuilder::lookOf(const TileUse& use, const Rect& box, const LayerStyle& style) {
    const auto [art, isNew] = arts.try_emplace({use.tileset, use.id, style.isTinted()},
                                               static_cast<std::uint32_t>(level.arts.size()));
    if (isNew) {
        level.arts.push_back(readArt(library, *use.tileset, use.id, style.isTinted()));
    }
    return {art->second, use.flips, box, 0, style.color(), style.blend};
}

std::vector<Outline> MapBuilder::outlinesOf(const TileUse& use, const Rect& box) {
    std::vector<Outline> outlines = use.tileset->tile(use.id).outlines;
    const Vec2 size = sizeOf(use);
    const ArtFit fit = fitArt(box, size, use.tileset->offset, use.tileset->keepsAspect, use.flips);
    for (Outline& outline : outlines) {
        for (graft_vec2& point : outline.points) {
            Vec2 from{(snappedToEdge(point.x, size.x) - size.x / 2) * fit.scale.x,
                      (snappedToEdge(point.y, size.y) - size.y / 2) * fit.scale.y};
            from = use.flips.diagonal ? Vec2{from.y, from.x} : from;
            point = fit.center + Vec2{use.flips.horizontal ? -from.x : from.x,
                                      use.flips.vertical ? -from.y : from.y};
        }
    }
    return outlines;
}

Prefab MapBuilder::prefabOf(const std::string& className, const std::string& kind,
                            Properties properties, const std::string& place,
                            const LayerStyle& style) {
    Prefab prefab{className, {}, {}, place};
    if (!isTypeName(className) && isTypeName(style.className)) {
        prefab.type = style.className;
        prefab.source = style.classPlace;
    }
    if (prefab.type == style.className) {
        inherit(properties, style.properties);
    }
    if (prefab.type.empty()) {
        return prefab;
    }
    if (prefab.type != className) {
        inherit(properties, library.properties.defaultsOf(prefab.type, kind));
        properties.erase("pluginDraws");
    }
    for (const bool isDefault : {true, false}) {
        for (auto& [name, property] : properties) {
            if (property.isDefault == isDefault) {
                prefab.properties.push_back({name, std::move(property.value)});
                prefab.propertySources.push_back(std::move(property.place));
                prefab.propertyChoices.push_back(std::move(property.choice));
                prefab.classDefaults += isDefault ? 1 : 0;
            }
        }
    }
    return prefab;
}

std::uint32_t MapBuilder::add(Prefab prefab, const Element& user) {
    inheritedBytes += wire::encode(prefab).size();
    if (inheritedBytes > mostInheritedBytes) {
        user.fail(fmt::format("the map's properties and shapes are past the limit of {} MiB",
                              mostInheritedBytes / mebibyte));
    }
    level.prefabs.push_back(std::move(prefab));
    return static_cast<std::uint32_t>(level.prefabs.size());
}

void MapBuilder::noteForeignClass(const std::string& name, const std::string& place,
                                  const Element& user) {
    if (!name.empty() && !isTypeName(name) && foreignClasses.insert(name).second) {
        add({name, {}, {}, place}, user);
    }
}

bool pluginDraws(const TileUse& use, std::optional<bool> ofClass, const LayerStyle& style) {
    return use.tileset->tile(use.id).pluginDraws.value_or(
        ofClass.value_or(use.tileset->pluginDraws.value_or(style.pluginDraws.value_or(false))));
}

} // namespace graft::host::tiled
