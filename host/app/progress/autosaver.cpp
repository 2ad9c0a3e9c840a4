#include "app/progress/autosaver.hpp"

#include "app/progress/continue_world.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/wire.hpp"
#include "media/text/translations.hpp"
#include "saves/key_migration.hpp"
#include "saves/shares.hpp"

namespace graft::host {
namespace {

std::map<std::string, std::uint64_t> hashesOf(const std::vector<PluginPtr>& plugins) {
    std::map<std::string, std::uint64_t> hashes;
    for (const PluginPtr& plugin : plugins) {
        hashes[plugin->manifest.name] = plugin->hash;
    }
    return hashes;
}

InstalledLevels installedLevels(const LevelLoader& loader,
                                const std::vector<PluginPtr>& loadOrder) {
    const std::vector<std::string> shipped = loader.shippedNames();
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

void Autosaver::start(Session& session, const LevelPtr& level) {
    if (isCounting) {
        keep(session);
        session.open(level);
    } else {
        open(session, level, {}, true);
    }
    beginAttempt(session, AttemptKind::unaided);
    keep(session);
}

std::string Autosaver::resume(Session& session) {
    keep(session);
    migrate(session);
    const ContinuePoint mark = saves.get()->continuePoint.value_or(ContinuePoint{});
    const LevelPtr level = loader.openLocation(mark.level);
    std::string misfit;
    if (!mark.snapshot.empty()) {
        misfit = restore(session, level, mark);
        if (misfit.empty()) {
            return {};
        }
    } else if (mark.levelHash != 0) {
        misfit = tr("The level held too much to be saved as it was.");
    }
    StartState startState;
    startState.setup.checkpoint = mark.checkpoint;
    open(session, level, std::move(startState), true);
    // The clock starts again, so a time from a checkpoint would be no time for the level.
    beginAttempt(session, session.supervisor.checkpoint() != 0 ? AttemptKind::untimed
                                                               : AttemptKind::unaided);
    return misfit;
}

std::string Autosaver::restore(Session& session, const LevelPtr& level, const ContinuePoint& mark) {
    Supervisor& world = session.supervisor;
    const std::shared_ptr<const SaveData> save = saves.get();
    Restoration restored = tryRestoring(world, level, mark, save->progress);
    if (!restored.misfit.empty()) {
        return restored.misfit;
    }
    StartState startState;
    try {
        startState.snapshot = std::move(restored.snapshot);
        open(session, level, startState, false);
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
    attempt = {level, mark.attemptKind, world.tick(), world.checkpoint()};
    try {
        const bool hadMods = !mark.unmoddedSnapshot.empty();
        const std::string& stored = hadMods ? mark.unmoddedSnapshot : mark.snapshot;
        startState.snapshot = snapshotToRestore(stored, level->level, save->progress);
        unmodded.begin(world, level, std::move(startState), hadMods);
    } catch (const wire::Malformed&) {
        attempt.lowerTo(AttemptKind::modded);
    }
    return {};
}

void Autosaver::visit(Session& session, const LevelPtr& level) {
    keep(session);
    open(session, level, {}, false);
}

void Autosaver::open(Session& session, const LevelPtr& level, StartState startState, bool counts) {
    migrate(session);
    startState.progress = saves.get()->progress;
    session.open(level, startState);
    progress = withOwners(session.supervisor.progress(), startState.progress);
    isCounting = counts;
}

// Only before a world is given the save's progress, which it would otherwise write over this.
void Autosaver::migrate(const Session& session) {
    if (!hasPlainKeys(*saves.get())) {
        return;
    }
    const InstalledLevels levels =
        installedLevels(loader, session.supervisor.pluginSet().loadPlan().loadOrder);
    SaveData migrated = *saves.get();
    migrateKeys(migrated, levels);
    if (migrated.unclaimedKeys != saves.get()->unclaimedKeys) {
        saves.change([&](SaveData& save) { save = std::move(migrated); });
    }
}

void Autosaver::beginAttempt(Session& session, AttemptKind attemptKind) {
    Supervisor& world = session.supervisor;
    attempt = {world.level(), attemptKind};
    noticeProgress(world);
    StartState startState = session.startOf(*attempt.level, false);
    startState.progress = progress;
    unmodded.begin(world, attempt.level, std::move(startState));
}

void Autosaver::advance(Session& session, std::span<const Input> inputs, bool isSlowed,
                        bool stopsAtFinish) {
    constexpr std::uint64_t soonest = GRAFT_TICKS_PER_SECOND / 2;
    constexpr std::uint64_t latest = 10 * GRAFT_TICKS_PER_SECOND;
    Supervisor& world = session.supervisor;
    if (!isCounting) {
        session.advance(inputs, stopsAtFinish);
        return;
    }
    noticeNewLevel(session);
    bool isAided = world.tick() != attempt.tick; // under the inspector, or a script
    if (session.isEdited()) {
        attempt.lowerTo(AttemptKind::untimed);
    }
    inputs = inputs.first(session.advance(inputs, stopsAtFinish));
    unsavedTicks += inputs.size();
    const bool hasTakenDoor = world.level() != attempt.level;
    const auto restarts = [](const Input& input) {
        return turnsBack(input) && !isRewinding(input);
    };
    if (hasTakenDoor || std::ranges::any_of(inputs, restarts)) {
        beginAttempt(session, AttemptKind::unaided);
        inputs = inputs.last(std::min<std::size_t>(inputs.size(), world.tick()));
        isAided = false;
    }
    if (isAided || (isSlowed && !inputs.empty()) || std::ranges::any_of(inputs, isAssisted)) {
        attempt.lowerTo(AttemptKind::assisted);
    }
    if (watchesMods() && !unmodded.follow(world, inputs)) {
        attempt.lowerTo(AttemptKind::modded);
    }
    attempt.tick = world.tick();
    noticeProgress(world);
    const bool hasGained = world.checkpoint() != attempt.checkpoint || hasNewProgress;
    if (hasTakenDoor || world.isFinished() || unsavedTicks >= (hasGained ? soonest : latest)) {
        keep(session);
    }
}

// An edit of the level leaves the player part of the way through.
void Autosaver::noticeNewLevel(Session& session) {
    if (const LevelPtr& level = session.supervisor.level(); level != attempt.level) {
        const bool isEdit = attempt.level && attempt.level->location == level->location &&
                            attempt.level->hash != level->hash;
        beginAttempt(session, isEdit ? AttemptKind::untimed : AttemptKind::unaided);
    }
}

void Autosaver::noticeProgress(const Supervisor& world) {
    if (world.progress() != progress) {
        progress = withOwners(world.progress(), progress);
        hasNewProgress = true;
    }
}

void Autosaver::keep(Session& session) {
    Supervisor& world = session.supervisor;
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
    ContinuePoint mark = continuePointOf(world);
    attempt.isOver = false;
    attempt.checkpoint = mark.checkpoint;
    const bool hasHero = world.lostEssential().empty() && !world.isPlayerGone();
    write(world, [&](SaveData& save) {
        if (hasHero) {
            save.continuePoint = std::move(mark);
        } else if (!save.continuePoint || save.continuePoint->level != mark.level) {
            save.continuePoint = {mark.level, mark.checkpoint};
        }
    });
}

ContinuePoint Autosaver::continuePointOf(Supervisor& world) {
    ContinuePoint mark{world.level()->location, world.checkpoint()};
    if (world.tick() > 0) {
        std::string snapshot = world.query(requests::TakeSnapshot{}).bytes;
        checkForMods(world, snapshot);
        mark.snapshot = snapshotToStore(std::move(snapshot));
        if (watchesMods()) {
            mark.unmoddedSnapshot = snapshotToStore(unmodded.snapshot());
        }
        if (mark.snapshot.size() + mark.unmoddedSnapshot.size() > ContinuePoint::largestSnapshot) {
            mark.snapshot.clear();
            mark.unmoddedSnapshot.clear();
        }
        mark.levelHash = world.level()->hash;
        mark.pluginHashes = hashesOf(world.connect().plugins());
        mark.snapshotHash = contentHash(mark.snapshot);
    }
    mark.attemptKind = attempt.attemptKind;
    return mark;
}

// A second world is worth its cost only for a time that is kept.
bool Autosaver::watchesMods() const {
    return attempt.attemptKind < AttemptKind::modded && saves.isKept();
}

void Autosaver::checkForMods(Supervisor& world, const std::string& snapshot) {
    if (watchesMods() && !unmodded.matches(world, snapshot)) {
        attempt.lowerTo(AttemptKind::modded);
    }
}

void Autosaver::recordFinish(Supervisor& world) {
    if (std::exchange(attempt.isOver, true)) {
        return;
    }
    const LevelFile& file = *world.level();
    std::optional<ContinuePoint> next;
    try {
        if (!file.level.next.empty()) {
            next = {loader.open(file.level.next, file.path.parent_path())->location};
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
        // The player is told on asking for it.
    }
    if (watchesMods()) {
        checkForMods(world, world.query(requests::TakeSnapshot{}).bytes);
    }
    const AttemptKind attemptKind =
        world.tick() == attempt.tick ? attempt.attemptKind : AttemptKind::untimed;
    write(world, [&](SaveData& save) {
        finish = {attemptKind, save.finished[file.location].add(world.tick(), attemptKind)};
        save.continuePoint = std::move(next);
    });
}

void Autosaver::write(const Supervisor& world, const std::function<void(SaveData& save)>& edit) {
    noticeProgress(world);
    hasNewProgress = false;
    saves.change(progress, [&](SaveData& save) {
        edit(save);
        save.ticksPlayed += std::exchange(unsavedTicks, 0);
    });
}

} // namespace graft::host
