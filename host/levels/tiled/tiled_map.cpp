#include "levels/tiled/tiled_map.hpp"

#include "base/text.hpp"
#include "levels/tiled/map_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>

namespace graft::host::tiled {
namespace {

constexpr std::size_t mostLayers = 4096;

// Among the layers that plugins draw on: see `graft::layers`.
constexpr int behindTiles = -150;
constexpr int behindObjects = -95;
constexpr int beforeObjects = 50;

// From the sizes that the file gives, so that nothing is unpacked for a map that is too large.
void countCells(const Element& element, const Level& level, std::size_t& total) {
    const Element* data = element.name == "layer" ? element.child("data") : nullptr;
    if (element.name == "chunk" || (data != nullptr && data->child("chunk") == nullptr &&
                                    !(data->content.empty() && data->gids.empty()))) {
        const int width = element.whole("width", 0, Level::longestSide, level.columns);
        const int height = element.whole("height", 0, Level::longestSide, level.rows);
        const std::size_t count = static_cast<std::size_t>(width) * height;
        if (count > Level::mostCells || (total += count) > MapBuilder::mostCells) {
            element.fail(fmt::format("the layer is {}x{} cells; the limits are {} in a layer and "
                                     "{} in all layers",
                                     width, height, Level::mostCells, MapBuilder::mostCells));
        }
    }
    for (const Element& child : element.children) {
        countCells(child, level, total);
    }
}

void readLayerSettings(const Element& element, LayerStyle& style, MapBuilder& map) {
    Properties properties = map.library.properties.read(element);
    inherit(properties, map.library.properties.defaultsOf(element.className(), "layer"));
    if (const std::optional<bool> draws = takeSwitch(properties, "pluginDraws")) {
        style.pluginDraws = draws;
    }
    const auto take = [&](const std::string& name) {
        auto taken = properties.extract(name);
        return taken.empty() ? Value{std::string{}} : taken.mapped().value;
    };
    // Other games use these names too, so a value of another kind is not for this one.
    style.isDecoration = truthOf(take("decoration")).value_or(style.isDecoration);
    if (const std::optional<double> depth = numberOf(take("drawLayer"))) {
        style.depth = static_cast<int>(std::clamp(*depth, -1e6, 1e6));
    }
    // Before Tiled 1.9 a layer has no class, so a property may stand for it.
    std::string name = element.className();
    for (const Value& value : {take("class"), take("type")}) {
        const auto* text = std::get_if<std::string>(&value.data);
        name = name.empty() && text != nullptr ? *text : name;
    }
    map.noteForeignClass(name, element.place(), element);
    if (isTypeName(name) && name != style.className) {
        style.className = name;
        style.classPlace = element.place();
        style.properties.clear();
    }
    inherit(properties, style.properties);
    style.properties = std::move(properties);
}

graft_color readTint(const Element& element, Level& level) {
    constexpr graft_color white = 0xffffffff;
    const std::optional<graft_color> tint = element.color("tintcolor");
    if (tint && element.text("tintcolor").find('#') == std::string::npos) {
        level.warnings.push_back(element.placeOf("tintcolor") +
                                 ": 'tintcolor' has no '#', so it is ignored, as Tiled ignores it");
        return white;
    }
    return tint.value_or(white);
}

LayerStyle readStyle(const Element& element, LayerStyle style, MapBuilder& map) {
    // Image layers were once placed by x and y, which some versions wrote beside the offsets.
    const bool isOldImage = element.name == "imagelayer" && !element.has("offsetx");
    style.offsetX += element.number(isOldImage ? "x" : "offsetx");
    style.offsetY += element.number(isOldImage && !element.has("offsety") ? "y" : "offsety");
    style.parallax = {style.parallax.x * element.real("parallaxx", 1),
                      style.parallax.y * element.real("parallaxy", 1)};
    constexpr float fastest = 1000;
    if (std::max(std::abs(style.offsetX), std::abs(style.offsetY)) > farthestPixel ||
        std::max(std::abs(style.parallax.x), std::abs(style.parallax.y)) > fastest) {
        element.fail(fmt::format("the layer is past the limit of {} for an offset, or of {} for "
                                 "a parallax factor",
                                 farthestPixel, fastest));
    }
    style.opacity *= std::clamp(element.number("opacity", 1), 0.0, 1.0);
    style.isVisible = style.isVisible && element.flag("visible", true);
    const graft_color tint = readTint(element, map.level);
    for (std::size_t i = 0; i < style.tint.size(); ++i) {
        style.tint.at(i) *= (tint >> (24 - 8 * i) & 0xffU) / 255.0;
    }
    style.blend = static_cast<Blend>(
        element.choice("mode", {"normal", "add", "multiply", "screen", "overlay", "darken",
                                "lighten", "color-dodge", "color-burn", "hard-light", "soft-light",
                                "difference", "exclusion"}));
    readLayerSettings(element, style, map);
    return style;
}

/// A rectangle by its edges, in cells or pixels.
struct Edges {
    double left = std::numeric_limits<double>::infinity();
    double top = left;
    double right = -left;
    double bottom = -left;

    [[nodiscard]] bool isEmpty() const { return left > right; }
    void include(double x, double y) {
        left = std::min(left, x);
        top = std::min(top, y);
        right = std::max(right, x);
        bottom = std::max(bottom, y);
    }
};

class MapReader {
public:
    MapReader(const Element& document, MapFiles& files) : root(document), map(files, root) {}

    Level read() {
        readHeader();
        for (const Element& child : root.children) {
            if (child.name == "tileset") {
                map.gids.add(child, map.library);
            }
        }
        Properties properties = map.library.properties.read(root);
        inherit(properties, map.library.properties.defaultsOf(root.text("class"), "map"));
        LayerStyle style;
        style.pluginDraws = takeSwitch(properties, "pluginDraws");
        margins.include(0, 0);
        readLayers(root, style);
        chooseDepths();
        measure();
        applySettings(properties, map.level);
        std::ranges::move(map.library.warnings, std::back_inserter(map.level.warnings));
        return std::move(map.level);
    }

private:
    void readHeader() {
        if (const std::string orientation = root.text("orientation");
            !orientation.empty() && orientation != "orthogonal") {
            root.failAt("orientation",
                        fmt::format("the map is {}{}, and only orthogonal maps can be played",
                                    printable(orientation, 100),
                                    orientation == "staggered" ? " isometric" : ""));
        }
        constexpr int longestCellSide = 16384;
        Level& level = map.level;
        level.isTiled = true;
        level.name = level.key = root.file->stem().string();
        level.cellWidth = root.whole("tilewidth", 1, longestCellSide);
        level.cellHeight = root.whole("tileheight", 1, longestCellSide);
        map.isInfinite = root.flag("infinite");
        if (!map.isInfinite) {
            level.columns = root.whole("width", 1, Level::longestSide);
            level.rows = root.whole("height", 1, Level::longestSide);
        }
        if (std::size_t{level.columns} * level.rows > Level::mostCells) {
            root.fail(fmt::format("the map is {}x{} cells; the limit is {} in all", level.columns,
                                  level.rows, Level::mostCells));
        }
        std::size_t cells = 0;
        countCells(root, level, cells);
        // As many cells are in view as in a text level.
        const std::uint32_t cell =
            std::clamp(std::min(level.cellWidth, level.cellHeight), 16U, 96U);
        level.viewWidth = level.viewWidth * cell / 16;
        level.viewHeight = level.viewHeight * cell / 16;
        const std::optional<graft_color> background = root.color("backgroundcolor");
        level.hasOwnBackground = background.has_value();
        level.background = background.value_or(level.background) | 0xffU;
        level.parallaxOrigin = {root.real("parallaxoriginx"), root.real("parallaxoriginy")};
        order = root.choice("renderorder", {"right-down", "right-up", "left-down", "left-up"});
    }

    void readLayers(const Element& parent, const LayerStyle& around) {
        for (const Element& child : parent.children) {
            if (child.name != "layer" && child.name != "objectgroup" &&
                child.name != "imagelayer" && child.name != "group") {
                continue;
            }
            if (++layersRead > mostLayers) {
                child.fail(fmt::format("the map is past the limit of {} layers", mostLayers));
            }
            LayerStyle style = readStyle(child, around, map);
            if (child.name == "group") {
                readLayers(child, style);
                continue;
            }
            // A layer with parallax is not drawn where its cells are, so nothing can stand on it.
            style.isDecoration = style.isDecoration || style.parallax != Vec2{1, 1};
            margins.include(style.offsetX, style.offsetY);
            readLayer(child, style);
        }
    }

    void readLayer(const Element& element, const LayerStyle& style) {
        Level& level = map.level;
        Layer layer{{}, style.offset(), style.parallax, 0, style.isVisible};
        if (element.name == "layer") {
            TileLayer& tiles = layer.content.emplace<TileLayer>(readTileLayer(element, style, map));
            tiles.id = element.whole("id", 0, std::numeric_limits<int>::max(), 0);
            tiles.id = tiles.id != 0 ? tiles.id : ~static_cast<std::uint32_t>(layersRead);
            tiles.isDrawnUpward = order % 2 == 1;
            tiles.isDrawnLeftward = order >= 2;
            if (std::ranges::any_of(tiles.tiles,
                                    [](const LayerTile& tile) { return tile.prefab != 0; })) {
                firstInPlay = std::min(firstInPlay, level.layers.size());
            }
        } else if (element.name == "objectgroup") {
            const auto before = static_cast<std::ptrdiff_t>(level.prefabs.size());
            layer.content = readObjectLayer(element, style, map);
            if (std::any_of(level.prefabs.begin() + before, level.prefabs.end(),
                            [](const Prefab& prefab) { return isTypeName(prefab.type); })) {
                lastWithObjects = level.layers.size();
            }
        } else if (const std::optional<ImageReference> source = map.library.imageOf(element)) {
            const MapImage image = map.library.load(*source, style.isTinted());
            layer.content =
                ImageLayer{image.number,
                           {static_cast<float>(image.width), static_cast<float>(image.height)},
                           style.color(),
                           element.flag("repeatx"),
                           element.flag("repeaty"),
                           style.blend};
        }
        level.layers.push_back(std::move(layer));
        givenDepths.push_back(style.depth);
    }

    void chooseDepths() {
        for (std::size_t i = 0; i < givenDepths.size(); ++i) {
            const int behind = i < firstInPlay ? behindTiles : behindObjects;
            map.level.layers[i].depth =
                givenDepths[i].value_or(i > lastWithObjects ? beforeObjects : behind);
        }
    }

    [[nodiscard]] Edges cellEdges() const {
        Edges cells;
        if (!map.isInfinite) {
            return {0, 0, static_cast<double>(map.level.columns),
                    static_cast<double>(map.level.rows)};
        }
        for (const Layer& layer : map.level.layers) {
            if (const auto* tiles = std::get_if<TileLayer>(&layer.content)) {
                for (const std::int64_t key : tiles->cells.keys) {
                    const int left = CellBlocks::firstColumn(key);
                    const int top = CellBlocks::firstRow(key);
                    cells.include(left, top);
                    cells.include(left + CellBlocks::side, top + CellBlocks::side);
                }
            }
        }
        return cells.isEmpty() ? Edges{0, 0, 1, 1} : cells;
    }

    void measure() {
        Level& level = map.level;
        const Vec2 cell = map.cellSize();
        Edges cells = cellEdges();
        const double left = cells.left * cell.x + std::floor(margins.left);
        const double top = cells.top * cell.y + std::floor(margins.top);
        level.pictureArea = {
            static_cast<float>(left), static_cast<float>(top),
            static_cast<float>(cells.right * cell.x + std::ceil(margins.right) - left),
            static_cast<float>(cells.bottom * cell.y + std::ceil(margins.bottom) - top)};
        // An infinite map has no edge for an object to be outside of.
        for (const Prefab& prefab : level.prefabs) {
            if (map.isInfinite && prefab.placement) {
                const Rect box = prefab.placement->box;
                const auto within = [](float pixel, float side) {
                    return std::clamp<double>(pixel, -farthestPixel, farthestPixel) / side;
                };
                cells.include(std::floor(within(box.x, cell.x)), std::floor(within(box.y, cell.y)));
                cells.include(std::ceil(within(box.right(), cell.x)),
                              std::ceil(within(box.bottom(), cell.y)));
            }
        }
        level.firstColumn = static_cast<std::int32_t>(cells.left);
        level.firstRow = static_cast<std::int32_t>(cells.top);
        level.columns = static_cast<std::uint32_t>(cells.right - cells.left);
        level.rows = static_cast<std::uint32_t>(cells.bottom - cells.top);
    }

    const Element& root;
    MapBuilder map;
    std::size_t order = 0;
    std::size_t layersRead = 0;
    Edges margins; ///< of the layers' offsets
    std::vector<std::optional<int>> givenDepths;
    std::size_t firstInPlay = mostLayers;
    std::size_t lastWithObjects = mostLayers;
};

} // namespace
} // namespace graft::host::tiled

namespace graft::host {

Level parseTiledMap(std::string_view bytes, const fs::path& path, MapFiles& files) {
    const tiled::Element root = tiled::parseDocument(bytes, path, "map");
    return tiled::MapReader{root, files}.read();
}

} // namespace graft::host
