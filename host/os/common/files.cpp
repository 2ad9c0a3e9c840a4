#include "os/files.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "os/common/file_rules.hpp"
#include "os/folders.hpp"

#include <fmt/format.h>

#include <mutex>
#include <set>
#include <utility>

namespace graft::host {
namespace {

std::mutex readWatchMutex;
std::set<ReadWatch*> readWatches;

} // namespace

fs::path pathOf(std::string_view name) {
    try {
        return name;
    } catch (const std::system_error&) {
        throw Error{printable(name) + ": is not a file's name, since it is not UTF-8"};
    }
}

void noteInput(const fs::path& path) {
    const std::scoped_lock lock{readWatchMutex};
    for (ReadWatch* watch : readWatches) {
        if (std::error_code ignored;
            fs::is_regular_file(path, ignored) && fs::equivalent(path, watch->file, ignored)) {
            watch->isRead = true;
        }
    }
}

ReadWatch::ReadWatch(fs::path watched) : file(std::move(watched)) {
    const std::scoped_lock lock{readWatchMutex};
    readWatches.insert(this);
}

ReadWatch::~ReadWatch() {
    const std::scoped_lock lock{readWatchMutex};
    readWatches.erase(this);
}

bool FileWatch::poll() {
    const std::optional<FileStamp> now = stampOf(path);
    const bool isSettled = std::exchange(last, now) == now;
    return isSettled && std::exchange(seen, now) != now;
}

void checkFileSize(const fs::path& path, std::size_t size, std::size_t limit) {
    if (size > limit) {
        throw Error{
            fmt::format("{}: is larger than the limit of {} MiB", path.string(), limit / mebibyte)};
    }
}

fs::path draftFor(const fs::path& path, unsigned thread) {
    return path.parent_path() / fmt::format(".graft-{}.part", thread);
}

void removeDrafts(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}, end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (std::error_code ignored; name.starts_with(".graft-") && name.ends_with(".part")) {
            fs::remove(entry->path(), ignored);
        }
    }
}

} // namespace graft::host
