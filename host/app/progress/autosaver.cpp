#include "app/progress/autosaver.hpp"

#include "app/progress/continue_world.hpp"
#include "app/progress/world_list.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/wire.hpp"
#include "levels/level_owner.hpp"
#include "media/text/translations.hpp"
#include "saves/earnings.hpp"
#include "saves/key_migration.hpp"
#include "saves/shares.hpp"
#include "world/names.hpp"

#include <graft/vocabulary.hpp>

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
        if (folders.insert(levelHomeOf(*plugin)).second) {
            for (const std::string& name : levelNamesOf(*plugin)) {
                levels.ofMods.insert(plugin->manifest.name + "/" + name);
            }
        }
    }
    return levels;
}

std::vector<std::string> numberedLevelsOf(const ListedWorld& world) {
    std::vector<std::string> way;
    for (const ListedLevel& level : world.levels) {
        if (level.number > 0 && level.isTimed) {
            way.push_back(level.location);
        }
    }
    return way;
}

bool isAssisted(const Input& input) {
    return std::ranges::any_of(input, [](const Action& action) {
        return action.name == rewindAction || action.name == GRAFT_INVINCIBLE_ACTION;
    });
}

// A world may say anything.
std::uint32_t countIn(const WorldView& world, Name flag) {
    constexpr double most = 99'999;
    const auto found = std::ranges::find(world.flags, textOf(flag), &NamedValue::name);
    const double count = found != world.flags.end() ? numberInSetting(found->value).value_or(0) : 0;
    return count > 0 ? static_cast<std::uint32_t>(std::min(count, most)) : 0;
}

void addFinish(LevelRecord& record, std::uint64_t ticks, Finish& result) {
    result.isRecord = record.add(ticks, result.attemptKind);
    record.coins = std::max(record.coins.value_or(0), result.coins);
    // From part of the way through, the earlier deaths are not known. Nor is it known whose they
    // were.
    if (result.attemptKind < AttemptKind::together) {
        record.deaths = std::min(record.deaths.value_or(result.deaths), result.deaths);
    }
}

} // namespace

void Autosaver::start(Session& session, const LevelPtr& asked) {
    if (isVisiting && asked == session.supervisor.level()) {
        session.open(asked); // it may need the host's mods
        return;
    }
    endVisit(session);
    const LevelPtr level = versionInUse(asked, session.supervisor.connect().plugins());
    if (isTracking) {
        saveNow(session);
        StartState startState = session.startOf(*level, false);
        if (!session.recording()) { // whose replay has no save to count them in
            setCoinsFound(startState.progress, *saves.get());
        }
        session.open(level, startState);
    } else {
        open(session, level, {}, true);
    }
    beginAttempt(session, AttemptKind::unaided);
    saveNow(session);
}

std::string Autosaver::resume(Session& session) {
    endVisit(session);
    saveNow(session);
    migrate(session);
    const ContinuePoint point = saves.get()->continuePoint.value_or(ContinuePoint{});
    const LevelPtr level = versionInUse(loader.openLocation(originalOf(point.level)),
                                        session.supervisor.connect().plugins());
    std::string failure;
    if (!point.snapshot.empty()) {
        failure = restore(session, level, point);
        if (failure.empty()) {
            return {};
        }
    } else if (point.levelHash != 0) {
        failure = tr("The level held too much to be saved as it was.");
    }
    StartState startState;
    startState.setup.checkpoint = point.level == level->location ? point.checkpoint : 0;
    open(session, level, std::move(startState), true);
    // The clock starts again, so a time from a checkpoint would be no time for the level.
    beginAttempt(session, session.supervisor.checkpoint() != 0 ? AttemptKind::untimed
                                                               : AttemptKind::unaided);
    return failure;
}

std::string Autosaver::restore(Session& session, const LevelPtr& level,
                               const ContinuePoint& point) {
    Supervisor& supervisor = session.supervisor;
    const std::shared_ptr<const SaveData> save = saves.get();
    Restoration restored = tryRestoring(supervisor, level, point, save->progress);
    if (!restored.failure.empty()) {
        return restored.failure;
    }
    StartState startState;
    try {
        startState.snapshot = std::move(restored.snapshot);
        open(session, level, startState, false);
    } catch (const Error&) {
        return tr("The plugins cannot go on from the saved position.");
    }
    if (!supervisor.lostEssential().empty()) {
        return tr("The saved position has lost its hero.");
    }
    isTracking = true;
    for (const std::string& warning : restored.warnings) {
        saves.warn(printable(warning));
    }
    attempt = {level, point.attemptKind, supervisor.tick(), supervisor.checkpoint()};
    runLog.resume(supervisor, bestRuns.unfinished(saves.runsFolder()));
    try {
        const bool hadMods = !point.unmoddedSnapshot.empty();
        const std::string& stored = hadMods ? point.unmoddedSnapshot : point.snapshot;
        startState.snapshot = snapshotToRestore(stored, level->level, save->progress);
        unmodded.begin(supervisor, level, std::move(startState), hadMods);
    } catch (const wire::Malformed&) {
        attempt.lowerTo(AttemptKind::modded);
    }
    return {};
}

void Autosaver::openUntracked(Session& session, const LevelPtr& level) {
    endVisit(session);
    saveNow(session);
    open(session, level, {}, false);
}

void Autosaver::beginVisit(Session& session) {
    saveNow(session);
    isTracking = false;
    isVisiting = true;
}

void Autosaver::endVisit(Session& session) {
    isVisiting = false;
    session.endBorrowing();
}

// The player's own continue point stays as it is.
void Autosaver::advanceVisit(Session& session, std::span<const Input> inputs, bool stopsAtFinish) {
    Supervisor& supervisor = session.supervisor;
    const Progress before = supervisor.progress();
    const bool wasFinished = supervisor.isFinished();
    unsavedTicks += session.advance(inputs, stopsAtFinish);
    const bool finishes = supervisor.isFinished() && !wasFinished;
    if (!finishes && supervisor.progress() == before) {
        return;
    }
    Finish result;
    if (finishes) {
        const WorldView world = supervisor.query(requests::ListObjects{});
        result = {supervisor.players().size() > 1 ? AttemptKind::together : AttemptKind::untimed,
                  false, countIn(world, flags::coins), countIn(world, flags::deaths)};
    }
    saves.change(withEarnings(saves.get()->progress, before, supervisor.progress()),
                 [&](SaveData& save) {
                     save.ticksPlayed += std::exchange(unsavedTicks, 0);
                     if (finishes) {
                         addFinish(save.finished[supervisor.level()->location],
                                   supervisor.levelTime(), result);
                     }
                 });
    const std::scoped_lock lock{finishMutex};
    finish = finishes ? result : finish;
}

void Autosaver::useSlot(Session& session, int slot) {
    saveNow(session);
    isTracking = false;
    saves.useSlot(slot);
}

void Autosaver::eraseSlot(Session& session, int slot) {
    saveNow(session);
    isTracking = false;
    bestRuns.waitForWrites();
    saves.erase(slot);
}

void Autosaver::open(Session& session, const LevelPtr& level, StartState startState,
                     bool isTracked) {
    migrate(session);
    const std::shared_ptr<const SaveData> save = saves.get();
    startState.progress = isTracked ? progressToStart(*save, *level) : save->progress;
    session.open(level, startState);
    progress = withOwners(session.supervisor.progress(), save->progress);
    stateAtStart = stateAtStartOf(session.supervisor);
    isTracking = isTracked;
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
    Supervisor& supervisor = session.supervisor;
    attempt = {supervisor.level(), attemptKind};
    updateProgress(supervisor);
    StartState startState = session.startOf(*attempt.level, false);
    startState.progress = progress;
    runLog.begin(supervisor, startState);
    unmodded.begin(supervisor, attempt.level, std::move(startState));
}

void Autosaver::advance(Session& session, std::span<const Input> inputs, bool isSlowed,
                        bool stopsAtFinish) {
    constexpr std::uint64_t shortestInterval = GRAFT_TICKS_PER_SECOND / 2;
    constexpr std::uint64_t longestInterval = 10 * GRAFT_TICKS_PER_SECOND;
    Supervisor& supervisor = session.supervisor;
    if (isVisiting) {
        advanceVisit(session, inputs, stopsAtFinish);
        return;
    }
    if (!isTracking) {
        session.advance(inputs, stopsAtFinish);
        return;
    }
    checkForNewLevel(session);
    bool isAided = supervisor.tick() != attempt.tick; // under the inspector, or a script
    if (session.isEdited()) {
        attempt.lowerTo(AttemptKind::untimed);
    }
    inputs = inputs.first(session.advance(inputs, stopsAtFinish));
    unsavedTicks += inputs.size();
    const bool hasTakenDoor = supervisor.level() != attempt.level;
    const auto restarts = [](const Input& input) {
        return turnsBack(input) && !isRewinding(input);
    };
    if (hasTakenDoor || std::ranges::any_of(inputs, restarts)) {
        beginAttempt(session, AttemptKind::unaided);
        inputs = inputs.last(std::min<std::size_t>(inputs.size(), supervisor.tick()));
        isAided = false;
    }
    if (isAided || (isSlowed && !inputs.empty()) || std::ranges::any_of(inputs, isAssisted)) {
        attempt.lowerTo(AttemptKind::assisted);
    }
    if (supervisor.players().size() > 1) {
        attempt.lowerTo(AttemptKind::together);
    }
    if (watchesMods() && !unmodded.follow(supervisor, inputs)) {
        attempt.lowerTo(AttemptKind::modded);
    }
    runLog.follow(supervisor, inputs);
    attempt.tick = supervisor.tick();
    updateProgress(supervisor);
    const bool hasGained = supervisor.checkpoint() != attempt.checkpoint || hasNewProgress;
    if (hasTakenDoor || supervisor.isFinished() ||
        unsavedTicks >= (hasGained ? shortestInterval : longestInterval)) {
        saveNow(session);
    }
}

// An edit of the level leaves the player part of the way through.
void Autosaver::checkForNewLevel(Session& session) {
    if (const LevelPtr& level = session.supervisor.level(); level != attempt.level) {
        const bool isEdit = attempt.level && attempt.level->location == level->location &&
                            attempt.level->hash != level->hash;
        beginAttempt(session, isEdit ? AttemptKind::untimed : AttemptKind::unaided);
    }
}

void Autosaver::updateProgress(const Supervisor& supervisor) {
    if (supervisor.progress() != progress) {
        progress = withOwners(supervisor.progress(), progress);
        hasNewProgress = true;
        if (supervisor.level()) {
            stateAtStart = stateAtStartOf(supervisor);
        }
    }
}

void Autosaver::saveNow(Session& session) {
    Supervisor& supervisor = session.supervisor;
    if (!isTracking) {
        return;
    }
    if (!supervisor.level()) {
        // The world was lost. What was gained since the last snapshot still counts.
        write(supervisor, [&](SaveData& save) { keepPosition(save); });
        return;
    }
    checkForNewLevel(session);
    if (supervisor.isFinished()) {
        recordFinish(supervisor);
        return;
    }
    stateAtStart = stateAtStartOf(supervisor);
    ContinuePoint point = continuePointOf(supervisor);
    attempt.isOver = false;
    attempt.checkpoint = point.checkpoint;
    const bool hasHero = supervisor.lostEssential().empty() && !supervisor.isPlayerGone();
    if (hasHero) {
        bestRuns.keepUnfinished(saves.runsFolder(), runLog.recordingOf(supervisor));
    }
    write(supervisor, [&](SaveData& save) {
        if (hasHero) {
            save.continuePoint = std::move(point);
            return;
        }
        if (!save.continuePoint || save.continuePoint->level != point.level) {
            save.continuePoint = {point.level, point.checkpoint};
        }
        keepPosition(save);
    });
}

// An older snapshot must not meet newer saved state, or what was paid for since would be lost.
void Autosaver::keepPosition(SaveData& save) const {
    std::optional<ContinuePoint>& point = save.continuePoint;
    if (point && !attempt.isOver && !(stateAtStart.empty() && point->stateAtStart.empty())) {
        point = ContinuePoint{
            .level = point->level, .checkpoint = point->checkpoint, .stateAtStart = stateAtStart};
    }
}

ContinuePoint Autosaver::continuePointOf(Supervisor& supervisor) {
    ContinuePoint point{supervisor.level()->location, supervisor.checkpoint()};
    point.stateAtStart = stateAtStart;
    if (supervisor.tick() > 0) {
        std::string snapshot = supervisor.query(requests::TakeSnapshot{}).bytes;
        checkForMods(supervisor, snapshot);
        point.snapshot = snapshotToStore(std::move(snapshot));
        if (watchesMods()) {
            point.unmoddedSnapshot = snapshotToStore(unmodded.snapshot());
        }
        if (point.snapshot.size() + point.unmoddedSnapshot.size() + stateAtStart.size() >
            ContinuePoint::largestSnapshot) {
            point.snapshot.clear();
            point.unmoddedSnapshot.clear();
        }
        point.levelHash = supervisor.level()->hash;
        point.pluginHashes = hashesOf(supervisor.connect().plugins());
        point.snapshotHash = contentHash(point.snapshot);
    }
    point.attemptKind = attempt.attemptKind;
    return point;
}

// A second world is worth its cost only for a time that is kept.
bool Autosaver::watchesMods() const {
    return attempt.attemptKind < AttemptKind::modded && saves.isKept();
}

void Autosaver::checkForMods(Supervisor& supervisor, const std::string& snapshot) {
    if (watchesMods() && !unmodded.matches(supervisor, snapshot)) {
        attempt.lowerTo(AttemptKind::modded);
    }
}

void Autosaver::recordFinish(Supervisor& supervisor) {
    if (std::exchange(attempt.isOver, true)) {
        return;
    }
    const LevelFile& file = *supervisor.level();
    if (watchesMods()) {
        checkForMods(supervisor, supervisor.query(requests::TakeSnapshot{}).bytes);
    }
    const AttemptKind attemptKind =
        supervisor.tick() == attempt.tick ? attempt.attemptKind : AttemptKind::untimed;
    std::optional<ContinuePoint> next;
    std::vector<std::string> way;
    bool isTimed = true;
    try {
        // The gems that were found in this level may open the next.
        SaveData now = *saves.get();
        now.progress = supervisor.progress();
        const WorldList worlds{loader, supervisor.connect().plugins()};
        if (const ListedLevel* listed = worlds.find(file.location)) {
            way = numberedLevelsOf(worlds.worlds()[listed->world]);
            isTimed = listed->isTimed;
        }
        if (std::string location = worlds.levelAfter(file, now); !location.empty()) {
            next = {std::move(location)};
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
        // The player is told on asking for it.
    }
    keepForRacing(supervisor, isTimed ? attemptKind : AttemptKind::untimed);
    const WorldView world = supervisor.query(requests::ListObjects{});
    Finish result{attemptKind, false, countIn(world, flags::coins), countIn(world, flags::deaths)};
    write(supervisor, [&](SaveData& save) {
        addFinish(save.finished[file.location], supervisor.levelTime(), result);
        if (isTimed) {
            // A replaced level has times of its own, but a world has not.
            const std::string original = originalOf(file.location);
            save.splits.add(way, original, supervisor.levelTime(),
                            original == file.location ? attemptKind
                                                      : std::max(attemptKind, AttemptKind::modded));
        }
        save.continuePoint = std::move(next);
    });
    const std::scoped_lock lock{finishMutex};
    finish = result;
}

void Autosaver::keepForRacing(const Supervisor& supervisor, AttemptKind attemptKind) {
    bestRuns.keepUnfinished(saves.runsFolder(), std::nullopt);
    if (std::optional<Recording> run = runLog.recordingOf(supervisor)) {
        run->time = supervisor.levelTime();
        bestRuns.offer(saves.runsFolder(), std::move(*run), attemptKind);
    }
}

void Autosaver::write(const Supervisor& supervisor,
                      const std::function<void(SaveData& save)>& edit) {
    updateProgress(supervisor);
    hasNewProgress = false;
    saves.change(progress, [&](SaveData& save) {
        edit(save);
        save.ticksPlayed += std::exchange(unsavedTicks, 0);
    });
}

} // namespace graft::host
