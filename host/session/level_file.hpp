// Finding and reading a level.
#pragma once

#include "level/level.hpp"
#include "platform/folders.hpp"

#include <memory>

namespace graft::host {

struct LevelFile {
    fs::path path;
    /// How to find it from anywhere: a shipped level's name, or an absolute path.
    std::string location;
    std::uint64_t hash = 0;
    std::optional<FileStamp> stamp;
    Level level;
};

using LevelPtr = std::shared_ptr<const LevelFile>;

class LevelShelf {
public:
    explicit LevelShelf(const fs::path& assets) : shipped(assets / "levels") {}

    /// `name` is a file, relative to `folder`, or else a shipped level's name. Throws an Error.
    [[nodiscard]] LevelPtr open(const std::string& name, const fs::path& folder = {}) const;

    /// In the order that they are played.
    [[nodiscard]] std::vector<std::string> shippedNames() const;

private:
    fs::path shipped;
};

} // namespace graft::host
