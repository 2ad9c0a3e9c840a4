// The state of a level in play. It has no clock, file, thread or window in it: the functions that
// act on it are in tick.hpp, objects.hpp, populate.hpp, drawing.hpp, capture.hpp and restore.hpp.
#pragma once

#include "world/dialog/dialog_state.hpp"
#include "world/draw/lighting.hpp"
#include "world/draw/map_drawing.hpp"
#include "world/draw/sheet_clocks.hpp"
#include "world/draw/still_tiles.hpp"
#include "world/level_keys.hpp"
#include "world/physics/contact_finder.hpp"
#include "world/physics/floor_runs.hpp"
#include "world/physics/locator.hpp"
#include "world/physics/surfaces.hpp"
#include "world/players/party.hpp"
#include "world/runtime.hpp"
#include "world/scenes/scene_state.hpp"
#include "world/snapshot/snapshot.hpp"

#include <memory_resource>
#include <tuple>
#include <unordered_map>

namespace graft::host {

struct Flag {
    graft_name name;
    double value;
    std::uint32_t scope;
    const std::string* setter = nullptr; ///< in `Runtime::plugins`; snapshots leave it out
};

struct Timer {
    graft_name name;
    std::uint32_t ticksLeft;
};

/// Ordered by its owner's id, since a handle's number depends on what other plugins have spawned.
struct DueTimer {
    std::uint64_t ownerId;
    graft_handle owner;
    std::uint64_t name;
    friend bool operator<(const DueTimer& a, const DueTimer& b) {
        return std::tie(a.ownerId, a.owner, a.name) < std::tie(b.ownerId, b.owner, b.name);
    }
};

struct Modifier {
    graft_name stat;
    float add;
    float multiply;

    /// Tighter than for coordinates, or the target would be blamed for the speed that it gets.
    [[nodiscard]] bool isInRange() const {
        constexpr float largest = 1e4F;
        return std::abs(add) <= largest && std::abs(multiply) <= largest;
    }
};

struct HeldAction {
    std::uint64_t id;
    std::uint32_t player;
    std::uint32_t bits; ///< GRAFT_ACTION_*
};

/// For each object that came from another plugin than its own, that one, as of some tick.
struct Spawners {
    std::optional<std::uint64_t> tick;
    std::unordered_map<graft_handle, const std::string*> byObject;
};

/// The saved flags and fields that rewind with the world, as they were when the level began.
struct SavedState {
    std::map<std::string, double, std::less<>> flags;
    std::map<std::string, Value> fields;
};

/// The part of a world that needs no memory to be kept when it goes back.
struct WorldState {
    LevelState levelState;
    Camera camera;
    std::vector<PoolState> dormant; ///< objects whose plugin has gone, as it left them
    std::vector<PendingSpawn> pendingSpawns;
    std::vector<Contact> contacts; ///< sorted; only those that someone wants to hear end
    /// As `Progress::fields` was when the level began; live singletons have the present values.
    std::map<std::string, Value> savedFields;
    SavedState savedState;
    SceneState scene;
    Party party;
    std::vector<SettingState> settings; ///< one for each of `Runtime::settings`
    std::vector<Burst> bursts;
    ScreenEffects screenEffects;
    DialogState dialog;
    std::vector<SheetClock> sheetClocks; ///< by slot, as far as the last object with a skin
    std::optional<AudioName> music;      ///< that a plugin has put in place of the level's

    // Outputs, which the game collects with each reply.
    std::string nextLevel; ///< that the last tick asked for
    Cues cues;

    Spawners spawners; ///< a cache
};

struct World : WorldState {
    /// An empty world. A runtime has one at a time; it and the level must outlive it.
    World(Runtime& plugins, const Level& layout);
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World();

    /// Makes it empty again, but that it keeps its memory, and the cells and shapes of its tiles.
    void clear();

    [[nodiscard]] Vec2 viewSize() const {
        return {static_cast<float>(level.viewWidth), static_cast<float>(level.viewHeight)};
    }
    /// The part of the level that is on the screen.
    [[nodiscard]] Rect view() const;
    /// The level's clock, which a pause stops.
    [[nodiscard]] std::uint64_t levelTime() const { return levelState.tick - scene.pausedTicks; }
    [[nodiscard]] bool showsObjects() const { return !viewOverride || viewOverride->showsObjects; }
    /// GRAFT_ACTION_* for this tick.
    [[nodiscard]] std::uint32_t action(std::uint32_t player, std::uint64_t id) const;

    Runtime& runtime;
    const Level& level;
    graft_name levelName;
    LevelKeys levelKeys;

    Registry registry;
    TileGrid grid;
    MapScenery scenery;
    std::pmr::unsynchronized_pool_resource nodes; ///< so that a steady tick allocates nothing
    std::pmr::map<std::uint64_t, Flag> flags{&nodes};
    /// By owner and name.
    std::pmr::map<std::pair<graft_handle, std::uint64_t>, Timer> timers{&nodes};
    /// By target, stat and source.
    std::pmr::map<std::tuple<graft_handle, std::uint64_t, graft_handle>, Modifier> modifiers{
        &nodes};

    // The rest is empty or unused between ticks, so snapshots leave it out.
    std::vector<HeldAction> actions;
    std::vector<graft_handle> newObjects;
    std::vector<graft_handle> removals;
    ContactLists found;
    std::vector<Contact> lastContacts;
    std::vector<SolidObject> nearSolids;
    std::vector<Passenger> passengers; ///< a stack, since they may carry others
    std::vector<DueTimer> dueTimers;
    std::string animationName;
    std::optional<Rect> cameraZone;
    Locator locator{registry, runtime.callStack()};
    ContactFinder contactFinder;
    FloorRuns floorRuns;
    StillTiles stillTiles;
    std::vector<LightCount> lightCounts;
    bool discardsDraws = false;               ///< as the last rendering was
    std::size_t pluginDraws = 0;              ///< in this rendering
    Frame* frame = nullptr;                   ///< while rendering
    std::optional<ViewOverride> viewOverride; ///< while rendering
};

} // namespace graft::host
