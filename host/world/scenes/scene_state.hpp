// What objects have taken for a scene: the controls, a pause, the camera and others' pictures.
#pragma once

#include <graft/geometry.hpp>

#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace graft::host {

/// An action that an object holds down in a player's place.
struct ScriptedAction {
    std::uint64_t id = 0;
    std::uint32_t player = 0;
    std::uint32_t ticksLeft = 0; ///< after this one
    std::uint32_t bits = 0;      ///< GRAFT_ACTION_* in this tick; 0 before its first
};

/// One object's hold on the controls, and its pause.
struct Claim {
    graft_handle owner = 0;
    std::uint32_t players = 0; ///< a bit for each whose controls it has taken
    bool pauses = false;
    bool isActive = true; ///< false while its owner is a placeholder
    std::vector<ScriptedAction> scripted{};
    std::vector<graft_handle> keptRunning{}; ///< sorted
};

/// A button that was down when the controls changed hands. It counts as up until its next press.
struct StaleAction {
    std::uint64_t id = 0;
    std::uint32_t player = 0;
    friend bool operator==(const StaleAction&, const StaleAction&) = default;
};

struct ControlState {
    std::vector<Claim> claims; ///< the last that covers a player has that player's controls
    std::vector<StaleAction> stale;
    /// So many bursts of particles are older than the pause; set only while it lasts.
    std::optional<std::uint32_t> frozenBursts;
};

/// Where an object has sent the camera. The player's own camera goes on underneath.
struct Shot {
    graft_handle owner = 0;   ///< 0 on the way back
    graft_handle subject = 0; ///< whose centre `point` follows
    /// The middle of the view if `isCentered`, and otherwise the player, whom a zoom keeps in
    /// place.
    std::optional<graft_vec2> point{};
    bool isCentered = false;
    float zoom = 1;
    graft_vec2 fromCorner{};
    float fromZoom = 1;
    std::uint32_t ticksDone = 0; ///< of the glide from there
    std::uint32_t ticks = 0;
};

struct SceneState {
    ControlState controls;
    std::uint64_t pausedTicks = 0;
    std::optional<Shot> shot;
    std::set<std::pair<graft_handle, graft_handle>> hidden; ///< by target and source
    Vec2 shownOffset;                                       ///< of the picture from the camera

    // The rest is no part of a snapshot.
    Vec2 wantedOffset;                 ///< in this tick
    std::vector<graft_handle> running; ///< in a paused tick, in the order of their updates
    bool isTicking = false;
};

} // namespace graft::host
