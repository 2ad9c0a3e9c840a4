#include "assets/watch_list.hpp"

#include "assets/file_names.hpp"
#include "base/hash.hpp"
#include "base/wire.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace graft::host {
namespace {

std::uint64_t stateOfFile(const std::optional<FileStamp>& stamp) {
    return contentHash(wire::encode(stamp));
}

// Editors keep their drafts under hidden names.
std::uint64_t stateOfFolder(std::vector<std::string> names) {
    std::erase_if(names, [](const std::string& name) { return name.starts_with('.'); });
    return contentHash(wire::encode(names));
}

std::uint64_t chainedState(std::uint64_t before, std::uint64_t next) {
    return contentHash(wire::encode(before) + wire::encode(next));
}

} // namespace

bool FolderTime::update(const fs::path& folder) {
    // Some file systems keep times only to the nearest two seconds.
    constexpr std::chrono::seconds coarsestClock{3};
    std::error_code missing;
    const fs::file_time_type time = fs::last_write_time(folder, missing);
    if (isSettled && time == changedAt) {
        return false;
    }
    changedAt = time;
    isSettled = missing || time < fs::file_time_type::clock::now() - coarsestClock;
    return true;
}

void WatchList::addFile(const fs::path& path, const std::optional<FileStamp>& stamp) {
    add({path, false, stateOfFile(stamp)});
}

void WatchList::addFolder(const fs::path& path, const std::vector<std::string>& names) {
    add({path, true, stateOfFolder(names)});
}

void WatchList::add(Entry entry) {
    if (std::ranges::none_of(entries, [&](const Entry& other) {
            return other.isFolder == entry.isFolder && other.path.native() == entry.path.native();
        })) {
        then = chainedState(then, entry.state);
        entries.push_back(std::move(entry));
    }
}

std::uint64_t WatchList::stateNow() {
    std::uint64_t state = 0;
    for (Entry& entry : entries) {
        if (!entry.isFolder) {
            entry.state = stateOfFile(stampOf(entry.path));
        } else if (entry.time.update(entry.path)) {
            entry.state = stateOfFolder(namesInFolder(entry.path));
        }
        state = chainedState(state, entry.state);
    }
    return state;
}

} // namespace graft::host
