// Names and messages that plugins share, so that they cooperate without linking to each other.
// A message only grows at its end: a handler sees defaults for what an older sender left out.
// For that, each member needs a default value.
#pragma once

#include <graft/ext/saves.h>
#include <graft/handle.hpp>

namespace graft {

namespace tags {
inline constexpr Name player = "player";
inline constexpr Name enemy = "enemy";
inline constexpr Name pickup = "pickup";
inline constexpr Name movable = "movable"; ///< springs, wind and the like act on it
} // namespace tags

namespace stats {
inline constexpr Name gravity = "gravity";
inline constexpr Name maxFall = "maxFall";
inline constexpr Name runSpeed = "runSpeed";
inline constexpr Name acceleration = "acceleration";
inline constexpr Name jumpSpeed = "jumpSpeed";
/// In px/s to the right, from a base of 0. A body adds it to the speed that it aims for.
inline constexpr Name wind = "wind";
} // namespace stats

namespace flags {
inline constexpr Name coins = "coins";   ///< collected in this level
inline constexpr Name deaths = "deaths"; ///< in this level
/// Followed by a level's key, in save scope: the gems found there, which the level list shows.
inline constexpr const char* gemsIn = GRAFT_GEMS_FLAG;
/// In save scope: the most coins that each level has been finished with, added up. The game sets
/// it.
inline constexpr Name coinsFound = "coinsFound";
/// In save scope: what the hero wears, from 1, or 0 for nothing.
inline constexpr Name look = "player.look";
} // namespace flags

namespace actions {
/// Held in every tick while the player has that assist on.
inline constexpr Name invincible = GRAFT_INVINCIBLE_ACTION;
/// Pressed when the player asks to go back to the last checkpoint.
inline constexpr Name retry = "retry";
/// While it is held, the hero obeys the keys straight after a death. No key gives it.
inline constexpr Name respawnAtOnce = "respawnAtOnce";
} // namespace actions

/// Broadcast by the host once, after every placed object's `onSpawn`.
struct LevelStarted {
    static constexpr Name name = GRAFT_LEVEL_STARTED;
};

/// Broadcast by the host once, at the end of the tick in which the level is finished. What a
/// handler changes is saved.
struct LevelFinished {
    static constexpr Name name = GRAFT_LEVEL_FINISHED;
    std::uint64_t ticks = 0; ///< the level's time, without its pauses
};

/// Broadcast by `Game::startLife`, when a player respawns.
struct LifeStarted {
    static constexpr Name name = GRAFT_LIFE_STARTED;
};

/// Broadcast by the host when a flag takes another value.
struct FlagChanged {
    static constexpr Name name = GRAFT_FLAG_CHANGED;
    Name flag{};
    double value = 0;
};

/// Broadcast by a player each tick before it acts. A listener changes it to steer the player.
struct Intent {
    static constexpr Name name = "graft.intent";
    Handle who{};
    float move = 0; ///< -1 left to 1 right
    bool jumpPressed = false;
    bool jumpHeld = false;
    bool drop = false; ///< through a one-way floor
};

/// Sent to whatever a hazard touches.
struct Hurt {
    static constexpr Name name = "graft.hurt";
    Handle by{};
    int damage = 1;
};

/// Sent by a player to an object that it lands on.
struct Stomp {
    static constexpr Name name = "graft.stomp";
    Handle by{};
    bool stomped = false; ///< reply: the player bounces off
};

/// Throws a body. Every object answers it as `appliedTo` does, unless its type has a handler or is
/// a `Solid` without `Gravity`.
struct Impulse {
    static constexpr Name name = "graft.impulse";
    Vec2 velocity{};
    Handle by{};
    bool replaces = false; ///< none of the body's own speed is kept

    /// The speed along the impulse becomes the impulse's, and the speed across it is kept.
    [[nodiscard]] Vec2 appliedTo(Vec2 before) const {
        if (replaces) {
            return velocity;
        }
        const float square = velocity.dot(velocity);
        if (square == 0) {
            return before;
        }
        return before + velocity * (1 - before.dot(velocity) / square);
    }
};

/// Puts a body elsewhere at once, with the speed that it has. Every object answers it, unless its
/// type has a handler or is a `Solid` without `Gravity`. The sender sees to it that there is room.
struct Teleport {
    static constexpr Name name = "graft.teleport";
    Vec2 center{};
    Handle by{};
};

/// Sent by the host to a body that a `Solid` has pushed against something else.
struct Crushed {
    static constexpr Name name = GRAFT_CRUSHED;
    Handle by{};
};

/// Sent to a player, to move where it respawns.
struct Checkpoint {
    static constexpr Name name = "graft.checkpoint";
    Vec2 feet{};
};

} // namespace graft
