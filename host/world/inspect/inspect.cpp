#include "world/inspect/inspect.hpp"

#include "world/objects/spawn_points.hpp"
#include "world/players/roster.hpp"
#include "world/scenes/shot.hpp"
#include "world/snapshot/capture.hpp"
#include "world/snapshot/columns.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace graft::host {
namespace {

// With each Reference's handle turned into an id.
Value withIds(World& world, const Value& value) {
    return mapReferences(value, [&](graft_handle handle) { return world.registry.idOf(handle); });
}

void addPool(World& world, const PoolState& pool, std::vector<ObjectView>& views) {
    const std::size_t first = views.size();
    for (const ObjectRecord& record : pool.objects) {
        views.push_back({record.identity.id,
                         pool.type,
                         record.position,
                         record.velocity,
                         pool.names[record.state],
                         record.facing,
                         world.registry.find(record.handle) == nullptr,
                         {},
                         seatOf(world, record.handle),
                         world.party.isDown(record.handle)});
    }
    const std::vector<graft_name> names = internAll(pool.names, world.runtime.names);
    for (const Column& column : pool.columns) {
        CellReader cells{column, names};
        for (std::size_t i = first; i < views.size(); ++i) {
            views[i].fields.push_back({column.name, withIds(world, cells.nextValue())});
        }
    }
}

void addPendingSpawns(const World& world, std::vector<ObjectView>& views) {
    for (const PendingSpawn& pending : world.pendingSpawns) {
        const Prefab& prefab = world.level.prefabs[pending.prefab];
        views.push_back({pending.identity.id, prefab.type, pending.place, Vec2{}, "", 1, true,
                         prefab.properties});
    }
}

// The objects whose plugins are missing.
std::vector<ObjectView> placeholders(World& world) {
    std::vector<ObjectView> views;
    for (const PoolState& pool : world.dormant) {
        if (pool.kind == GRAFT_KIND_OBJECT) {
            addPool(world, pool, views);
        }
    }
    addPendingSpawns(world, views);
    return views;
}

class InspectionBuilder {
public:
    explicit InspectionBuilder(World& seen) : world(seen) {}

    void addTiles() {
        const auto addPart = [&](Collider part) {
            if (found.colliders.size() < Inspection::mostColliders / 2) {
                found.colliders.push_back(std::move(part));
            }
        };
        world.grid.forEachIn(near, [&](const TileKind& kind, const graft_cell& cell) {
            const Rect box = kind.areaIn(cell.area);
            const Rect touch{box.x + kind.touch.x * box.w, box.y + kind.touch.y * box.h,
                             kind.touch.w * box.w, kind.touch.h * box.h};
            const bool isTouched = kind.type != nullptr && kind.type->table.touch_cell != nullptr;
            addPart({0, kind.name, box, kind.solid, isTouched ? touch : Rect{}});
        });
        world.grid.forEachPieceNear(near, [&](const Piece& piece, const TileKind& kind) {
            const auto& [box, sides, left, right] = piece;
            addPart({0, kind.name, box, sides, {}, {left, right}});
        });
    }

    void addPool(const Pool& pool) {
        const TypeInfo& type = pool.type();
        pool.forEach([&](graft_handle handle, std::byte* object) {
            const graft_rect box = type.bodyOf(object).position;
            if (Collider* collider = add(world.registry.idOf(handle), type.name, box)) {
                collider->touch = type.has(GRAFT_TYPE_INDEXED) ? box : graft_rect{};
                if (type.has(GRAFT_TYPE_SOLID)) {
                    collider->solidSides =
                        load<graft_solid>(object + type.table.solid_offset).sides;
                }
            }
        });
    }

    /// Counts an object, and gives its collider if it is in view.
    Collider* add(std::uint64_t id, const std::string& type, const Rect& box) {
        TypeCount& counted = byType[type];
        ++counted.count;
        if (id != 0 && counted.ids.size() < TypeCount::mostIds) {
            counted.ids.push_back(id);
        }
        const bool isShown =
            id != 0 && box.overlaps(near) && found.colliders.size() < Inspection::mostColliders;
        return isShown ? &found.colliders.emplace_back(Collider{id, type, box}) : nullptr;
    }

    Inspection finish() {
        for (auto& [type, counted] : byType) {
            counted.type = type;
            std::ranges::sort(counted.ids);
            found.typeCounts.push_back(std::move(counted));
        }
        for (const auto& [id, flag] : world.flags) {
            found.flags.push_back({std::string{textOf(flag.name)}, flag.value, flag.scope});
        }
        found.cellSize = {world.grid.across.cellSize, world.grid.down.cellSize};
        return std::move(found);
    }

private:
    World& world;
    Rect near = visibleArea(world, true).grown(16); ///< as far as the camera shakes
    std::map<std::string, TypeCount> byType;
    Inspection found;
};

std::vector<FieldDetail> detailsOf(World& world, const std::vector<Field>& fields,
                                   const std::byte* base) {
    std::vector<FieldDetail> details;
    details.reserve(fields.size());
    for (const Field& field : fields) {
        details.push_back({field.name, field.help, field.shape,
                           withIds(world, readValue(field.shape, base + field.offset)),
                           field.propertyBit != 0});
    }
    return details;
}

ObjectDetail detailOf(World& world, const Subject& subject, graft_handle handle) {
    const Slot& slot = *world.registry.find(handle);
    const TypeInfo& type = *slot.type;
    ObjectDetail detail{subject, type.name, type.help, false, {}, {}};
    // Run as the plugin's call, so that it is blamed if a name that it has overwritten crashes
    // here.
    world.runtime.call(type, Callback::hostCheck, handle, [&] {
        if (!type.isSingleton()) {
            detail.body = detailsOf(world, bodyFields(), slot.object + type.table.body_offset);
        }
        detail.fields = detailsOf(world, type.fields, slot.object);
    });
    return detail;
}

ObjectDetail detailOf(const ObjectView& placeholder) {
    ObjectDetail detail{{placeholder.id}, placeholder.type, {}, true, {}, {}};
    for (const auto& [name, value] : placeholder.fields) {
        detail.fields.push_back({name, {}, {}, value});
    }
    return detail;
}

// A mod may put a hero of its own in the place of the game's, with the same tag.
bool hasReplacement(const World& world, const TypeInfo& type) {
    return std::ranges::any_of(world.registry.pools(), [&](const Pool& pool) {
        return pool.size() > 0 && std::ranges::any_of(type.tags, [&](std::uint64_t tag) {
                   return pool.type().hasTag(tag);
               });
    });
}

} // namespace

WorldView inspect(World& world) {
    const Snapshot snapshot = capture(world);
    WorldView view;
    view.camera = visibleArea(world, true);
    for (const PoolState& pool : snapshot.pools) {
        addPool(world, pool, pool.kind == GRAFT_KIND_OBJECT ? view.objects : view.singletons);
    }
    addPendingSpawns(world, view.objects);
    std::sort(view.objects.begin(), view.objects.end(),
              [](const ObjectView& a, const ObjectView& b) { return a.id < b.id; });
    for (const FlagRecord& flag : snapshot.flags) {
        view.flags.push_back({flag.name, {flag.value}});
    }
    for (const SettingState& setting : world.settings) {
        view.settings.push_back({setting.name, setting.value});
    }
    return view;
}

Inspection inspection(World& world, const Subject& chosen) {
    InspectionBuilder builder{world};
    builder.addTiles();
    for (const Pool& pool : world.registry.pools()) {
        builder.addPool(pool);
    }
    const std::vector<ObjectView> absent = placeholders(world);
    for (const ObjectView& object : absent) {
        builder.add(object.id, object.type, object.position);
    }
    Inspection found = builder.finish();
    if (const graft_handle handle = handleOf(world, chosen);
        world.registry.find(handle) != nullptr) {
        found.chosen = detailOf(world, chosen, handle);
    } else if (const auto object = std::ranges::find(absent, chosen.id, &ObjectView::id);
               object != absent.end()) {
        found.chosen = detailOf(*object);
    }
    return found;
}

std::vector<PlacedObject> placedObjects(const World& world, const Rect& area) {
    std::unordered_map<std::uint64_t, Rect> boxes; // by stable id
    std::set<const TypeInfo*> types;
    world.registry.forEachSlot([&](graft_handle, const Slot& slot) {
        if (slot.object != nullptr && area.overlaps(Rect{slot.body().position}.grown(1))) {
            boxes[slot.identity.stableId] = slot.body().position;
            types.insert(slot.type);
        }
    });
    std::vector<bool> isWanted;
    isWanted.reserve(world.level.prefabs.size());
    for (const Prefab& prefab : world.level.prefabs) {
        isWanted.push_back(types.contains(world.runtime.catalog.find(idOf(prefab.type))));
    }
    std::vector<PlacedObject> found;
    forEachSpawnPoint(world.level, world.grid, isWanted, [&](const SpawnPoint& point) {
        if (const auto box = boxes.find(point.stableId); box != boxes.end()) {
            found.push_back({point.prefab, point.box.center(), box->second});
        }
    });
    return found;
}

std::vector<std::string> missingTypes(const World& world) {
    std::set<std::string_view> missing;
    for (const PoolState& pool : world.dormant) {
        if (!pool.objects.empty()) {
            missing.insert(pool.type);
        }
    }
    for (const PendingSpawn& pending : world.pendingSpawns) {
        missing.insert(world.level.prefabs[pending.prefab].type);
    }
    for (const TileKind& kind : world.grid.kinds) {
        if (kind.type == nullptr && !kind.name.empty()) {
            missing.insert(kind.name);
        }
    }
    return {missing.begin(), missing.end()};
}

PlayerStatus playerStatusOf(World& world) {
    constexpr float farthest = 1024; // px outside the level
    constexpr float fastest = 4000;  // px/s
    if (const Slot* player = world.registry.find(world.camera.target)) {
        const graft_body& body = player->body();
        return {{},
                {},
                !world.grid.bounds().grown(farthest).contains(Rect{body.position}.center()) ||
                    Vec2{body.velocity}.length() > fastest,
                Rect{body.position}.center()};
    }
    for (const Pool& pool : world.registry.pools()) {
        if (world.camera.target != 0 && pool.type().has(GRAFT_TYPE_ESSENTIAL) &&
            pool.extent() > 0 && pool.size() == 0 && !hasReplacement(world, pool.type())) {
            return {pool.type().name, world.runtime.influence.remover};
        }
    }
    return {};
}

} // namespace graft::host
