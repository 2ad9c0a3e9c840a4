#include "levels/tiled/map_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace graft::host::tiled {
namespace {

// A tile object's box, from its position and before it is turned.
Rect tileBox(const MapObject& object, MapBuilder& map) {
    const Vec2 own = map.sizeOf(object.tile);
    const Vec2 size{object.size.x > 0 ? object.size.x : own.x,
                    object.size.y > 0 ? object.size.y : own.y};
    const Vec2 anchor = object.tile.tileset->alignment;
    return {{-size.x * anchor.x, -size.y * anchor.y}, size};
}

Outline turnedBox(const MapObject& object, const Rect& box) {
    return {{object.placed(box.corner()), object.placed({box.right(), box.y}),
             object.placed({box.right(), box.bottom()}), object.placed({box.x, box.bottom()})}};
}

Look lookOfObject(const MapObject& object, const LayerStyle& style, MapBuilder& map) {
    const Rect box = tileBox(object, map);
    Look look =
        map.lookOf(object.tile, {object.placed(box.center()) - box.size() / 2, box.size()}, style);
    look.angle = object.radians();
    look.color = style.color(object.opacity);
    return look;
}

Caption captionOf(const MapObject& object, const LayerStyle& style) {
    using Align = MapText::Align;
    const MapText& text = object.text;
    const graft_color alpha = (text.color & 0xffU) * (style.color(object.opacity) & 0xffU) / 255;
    Caption caption{text.words, {}, (text.color & ~0xffU) | alpha, 0, text.scale, object.radians()};
    Vec2 anchor;
    if (text.across != Align::start) {
        caption.flags = text.across == Align::middle ? GRAFT_DRAW_CENTER : GRAFT_DRAW_RIGHT;
        anchor.x = text.across == Align::middle ? object.size.x / 2 : object.size.x;
    }
    if (text.down == Align::end) {
        caption.flags |= GRAFT_DRAW_ABOVE;
        anchor.y = object.size.y;
    }
    caption.box =
        Rect{object.placed(anchor),
             {text.wraps ? object.size.x : 0, text.down == Align::middle ? object.size.y : 0}};
    return caption;
}

Prefab prefabOfTileObject(const MapObject& object, const std::string& place,
                          const LayerStyle& style, MapBuilder& map) {
    const Tile& tile = object.tile.tileset->tile(object.tile.id);
    Properties properties = object.properties;
    const std::optional<bool> draws = takeSwitch(properties, "pluginDraws");
    inherit(properties, tile.properties);
    const std::string& className = object.className.empty() ? tile.className : object.className;
    inherit(properties, map.library.properties.defaultsOf(className, "object"));
    if (className == tile.className) {
        inherit(properties, tile.defaults);
    }
    const std::optional<bool> ofClass = takeSwitch(properties, "pluginDraws");
    Prefab prefab = map.prefabOf(className, "object", std::move(properties), place, style);
    prefab.isDrawnByPlugin =
        isTypeName(prefab.type) && draws.value_or(pluginDraws(object.tile, ofClass, style));
    const Rect box = tileBox(object, map);
    prefab.flips = prefab.isDrawnByPlugin ? Flips{} : object.tile.flips;
    const Outline whole = turnedBox(object, box);
    prefab.outlines = map.outlinesOf(object.tile, box);
    for (Outline& outline : prefab.outlines) {
        for (graft_vec2& point : outline.points) {
            point = object.placed(point);
        }
    }
    if (prefab.outlines.empty() && isTypeName(prefab.type)) {
        prefab.outlines = {whole};
    }
    Placement& placement = prefab.placement.emplace();
    placement.box = boundsOf(whole.points);
    // An icon says where a thing is, and its size says nothing until it is changed.
    placement.setsSize = !prefab.isDrawnByPlugin || box.size() != map.sizeOf(object.tile);
    placement.isMirrored = object.tile.flips.horizontal;
    placement.look = lookOfObject(object, style, map);
    return prefab;
}

Prefab prefabOfShape(const MapObject& object, const std::string& place, const LayerStyle& style,
                     MapBuilder& map) {
    Properties properties = object.properties;
    inherit(properties, map.library.properties.defaultsOf(object.className, "object"));
    const bool draws = takeSwitch(properties, "pluginDraws").value_or(true);
    Prefab prefab = map.prefabOf(object.className, "object", std::move(properties), place, style);
    prefab.isDrawnByPlugin = draws;
    Placement& placement = prefab.placement.emplace();
    placement.box = Rect{object.position, {}};
    const std::optional<Outline> outline = object.outline();
    if (!outline) {
        return prefab;
    }
    if (object.points.empty()) {
        placement.box = boundsOf(outline->points);
        placement.setsSize = true;
    } else {
        placement.path = outline->points;
        placement.box = Rect{placement.path.front(), {}};
    }
    if (isTypeName(prefab.type)) {
        prefab.outlines = {*outline};
    }
    return prefab;
}

std::string keyFor(const Element& element, MapBuilder& map) {
    const int id = element.whole("id", 0, std::numeric_limits<int>::max(), 0);
    // Maps from before Tiled 0.11 have no ids.
    std::string key = id != 0 ? std::to_string(id) : fmt::format("#{}", map.objects);
    if (!map.objectKeys.insert(key).second) {
        map.level.warnings.push_back(
            fmt::format("{}: another object has the id {} too, and keeps it", element.place(), id));
        key = fmt::format("#{}", map.objects);
    }
    return key;
}

std::uint32_t placeObject(MapObject object, const Element& element, const LayerStyle& style,
                          MapBuilder& map) {
    object.position = object.position + style.offset();
    Prefab prefab = object.tile.tileset != nullptr
                        ? prefabOfTileObject(object, element.place(), style, map)
                        : prefabOfShape(object, element.place(), style, map);
    if (prefab.type != object.className) {
        map.noteForeignClass(object.className, element.place(), element);
    }
    prefab.key = keyFor(element, map);
    prefab.isHidden = !style.isVisible || !object.isVisible;
    if (prefab.placement) {
        prefab.placement->name = object.name;
    }
    return map.add(std::move(prefab), element);
}

} // namespace

ObjectLayer readObjectLayer(const Element& element, const LayerStyle& style, MapBuilder& map) {
    std::vector<std::pair<float, LayerObject>> byHeight;
    for (const Element& child : element.children) {
        if (child.name != "object") {
            continue;
        }
        if (++map.objects > MapBuilder::mostObjects) {
            child.fail(
                fmt::format("the map is past the limit of {} objects", MapBuilder::mostObjects));
        }
        const MapObject object = map.library.object(child, &map.gids);
        const std::uint32_t prefab =
            style.isDecoration ? 0 : placeObject(object, child, style, map);
        if (object.isVisible && object.tile.tileset != nullptr) {
            byHeight.push_back({object.position.y, {lookOfObject(object, style, map), prefab}});
        } else if (object.isVisible && object.shape == MapObject::Shape::text) {
            byHeight.push_back({object.position.y, {captionOf(object, style), prefab}});
        }
    }
    if (element.choice("draworder", {"topdown", "index"}) == 0) {
        std::ranges::stable_sort(byHeight, {}, &std::pair<float, LayerObject>::first);
    }
    ObjectLayer layer;
    for (auto& [height, object] : byHeight) {
        layer.objects.push_back(std::move(object));
    }
    return layer;
}

} // namespace graft::host::tiled
