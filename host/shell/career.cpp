#include "shell/career.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/wire.hpp"
#include "render/phrasebook.hpp"
#include "saves/key_migration.hpp"
#include "saves/shares.hpp"
#include "shell/bookmark_world.hpp"

namespace graft::host {
namespace {

std::map<std::string, std::uint64_t> hashesOf(const std::vector<PluginPtr>& plugins) {
    std::map<std::string, std::uint64_t> hashes;
    for (const PluginPtr& plugin : plugins) {
        hashes[plugin->manifest.name] = plugin->hash;
    }
    return hashes;
}

InstalledLevels installedLevels(const LevelShelf& shelf, const std::vector<PluginPtr>& loadOrder) {
    const std::vector<std::string> shipped = shelf.shippedNames();
    InstalledLevels levels{{shipped.begin(), shipped.end()}, {}};
    std::set<fs::path> folders; // libraries that lie side by side share their levels
    for (const PluginPtr& plugin : loadOrder) {
        if (folders.insert(plugin->folder()).second) {
            for (const std::string& name : levelNamesOf(*plugin)) {
                levels.ofMods.insert(plugin->manifest.name + "/" + name);
            }
        }
    }
    return levels;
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
    beginAttempt(session, Merit::unaided);
    keep(session);
}

std::string Career::resume(Session& session) {
    keep(session);
    migrate(session);
    const Bookmark mark = saves.get()->bookmark.value_or(Bookmark{});
    const LevelPtr level = shelf.openLocation(mark.level);
    std::string misfit;
    if (!mark.snapshot.empty()) {
        misfit = restore(session, level, mark);
        if (misfit.empty()) {
            return {};
        }
    } else if (mark.levelHash != 0) {
        misfit = tr("The level held too much to be saved as it was.");
    }
    Beginning beginning;
    beginning.setup.checkpoint = mark.checkpoint;
    open(session, level, std::move(beginning), true);
    // The clock starts again, so a time from a checkpoint would be no time for the level.
    beginAttempt(session, session.world.checkpoint() != 0 ? Merit::untimed : Merit::unaided);
    return misfit;
}

std::string Career::restore(Session& session, const LevelPtr& level, const Bookmark& mark) {
    Supervisor& world = session.world;
    const std::shared_ptr<const SaveData> save = saves.get();
    Restoration restored = tryRestoring(world, level, mark, save->progress);
    if (!restored.misfit.empty()) {
        return restored.misfit;
    }
    Beginning beginning;
    try {
        beginning.snapshot = std::move(restored.snapshot);
        open(session, level, beginning, false);
    } catch (const WorldLost&) {
        throw;
    } catch (const Error&) {
        return tr("The plugins cannot go on from the saved position.");
    }
    if (!world.lostEssential().empty()) {
        return tr("The saved position has lost its hero.");
    }
    isCounting = true;
    for (const std::string& warning : restored.warnings) {
        saves.complain(printable(warning));
    }
    attempt = {level, mark.merit, world.tick(), world.checkpoint()};
    try {
        const bool hadMods = !mark.unmoddedSnapshot.empty();
        const std::string& stored = hadMods ? mark.unmoddedSnapshot : mark.snapshot;
        beginning.snapshot = snapshotToRestore(stored, level->level, save->progress);
        unmodded.begin(world, level, std::move(beginning), hadMods);
    } catch (const wire::Malformed&) {
        attempt.lowerTo(Merit::modded);
    }
    return {};
}

void Career::visit(Session& session, const LevelPtr& level) {
    keep(session);
    open(session, level, {}, false);
}

void Career::open(Session& session, const LevelPtr& level, Beginning beginning, bool counts) {
    migrate(session);
    beginning.progress = saves.get()->progress;
    session.open(level, beginning);
    progress = withOwners(session.world.progress(), beginning.progress);
    isCounting = counts;
}

// Only before a world is given the save's progress, which it would otherwise write over this.
void Career::migrate(const Session& session) {
    if (!hasPlainKeys(*saves.get())) {
        return;
    }
    const InstalledLevels levels =
        installedLevels(shelf, session.world.roster().lineup().loadOrder);
    SaveData migrated = *saves.get();
    migrateKeys(migrated, levels);
    if (migrated.unclaimedKeys != saves.get()->unclaimedKeys) {
        saves.change([&](SaveData& save) { save = std::move(migrated); });
    }
}

void Career::beginAttempt(Session& session, Merit merit) {
    Supervisor& world = session.world;
    attempt = {world.level(), merit};
    noticeProgress(world);
    Beginning beginning = session.startOf(*attempt.level, false);
    beginning.progress = progress;
    unmodded.begin(world, attempt.level, std::move(beginning));
}

void Career::advance(Session& session, std::span<const Input> inputs, bool isSlowed,
                     bool stopsAtFinish) {
    constexpr std::uint64_t soonest = GRAFT_TICKS_PER_SECOND / 2;
    constexpr std::uint64_t latest = 10 * GRAFT_TICKS_PER_SECOND;
    Supervisor& world = session.world;
    if (!isCounting) {
        session.advance(inputs, stopsAtFinish);
        return;
    }
    noticeNewLevel(session);
    bool isAided = world.tick() != attempt.tick; // under the inspector, or a script
    if (session.isEdited()) {
        attempt.lowerTo(Merit::untimed);
    }
    inputs = inputs.first(session.advance(inputs, stopsAtFinish));
    unsavedTicks += inputs.size();
    const bool hasTakenDoor = world.level() != attempt.level;
    const auto restarts = [](const Input& input) {
        return turnsBack(input) && !isRewinding(input);
    };
    if (hasTakenDoor || std::ranges::any_of(inputs, restarts)) {
        beginAttempt(session, Merit::unaided);
        inputs = inputs.last(std::min<std::size_t>(inputs.size(), world.tick()));
        isAided = false;
    }
    if (isAided || (isSlowed && !inputs.empty()) || std::ranges::any_of(inputs, isAssisted)) {
        attempt.lowerTo(Merit::assisted);
    }
    if (watchesMods() && !unmodded.follow(world, inputs)) {
        attempt.lowerTo(Merit::modded);
    }
    attempt.tick = world.tick();
    noticeProgress(world);
    const bool hasGained = world.checkpoint() != attempt.checkpoint || hasNewProgress;
    if (hasTakenDoor || world.isFinished() || unsavedTicks >= (hasGained ? soonest : latest)) {
        keep(session);
    }
}

// An edit of the level leaves the player part of the way through.
void Career::noticeNewLevel(Session& session) {
    if (const LevelPtr& level = session.world.level(); level != attempt.level) {
        const bool isEdit = attempt.level && attempt.level->location == level->location &&
                            attempt.level->hash != level->hash;
        beginAttempt(session, isEdit ? Merit::untimed : Merit::unaided);
    }
}

void Career::noticeProgress(const Supervisor& world) {
    if (world.progress() != progress) {
        progress = withOwners(world.progress(), progress);
        hasNewProgress = true;
    }
}

void Career::keep(Session& session) {
    Supervisor& world = session.world;
    if (!isCounting) {
        return;
    }
    if (!world.level()) {
        // The world was lost. What was gained since the last snapshot still counts.
        write(world, [](SaveData&) {});
        return;
    }
    noticeNewLevel(session);
    if (world.isFinished()) {
        recordFinish(world);
        return;
    }
    Bookmark mark = bookmarkOf(world);
    attempt.isOver = false;
    attempt.checkpoint = mark.checkpoint;
    const bool hasHero = world.lostEssential().empty() && !world.isPlayerGone();
    write(world, [&](SaveData& save) {
        if (hasHero) {
            save.bookmark = std::move(mark);
        } else if (!save.bookmark || save.bookmark->level != mark.level) {
            save.bookmark = {mark.level, mark.checkpoint};
        }
    });
}

Bookmark Career::bookmarkOf(Supervisor& world) {
    Bookmark mark{world.level()->location, world.checkpoint()};
    if (world.tick() > 0) {
        std::string snapshot = world.query({.snapshot = true}).snapshot;
        checkForMods(world, snapshot);
        mark.snapshot = snapshotToStore(std::move(snapshot));
        if (watchesMods()) {
            mark.unmoddedSnapshot = snapshotToStore(unmodded.snapshot());
        }
        if (mark.snapshot.size() + mark.unmoddedSnapshot.size() > Bookmark::largestSnapshot) {
            mark.snapshot.clear();
            mark.unmoddedSnapshot.clear();
        }
        mark.levelHash = world.level()->hash;
        mark.pluginHashes = hashesOf(world.connect().plugins());
        mark.snapshotHash = contentHash(mark.snapshot);
    }
    mark.merit = attempt.merit;
    return mark;
}

// A second world is worth its cost only for a time that is kept.
bool Career::watchesMods() const {
    return attempt.merit < Merit::modded && saves.isKept();
}

void Career::checkForMods(Supervisor& world, const std::string& snapshot) {
    if (watchesMods() && !unmodded.matches(world, snapshot)) {
        attempt.lowerTo(Merit::modded);
    }
}

void Career::recordFinish(Supervisor& world) {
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
    if (watchesMods()) {
        checkForMods(world, world.query({.snapshot = true}).snapshot);
    }
    const Merit merit = world.tick() == attempt.tick ? attempt.merit : Merit::untimed;
    write(world, [&](SaveData& save) {
        finish = {merit, save.finished[file.location].add(world.tick(), merit)};
        save.bookmark = std::move(next);
    });
}

void Career::write(const Supervisor& world, const std::function<void(SaveData& save)>& edit) {
    noticeProgress(world);
    hasNewProgress = false;
    saves.change(progress, [&](SaveData& save) {
        edit(save);
        save.ticksPlayed += std::exchange(unsavedTicks, 0);
    });
}

} // namespace graft::host
