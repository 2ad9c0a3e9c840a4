// What the editor's own worlds are made from.
#pragma once

#include "editor/document/cells.hpp"
#include "session/link/connection.hpp"

#include <stop_token>

namespace graft::host::editor {

/// Work on another thread was broken off.
struct Stopped : std::exception {};

struct WorldSetup {
    /// Waiting for such a world throws Stopped once `stop` asks for that.
    [[nodiscard]] LinkOptions link(const std::stop_token& stop) const {
        LinkOptions options;
        options.program = program;
        options.whileWaiting = [stop](const std::string&) {
            if (stop.stop_requested()) {
                throw Stopped{};
            }
        };
        return options;
    }

    fs::path program;
    fs::path assets;
    std::vector<PluginPtr> plugins;
    friend bool operator==(const WorldSetup&, const WorldSetup&) = default;
};

[[nodiscard]] inline LevelPtr asFile(Level level, const fs::path& path = {}) {
    return std::make_shared<const LevelFile>(
        LevelFile{path, path.string(), 0, {}, std::move(level)});
}

/// Has the player start in the cell, or as near it as there is room.
inline void startAt(Level& level, GridCell cell) {
    // No file can have the empty type, and the world places nothing for it.
    level.setup.start = "\n";
    const StackedThing marker{static_cast<std::uint32_t>(cell.row) * level.columns + cell.column,
                              static_cast<std::uint32_t>(level.prefabs.size())};
    level.prefabs.push_back({{}, {}, level.setup.start, {}});
    level.stacked.insert(
        std::ranges::upper_bound(level.stacked, marker.cell, {}, &StackedThing::cell), marker);
}

/// In words for a player.
[[nodiscard]] std::string describe(const Fault& fault);

} // namespace graft::host::editor
