// The levels and the input with which `graft check` tries a type.
#pragma once

#include "session/link/connection.hpp"

namespace graft::host {

class Arena {
public:
    /// Throws an Error if its level cannot be read.
    explicit Arena(const fs::path& assets);

    /// With only the shipped types, and every plugin's singletons.
    [[nodiscard]] LevelPtr bare() const { return with({}); }
    [[nodiscard]] LevelPtr with(const TypeSummary& type) const;
    /// `count` patches of ground, all in view, with one of the type on each if it has a name.
    [[nodiscard]] LevelPtr filledWith(const std::string& type, std::uint32_t count) const;

private:
    Level plan;
};

/// Holds and releases each action at random, the plugins' own too.
[[nodiscard]] std::vector<Input> randomInput(const LoadReply& declared, std::uint64_t seed,
                                             std::uint32_t ticks);

} // namespace graft::host
