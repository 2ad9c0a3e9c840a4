#include "shell/career.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/wire.hpp"
#include "render/phrasebook.hpp"
#include "saves/shares.hpp"
#include "world/snapshot.hpp"

namespace graft::host {
namespace {

std::map<std::string, std::uint64_t> hashesOf(const std::vector<PluginPtr>& plugins) {
    std::map<std::string, std::uint64_t> hashes;
    for (const PluginPtr& plugin : plugins) {
        hashes[plugin->manifest.name] = plugin->hash;
    }
    return hashes;
}

// Why the snapshot cannot be used; empty if it can. A plugin with nothing in it may come and go.
std::string misfitOf(const Bookmark& mark, const LevelFile& level,
                     const std::vector<PluginPtr>& plugins) {
    if (mark.levelHash != level.hash) {
        return tr("The level has changed since you played it.");
    }
    wire::Reader::require(contentHash(mark.snapshot) == mark.snapshotHash);
    const std::map<std::string, std::uint64_t> loaded = hashesOf(plugins);
    for (const PoolState& pool : decodeSnapshot(mark.snapshot).pools) {
        const auto then = mark.pluginHashes.find(pool.type.substr(0, pool.type.find('.')));
        if (pool.objects.empty() || then == mark.pluginHashes.end()) {
            continue;
        }
        const auto now = loaded.find(then->first);
        if (now == loaded.end()) {
            return tr("The plugin '{name}' is no longer loaded.",
                      {{"name", printable(then->first, 80)}});
        }
        if (now->second != then->second) {
            return tr("The plugin '{name}' has changed since you played.", {{"name", now->first}});
        }
    }
    return {};
}

bool isAssisted(const Input& input) {
    return std::ranges::any_of(input, [](const Action& action) {
        return action.name == rewindAction || action.name == GRAFT_INVINCIBLE_ACTION;
    });
}

} // namespace

void Career::start(Session& session, const LevelPtr& level) {
    if (isCounting) {
        keep(session);
        session.open(level);
    } else {
        open(session, level, {}, true);
    }
    attempt = {level};
    keep(session);
}

std::string Career::resume(Session& session) {
    keep(session);
    const Bookmark mark = saves.get()->bookmark.value_or(Bookmark{});
    const LevelPtr level = shelf.openLocation(mark.level);
    std::string misfit;
    if (!mark.snapshot.empty()) {
        misfit = restore(session, level, mark);
        if (misfit.empty()) {
            attempt = {level, mark.merit, session.world.tick(), session.world.checkpoint()};
            return {};
        }
    } else if (mark.levelHash != 0) {
        misfit = tr("The level held too much to be saved as it was.");
    }
    Beginning beginning;
    beginning.setup.checkpoint = mark.checkpoint;
    open(session, level, std::move(beginning), true);
    // The clock starts again, so a time from a checkpoint would be no time for the level.
    attempt = {level, session.world.checkpoint() != 0 ? Merit::untimed : Merit::unaided};
    return misfit;
}

std::string Career::restore(Session& session, const LevelPtr& level, const Bookmark& mark) {
    try {
        std::string misfit = misfitOf(mark, *level, session.world.connect().plugins());
        if (!misfit.empty()) {
            return misfit;
        }
        Beginning beginning;
        beginning.snapshot = mark.snapshot;
        open(session, level, std::move(beginning), true);
        // The snapshot brings its own. As text, since a saved field may be NaN.
        const auto asText = [](const Progress& progress) {
            return encodeSave({progress, {}, 0, {}});
        };
        return asText(storable(session.world.progress(), saves.get()->progress).progress) ==
                       asText(saves.get()->progress)
                   ? ""
                   : tr("Your progress has changed since you played.");
    } catch (const WorldLost&) {
        throw;
    } catch (const std::runtime_error&) {
        isCounting = false;
        return tr("The saved position is damaged, or is from another version of the game.");
    }
}

void Career::visit(Session& session, const LevelPtr& level) {
    keep(session);
    open(session, level, {}, false);
}

void Career::open(Session& session, const LevelPtr& level, Beginning beginning, bool counts) {
    beginning.progress = saves.get()->progress;
    session.open(level, beginning);
    isCounting = counts;
}

void Career::advance(Session& session, std::span<const Input> inputs, bool isSlowed,
                     bool stopsAtFinish) {
    constexpr std::uint64_t soonest = GRAFT_TICKS_PER_SECOND / 2;
    constexpr std::uint64_t latest = 10 * GRAFT_TICKS_PER_SECOND;
    const Supervisor& world = session.world;
    if (!isCounting) {
        session.advance(inputs, stopsAtFinish);
        return;
    }
    noticeNewLevel(world);
    const bool hasJumped = world.tick() != attempt.tick; // under the inspector, or a script
    if (session.isEdited()) {
        attempt.merit = Merit::untimed;
    }
    const std::size_t done = session.advance(inputs, stopsAtFinish);
    bool isAided = hasJumped;
    for (const Input& input : inputs.first(done)) {
        if (turnsBack(input) && !isRewinding(input)) {
            attempt = {attempt.level};
            isAided = false;
        }
        isAided = isAided || isSlowed || isAssisted(input);
    }
    attempt.merit = std::max(attempt.merit, isAided ? Merit::assisted : Merit::unaided);
    attempt.tick = world.tick();
    unsavedTicks += done;
    const bool hasTakenDoor = world.level() != attempt.level;
    noticeNewLevel(world);
    const bool hasGained = world.checkpoint() != attempt.checkpoint || world.progress() != written;
    if (hasTakenDoor || world.isFinished() || unsavedTicks >= (hasGained ? soonest : latest)) {
        keep(session);
    }
}

// A door leads to a new attempt; an edit of the level leaves the player part of the way through.
void Career::noticeNewLevel(const Supervisor& world) {
    if (const LevelPtr& level = world.level(); level != attempt.level) {
        const bool isEdit = attempt.level && attempt.level->location == level->location &&
                            attempt.level->hash != level->hash;
        attempt = {level, isEdit ? Merit::untimed : Merit::unaided};
    }
}

void Career::keep(Session& session) {
    Supervisor& world = session.world;
    if (!isCounting) {
        return;
    }
    if (!world.level()) {
        // The world was lost. What was gained since the last snapshot still counts.
        write(world, [&](SaveData& save) {
            if (save.bookmark &&
                save.progress != storable(world.progress(), save.progress).progress) {
                save.bookmark = {save.bookmark->level, save.bookmark->checkpoint};
            }
        });
        return;
    }
    noticeNewLevel(world);
    if (world.isFinished()) {
        recordFinish(world);
        return;
    }
    Bookmark mark{world.level()->location, world.checkpoint(), attempt.merit};
    if (world.tick() > 0) {
        mark.snapshot = world.query({.snapshot = true}).snapshot;
        if (mark.snapshot.size() > Bookmark::largestSnapshot) {
            mark.snapshot.clear();
        }
        mark.levelHash = world.level()->hash;
        mark.pluginHashes = hashesOf(world.connect().plugins());
        mark.snapshotHash = contentHash(mark.snapshot);
    }
    attempt.isOver = false;
    attempt.checkpoint = mark.checkpoint;
    write(world, [&](SaveData& save) { save.bookmark = std::move(mark); });
}

void Career::recordFinish(const Supervisor& world) {
    if (std::exchange(attempt.isOver, true)) {
        return;
    }
    const LevelFile& file = *world.level();
    std::optional<Bookmark> next;
    try {
        if (!file.level.next.empty()) {
            next = {shelf.open(file.level.next, file.path.parent_path())->location};
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
        // The player is told on asking for it.
    }
    const Merit merit = world.tick() == attempt.tick ? attempt.merit : Merit::untimed;
    write(world, [&](SaveData& save) {
        finish = {merit, save.finished[file.location].add(world.tick(), merit)};
        save.bookmark = std::move(next);
    });
}

void Career::write(const Supervisor& world, const std::function<void(SaveData& save)>& edit) {
    written = withOwners(world.progress(), written);
    saves.change(written, [&](SaveData& save) {
        edit(save);
        save.ticksPlayed += std::exchange(unsavedTicks, 0);
    });
}

} // namespace graft::host
