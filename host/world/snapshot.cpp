#include "world/snapshot.hpp"

#include "base/wire.hpp"

namespace graft::host {

static_assert(sizeof(ObjectRecord) == 72, "it must have no padding");
template <> inline constexpr bool wire::isFlat<ObjectRecord> = true;

std::string encodeSnapshot(const Snapshot& snapshot) {
    return wire::encode(snapshot);
}

Snapshot decodeSnapshot(std::string_view bytes) {
    wire::Reader::require(wire::Reader{bytes}.next<std::uint32_t>() == snapshotVersion);
    auto snapshot = wire::decode<Snapshot>(bytes);
    for (const PoolState& pool : snapshot.pools) {
        for (const Column& column : pool.columns) {
            wire::Reader::require(isValid(column.shape));
        }
        for (const ObjectRecord& object : pool.objects) {
            wire::Reader::require(object.state < pool.names.size());
        }
    }
    return snapshot;
}

} // namespace graft::host
