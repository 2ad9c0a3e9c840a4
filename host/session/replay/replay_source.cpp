#include "session/replay/input_source.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace graft::host {
namespace {

bool leavesTheGoal(const Recording::Step& step) {
    const auto* ticks = std::get_if<Recording::Ticks>(&step);
    return ticks != nullptr ? turnsBack(ticks->input)
                            : !std::holds_alternative<Recording::PluginChange>(step);
}

// A recording that was sent elsewhere, even from another system, finds its level beside it.
std::string locationHere(const std::string& recorded, const fs::path& file) {
    const bool isWholePath = recorded.find_first_of("/\\") == 0 || recorded.find(':') == 1;
    if (!isWholePath) {
        return recorded;
    }
    const fs::path beside = file.parent_path() / recorded.substr(recorded.find_last_of("/\\:") + 1);
    std::error_code ignored;
    const bool hasMoved = isOnAnotherMachine(recorded, file) ||
                          (!fs::exists(recorded, ignored) && fs::exists(beside, ignored));
    return hasMoved ? beside.string() : recorded;
}

class ReplaySource final : public InputSource {
public:
    using OpenLevel = std::function<LevelPtr(const std::string& location)>;

    ReplaySource(fs::path path, Recording recorded, OpenLevel levels,
                 std::vector<PluginPtr> plugins, Observer& listener)
        : file(std::move(path)), recording(std::move(recorded)), openLevel(std::move(levels)),
          found(std::move(plugins)), notifier(listener) {
        const auto& steps = recording.steps;
        lastStretch = static_cast<std::size_t>(
            steps.rend() - std::find_if(steps.rbegin(), steps.rend(), leavesTheGoal));
    }

    [[nodiscard]] bool needsHistory() const override { return true; }

    void start(Session& session) override {
        session.supervisor.replacePlugins(pluginSetFor(recording.plugins), 0);
        session.supervisor.setSettings(recording.startState.settings);
        try {
            session.open(levelFor(recording.level), recording.startState);
        } catch (const Error& error) {
            throw Error{fmt::format("{}: cannot start: {}", file.string(), error.what())};
        }
        applyEvents(session);
    }

    void play(Session& session, std::uint64_t most, bool stopsAtEnd) override {
        const std::uint64_t end = session.updates() + most;
        while (session.updates() < end && !(stopsAtEnd && isAtEnd(session))) {
            if (next == recording.steps.size()) {
                session.advance(std::vector<Input>(end - session.updates()));
            } else {
                playTicks(session, end - session.updates(), stopsAtEnd && endsAtGoal());
                applyEvents(session);
            }
        }
    }

    [[nodiscard]] bool isAtEnd(const Session& session) const override {
        return next == recording.steps.size() || (endsAtGoal() && session.supervisor.isFinished());
    }

    void conclude() const override {
        if (!difference.empty()) {
            throw Error{difference};
        }
    }

    [[nodiscard]] std::vector<Dependency> neededPlugins() const override {
        std::vector<Dependency> needed;
        const auto add = [&](const std::vector<Recording::Plugin>& plugins) {
            for (const Recording::Plugin& plugin : plugins) {
                if (plugin.status == LoadState::loaded &&
                    std::ranges::count(needed, plugin.name, &Dependency::name) == 0) {
                    needed.push_back({plugin.name, plugin.version});
                }
            }
        };
        add(recording.plugins);
        for (const Recording::Step& step : recording.steps) {
            if (const auto* change = std::get_if<Recording::PluginChange>(&step)) {
                add(change->plugins);
            }
        }
        return needed;
    }

private:
    // A run that has gone another way may reach the goal when the recorded one did not.
    [[nodiscard]] bool endsAtGoal() const { return next >= lastStretch && difference.empty(); }

    void playTicks(Session& session, std::uint64_t most, bool stopsAtFinish) {
        const auto& ticks = std::get<Recording::Ticks>(recording.steps[next]);
        const std::uint64_t first = session.updates();
        const std::size_t ran = session.advance(
            std::vector<Input>(std::min(most, ticks.count - played), ticks.input), stopsAtFinish);
        for (std::size_t i = 0; i < ran && !ticks.hashes.empty() && difference.empty(); ++i) {
            if (session.hashes()[i] != ticks.hashes[played + i]) {
                difference = fmt::format("{}: differs at tick {}: the hash is {}, but was {}",
                                         file.string(), first + i, hashText(session.hashes()[i]),
                                         hashText(ticks.hashes[played + i]));
                if (!hasChanges) {
                    throw Error{difference};
                }
            }
        }
        played += ran;
    }

    // Goes on to the next step that has ticks left to play.
    void applyEvents(Session& session) {
        for (; next < recording.steps.size(); ++next, played = 0) {
            const Recording::Step& step = recording.steps[next];
            if (const auto* level = std::get_if<Recording::LevelChange>(&step)) {
                session.open(levelFor(*level), level->keepsPlayer);
            } else if (const auto* change = std::get_if<Recording::PluginChange>(&step)) {
                session.supervisor.replacePlugins(pluginSetFor(change->plugins), change->rollback,
                                                  change->snapshot);
            } else if (const auto* edit = std::get_if<Edit>(&step)) {
                session.edit(*edit);
            } else if (const auto* seek = std::get_if<Recording::Seek>(&step)) {
                session.seek(seek->tick);
            } else if (played < std::get<Recording::Ticks>(step).count) {
                return;
            }
        }
    }

    LevelPtr levelFor(const Recording::LevelChange& wanted) {
        LevelPtr level = openLevel(wanted.location);
        if (level->hash != wanted.hash) {
            noteChange(
                fmt::format("the level {} differs from the one recorded", level->path.string()));
        }
        if (recording.hasUniqueKeys) {
            return level;
        }
        auto plain = std::make_shared<LevelFile>(*level);
        plain->level.keyPrefix.reset();
        return plain;
    }

    [[nodiscard]] bool isAsRecorded(const PluginFile& plugin,
                                    const Recording::Plugin& wanted) const {
        return recording.isFromAnotherSystem && plugin.hasLibrary
                   ? plugin.manifest.version == wanted.version
                   : plugin.hash == wanted.hash;
    }

    // Of the plugins with its name, the very one that was recorded, or else the one that wins.
    [[nodiscard]] PluginPtr bestMatch(const Recording::Plugin& wanted) const {
        PluginPtr best;
        for (const PluginPtr& plugin : found) {
            if (plugin->manifest.name == wanted.name && plugin->problem.empty() &&
                (!best || isAsRecorded(*plugin, wanted) || !isAsRecorded(*best, wanted))) {
                best = plugin;
            }
        }
        return best;
    }

    void noteChangedFiles(const PluginFile& plugin, const Recording::Plugin& wanted) {
        const auto changed = std::ranges::find_if(wanted.files, [&](const DataFileHash& read) {
            return !hasDataFile(plugin.files, read);
        });
        if (changed != wanted.files.end()) {
            noteChange(fmt::format("the file {} of plugin '{}' differs from the one recorded",
                                   printable(changed->path), wanted.name));
        }
    }

    PluginSet pluginSetFor(const std::vector<Recording::Plugin>& recorded) {
        std::vector<PluginPtr> chosen;
        for (const Recording::Plugin& wanted : recorded) {
            if (PluginPtr plugin = bestMatch(wanted); !plugin) {
                noteChange(fmt::format("plugin '{}' {} was recorded, but is missing", wanted.name,
                                       wanted.version));
            } else {
                if (!isAsRecorded(*plugin, wanted)) {
                    noteChange(
                        fmt::format("plugin '{}' differs from the one recorded", wanted.name));
                }
                noteChangedFiles(*plugin, wanted);
                chosen.push_back(std::move(plugin));
            }
        }
        for (const PluginPtr& plugin : found) {
            if (!plugin->problem.empty()) {
                chosen.push_back(plugin);
            } else if (std::ranges::count(recorded, plugin->manifest.name,
                                          &Recording::Plugin::name) == 0) {
                warn(fmt::format("plugin '{}' is left out for as long as the recording lacks it",
                                 plugin->manifest.name));
            }
        }
        PluginSet pluginSet{chosen};
        for (const Recording::Plugin& wanted : recorded) {
            pluginSet.mark(bestMatch(wanted), wanted.status, wanted.reason);
        }
        return pluginSet;
    }

    void warn(const std::string& text) { notifier.warn(file.string() + ": " + text); }

    void noteChange(const std::string& text) {
        hasChanges = true;
        warn(text);
    }

    fs::path file;
    Recording recording;
    OpenLevel openLevel;
    std::vector<PluginPtr> found;
    PluginNotifier notifier;
    std::size_t lastStretch = 0; ///< from this step on, nothing follows reaching the goal
    std::size_t next = 0;
    std::uint64_t played = 0; ///< of the next step's ticks
    bool hasChanges = false;  ///< a level or a plugin is not the one that was recorded
    std::string difference;   ///< says where the first hash differed
};

} // namespace

std::unique_ptr<InputSource> replaySource(const fs::path& file, LevelLoader loader,
                                          std::vector<PluginPtr> found, Observer& observer) {
    return std::make_unique<ReplaySource>(
        file, parseRecording(readFile(file, Recording::largestFile), file.string()),
        [file, levels = std::move(loader)](const std::string& location) {
            return levels.open(locationHere(location, file));
        },
        std::move(found), observer);
}

std::unique_ptr<InputSource> replaySource(Recording recording, LevelPtr level,
                                          std::vector<PluginPtr> found, Observer& observer) {
    return std::make_unique<ReplaySource>(
        "the recording", std::move(recording),
        [only = std::move(level)](const std::string&) { return only; }, std::move(found), observer);
}

} // namespace graft::host
