// A whole world as plain data, apart from its level. It can be read without the plugins that
// made it. Recordings store it, so a change to these structs is a new `snapshotVersion`.
#pragma once

#include "base/wire.hpp"
#include "model/cues.hpp"
#include "world/draw/camera.hpp"
#include "world/draw/particles.hpp"
#include "world/objects/registry.hpp"

#include <tuple>

namespace graft::host {

inline constexpr std::uint32_t snapshotVersion = 1;

struct ObjectRecord {
    graft_handle handle = 0;
    Identity identity;
    std::uint64_t givenProperties = 0; ///< of `Column::propertyBit`
    graft_rect position{};
    graft_vec2 velocity{};
    std::uint32_t state = 0; ///< in `PoolState::names`
    std::int32_t facing = 0;
};
static_assert(sizeof(ObjectRecord) == 72, "it must have no padding");
template <> inline constexpr bool wire::isFlat<ObjectRecord> = true;

/// One field of every object in a pool.
struct Column {
    std::string name;
    FieldShape shape;
    std::uint64_t propertyBit = 0;
    Value defaultValue;
    /// A value for each object. A list starts with its length, and a name is an index in
    /// `PoolState::names`; both take four bytes.
    std::string cells;
};

struct PoolState {
    std::string type;
    std::uint32_t kind = 0; ///< GRAFT_KIND_*
    graft_vec2 defaultSize{};
    std::vector<std::uint32_t> free;
    std::vector<ObjectRecord> objects; ///< in the indexes that are not free, in order
    std::vector<std::string> names;
    std::vector<Column> columns;
};

/// Placed by the level, but its type has never been loaded.
struct PendingSpawn {
    graft_handle handle = 0;
    Identity identity;
    graft_rect place{};
    std::uint32_t prefab = 0;
    bool isMirrored = false;
};

/// Two objects that overlap, ordered by their ids.
struct Contact {
    std::uint64_t firstId = 0;
    std::uint64_t secondId = 0;
    graft_handle first = 0;
    graft_handle second = 0;
    friend bool operator<(const Contact& a, const Contact& b) {
        return std::tie(a.firstId, a.secondId) < std::tie(b.firstId, b.secondId);
    }
};

struct FlagRecord {
    std::string name;
    double value = 0;
    std::uint32_t scope = 0;
};

struct TimerRecord {
    graft_handle owner = 0;
    std::string name;
    std::uint32_t ticksLeft = 0;
};

struct ModifierRecord {
    graft_handle target = 0;
    std::string stat;
    graft_handle source = 0;
    float add = 0;
    float multiply = 1;
};

struct TileEdit {
    std::int32_t column = 0;
    std::int32_t row = 0;
    std::string type;
};

/// The world's own counters.
struct LevelState {
    std::uint64_t seed = 0;
    std::uint64_t tick = 0;
    std::uint64_t lastId = 0;
    std::uint64_t checkpoint = 0; ///< the stable id of the last one reached
    Identity tiles;               ///< what tiles draw random numbers and spawn with
    bool finished = false;
};

/// The state of a feature that most worlds do not use: see sections.hpp.
struct Section {
    std::string name;
    std::string bytes;
};

struct Snapshot {
    std::uint32_t version = snapshotVersion;
    LevelState levelState;
    Camera camera;
    Registry::Layout slots;
    std::vector<PoolState> pools; ///< by name
    std::vector<PendingSpawn> pendingSpawns;
    std::vector<std::uint32_t> tilePrefabs; ///< the level's prefabs that are tiles
    std::vector<TileEdit> tileEdits;
    std::vector<Contact> contacts;
    std::vector<FlagRecord> flags;
    std::vector<TimerRecord> timers;
    std::vector<ModifierRecord> modifiers;
    std::vector<NamedValue> savedFields;
    std::vector<Burst> bursts;
    std::optional<AudioName> music;
    wire::Tail<Section> sections;
};

/// The reverse of `wire::encode`. Throws wire::Malformed.
[[nodiscard]] Snapshot decodeSnapshot(std::string_view bytes);

} // namespace graft::host
