// Replays a run in a sandboxed world of its own, and gives a Ghost the poses of its hero.
#pragma once

#include "app/racing/ghost.hpp"
#include "app/racing/ghost_file.hpp"
#include "os/folders.hpp"
#include "session/replay/input_source.hpp"

#include <array>
#include <map>

namespace graft::host {

/// For one thread. Each function throws an Error with the cause alone if the run cannot be raced,
/// or a WorldLost, or Stopped.
class GhostReplay {
public:
    struct Stopped : std::exception {};

    /// Of the recorded plugins it uses only those that are among the `loaded`.
    GhostReplay(GhostRun run, const LevelPtr& level, const std::vector<PluginPtr>& loaded,
                const Folders& folders, Ghost& shown, const std::stop_token& stop);

    /// Runs one update. False if the run is over.
    bool advance();
    /// The level's clock, up to which the ghost can be drawn.
    [[nodiscard]] std::uint64_t reach() const;

private:
    void takePose();
    [[nodiscard]] std::shared_ptr<const GhostFigure> figureOf(const DrawCommand& draw);
    [[nodiscard]] Picture pictureOf(const DrawCommand& draw);

    Ghost& ghost;
    AssetFolder assets;
    bool leavesByDoor;
    std::string missingPlugin;
    std::uint64_t finalFrom; ///< after so many updates, the recording never turns back
    SilentObserver observer;
    Session session;
    std::unique_ptr<InputSource> source;
    graft_handle hero = 0;
    std::uint64_t connection = 0; ///< whose images the two maps are of
    std::map<graft_image, Picture> pictures;
    std::map<std::pair<graft_image, std::array<float, 7>>, std::shared_ptr<const GhostFigure>>
        figures;
    std::size_t strokeCount = 0;
};

} // namespace graft::host
