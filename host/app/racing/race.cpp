#include "app/racing/race.hpp"

#include "app/racing/ghost_replay.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {
namespace {

// By name. A friend may have sent them in a folder, and their system may have added hidden files.
std::vector<fs::path> ghostFilesIn(const fs::path& folder) {
    constexpr std::size_t mostEntries = 4096;
    std::vector<fs::path> files;
    std::error_code failure;
    std::size_t seen = 0;
    for (fs::recursive_directory_iterator entry{
             folder, fs::directory_options::skip_permission_denied, failure};
         !failure && entry != fs::recursive_directory_iterator{} && ++seen <= mostEntries;
         entry.increment(failure)) {
        const std::string name = entry->path().filename().string();
        if (name.starts_with('.') || name == "desktop.ini" || name == "Thumbs.db" ||
            name.ends_with(".unfinished")) {
            entry.disable_recursion_pending();
        } else if (stampOf(entry->path())) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

// A file in a folder of its own is named for the folder, so that it need not be renamed.
std::string nameOfFriend(const fs::path& file, const fs::path& folder) {
    constexpr std::size_t longest = 24;
    const fs::path inside = folder.empty() ? file.filename() : file.lexically_relative(folder);
    return printable((inside.has_parent_path() ? *inside.begin() : inside.stem()).string(),
                     longest);
}

} // namespace

struct Race::Entrant {
    fs::path file;
    std::string name; ///< empty for the player's own
    bool isNamed = false;

    [[nodiscard]] std::string problem(const std::string& cause) const {
        return fmt::format("{}: {}", name.empty() ? "your best run" : file.filename().string(),
                           cause);
    }
};

struct Race::Runner {
    Entrant entrant;
    std::shared_ptr<Ghost> ghost;
    std::unique_ptr<GhostReplay> replay;
};

Race::Race(RacePlan chosen, const Folders& gameFolders, const BestRuns& ownRuns,
           GhostFileNotes& knownFiles, Observer& listener)
    : plan(std::move(chosen)), folders(gameFolders), bestRuns(ownRuns), notes(knownFiles),
      observer(listener), thread([this](const std::stop_token& stop) {
          try {
              run(stop);
          } catch (const std::exception& error) {
              tell(error.what(), stop);
          }
          isDone = true;
      }) {}

void Race::draw(DisplayList& list, std::uint64_t time, double lead) {
    playersTime = time;
    const std::scoped_lock lock{mutex};
    for (const std::shared_ptr<Ghost>& ghost : ghosts) {
        ghost->draw(list, time, lead);
    }
}

void Race::run(const std::stop_token& stop) {
    constexpr std::uint64_t enoughAhead = 2 * GRAFT_TICKS_PER_SECOND;
    std::deque<Entrant> waiting = entrants();
    std::vector<std::unique_ptr<Runner>> runners;
    while (!stop.stop_requested() && !(waiting.empty() && runners.empty())) {
        const auto last = std::ranges::min_element(
            runners, {}, [](const auto& runner) { return runner->replay->reach(); });
        const bool areAhead =
            last == runners.end() || (*last)->replay->reach() > playersTime + enoughAhead;
        if (areAhead && !waiting.empty()) {
            if (std::unique_ptr<Runner> runner = admit(waiting.front(), stop)) {
                runners.push_back(std::move(runner));
            }
            waiting.pop_front();
            continue;
        }
        if (areAhead) { // there is no hurry, so leave most of the processor to the game
            std::this_thread::sleep_for(std::chrono::milliseconds{2});
        }
        if (!advance(**last, stop)) {
            runners.erase(last);
        }
    }
}

std::deque<Race::Entrant> Race::entrants() const {
    std::deque<Entrant> all;
    for (const fs::path& file : bestRuns.filesOf(plan.ownFolder, plan.level->location)) {
        all.push_back({file, {}});
    }
    for (const fs::path& file : plan.named) {
        const std::string name = nameOfFriend(file, {});
        all.push_back({file, name.empty() ? "?" : name, true});
    }
    if (!plan.friendsFolder.empty()) {
        std::error_code ignored;
        if (!plan.ownFolder.empty()) { // only a game that saves makes it, for the player to find
            fs::create_directories(plan.friendsFolder, ignored);
        }
        for (const fs::path& file : ghostFilesIn(plan.friendsFolder)) {
            const auto isSame = [&](const fs::path& other) {
                return fs::equivalent(file, other, ignored);
            };
            if (std::ranges::none_of(plan.named, isSame)) {
                all.push_back({file, nameOfFriend(file, plan.friendsFolder)});
            }
        }
    }
    return all;
}

// A file that was named is expected to be of the first level, which is when it is first read.
std::optional<Recording> Race::readIfOfLevel(const Entrant& entrant, const std::stop_token& stop) {
    const auto visitsLevel = [&](const GhostFileNotes::Note& note) {
        return std::ranges::any_of(note.levels, [&](const Recording::LevelChange& level) {
            // The player's own run of a changed level just makes way for their next.
            return level.hash == plan.level->hash ||
                   (level.location == plan.level->location && !entrant.name.empty());
        });
    };
    GhostFileNotes::Note note{stampOf(entrant.file), {}};
    {
        const std::scoped_lock lock{notes.mutex};
        const auto known = notes.files.find(entrant.file);
        if (known != notes.files.end() && known->second.stamp == note.stamp &&
            !visitsLevel(known->second)) {
            return std::nullopt;
        }
    }
    std::optional<Recording> recording;
    try {
        recording = readGhostFile(entrant.file, stop);
        note.levels = levelsOf(*recording);
    } catch (const Error& error) {
        // A notice has no room for the whole path, or for the JSON parser's details.
        std::string_view problem = error.what();
        if (const std::string path = entrant.file.string() + ": "; problem.starts_with(path)) {
            problem.remove_prefix(path.size());
        }
        tell(entrant.problem(std::string{problem.substr(0, problem.find(": syntax error"))}), stop);
    }
    const std::scoped_lock lock{notes.mutex};
    notes.files[entrant.file] = note;
    return entrant.isNamed || visitsLevel(note) ? std::move(recording) : std::nullopt;
}

std::unique_ptr<Race::Runner> Race::admit(const Entrant& entrant, const std::stop_token& stop) {
    std::size_t& places = entrant.name.empty() ? ownPlaces : friendsPlaces;
    if (places == 0) {
        return nullptr;
    }
    try {
        std::optional<Recording> recording = readIfOfLevel(entrant, stop);
        if (!recording) {
            return nullptr;
        }
        auto ghost = std::make_shared<Ghost>(entrant.name);
        auto replay =
            std::make_unique<GhostReplay>(runThrough(plan.level->hash, std::move(*recording)),
                                          plan.level, plan.plugins, folders, *ghost, stop);
        const std::scoped_lock lock{mutex};
        ghosts.push_back(ghost);
        --places;
        return std::make_unique<Runner>(Runner{entrant, std::move(ghost), std::move(replay)});
    } catch (const std::exception& error) {
        tell(entrant.problem(error.what()), stop);
        return nullptr;
    }
}

bool Race::advance(Runner& runner, const std::stop_token& stop) {
    try {
        return runner.replay->advance();
    } catch (const std::exception& error) {
        tell(runner.entrant.problem(error.what()), stop);
        const std::scoped_lock lock{mutex};
        std::erase(ghosts, runner.ghost);
        return false;
    }
}

void Race::tell(const std::string& problem, const std::stop_token& stop) {
    const std::scoped_lock lock{notes.mutex};
    if (!stop.stop_requested() && notes.told.insert(problem).second) {
        observer.notice(Severity::warning, "no ghost from " + printable(problem, 300));
    }
}

} // namespace graft::host
