#include "world/snapshot/snapshot.hpp"

#include <cmath>

namespace graft::host {

namespace {

bool isSound(const PoolState& pool) {
    std::vector<bool> isFree(pool.objects.size() + pool.free.size());
    for (const std::uint32_t index : pool.free) {
        if (index >= isFree.size() || isFree[index]) {
            return false;
        }
        isFree[index] = true;
    }
    const auto isSoundColumn = [](const Column& column) { return isValid(column.shape); };
    const auto isSoundObject = [&](const ObjectRecord& object) {
        return object.state < pool.names.size() && isInRange(object.position) &&
               isInRange(object.velocity);
    };
    return std::all_of(pool.columns.begin(), pool.columns.end(), isSoundColumn) &&
           std::all_of(pool.objects.begin(), pool.objects.end(), isSoundObject);
}

// As far as can be told without a world; `restore` checks the rest.
bool isSound(const Snapshot& snapshot) {
    const auto isSoundPool = [](const PoolState& pool) { return isSound(pool); };
    const auto isSoundFlag = [](const FlagRecord& flag) {
        return std::isfinite(flag.value) && flag.scope <= GRAFT_SCOPE_SAVE;
    };
    const Camera& camera = snapshot.camera;
    return isInRange(camera.corner) && isInRange(camera.aim) && isInRange(camera.limits) &&
           isInRange(camera.shakePixels) &&
           std::is_sorted(snapshot.contacts.begin(), snapshot.contacts.end()) &&
           std::all_of(snapshot.pools.begin(), snapshot.pools.end(), isSoundPool) &&
           std::all_of(snapshot.flags.begin(), snapshot.flags.end(), isSoundFlag);
}

} // namespace

Snapshot decodeSnapshot(std::string_view bytes) {
    wire::Reader::require(wire::Reader{bytes}.next<std::uint32_t>() == snapshotVersion);
    auto snapshot = wire::decode<Snapshot>(bytes);
    wire::Reader::require(isSound(snapshot));
    return snapshot;
}

} // namespace graft::host
