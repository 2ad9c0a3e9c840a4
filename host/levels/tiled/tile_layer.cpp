#include "base/text.hpp"
#include "base/wire.hpp"
#include "levels/tiled/element.hpp"
#include "levels/tiled/map_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <unordered_map>

namespace graft::host::tiled {
namespace {

class TileLayerReader {
public:
    TileLayerReader(const Element& source, const LayerStyle& given, MapBuilder& built)
        : element(source), style(given), map(built) {
        const Vec2 cell = map.cellSize();
        layer.columnShift = static_cast<int>(std::lround(style.offsetX / cell.x));
        layer.rowShift = static_cast<int>(std::lround(style.offsetY / cell.y));
        shift = style.offset() - Vec2{static_cast<float>(layer.columnShift) * cell.x,
                                      static_cast<float>(layer.rowShift) * cell.y};
    }

    TileLayer read() {
        const Element* data = element.child("data");
        if (data == nullptr) {
            return std::move(layer);
        }
        for (const Element& chunk : data->children) {
            if (chunk.name == "chunk") {
                readArea(*data, chunk, chunk);
            }
        }
        // An infinite map's empty layer has no chunks.
        if (!data->gids.empty() || !data->content.empty() ||
            (!map.isInfinite && data->children.empty())) {
            readArea(*data, *data, element);
        }
        layer.cells.cells.reserve(blocks.size() * CellBlocks::area);
        for (const auto& [key, block] : blocks) {
            layer.cells.keys.push_back(key);
            layer.cells.cells.insert(layer.cells.cells.end(), block.begin(), block.end());
        }
        return std::move(layer);
    }

private:
    using Block = std::array<std::uint16_t, CellBlocks::area>;

    void readArea(const Element& data, const Element& holder, const Element& sized) {
        const auto farthest = [](std::uint32_t cell) {
            return std::min(farthestPixel / static_cast<int>(cell), 1 << 24);
        };
        const int across = farthest(map.level.cellWidth);
        const int down = farthest(map.level.cellHeight);
        const int left = sized.whole("x", -across, across, 0);
        const int top = sized.whole("y", -down, down, 0);
        const int width = sized.whole("width", 0, Level::longestSide, map.level.columns);
        const int height = sized.whole("height", 0, Level::longestSide, map.level.rows);
        const std::size_t count = static_cast<std::size_t>(width) * height;
        const std::vector<std::uint32_t> gids = decodeTiles(data, holder, count);
        const std::uint32_t* gid = gids.data();
        for (int row = top; row < top + height; ++row) {
            Block* block = nullptr;
            for (int column = left; column < left + width; ++column, ++gid) {
                block = column % CellBlocks::side == 0 ? nullptr : block;
                if (*gid != lastGid && !chooseTile(*gid)) {
                    refuseTile(holder, static_cast<std::size_t>(gid - gids.data()), *gid, column,
                               row);
                }
                if (lastTile != 0) {
                    block = block != nullptr ? block : &blockAt(column, row);
                    (*block)[CellBlocks::indexInBlock(column, row)] = lastTile;
                }
            }
        }
    }

    [[noreturn]] void refuseTile(const Element& holder, std::size_t index, std::uint32_t gid,
                                 int column, int row) const {
        failAtLine(*holder.file, lineOfTile(holder, index),
                   fmt::format("{} (layer '{}', column {}, row {})", map.gids.unknown(gid),
                               printable(element.text("name"), 100), column, row));
    }

    Block& blockAt(int column, int row) {
        const auto [block, isNew] = blocks.try_emplace(CellBlocks::keyOf(column, row));
        if (isNew && (map.keptCells += CellBlocks::area) > MapBuilder::mostKeptCells) {
            element.fail(fmt::format("the map's layers are past the limit of {} filled cells",
                                     MapBuilder::mostKeptCells));
        }
        return block->second;
    }

    // False if there is no such tile.
    bool chooseTile(std::uint32_t gid) {
        auto known = tileByGid.find(gid);
        if (known == tileByGid.end()) {
            const std::optional<TileUse> use = map.gids.find(gid, map.library);
            if (!use) {
                return false;
            }
            known = tileByGid.emplace(gid, use->tileset != nullptr ? addTile(*use) : 0).first;
        }
        lastGid = gid;
        lastTile = known->second;
        return true;
    }

    std::uint16_t addTile(const TileUse& use) {
        if (layer.tiles.size() == std::numeric_limits<std::uint16_t>::max()) {
            element.fail(fmt::format("the layer is past the limit of {} different tiles",
                                     layer.tiles.size()));
        }
        const Vec2 cell = map.cellSize();
        const Vec2 own = map.sizeOf(use);
        const Vec2 size = use.tileset->fitsGrid ? cell : own;
        const Rect box{{0, cell.y - size.y}, size};
        const Vec2 offset = use.tileset->offset;
        const float moved =
            std::max(std::abs(offset.x) * size.x / own.x, std::abs(offset.y) * size.y / own.y);
        layer.overhang =
            std::max(layer.overhang, std::max(size.x, size.y) - std::min(cell.x, cell.y) + moved);
        layer.tiles.push_back(
            {map.lookOf(use, box, style), style.isDecoration ? 0 : prefabFor(use, box + shift)});
        return static_cast<std::uint16_t>(layer.tiles.size());
    }

    std::uint32_t prefabFor(const TileUse& use, const Rect& box) {
        const Tile& tile = use.tileset->tile(use.id);
        map.noteForeignClass(tile.className, tile.place, element);
        Properties properties = tile.properties;
        inherit(properties, tile.defaults);
        const std::optional<bool> ofClass = takeSwitch(properties, "pluginDraws");
        Prefab prefab = map.prefabOf(isTypeName(tile.className) ? tile.className : "", "tile",
                                     std::move(properties), tile.place, style);
        prefab.outlines = map.outlinesOf(use, box);
        if (prefab.type.empty() && prefab.outlines.empty()) {
            return 0;
        }
        prefab.shift = shift;
        prefab.isDrawnByPlugin = !prefab.type.empty() && pluginDraws(use, ofClass, style);
        prefab.flips = prefab.isDrawnByPlugin ? Flips{} : use.flips;
        prefab.isHidden = !style.isVisible;
        // Tiles that play alike share a prefab, and so one object of their type.
        Prefab likeness = prefab;
        likeness.source.clear();
        likeness.propertySources.clear();
        std::uint32_t& number = map.tilePrefabs[wire::encode(likeness)];
        number = number != 0 ? number : map.add(std::move(prefab), element);
        return number;
    }

    const Element& element;
    const LayerStyle& style;
    MapBuilder& map;
    TileLayer layer;
    Vec2 shift;
    std::map<std::int64_t, Block> blocks;
    std::unordered_map<std::uint32_t, std::uint16_t> tileByGid;
    std::uint32_t lastGid = 0;
    std::uint16_t lastTile = 0;
};

} // namespace

TileLayer readTileLayer(const Element& element, const LayerStyle& style, MapBuilder& map) {
    return TileLayerReader{element, style, map}.read();
}

} // namespace graft::host::tiled
