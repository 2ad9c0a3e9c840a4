#include "session/replay/recording.hpp"

namespace graft::host {
namespace {

std::vector<Recording::Plugin> recordedPlugins(const LoadPlan& loadPlan) {
    std::vector<Recording::Plugin> plugins;
    for (const PluginStatus& entry : loadPlan.all) {
        if (entry.status != LoadState::refused) {
            plugins.push_back({entry.name(), entry.file->manifest.version, entry.file->hash,
                               entry.status, entry.reason, entry.file->data->hashes()});
        }
    }
    return plugins;
}

} // namespace

Recording Recording::from(const LevelFile& level, const StartState& startState,
                          const LoadPlan& loadPlan) {
    return {{level.location, level.hash, false},
            startState,
            recordedPlugins(loadPlan),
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

void Recording::addPlugins(const LoadPlan& loadPlan, std::uint64_t rollback,
                           const std::string& snapshot) {
    steps.emplace_back(PluginChange{recordedPlugins(loadPlan), rollback, snapshot});
}

} // namespace graft::host
