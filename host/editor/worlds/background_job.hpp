// Work on another thread that shows how far it has come.
#pragma once

#include "editor/worlds/world_setup.hpp"

#include <condition_variable>
#include <thread>

namespace graft::host::editor {

/// Destroying it breaks the work off, and waits for that.
template <class Result> class BackgroundJob {
public:
    using Publish = std::function<void(Result result)>;
    /// It may throw Stopped.
    using Work = std::function<void(const std::stop_token& stop, const Publish& publish)>;

    explicit BackgroundJob(Work work)
        : thread([this, job = std::move(work)](const std::stop_token& stop) { run(job, stop); }) {}

    /// Never null.
    [[nodiscard]] std::shared_ptr<const Result> latest() const {
        const std::scoped_lock lock{mutex};
        return result;
    }
    [[nodiscard]] bool isRunning() const { return !isOver; }
    /// Why it ended early, unless it was cancelled.
    [[nodiscard]] std::string error() const {
        const std::scoped_lock lock{mutex};
        return cause;
    }
    void cancel() { thread.request_stop(); }

    /// Until it is over, its result is good enough, or the time has passed.
    void wait(std::chrono::milliseconds most, const std::function<bool(const Result&)>& willDo) {
        std::unique_lock lock{mutex};
        changed.wait_for(lock, most, [&] { return isOver || willDo(*result); });
    }

private:
    void run(const Work& work, const std::stop_token& stop) {
        std::string failure;
        try {
            work(stop, [this](Result next) {
                const std::scoped_lock lock{mutex};
                result = std::make_shared<const Result>(std::move(next));
                changed.notify_all();
            });
        } catch (const Stopped&) {
            failure.clear();
        } catch (const Fault& fault) {
            failure = describe(fault);
        } catch (const std::exception& error) {
            failure = error.what();
        }
        const std::scoped_lock lock{mutex};
        cause = std::move(failure);
        isOver = true;
        changed.notify_all();
    }

    mutable std::mutex mutex;
    std::condition_variable changed;
    std::shared_ptr<const Result> result = std::make_shared<const Result>();
    std::string cause;
    std::atomic<bool> isOver = false;
    std::jthread thread; ///< last, so that it ends first
};

inline void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested()) {
        throw Stopped{};
    }
}

} // namespace graft::host::editor
