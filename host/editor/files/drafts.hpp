// Unsaved changes, kept on the disk so that they outlast a kill.
#pragma once

#include "editor/files/open_level.hpp"
#include "os/system_handle.hpp"

#include <future>

namespace graft::host::editor {

/// A draft is the level's text, under a first line that is a comment and says whose it is.
struct Draft {
    fs::path file;
    fs::path level;
    std::optional<std::uint64_t> levelHash; ///< as `OpenLevel::knownHash`
    std::string text;
};

/// Those that no running editor is keeping, the newest first.
[[nodiscard]] std::vector<Draft> abandonedDrafts(const Folders& folders);
void discardDraft(const fs::path& file);

class DraftKeeper {
public:
    /// It keeps nothing if the user has no home.
    explicit DraftKeeper(const Folders& folders);
    DraftKeeper(const DraftKeeper&) = delete;
    DraftKeeper& operator=(const DraftKeeper&) = delete;
    ~DraftKeeper();

    /// Call it often. It writes on another thread, at most once a second, and removes the draft of
    /// a level with no changes. Throws the Error of a write that has failed.
    void update(const OpenLevel& level);
    /// The same, at once.
    void flush(const OpenLevel& level);
    void discard();

private:
    void start(const OpenLevel& level);
    [[nodiscard]] bool isCurrent(const OpenLevel& level) const;

    fs::path file;
    std::optional<SystemHandle> lock;
    std::optional<std::pair<fs::path, std::uint64_t>> kept; ///< a level, and its version
    std::chrono::steady_clock::time_point nextWrite;
    std::future<void> writing;
};

} // namespace graft::host::editor
