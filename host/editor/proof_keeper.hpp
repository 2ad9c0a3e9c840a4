// What is known of whether the open level can be finished, and the search that finds out.
#pragma once

#include "editor/files/level_folder.hpp"
#include "editor/worlds/prover.hpp"

namespace graft::host::editor {

class ProofKeeper {
public:
    /// What a result is true of.
    struct Subject {
        fs::path file;
        std::uint64_t version = 0;
        std::vector<PluginPtr> plugins;
        friend bool operator==(const Subject&, const Subject&) = default;
    };

    /// It first tries the order's scripts, and those that are stored for the file. A search that
    /// follows a fruitless one goes on for longer, and another way.
    void start(Subject subject, ProofOrder order, GridCell levelShift, const Folders& folders);
    void cancel();
    /// Call it in each frame. It gives up a search of what has since been edited.
    void update(const Subject& now, const Folders& folders);
    void forget();

    [[nodiscard]] const Proof& proof() const { return *shown; }
    [[nodiscard]] bool isRunning() const { return job && job->isRunning(); }
    [[nodiscard]] bool isSearch() const { return searches; }
    [[nodiscard]] bool isStale() const { return hasBeenEdited; }
    [[nodiscard]] const std::string& error() const { return failure; }
    /// Whether the player's own run is what reaches the goal.
    [[nodiscard]] bool isByHand() const { return !ownRun.empty() && shown->goal.script == ownRun; }

    std::vector<GridCell> gems; ///< as they were
    GridCell shift;             ///< `Document::shift`, likewise
    /// Whose route is drawn: a gem's number from 1, or 0 for the goal's.
    std::size_t chosen = 0;

private:
    Subject proved;
    std::shared_ptr<const Proof> shown = std::make_shared<const Proof>();
    std::unique_ptr<BackgroundJob<Proof>> job;
    std::string failure;
    std::string ownRun;
    std::uint64_t attempts = 0;
    bool searches = false;
    bool hasBeenEdited = false;
};

} // namespace graft::host::editor
