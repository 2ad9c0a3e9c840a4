#include "app/racing/best_runs.hpp"

#include "app/racing/ghost_file.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "os/durable_files.hpp"

#include <algorithm>

namespace graft::host {
namespace {

constexpr const char* unfinishedRunName = "attempt.unfinished";

// A mod's level or a path may hold anything, and still needs a plain name of its own.
fs::path bestRunFile(const fs::path& folder, const std::string& level, AttemptKind attemptKind) {
    constexpr std::size_t longest = 60;
    std::string name = level.substr(level.size() - std::min(level.size(), longest));
    std::ranges::replace_if(
        name, [](char letter) { return !isIdentifier(std::string(1, letter)); }, '_');
    if (name != level) {
        name += "-" + hashText(contentHash(level)).substr(0, 8);
    }
    name += attemptKind == AttemptKind::assisted ? ".assisted"
            : attemptKind == AttemptKind::modded ? ".modded"
                                                 : "";
    return folder / (name + ".graftrec");
}

bool holdsRunAsFast(const fs::path& file, const Recording& run) {
    try {
        const Recording kept = readGhostFile(file);
        return kept.level.hash == run.level.hash && kept.time && kept.time <= run.time;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

void BestRuns::offer(const fs::path& folder, Recording run, AttemptKind attemptKind) {
    if (folder.empty() || attemptKind >= AttemptKind::together) {
        return;
    }
    const fs::path file = bestRunFile(folder, run.level.location, attemptKind);
    writeLater([file, offered = std::move(run)] {
        if (!holdsRunAsFast(file, offered)) {
            writeDurably(file, encodeRecording(offered));
        }
    });
}

std::vector<fs::path> BestRuns::filesOf(const fs::path& folder, const std::string& level) const {
    waitForWrites();
    std::vector<fs::path> files;
    for (const auto kind : {AttemptKind::unaided, AttemptKind::assisted, AttemptKind::modded}) {
        if (fs::path file = bestRunFile(folder, level, kind); !folder.empty() && stampOf(file)) {
            files.push_back(std::move(file));
        }
    }
    return files;
}

void BestRuns::keepUnfinished(const fs::path& folder, std::optional<Recording> run) {
    if (folder.empty()) {
        return;
    }
    writeLater([file = folder / unfinishedRunName, kept = std::move(run)] {
        if (kept && !kept->steps.empty()) {
            writeDurably(file, encodeRecording(*kept));
        } else {
            std::error_code ignored;
            fs::remove(file, ignored);
        }
    });
}

std::optional<Recording> BestRuns::unfinished(const fs::path& folder) const {
    waitForWrites();
    try {
        return folder.empty() ? std::nullopt
                              : std::optional{readGhostFile(folder / unfinishedRunName)};
    } catch (const Error&) {
        return std::nullopt; // the attempt still counts, and only leaves no ghost
    }
}

void BestRuns::waitForWrites() const {
    std::unique_lock lock{mutex};
    const std::shared_future<void> awaited = lastWrite;
    lock.unlock();
    if (awaited.valid()) {
        awaited.wait();
    }
}

void BestRuns::writeLater(std::function<void()> write) {
    const std::scoped_lock lock{mutex};
    auto job = [this, now = std::move(write), earlier = lastWrite]() mutable {
        if (earlier.valid()) {
            std::exchange(earlier, {}).wait();
        }
        try {
            now();
        } catch (const std::exception& error) {
            if (std::exchange(lastFailure, error.what()) != error.what()) {
                warn(fmt::format("this run cannot be kept as a ghost: {}", error.what()));
            }
        }
    };
    lastWrite = std::async(std::launch::async, std::move(job));
}

} // namespace graft::host
