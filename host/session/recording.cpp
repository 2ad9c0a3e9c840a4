#include "session/recording.hpp"

namespace graft::host {
namespace {

std::vector<Recording::Plugin> recordedPlugins(const Lineup& lineup) {
    std::vector<Recording::Plugin> plugins;
    for (const Standing& standing : lineup.all) {
        if (standing.status != Status::refused) {
            plugins.push_back({standing.name(), standing.file->manifest.version,
                               standing.file->hash, standing.status, standing.reason});
        }
    }
    return plugins;
}

} // namespace

Recording Recording::from(const LevelFile& level, const Beginning& beginning,
                          const Lineup& lineup) {
    return {{level.location, level.hash, false},
            beginning,
            recordedPlugins(lineup),
            {},
            level.level.keyPrefix.has_value()};
}

void Recording::addTick(const Input& input, const std::uint64_t* hash) {
    Ticks* ticks = steps.empty() ? nullptr : std::get_if<Ticks>(&steps.back());
    if (ticks == nullptr || ticks->input != input) {
        ticks = &std::get<Ticks>(steps.emplace_back(Ticks{input, 0, {}}));
    }
    ++ticks->count;
    if (hash != nullptr) {
        ticks->hashes.push_back(*hash);
    }
}

void Recording::addPlugins(const Lineup& lineup, std::uint64_t rollback,
                           const std::string& snapshot) {
    steps.emplace_back(PluginChange{recordedPlugins(lineup), rollback, snapshot});
}

} // namespace graft::host
