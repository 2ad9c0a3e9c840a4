#include "world/physics/queries.hpp"

#include "world/physics/solids.hpp"

namespace graft::host {
namespace {

bool isWanted(const TypeInfo& type, const graft_query& query, const TypeInfo* named) {
    const bool isNamed = query.type.id != 0 || query.tag.id != 0;
    return (query.type.id == 0 || type.isKindOf(named)) &&
           (query.tag.id == 0 || type.hasTag(query.tag.id)) &&
           (query.riding == 0 || type.has(GRAFT_TYPE_TOUCHES_TILES)) &&
           (!type.isSingleton() || (isNamed && query.area == nullptr));
}

void keepIfNearer(graft_ray& ray, float fraction, Vec2 normal, graft_handle object) {
    if (fraction >= 0 && (ray.hit == 0 ? fraction <= 1 : fraction < ray.fraction)) {
        ray.hit = 1;
        ray.fraction = fraction;
        ray.normal = normal;
        ray.object = object;
    }
}

// The ray meets those of `sides` that face it.
void hitBox(graft_ray& ray, const Rect& box, std::uint32_t sides, graft_handle object) {
    const Vec2 way = Vec2{ray.to} - ray.from;
    if (way.x != 0 && (sides & (way.x > 0 ? GRAFT_SIDE_LEFT : GRAFT_SIDE_RIGHT)) != 0) {
        const float fraction = ((way.x > 0 ? box.x : box.right()) - ray.from.x) / way.x;
        if (const float y = ray.from.y + way.y * fraction; y >= box.y && y <= box.bottom()) {
            keepIfNearer(ray, fraction, {way.x > 0 ? -1.F : 1.F, 0}, object);
        }
    }
    if (way.y != 0 && (sides & (way.y > 0 ? GRAFT_SIDE_TOP : GRAFT_SIDE_BOTTOM)) != 0) {
        const float fraction = ((way.y > 0 ? box.y : box.bottom()) - ray.from.y) / way.y;
        if (const float x = ray.from.x + way.x * fraction; x >= box.x && x <= box.right()) {
            keepIfNearer(ray, fraction, {0, way.y > 0 ? -1.F : 1.F}, object);
        }
    }
}

void hitSlope(graft_ray& ray, const Piece& slope) {
    const Rect& cell = slope.box;
    const Vec2 left{cell.x, slope.surfaceAt(cell.x)};
    const Vec2 outward{slope.surfaceAt(cell.right()) - left.y, -cell.w};
    const auto heightOf = [&](Vec2 point) {
        return (point.x - left.x) * outward.x + (point.y - left.y) * outward.y;
    };
    if (const float drop = heightOf(ray.from) - heightOf(ray.to); drop > 0) {
        const float fraction = heightOf(ray.from) / drop;
        if (const float x = ray.from.x + (ray.to.x - ray.from.x) * fraction;
            x >= cell.x && x <= cell.right()) {
            keepIfNearer(ray, fraction, outward / outward.length(), 0);
        }
    }
}

Rect spanOf(Vec2 a, Vec2 b) {
    return Rect{std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)}
        .grown(1);
}

void hitPieces(const TileGrid& grid, graft_ray& ray, Vec2 inCell) {
    grid.forEachPieceNear({inCell, {}}, [&](const Piece& piece, const TileKind&) {
        hitBox(ray, piece.box, piece.solid, 0);
        if (piece.isSlope()) {
            hitSlope(ray, piece);
        }
    });
}

// Column by column from the ray's start, so that it costs its length and not its bounding box.
void hitTiles(const TileGrid& grid, graft_ray& ray) {
    const Vec2 way = Vec2{ray.to} - ray.from;
    const Rect whole = spanOf(ray.from, ray.to);
    const CellSpan columns = grid.across.cellsBetween(whole.x, whole.right());
    const auto yAt = [&](float x, float ifUpright) {
        const float fraction = way.x != 0 ? (x - ray.from.x) / way.x : ifUpright;
        return ray.from.y + way.y * std::clamp(fraction, 0.F, 1.F);
    };
    // A shape may span columns, so a hit further on does not end the search.
    const auto isDone = [&](int column) {
        const float x = ray.from.x + way.x * ray.fraction;
        return ray.hit != 0 && (!grid.hasPieces || (way.x >= 0 ? x < grid.across.edge(column)
                                                               : x > grid.across.edge(column + 1)));
    };
    for (int i = 0; i <= columns.last - columns.first; ++i) {
        const int column = way.x >= 0 ? columns.first + i : columns.last - i;
        if (isDone(column)) {
            return;
        }
        const float left = grid.across.edge(column);
        const Rect part = spanOf({0, yAt(left, 0)}, {0, yAt(left + grid.across.cellSize, 1)});
        const CellSpan rows = grid.down.cellsBetween(part.y, part.bottom());
        for (int row = rows.first; row <= rows.last; ++row) {
            const Rect area = grid.cell(column, row).area;
            hitBox(ray, area, grid.at(column, row).solid, 0);
            if (grid.hasPieces || grid.steepestSlope > 0) {
                hitPieces(grid, ray, area.center());
            }
        }
    }
}

} // namespace

std::uint32_t findObjects(World& world, const graft_query& query, std::span<graft_handle> found) {
    const TypeInfo* named = world.runtime.catalog.find(query.type.id);
    const Slot* ridden = world.registry.find(query.riding);
    std::uint32_t count = 0;
    if (query.riding != 0 && ridden == nullptr) {
        return 0;
    }
    const auto search = [&](const Pool& pool) {
        if (!isWanted(pool.type(), query, named)) {
            return;
        }
        const auto consider = [&](graft_handle handle, std::byte* object) {
            const graft_body& body = pool.type().bodyOf(object);
            const bool isThere =
                query.area == nullptr ||
                (Rect{*query.area}.overlaps(body.position) && !world.party.isDown(handle));
            const bool isOn = ridden == nullptr || isRiding(world, body, ridden->body().position);
            if (isThere && isOn && count++ < found.size()) {
                found[count - 1] = handle;
            }
        };
        if (query.area != nullptr) {
            world.locator.forEachNear(pool, *query.area, consider);
        } else if (ridden != nullptr) {
            world.locator.forEachNear(pool, Rect{ridden->body().position}.grown(1), consider);
        } else {
            pool.forEach(consider);
        }
    };
    if (named != nullptr && !named->hasVariants) {
        search(world.registry.poolOf(*named));
    } else {
        world.registry.forEachUsedPool(search);
    }
    return count;
}

void castRay(World& world, graft_ray& ray, graft_handle caller) {
    ray.hit = 0;
    ray.fraction = 1;
    ray.normal = {};
    ray.object = 0;
    hitTiles(world.grid, ray);
    const Rect span = spanOf(ray.from, ray.to);
    for (const SolidObject& other : solidsIn(world, span, caller)) {
        hitBox(ray, other.box, other.solid.sides, other.handle);
    }
    world.registry.forEachUsedPool([&](const Pool& pool) {
        if (ray.tag.id != 0 && pool.type().hasTag(ray.tag.id) && !pool.type().isSingleton()) {
            world.locator.forEachNear(pool, span, [&](graft_handle handle, std::byte* object) {
                hitBox(ray, pool.type().bodyOf(object).position, handle != caller ? allSides : 0,
                       handle);
            });
        }
    });
}

} // namespace graft::host
