#include "world/scenes/controls.hpp"

#include <graft/ext/scenes.h>

#include <algorithm>
#include <array>

namespace graft::host {
namespace {

bool coversPlayer(const Claim& claim, std::uint32_t player) {
    return claim.pauses || (player < GRAFT_PLAYER_LIMIT && (claim.players >> player & 1U) != 0);
}

const Claim* claimOnPlayer(const World& world, std::uint32_t player) {
    const std::vector<Claim>& claims = world.scene.controls.claims;
    const auto found = std::find_if(claims.rbegin(), claims.rend(), [&](const Claim& claim) {
        return claim.isActive && coversPlayer(claim, player);
    });
    return found != claims.rend() ? &*found : nullptr;
}

Claim* claimOf(World& world, graft_handle owner) {
    std::vector<Claim>& claims = world.scene.controls.claims;
    const auto found = std::ranges::find(claims, owner, &Claim::owner);
    return found != claims.end() ? &*found : nullptr;
}

Claim& raisedClaimOf(World& world, graft_handle owner) {
    std::vector<Claim>& claims = world.scene.controls.claims;
    const auto found = std::ranges::find(claims, owner, &Claim::owner);
    if (found == claims.end()) {
        claims.push_back({owner});
    } else {
        std::rotate(found, found + 1, claims.end());
    }
    return claims.back();
}

bool isActivePause(const Claim& claim) {
    return claim.isActive && claim.pauses;
}

// It is a setting of the player's rather than a button, and must hold in a cutscene too.
bool isAssistAction(std::uint64_t id) {
    static const std::uint64_t invincible = idOf(GRAFT_INVINCIBLE_ACTION);
    return id == invincible;
}

bool isDirectionAction(std::uint64_t id) {
    static const std::array directions{idOf("left"), idOf("right"), idOf("up"), idOf("down")};
    return std::ranges::count(directions, id) > 0;
}

// A direction stays held, so that a player who holds it through a cutscene walks on afterwards.
void withholdAction(World& world, HeldAction& held) {
    if (isDirectionAction(held.id)) {
        held.bits &= ~std::uint32_t{GRAFT_ACTION_PRESSED};
    } else if (!isAssistAction(held.id) && std::exchange(held.bits, 0) != 0) {
        world.scene.controls.stale.push_back({held.id, held.player});
    }
}

// What a player did for one holder of the controls must not reach the next.
template <class Change> void changeClaims(World& world, const Change& change) {
    std::vector<graft_handle> holders;
    holders.reserve(world.actions.size());
    for (const HeldAction& held : world.actions) {
        holders.push_back(controlsHolder(world, held.player));
    }
    change();
    std::erase_if(world.scene.controls.claims,
                  [](const Claim& claim) { return claim.players == 0 && !claim.pauses; });
    for (std::size_t i = 0; i < holders.size(); ++i) {
        if (HeldAction& held = world.actions[i]; holders[i] != controlsHolder(world, held.player)) {
            withholdAction(world, held);
        }
    }
}

void dropUncoveredActions(Claim& claim) {
    std::erase_if(claim.scripted, [&](const ScriptedAction& action) {
        return !coversPlayer(claim, action.player);
    });
}

void maskStaleActions(World& world) {
    std::erase_if(world.scene.controls.stale, [&](const StaleAction& stale) {
        const auto held = std::ranges::find_if(world.actions, [&](const HeldAction& action) {
            return action.id == stale.id && action.player == stale.player;
        });
        if (held == world.actions.end() || (held->bits & GRAFT_ACTION_PRESSED) != 0) {
            return true;
        }
        held->bits = 0;
        return false;
    });
}

// They wait while a later claim has the controls.
void advanceScriptedActions(const World& world, Claim& claim) {
    const auto isInForce = [&](const ScriptedAction& action) {
        return claimOnPlayer(world, action.player) == &claim;
    };
    std::erase_if(claim.scripted, [&](const ScriptedAction& action) {
        return action.ticksLeft == 0 && isInForce(action);
    });
    for (ScriptedAction& action : claim.scripted) {
        if (isInForce(action)) {
            --action.ticksLeft;
            action.bits =
                action.bits == 0 ? GRAFT_ACTION_HELD | GRAFT_ACTION_PRESSED : GRAFT_ACTION_HELD;
        } else {
            action.bits &= ~std::uint32_t{GRAFT_ACTION_PRESSED};
        }
    }
}

} // namespace

void takeControls(World& world, graft_handle owner, std::uint32_t players) {
    if (const Claim* claim = claimOf(world, owner);
        claim == nullptr || (players & ~claim->players) != 0) {
        changeClaims(world, [&] { raisedClaimOf(world, owner).players |= players; });
    }
}

void releaseControls(World& world, graft_handle owner) {
    if (Claim* claim = claimOf(world, owner)) {
        changeClaims(world, [&] {
            claim->players = 0;
            dropUncoveredActions(*claim);
        });
    }
}

bool holdAction(World& world, graft_handle owner, const ScriptedAction& action) {
    Claim* claim = claimOf(world, owner);
    if (claim == nullptr || !coversPlayer(*claim, action.player)) {
        return false;
    }
    const auto old = std::ranges::find_if(claim->scripted, [&](const ScriptedAction& other) {
        return other.id == action.id && other.player == action.player;
    });
    if (old != claim->scripted.end()) {
        old->ticksLeft = action.ticksLeft;
    } else if (action.ticksLeft > 0) {
        claim->scripted.push_back(action);
    }
    return true;
}

void pauseWorld(World& world, graft_handle owner) {
    if (const Claim* claim = claimOf(world, owner); claim == nullptr || !claim->pauses) {
        changeClaims(world, [&] { raisedClaimOf(world, owner).pauses = true; });
    }
}

void resumeWorld(World& world, graft_handle owner) {
    if (Claim* claim = claimOf(world, owner)) {
        changeClaims(world, [&] {
            claim->pauses = false;
            claim->keptRunning.clear();
            dropUncoveredActions(*claim);
        });
    }
}

bool keepRunning(World& world, graft_handle owner, graft_handle object) {
    Claim* claim = claimOf(world, owner);
    if (claim == nullptr || !claim->pauses) {
        return false;
    }
    std::vector<graft_handle>& kept = claim->keptRunning;
    if (const auto place = std::ranges::lower_bound(kept, object);
        place == kept.end() || *place != object) {
        kept.insert(place, object);
    }
    return true;
}

graft_handle controlsHolder(const World& world, std::uint32_t player) {
    const Claim* claim = claimOnPlayer(world, player);
    return claim != nullptr ? claim->owner : 0;
}

bool areControlsTaken(const World& world) {
    return world.dialog.isOpen() ||
           std::ranges::any_of(world.scene.controls.claims, &Claim::isActive);
}

bool isPaused(const World& world) {
    return world.dialog.pausesWorld() ||
           std::ranges::any_of(world.scene.controls.claims, isActivePause);
}

std::uint32_t actionSeenBy(const World& world, graft_handle reader, std::uint32_t player,
                           std::uint64_t id) {
    const Claim* claim = claimOnPlayer(world, player);
    if (claim == nullptr || claim->owner == reader) [[likely]] {
        return world.action(player, id);
    }
    // Between ticks nobody sees any action, as `render` never has.
    for (const ScriptedAction& action : claim->scripted) {
        if (action.id == id && action.player == player && action.bits != 0 &&
            world.scene.isTicking) {
            return action.bits;
        }
    }
    return isAssistAction(id) ? world.action(player, id) : 0;
}

void routeInput(World& world) {
    maskStaleActions(world);
    checkClaims(world);
    for (Claim& claim : world.scene.controls.claims) {
        advanceScriptedActions(world, claim);
    }
}

void checkClaims(World& world) {
    std::vector<Claim>& claims = world.scene.controls.claims;
    Registry& registry = world.registry;
    const auto isOutdated = [&](const Claim& claim) {
        return !registry.exists(claim.owner) ||
               claim.isActive != (registry.find(claim.owner) != nullptr);
    };
    if (std::ranges::any_of(claims, isOutdated)) {
        changeClaims(world, [&] {
            std::erase_if(claims,
                          [&](const Claim& claim) { return !registry.exists(claim.owner); });
            for (Claim& claim : claims) {
                claim.isActive = registry.find(claim.owner) != nullptr;
            }
        });
    }
}

// An object that took the controls after the last pause began runs too, or nothing could use them.
void listRunning(World& world) {
    std::vector<Claim>& claims = world.scene.controls.claims;
    std::vector<graft_handle>& running = world.scene.running;
    Registry& registry = world.registry;
    running.clear();
    for (Claim& claim : claims) {
        if (isActivePause(claim)) {
            std::erase_if(claim.keptRunning,
                          [&](graft_handle object) { return !registry.exists(object); });
            running = claim.keptRunning;
        }
        running.push_back(claim.owner);
    }
    std::erase_if(running, [&](graft_handle object) { return registry.find(object) == nullptr; });
    std::ranges::sort(running, {}, [&](graft_handle object) {
        const Slot& slot = registry.slotOf(object);
        return std::pair{slot.type->index, slot.index};
    });
    running.erase(std::unique(running.begin(), running.end()), running.end());
}

std::string captureControls(const World& world) {
    const ControlState& state = world.scene.controls;
    const bool isUnused = state.claims.empty() && state.stale.empty() && !state.frozenBursts;
    return isUnused ? std::string{} : wire::encode(state);
}

void restoreControls(World& world, std::string_view bytes) {
    world.scene.controls = wire::decode<ControlState>(bytes);
    for (const Claim& claim : world.scene.controls.claims) {
        wire::Reader::require(!world.registry.isForged(claim.owner) &&
                              std::ranges::is_sorted(claim.keptRunning));
    }
}

std::string capturePausedTicks(const World& world) {
    return world.scene.pausedTicks != 0 ? wire::encode(world.scene.pausedTicks) : std::string{};
}

void restorePausedTicks(World& world, std::string_view bytes) {
    world.scene.pausedTicks = wire::decode<std::uint64_t>(bytes);
    wire::Reader::require(world.scene.pausedTicks <= world.levelState.tick);
}

std::uint64_t pausedTicksIn(const Snapshot& snapshot) {
    const std::vector<Section>& sections = snapshot.sections.items;
    const auto found = std::ranges::find(sections, pausedTicksSection, &Section::name);
    return found != sections.end() ? wire::decode<std::uint64_t>(found->bytes) : 0;
}

} // namespace graft::host
