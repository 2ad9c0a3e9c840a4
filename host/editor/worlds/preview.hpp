// Has the plugins draw the level that is being edited, in a world of its own on another thread.
#pragma once

#include "editor/worlds/world_setup.hpp"
#include "media/render/atlas.hpp"

#include <condition_variable>
#include <thread>

namespace graft::host::editor {

struct PreviewRequest {
    WorldSetup setup;
    LevelPtr level;
    Rect area;
    friend bool operator==(const PreviewRequest&, const PreviewRequest&) = default;
};

struct PreviewResult {
    LevelPtr level; ///< null if there is no picture
    Frame frame;
    std::shared_ptr<const Atlas> atlas;
    std::vector<PlacedObject> places; ///< of the objects in the area
    std::vector<std::string> warnings;
};

class Preview {
public:
    Preview();

    /// In place of any that it has not begun. It waits for at most `patience`, and gives the last
    /// result that there is, which is never null.
    std::shared_ptr<const PreviewResult> show(PreviewRequest request,
                                              std::chrono::steady_clock::duration patience);

private:
    void work(const std::stop_token& stop);

    std::mutex mutex;
    std::condition_variable_any changed;
    PreviewRequest wanted;
    PreviewRequest answered;
    std::shared_ptr<const PreviewResult> latest = std::make_shared<const PreviewResult>();
    std::jthread thread; ///< last, so that it ends first
};

} // namespace graft::host::editor
