#include "world/draw/map_drawing.hpp"

#include "world/draw/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace graft::host {
namespace {

/// Keeps a frame's size in bounds. The plugins have a limit of their own.
constexpr std::size_t mostMapDraws = std::size_t{1} << 18U;

const ArtFrame& shownFrame(const TileArt& art, std::uint64_t tick) {
    if (art.frames.size() == 1) {
        return art.frames.front();
    }
    std::uint64_t round = 0;
    bool stops = false;
    for (const ArtFrame& frame : art.frames) {
        round += frame.milliseconds;
        stops = stops || frame.milliseconds == 0;
    }
    std::uint64_t time = tick * 1000 / GRAFT_TICKS_PER_SECOND;
    time = stops || round == 0 ? time : time % round;
    for (const ArtFrame& frame : art.frames) {
        if (frame.milliseconds == 0 || time < frame.milliseconds) {
            return frame;
        }
        time -= frame.milliseconds;
    }
    return art.frames.back();
}

DrawCommand commandFor(const World& world, const Look& look, Vec2 offset, std::int32_t depth) {
    const TileArt& art = world.level.arts[look.art];
    const ArtFrame& frame = shownFrame(art, world.levelState.tick);
    const Rect box = Rect{look.box} + offset;
    const Vec2 own = Rect{frame.source}.size();
    const ArtFit fit = fitArt(box, own, art.offset, art.keepsAspect, look.flips);
    Vec2 center = fit.center;
    if (look.angle != 0) {
        const Vec2 from = center - box.center();
        const Vec2 way{std::cos(look.angle), std::sin(look.angle)};
        center =
            box.center() + Vec2{from.x * way.x - from.y * way.y, from.x * way.y + from.y * way.x};
    }
    const Vec2 size{own.x * fit.scale.x, own.y * fit.scale.y};
    // A flip about the diagonal is a flip and a quarter turn.
    const Flips flips = look.flips;
    const bool flipsX = flips.diagonal ? flips.vertical : flips.horizontal;
    const bool flipsY = flips.diagonal ? !flips.horizontal : flips.vertical;
    return {.flags = (flipsX ? std::uint32_t{GRAFT_DRAW_FLIP_X} : 0U) |
                     (flipsY ? std::uint32_t{GRAFT_DRAW_FLIP_Y} : 0U),
            .layer = depth,
            .color = look.color,
            .image = firstLevelImage + frame.image,
            .source = frame.source,
            .target = Rect{center - size / 2, size},
            .angle = look.angle + (flips.diagonal ? std::numbers::pi_v<float> / 2 : 0),
            .blend = look.blend};
}

// How far from the middle of its box it may draw.
float reachOf(const Level& level, const Look& look) {
    const TileArt& art = level.arts[look.art];
    const Vec2 size = Rect{look.box}.size();
    const Vec2 own = Rect{art.frames.front().source}.size();
    return size.length() +
           Vec2{art.offset.x * size.x / own.x, art.offset.y * size.y / own.y}.length();
}

int squareAt(float coordinate) {
    return static_cast<int>(
        std::floor(std::clamp(coordinate / MapScenery::Index::side, -1e9F, 1e9F)));
}

MapScenery::Index indexOfObjects(const Level& level, const ObjectLayer& layer) {
    MapScenery::Index index;
    for (std::uint32_t i = 0; i < layer.objects.size(); ++i) {
        const auto* look = std::get_if<Look>(&layer.objects[i].shown);
        if (look == nullptr || reachOf(level, *look) > MapScenery::Index::side) {
            index.large.push_back(i);
        } else {
            const Vec2 middle = Rect{look->box}.center();
            index.squares[{squareAt(middle.y), squareAt(middle.x)}].push_back(i);
        }
    }
    return index;
}

class LayerPainter {
public:
    LayerPainter(World& shown, const Layer& painted)
        : world(shown), frame(*shown.frame), layer(painted) {
        const Rect whole{frame.camera, world.view().size()};
        offset = layer.offset;
        if (!world.viewOverride) {
            const Vec2 far = world.view().center() - world.level.parallaxOrigin;
            offset += Vec2{(1 - layer.parallax.x) * far.x, (1 - layer.parallax.y) * far.y};
        }
        // Rounded once for the layer, so that no seam opens between its tiles.
        offset = {std::floor(offset.x + 0.5F), std::floor(offset.y + 0.5F)};
        view = whole.grown(world.viewOverride ? 0 : viewSlack) + -offset;
    }

    void paint(const TileLayer& tiles) {
        const Rect near = view.grown(tiles.overhang);
        const CellSpan rows = stepsOf(near.y, near.bottom(), world.grid.down.cellSize);
        const CellSpan columns = stepsOf(near.x, near.right(), world.grid.across.cellSize);
        const std::vector<std::int64_t>& keys = tiles.cells.keys;
        auto& bands = world.scenery.bands;
        bands.clear();
        auto next = std::ranges::lower_bound(keys, CellBlocks::keyOf(columns.first, rows.first));
        while (next != keys.end() && CellBlocks::firstRow(*next) <= rows.last) {
            const int top = CellBlocks::firstRow(*next);
            const auto from =
                std::lower_bound(next, keys.end(), CellBlocks::keyOf(columns.first, top));
            const auto to =
                std::upper_bound(from, keys.end(), CellBlocks::keyOf(columns.last, top));
            if (from != to) {
                bands.emplace_back(from - keys.begin(), to - keys.begin());
            }
            next = std::lower_bound(to, keys.end(),
                                    CellBlocks::keyOf(columns.first, top + CellBlocks::side));
        }
        inOrder(0, static_cast<int>(bands.size()) - 1, tiles.isDrawnUpward, [&](int band) {
            const auto [from, to] = bands[band];
            paintBand(tiles, static_cast<int>(from), static_cast<int>(to) - 1, columns, rows);
        });
    }

    void paint(const ImageLayer& image) {
        const auto copies = [](bool repeats, float from, float to, float side) {
            return repeats ? stepsOf(from, to, side) : CellSpan{0, 0};
        };
        const CellSpan columns = copies(image.repeatsAcross, view.x, view.right(), image.size.x);
        const CellSpan rows = copies(image.repeatsDown, view.y, view.bottom(), image.size.y);
        for (int row = rows.first; row <= rows.last && !isFull(); ++row) {
            for (int column = columns.first; column <= columns.last; ++column) {
                const Rect box{{static_cast<float>(column) * image.size.x,
                                static_cast<float>(row) * image.size.y},
                               image.size};
                if (box.overlaps(view)) {
                    frame.draws.push_back({.layer = layer.depth,
                                           .color = image.color,
                                           .image = firstLevelImage + image.image,
                                           .target = box + offset,
                                           .blend = image.blend});
                }
            }
        }
    }

    void paint(const ObjectLayer& objects, const MapScenery::Index& index) {
        std::vector<std::uint32_t>& near = world.scenery.nearObjects;
        near = index.large;
        for (int row = squareAt(view.y) - 1; row <= squareAt(view.bottom()) + 1; ++row) {
            const auto end = index.squares.upper_bound({row, squareAt(view.right()) + 1});
            for (auto square = index.squares.lower_bound({row, squareAt(view.x) - 1});
                 square != end; ++square) {
                near.insert(near.end(), square->second.begin(), square->second.end());
            }
        }
        std::ranges::sort(near);
        for (const std::uint32_t number : near) {
            if (const LayerObject& object = objects.objects[number];
                world.scenery.staysInPlace[object.prefab] && !isFull()) {
                std::visit([&](const auto& shown) { paintObject(shown); }, object.shown);
            }
        }
    }

private:
    /// The game interpolates between ticks, so it may show the view a little behind this one.
    static constexpr float viewSlack = 16;

    static CellSpan stepsOf(float from, float to, float side) {
        const auto cellAt = [&](float coordinate) {
            return static_cast<int>(std::floor(std::clamp(coordinate / side, -1e9F, 1e9F)));
        };
        return {cellAt(from), cellAt(to)};
    }

    template <class Visit>
    static void inOrder(int first, int last, bool isBackward, const Visit& visit) {
        for (int i = 0; i <= last - first; ++i) {
            visit(isBackward ? last - i : first + i);
        }
    }

    [[nodiscard]] bool isFull() const { return frame.draws.size() >= mostMapDraws; }

    void paintBand(const TileLayer& tiles, int firstBlock, int lastBlock, CellSpan columns,
                   CellSpan rows) {
        constexpr int end = CellBlocks::side - 1;
        const int top = CellBlocks::firstRow(tiles.cells.keys[firstBlock]);
        inOrder(std::max(top, rows.first), std::min(top + end, rows.last), tiles.isDrawnUpward,
                [&](int row) {
                    inOrder(firstBlock, lastBlock, tiles.isDrawnLeftward, [&](int block) {
                        const int left = CellBlocks::firstColumn(tiles.cells.keys[block]);
                        const std::uint16_t* cells = &tiles.cells.cells[block * CellBlocks::area];
                        inOrder(std::max(left, columns.first), std::min(left + end, columns.last),
                                tiles.isDrawnLeftward, [&](int column) {
                                    paintCell(tiles, cells[CellBlocks::indexInBlock(column, row)],
                                              column, row);
                                });
                    });
                });
    }

    void paintCell(const TileLayer& tiles, std::uint16_t number, int column, int row) {
        if (number == 0 || isFull()) {
            return;
        }
        const LayerTile& tile = tiles.tiles[number - 1U];
        const bool isReplaced =
            tile.prefab != 0 &&
            world.grid.edits.contains({row + tiles.rowShift, column + tiles.columnShift});
        if ((world.scenery.staysInPlace[tile.prefab] && !isReplaced) || !world.showsObjects()) {
            const Vec2 corner = Rect{world.grid.cell(column, row).area}.corner();
            frame.draws.push_back(commandFor(world, tile.look, corner + offset, layer.depth));
        }
    }

    // An object is rounded by itself, so it takes the layer's offset as it is.
    [[nodiscard]] Vec2 objectOffset() const {
        return Vec2{layer.parallax} == Vec2{1, 1} || world.viewOverride ? Vec2{layer.offset}
                                                                        : offset;
    }

    void paintObject(const Look& look) {
        if (view.grown(reachOf(world.level, look)).contains(Rect{look.box}.center())) {
            frame.draws.push_back(commandFor(world, look, objectOffset(), layer.depth));
        }
    }

    void paintObject(const Caption& caption) {
        constexpr float widestGlyph = 9;
        const float reach =
            widestGlyph * static_cast<float>(caption.text.size() * caption.scale) + caption.box.h;
        if (view.grown(reach).contains(Rect{caption.box}.corner())) {
            frame.draws.push_back({.flags = caption.flags,
                                   .layer = layer.depth,
                                   .color = caption.color,
                                   .text = addText(world, caption.text),
                                   .target = Rect{caption.box} + objectOffset(),
                                   .angle = caption.angle,
                                   .captionScale = caption.scale});
        }
    }

    World& world;
    Frame& frame;
    const Layer& layer;
    Vec2 offset;
    Rect view; ///< in the layer's own pixels
};

} // namespace

MapScenery prepareScenery(const World& world) {
    const Level& level = world.level;
    MapScenery scenery;
    if (!level.isTiled) {
        return scenery;
    }
    for (const Layer& layer : level.layers) {
        const auto* objects = std::get_if<ObjectLayer>(&layer.content);
        scenery.indexes.push_back(objects != nullptr ? indexOfObjects(level, *objects)
                                                     : MapScenery::Index{});
    }
    scenery.staysInPlace.push_back(true);
    std::vector<bool> carries;
    for (const Prefab& prefab : level.prefabs) {
        const TypeInfo* type = world.runtime.catalog.find(idOf(prefab.type));
        scenery.staysInPlace.push_back(type == nullptr ||
                                       (type->isTile() && !prefab.isDrawnByPlugin));
        carries.push_back(type != nullptr && type->table.kind == GRAFT_KIND_OBJECT &&
                          !prefab.isDrawnByPlugin);
    }
    forEachSpawnPoint(level, world.grid, carries, [&](const SpawnPoint& spawnPoint) {
        if (scenery.carried.size() < Registry::mostObjects) {
            scenery.carried.emplace(spawnPoint.stableId, spawnPoint);
            scenery.carriedMargin = std::max(
                scenery.carriedMargin, spawnPoint.look ? reachOf(level, *spawnPoint.look) : 0);
        }
    });
    return scenery;
}

void drawMapLayers(World& world) {
    Frame& frame = *world.frame;
    for (std::size_t i = 0; i < world.level.layers.size(); ++i) {
        const Layer& layer = world.level.layers[i];
        if (!layer.isVisible) {
            continue;
        }
        const std::size_t first = frame.draws.size();
        LayerPainter painter{world, layer};
        if (const auto* tiles = std::get_if<TileLayer>(&layer.content)) {
            painter.paint(*tiles);
        } else if (const auto* image = std::get_if<ImageLayer>(&layer.content)) {
            painter.paint(*image);
        } else if (world.showsObjects()) {
            painter.paint(std::get<ObjectLayer>(layer.content), world.scenery.indexes[i]);
        }
        if (Vec2{layer.parallax} != Vec2{1, 1}) {
            frame.parallaxes.push_back(layer.parallax);
            for (std::size_t draw = first; draw < frame.draws.size(); ++draw) {
                frame.draws[draw].parallax = static_cast<std::uint16_t>(frame.parallaxes.size());
            }
        }
    }
}

void replaceWithMapArt(World& world, const SpawnPoint& spawnPoint, graft_handle handle,
                       std::size_t first) {
    const Slot& slot = *world.registry.find(handle);
    std::vector<DrawCommand>& draws = world.frame->draws;
    const auto isPicture = [](const DrawCommand& draw) {
        return draw.text == 0 && (draw.flags & (GRAFT_DRAW_SCREEN | drawsLight)) == 0;
    };
    const auto kept =
        std::remove_if(draws.begin() + static_cast<std::ptrdiff_t>(first), draws.end(), isPicture);
    const bool isShown = kept != draws.end() || slot.type->table.render == nullptr;
    draws.erase(kept, draws.end());
    if (!isShown || !spawnPoint.look || world.level.prefabs[spawnPoint.prefab].isHidden) {
        return;
    }
    Look look = *spawnPoint.look;
    look.flips.horizontal = slot.body().facing < 0;
    const Vec2 moved = Rect{slot.body().position}.feet() - spawnPoint.box.feet();
    draws.push_back(commandFor(world, look, moved, slot.type->table.layer));
    draws.back().owner = handle;
}

} // namespace graft::host
