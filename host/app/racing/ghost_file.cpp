#include "app/racing/ghost_file.hpp"

#include <algorithm>

namespace graft::host {
namespace {

// A world keeps each tick's input, so a long list that is held for long would fill the memory.
bool isPlayersInput(const Input& input) {
    return input.size() <= 32 && std::ranges::all_of(input, [](const Action& action) {
               return action.name.size() <= 128;
           });
}

void checkGhostSteps(const Recording& run) {
    // Each may start a process.
    constexpr std::size_t mostEvents = 64;
    std::uint64_t updates = 0;
    std::size_t events = 0;
    bool isPlay = run.startState.snapshot.empty();
    for (const Recording::Step& step : run.steps) {
        if (const auto* ticks = std::get_if<Recording::Ticks>(&step)) {
            updates += std::min(ticks->count, longestGhost + 1);
            isPlay = isPlay && isPlayersInput(ticks->input);
        } else if (const auto* change = std::get_if<Recording::PluginChange>(&step)) {
            isPlay = isPlay && change->snapshot.empty();
        } else if (const auto* edit = std::get_if<Edit>(&step)) {
            isPlay = isPlay && std::holds_alternative<SetSettings>(*edit);
        }
        events += std::holds_alternative<Recording::Ticks>(step) ? 0 : 1;
    }
    if (!isPlay || events > mostEvents) {
        throw Error{"it is not plain play from the level's start"};
    }
    if (updates > longestGhost) {
        throw Error{"it is longer than 30 minutes"};
    }
}

// A ghost needs only their names, and what else is said of them is not to be trusted.
void keepOnlyLoaded(std::vector<Recording::Plugin>& plugins) {
    std::erase_if(plugins, [](const auto& plugin) { return plugin.status != LoadState::loaded; });
    for (Recording::Plugin& plugin : plugins) {
        plugin.files.clear();
    }
}

// Takes in a step that comes before the run. True if it enters the level.
bool skipToLevel(Recording& run, const Recording::Step& step, std::uint64_t levelHash) {
    if (const auto* level = std::get_if<Recording::LevelChange>(&step)) {
        run.level = *level;
        run.startState.snapshot.clear();
        run.startState.setup = {};
    } else if (const auto* change = std::get_if<Recording::PluginChange>(&step)) {
        run.plugins = change->plugins;
    } else if (const auto* chosen = std::get_if<SetSettings>(std::get_if<Edit>(&step))) {
        run.startState.settings = chosen->values;
    }
    return run.level.hash == levelHash;
}

} // namespace

Recording readGhostFile(const fs::path& file, const std::stop_token& stop) {
    constexpr std::size_t largest = 16 * mebibyte;
    if (!stampOf(file)) { // reading a pipe might never end
        throw Error{file.string() + ": there is no such file"};
    }
    return runInDecoder(Origin::player, ReplayJob{file.string(), readFile(file, largest)},
                        {.stop = stop});
}

std::vector<Recording::LevelChange> levelsOf(const Recording& recording) {
    std::vector<Recording::LevelChange> levels{recording.level};
    for (const Recording::Step& step : recording.steps) {
        if (const auto* level = std::get_if<Recording::LevelChange>(&step)) {
            levels.push_back(*level);
        }
    }
    return levels;
}

GhostRun runThrough(std::uint64_t levelHash, Recording whole) {
    std::vector<Recording::Step> steps = std::exchange(whole.steps, {});
    GhostRun run{std::move(whole)};
    bool isInLevel = run.recording.level.hash == levelHash;
    for (Recording::Step& step : steps) {
        if (!isInLevel) {
            isInLevel = skipToLevel(run.recording, step, levelHash);
            continue;
        }
        if (const auto* level = std::get_if<Recording::LevelChange>(&step);
            level != nullptr && level->hash != levelHash) {
            run.leavesByDoor = true;
            break;
        }
        if (auto* ticks = std::get_if<Recording::Ticks>(&step)) {
            ticks->hashes.clear(); // a mod that only changes the looks may be missing
        } else if (auto* change = std::get_if<Recording::PluginChange>(&step)) {
            keepOnlyLoaded(change->plugins);
        }
        run.recording.steps.push_back(std::move(step));
    }
    if (!isInLevel) {
        throw Error{"it was recorded in another level, or in another version of this one"};
    }
    keepOnlyLoaded(run.recording.plugins);
    checkGhostSteps(run.recording);
    return run;
}

} // namespace graft::host
