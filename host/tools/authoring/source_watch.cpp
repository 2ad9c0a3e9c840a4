#include "tools/authoring/source_watch.hpp"

#include <utility>

namespace graft::host {

SourceWatch::SourceWatch(fs::path sourceFolder, fs::path buildFolder)
    : source(std::move(sourceFolder)), built(std::move(buildFolder)) {}

bool SourceWatch::poll() {
    const Stamps now = scan();
    const bool isSettled = std::exchange(last, now) == now;
    return isSettled && std::exchange(seen, now) != now;
}

SourceWatch::Stamps SourceWatch::scan() const {
    Stamps stamps;
    scanInto(stamps, source);
    return stamps;
}

void SourceWatch::scanInto(Stamps& stamps, const fs::path& folder) const {
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}, end; !error && entry != end;
         entry.increment(error)) {
        const fs::path& path = entry->path();
        const std::string name = path.filename().string();
        std::error_code ignored;
        if (name.starts_with('.') || name.starts_with('#') || name.ends_with('~')) {
            continue;
        }
        if (const std::optional<FileStamp> stamp = stampOf(path)) {
            stamps.emplace(path, *stamp);
        } else if (!entry->is_symlink(ignored) && path != built &&
                   !stampOf(path / "CMakeCache.txt")) {
            scanInto(stamps, path);
        }
    }
}

} // namespace graft::host
