#include "world/draw/drawing.hpp"

#include "world/dialog/dialog.hpp"
#include "world/draw/sprites.hpp"
#include "world/players/roster.hpp"
#include "world/scenes/hiding.hpp"
#include "world/scenes/shot.hpp"

#include <fmt/format.h>
#include <graft/canvas.hpp>
#include <graft/players.hpp>

namespace graft::host {
namespace {

/// Only what plugins draw counts, so that the limit is the same whether or not a frame is kept.
constexpr std::size_t mostDraws = 1U << 19U;
constexpr graft_color placeholderEdge = 0xff4fd8ff;
constexpr graft_color placeholderFill = 0xff4fd850;

void drawPlaceholder(World& world, graft_handle owner, const Rect& box) {
    constexpr std::size_t mostPlaceholders = mostDraws / 96; // at six commands each
    Frame& frame = *world.frame;
    if (world.discardsDraws || !box.overlaps(world.view()) ||
        frame.texts.size() > mostPlaceholders) {
        return;
    }
    frame.draws.push_back({.owner = owner, .color = placeholderFill, .target = box});
    for (const Rect& edge :
         {Rect{box.x, box.y, box.w, 1}, Rect{box.x, box.bottom() - 1, box.w, 1},
          Rect{box.x, box.y, 1, box.h}, Rect{box.right() - 1, box.y, 1, box.h}}) {
        frame.draws.push_back({.owner = owner, .color = placeholderEdge, .target = edge});
    }
    frame.draws.push_back({.owner = owner,
                           .flags = GRAFT_DRAW_CENTER,
                           .text = addText(world, "?"),
                           .target = Rect{box.center() - Vec2{0, 4}, {}}});
}

void drawCell(World& world, const TileKind& kind, graft_cell cell) {
    cell.area = kind.areaIn(cell.area);
    if (kind.type == nullptr) {
        drawPlaceholder(world, 0, cell.area);
        return;
    }
    const std::size_t first = world.frame->draws.size();
    if (const graft_type& table = kind.type->table; table.render_cell != nullptr) {
        world.runtime.call(*kind.type, Callback::render, 0,
                           [&] { table.render_cell(kind.object, table.layer, &cell); });
    }
    if (kind.type->skin) {
        applySkin(world, *kind.type, cell, first);
    }
}

void drawTiles(World& world) {
    constexpr float widestMargin = 256;
    const TileGrid& grid = world.grid;
    if (!grid.hasDrawnTiles || (world.level.isTiled && !world.showsObjects())) {
        return;
    }
    const Rect near = world.view().grown(std::min(grid.drawMargin, widestMargin) + grid.overhang);
    world.stillTiles.draw(
        grid, near, *world.frame, world.pluginDraws,
        [&](const TileKind& kind, graft_cell cell) { drawCell(world, kind, cell); });
}

// What it draws on other layers, such as a hat, keeps its colours.
[[gnu::noinline]] void tintHero(World& world, const TypeInfo& type, graft_handle handle,
                                std::size_t first) {
    const std::optional<std::uint32_t> player = seatOf(world, handle);
    if (!player || type.isSingleton()) {
        return;
    }
    const graft_color tint = playerColor(*player).rgba;
    for (DrawCommand& draw : std::span{world.frame->draws}.subspan(first)) {
        if (draw.layer != type.table.layer || draw.text != 0 ||
            (draw.flags & GRAFT_DRAW_SCREEN) != 0) {
            continue;
        }
        graft_color product = 0;
        for (const unsigned shift : {0U, 8U, 16U, 24U}) {
            product |= (draw.color >> shift & 0xffU) * (tint >> shift & 0xffU) / 255 << shift;
        }
        draw.color = product;
    }
}

void drawObject(World& world, const TypeInfo& type, graft_handle handle, std::byte* object) {
    if ((!world.scene.hidden.empty() && isHidden(world, handle)) || world.party.isDown(handle))
        [[unlikely]] {
        return;
    }
    const std::size_t first = world.frame->draws.size();
    if (type.table.render != nullptr) {
        world.runtime.call(type, Callback::render, handle,
                           [&] { type.table.render(object, type.table.layer); });
    }
    if (type.skin) {
        applySkin(world, type, type.bodyOf(object), first);
    }
    if (const auto& carried = world.scenery.carried; !carried.empty() && !world.discardsDraws) {
        const auto spawnPoint = carried.find(world.registry.find(handle)->identity.stableId);
        if (spawnPoint != carried.end()) {
            replaceWithMapArt(world, spawnPoint->second, handle, first);
        }
    }
    if (!world.party.isSolo()) [[unlikely]] {
        tintHero(world, type, handle, first);
    }
}

void drawPool(World& world, const Pool& pool) {
    const TypeInfo& type = pool.type();
    if ((type.table.render == nullptr && !type.skin && world.scenery.carried.empty()) ||
        (type.isSingleton() && world.viewOverride)) {
        return;
    }
    const Rect near =
        world.view().grown(std::max(type.table.draw_margin, world.scenery.carriedMargin));
    Influence& influence = world.runtime.influence;
    influence.drawsBeforeType = world.pluginDraws;
    world.locator.forEachNear(pool, near, [&](graft_handle handle, std::byte* object) {
        if (type.isSingleton() || near.overlaps(type.bodyOf(object).position)) {
            drawObject(world, type, handle, object);
        }
    });
    if (const std::size_t draws = world.pluginDraws - influence.drawsBeforeType;
        draws > influence.drawsOfMostDrawn) {
        influence.mostDrawn = &type;
        influence.drawsOfMostDrawn = draws;
    }
}

// Blames the type that drew the most, since the one that reaches the limit may have drawn little.
[[gnu::cold, gnu::noinline]] void refuseDraw(World& world) {
    static_assert(mostDraws == 524288);
    constexpr std::string_view cause = "it drew past the limit of 524288 things in a frame";
    const Influence& influence = world.runtime.influence;
    if (influence.drawsOfMostDrawn > world.pluginDraws - influence.drawsBeforeType) {
        world.runtime.blameAnother(
            {.plugin = influence.mostDrawn->plugin, .type = influence.mostDrawn}, cause);
    } else {
        world.runtime.blame(cause);
    }
}

// An object needs none if the map has art for it, or if its class is meant for another game.
bool needsPlaceholder(const Level& level, const Prefab& prefab) {
    return !level.isTiled ||
           (isTypeName(prefab.type) && prefab.placement && !prefab.placement->look);
}

void drawPlaceholders(World& world) {
    for (const PendingSpawn& pending : world.pendingSpawns) {
        if (needsPlaceholder(world.level, world.level.prefabs[pending.prefab])) {
            Rect box{{},
                     Rect{pending.place}.size() == Vec2{} ? Vec2{16, 16}
                                                          : Rect{pending.place}.size()};
            box.setFeet(Rect{pending.place}.feet());
            drawPlaceholder(world, pending.handle, box);
        }
    }
    for (const PoolState& pool : world.dormant) {
        if (pool.kind == GRAFT_KIND_OBJECT) {
            for (const ObjectRecord& object : pool.objects) {
                drawPlaceholder(world, object.handle, object.position);
            }
        }
    }
}

void beginRendering(World& world, Frame& frame, bool discardsDraws) {
    if (std::exchange(world.discardsDraws, discardsDraws) != discardsDraws) {
        world.stillTiles.forget();
    }
    world.pluginDraws = 0;
    world.runtime.influence.drawsOfMostDrawn = 0;
    world.frame = &frame;
}

} // namespace

void renderAndDiscard(World& world) {
    Frame unused;
    beginRendering(world, unused, true);
    drawTiles(world);
    world.registry.forEachUsedPool([&](const Pool& pool) { drawPool(world, pool); });
    world.frame = nullptr;
}

void render(World& world, Frame& frame, const std::optional<ViewOverride>& viewOverride) {
    frame.draws.clear();
    frame.texts.clear();
    frame.parallaxes.clear();
    frame.lightCount = 0;
    world.viewOverride = viewOverride;
    beginRendering(world, frame, false);
    const Vec2 size = viewOverride ? world.view().size() : world.viewSize();
    frame.viewWidth = static_cast<std::uint32_t>(size.x);
    frame.viewHeight = static_cast<std::uint32_t>(size.y);
    frame.zoom = viewOverride ? 1 : zoomOf(world);
    frame.background = world.level.background;
    frame.shake = viewOverride ? Vec2{} : world.camera.tremor();
    frame.camera = world.view().corner() + frame.shake;
    drawMapLayers(world);
    drawTiles(world);
    if (world.showsObjects()) {
        drawPlaceholders(world);
        world.registry.forEachUsedPool([&](const Pool& pool) { drawPool(world, pool); });
        drawBursts(world.bursts, frame);
    }
    finishLighting(world, frame);
    frame.dialog = viewOverride ? std::nullopt : dialogViewOf(world);
    if (viewOverride) {
        for (DrawCommand& draw : frame.draws) {
            if (viewOverride->showsBackdrops && draw.layer < layers::hud &&
                (draw.flags & GRAFT_DRAW_SCREEN) != 0) {
                draw.flags &= ~std::uint32_t{GRAFT_DRAW_SCREEN};
                draw.target = Rect{draw.target} + frame.camera;
            }
        }
        std::erase_if(frame.draws, [](const DrawCommand& draw) {
            return (draw.flags & GRAFT_DRAW_SCREEN) != 0;
        });
    }
    world.frame = nullptr;
    world.viewOverride.reset();
}

[[gnu::noinline]] std::uint32_t addText(World& world, std::string_view text) {
    world.frame->texts.emplace_back(text);
    return static_cast<std::uint32_t>(world.frame->texts.size());
}

void addDraw(World& world, const graft_draw& draw) {
    constexpr std::size_t longestText = 4096;
    Runtime& runtime = world.runtime;
    Frame& frame = *world.frame;
    if (!isInRange(draw.source, {}) || !isInRange(draw.target, {draw.angle, 0})) {
        runtime.blame("it drew at a position that is NaN or huge");
    } else if (!runtime.images.knows(draw.image)) {
        runtime.blame("it drew with a texture that the host never gave out");
    } else if (world.pluginDraws++ >= mostDraws) {
        refuseDraw(world);
    } else if (world.discardsDraws) {
        // A wild pointer must fault here too.
        [[maybe_unused]] const volatile std::size_t length =
            draw.text != nullptr ? std::strlen(draw.text) : 0;
    } else {
        const std::uint32_t text =
            draw.text != nullptr
                ? addText(world, std::string_view{draw.text}.substr(0, longestText))
                : 0;
        frame.draws.emplace_back() = {runtime.running().object,
                                      draw.flags,
                                      draw.layer,
                                      draw.color,
                                      draw.image,
                                      text,
                                      draw.backing,
                                      draw.source,
                                      draw.target,
                                      draw.angle,
                                      0,
                                      blendOf(draw.flags)};
    }
}

void addSprite(World& world, const graft_sprite& sprite) {
    Runtime& runtime = world.runtime;
    const graft_handle handle = runtime.running().object;
    if (sprite.pose != nullptr) {
        const graft_pose pose = received(sprite.pose);
        if (const TypeInfo* type = runtime.catalog.find(pose.type.id)) {
            // A variant's code knows only its base's name.
            const TypeInfo& own = *runtime.running().type;
            addPose(world, own.isKindOf(type) ? own : *type, pose, sprite);
        } else {
            runtime.warn(fmt::format("{}: animation: {}", runtime.running().type->name,
                                     runtime.catalog.unknownType(textOf(pose.type))));
        }
    } else if (const Slot* slot = world.registry.find(handle)) {
        const graft_body& body = slot->body();
        if (!addPose(world, *slot->type,
                     {0, body.facing, {}, body.state, Rect{body.position}.feet()}, sprite, &body)) {
            drawPlaceholder(world, handle, body.position);
        }
    } else {
        runtime.blame("a tile cannot be drawn as a sprite");
    }
}

} // namespace graft::host
