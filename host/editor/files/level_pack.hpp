// Packs levels as a mod with no code, with a picture, what they require, and their proofs.
#pragma once

#include "editor/document/type_index.hpp"
#include "editor/worlds/background_job.hpp"

namespace graft::host::editor {

struct PackOrder {
    std::string title;
    std::string author;
    std::string description;
    std::string version = "1.0.0"; ///< its last number rises past those that are packed already
    std::vector<fs::path> levels;  ///< in the order of play
};

struct PackProgress {
    std::string level; ///< the name of the one that is being proved
    // Once it is done.
    fs::path archive{};
    std::vector<std::string> required{};
    std::vector<std::string> unproved{}; ///< levels' names
};

/// It searches for the proofs that are not stored. Throws an Error, a Fault or Stopped.
void packLevels(const PackOrder& order, const Folders& folders, const WorldSetup& setup,
                const TypeIndex& types, const std::stop_token& stop,
                const BackgroundJob<PackProgress>::Publish& publish);

} // namespace graft::host::editor
