// Scripts that prove that a level can be finished: making them from a search, and replaying them.
#pragma once

#include "session/link/connection.hpp"

namespace graft::host {

/// For `SearchOrder::actions`.
[[nodiscard]] std::vector<std::string> searchActions(const Connection& world);
/// The lines of an input script.
[[nodiscard]] std::string scriptLines(const ButtonRoute& route,
                                      const std::vector<std::string>& actions);

struct Playthrough {
    [[nodiscard]] double flag(std::string_view name) const;
    [[nodiscard]] bool meets(const std::vector<SavedFlag>& required) const;

    bool isFinished = false;
    std::uint64_t ticks = 0;
    WorldView end;
    Progress progress;
    std::vector<graft_vec2> trail; ///< the player's middle, every other tick, if that was asked for
};

/// From the level's start, as `graft play` would. Throws an Error if it cannot begin, or a Fault.
[[nodiscard]] Playthrough playThrough(Connection& world, const LevelPtr& level,
                                      const std::vector<Input>& inputs, const Setup& setup = {},
                                      bool wantsTrail = false);

/// In a mod, `proofs/LEVEL.txt` and each `proofs/LEVEL.gemN.txt`.
[[nodiscard]] fs::path proofPath(const std::string& level, std::size_t gem = 0);
/// Those that the mod has for one of its levels, the one for the goal first.
[[nodiscard]] std::vector<Asset> proofsOf(const PluginFile& mod, const std::string& level);
/// What it shows, in a few words. Throws an Error if it does not finish the level, or is for a gem
/// and collects none.
[[nodiscard]] std::string replayProof(Connection& world, const LevelPtr& level, const Asset& proof);

} // namespace graft::host
