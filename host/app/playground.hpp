// A level with one of each of a plugin's types, for trying them out.
#pragma once

#include "session/link/connection.hpp"

#include <graft/geometry.hpp>

namespace graft::host {

struct TypeLabel {
    std::string type;
    Vec2 at; ///< where its name goes, in the level
};

struct Playground {
    LevelPtr level;
    std::vector<TypeLabel> labels;
};

/// From `assets/ui/playground.toml`. Throws an Error if that cannot be read.
[[nodiscard]] Playground makePlayground(const fs::path& assets, const Connection& world,
                                        const std::string& plugin);

} // namespace graft::host
