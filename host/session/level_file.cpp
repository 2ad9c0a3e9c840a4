#include "session/level_file.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "level/text_level.hpp"

#include <algorithm>

namespace graft::host {

LevelPtr LevelShelf::open(const std::string& name, const fs::path& folder) const {
    for (const fs::path& path :
         {folder / name, folder / (name + ".toml"), shipped / name, shipped / (name + ".toml")}) {
        std::error_code ignored;
        if (fs::exists(path, ignored) && !fs::is_directory(path, ignored)) {
            const std::optional<FileStamp> stamp = stampOf(path);
            const std::string bytes = readFile(path, largestLevelFile);
            const fs::path absolute = fs::absolute(path);
            const bool isShipped = fs::equivalent(absolute.parent_path(), shipped, ignored);
            return std::make_shared<LevelFile>(
                LevelFile{path, (isShipped ? path.stem() : absolute).string(), contentHash(bytes),
                          stamp, parseTextLevel(bytes, path.string())});
        }
    }
    throw Error{(folder / name).string() + ": there is no such level file or shipped level" +
                suggestion(name, shippedNames())};
}

std::vector<std::string> LevelShelf::shippedNames() const {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator{shipped, ignored}) {
        if (entry.path().extension() == ".toml") {
            names.push_back(entry.path().stem().string());
        }
    }
    std::sort(names.begin(), names.end());
    return names;
}

} // namespace graft::host
