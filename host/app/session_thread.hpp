// Runs the session on a thread of its own, so that no plugin can freeze the window.
#pragma once

#include "app/wait_monitor.hpp"
#include "net/net_game.hpp"
#include "session/mod_settings.hpp"
#include "session/reload/live_reload.hpp"

#include <condition_variable>
#include <thread>

namespace graft::host {

/// The session as it was after its last task.
struct SessionView {
    LevelPtr level;
    std::shared_ptr<const Frame> frame; ///< never null
    std::shared_ptr<const Atlas> atlas;
    std::vector<ActionInfo> actions;
    LoadPlan loadPlan;
    /// Never null. It is empty while there is no world.
    std::shared_ptr<const Declarations> declarations = std::make_shared<const Declarations>();
    SettingValues settingValues;
    AudioName music;
    std::uint64_t connection = 0; ///< a serial number, which changes when `actions` may have
    std::uint64_t tick = 0;
    std::uint64_t levelTime = 0; ///< in ticks, without the pauses that plugins made
    std::uint64_t updates = 0;
    bool isFinished = false;
    std::string lostEssential;
    std::string failure; ///< why there is no world, if it was lost
    PlayerSet players;
    /// In a game with other computers, the frame and the tick are then a prediction's.
    std::optional<NetStatus> online;
};

class SessionThread {
public:
    using Task = std::function<void(Session& session)>;

    SessionThread(Session& played, AtlasCache& pictures, LiveReload watcher, WaitMonitor& waits);
    /// Ends the world processes that it started.
    ~SessionThread();

    /// Tasks run in order. WorldLost shows in the view; `view` throws any other exception.
    void post(Task task);
    /// True if the tasks so far are done within the time.
    bool wait(std::chrono::steady_clock::duration timeout);
    [[nodiscard]] std::shared_ptr<const SessionView> view();
    /// Of the ticks that have been shown since the last call.
    [[nodiscard]] Cues takeCues();

    /// Runs `task` on the session's thread, breaking off one that hangs, and throws what it throws.
    void finish(const Task& task);

    [[nodiscard]] std::string slowPlugin() const { return monitor.slowPlugin(); }

    /// Only for tasks. It is null unless there is a game with other computers.
    std::unique_ptr<NetGame> netGame;

private:
    void work();
    void attempt(const std::function<bool()>& job);
    void publish(std::string failure);

    Session& session;
    AtlasCache& atlasCache;
    LiveReload reload;
    WaitMonitor& monitor;

    std::mutex mutex;
    std::condition_variable changed;
    std::deque<Task> tasks; ///< the first is running
    std::shared_ptr<const SessionView> latest;
    Cues cues;
    std::exception_ptr error;
    bool isStopping = false;
    bool isFinishing = false;
    std::thread thread;
};

} // namespace graft::host
