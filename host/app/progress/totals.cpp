#include "app/progress/totals.hpp"

#include "levels/level_owner.hpp"

namespace graft::host {

std::optional<std::size_t> medalFor(const MedalTimes& times, std::uint64_t ticks) {
    for (std::size_t medal = 0; medal < times.size(); ++medal) {
        if (times.at(medal) > 0 && ticks <= times.at(medal)) {
            return medal;
        }
    }
    return std::nullopt;
}

MedalTimes medalTimesOf(const ListedLevel* level, const std::string& location) {
    return level != nullptr && level->location == location ? level->medals : MedalTimes{};
}

Totals::Totals(const WorldList& worlds, const PluginPtr& owner, const SaveData& save)
    : gems(WorldProgress{worlds, save}.gemsOf(owner)) {
    // A replacement's record serves where the original has none.
    std::map<std::string, std::string> versions;
    for (const auto& [location, record] : save.finished) {
        versions[originalOf(location)] = location;
    }
    for (const ListedLevel* level : worlds.levelsOf(owner)) {
        if (level->isEnding || !level->isTimed) {
            continue;
        }
        ++levels;
        const std::string& location =
            save.finished.contains(level->location) ? level->location : versions[level->location];
        const auto found = save.finished.find(location);
        const LevelRecord record = found != save.finished.end() ? found->second : LevelRecord{};
        finished += found != save.finished.end() ? 1 : 0;
        add(record, medalTimesOf(level, location), level->isExtra);
    }
}

void Totals::add(const LevelRecord& record, const MedalTimes& medalTimes, bool isExtra) {
    coins += record.coins.value_or(0);
    deaths += record.deaths.value_or(0);
    if (const auto medal = record.best ? medalFor(medalTimes, *record.best) : std::nullopt) {
        ++medals.at(*medal);
    }
    const auto aided = record.bestAssisted ? record.bestAssisted : record.bestModded;
    const auto time = record.best ? record.best : aided;
    if (time && bestTicks) {
        *bestTicks += *time;
    } else if (!isExtra) {
        bestTicks.reset();
    }
    if (aided && !record.best) {
        attemptKind = std::max(attemptKind,
                               record.bestAssisted ? AttemptKind::assisted : AttemptKind::modded);
    }
}

} // namespace graft::host
