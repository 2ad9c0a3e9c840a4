#include "world/inspect/inspect.hpp"

#include "world/snapshot/capture.hpp"
#include "world/snapshot/columns.hpp"

namespace graft::host {
namespace {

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
                         {}});
    }
    const std::vector<graft_name> names = internAll(pool.names, world.runtime.names);
    for (const Column& column : pool.columns) {
        CellReader cells{column, names};
        for (std::size_t i = first; i < views.size(); ++i) {
            views[i].fields.push_back({column.name, withIds(world, cells.nextValue())});
        }
    }
}

void addPendingSpawn(const World& world, std::vector<ObjectView>& views) {
    for (const PendingSpawn& unspawned : world.unspawned) {
        const Prefab& prefab = world.level.prefabs[unspawned.prefab];
        views.push_back({unspawned.identity.id, prefab.type, unspawned.place, Vec2{}, "", 1, true,
                         prefab.properties});
    }
}

} // namespace

Value withIds(World& world, Value value) {
    if (auto* reference = std::get_if<Reference>(&value.data)) {
        reference->handle = world.registry.idOf(reference->handle);
    } else if (auto* list = std::get_if<Value::List>(&value.data)) {
        for (Value& item : *list) {
            item = withIds(world, item);
        }
    }
    return value;
}

std::vector<ObjectView> placeholders(World& world) {
    std::vector<ObjectView> views;
    for (const PoolState& pool : world.dormant) {
        if (pool.kind == GRAFT_KIND_OBJECT) {
            addPool(world, pool, views);
        }
    }
    addPendingSpawn(world, views);
    return views;
}

WorldView inspect(World& world) {
    const Snapshot snapshot = capture(world);
    WorldView view;
    view.camera = world.view();
    for (const PoolState& pool : snapshot.pools) {
        addPool(world, pool, pool.kind == GRAFT_KIND_OBJECT ? view.objects : view.singletons);
    }
    addPendingSpawn(world, view.objects);
    std::sort(view.objects.begin(), view.objects.end(),
              [](const ObjectView& a, const ObjectView& b) { return a.id < b.id; });
    for (const FlagRecord& flag : snapshot.flags) {
        view.flags.push_back({flag.name, {flag.value}});
    }
    return view;
}

std::vector<std::string> missingTypes(const World& world) {
    std::set<std::string_view> missing;
    for (const PoolState& pool : world.dormant) {
        if (!pool.objects.empty()) {
            missing.insert(pool.type);
        }
    }
    for (const PendingSpawn& unspawned : world.unspawned) {
        missing.insert(world.level.prefabs[unspawned.prefab].type);
    }
    for (const TileKind& kind : world.grid.kinds) {
        if (kind.type == nullptr && !kind.name.empty()) {
            missing.insert(kind.name);
        }
    }
    return {missing.begin(), missing.end()};
}

} // namespace graft::host
