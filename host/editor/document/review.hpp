// What can be told of a level without playing it: how its things are linked, and what it lacks.
#pragma once

#include "editor/document/things.hpp"

namespace graft::host::editor {

struct ThingLink {
    GridCell from;
    GridCell to;
    bool isFlag = false; ///< or else a reference
};

struct LevelProblem {
    std::string text;
    std::optional<GridCell> cell{};
};

struct Review {
    static constexpr std::size_t mostLinks = 2000;

    std::vector<ThingLink> links;
    std::vector<LevelProblem> problems;
    std::optional<Thing> hero;
    std::vector<GridCell> gems;
};

[[nodiscard]] Review reviewOf(const Document& document, const TypeIndex& types);

} // namespace graft::host::editor
