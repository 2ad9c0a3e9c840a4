// Runs tasks in order, on a thread that starts with the first of them.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace graft::host {

/// Its end asks the running task to stop, waits for that, and drops the others.
class TaskThread {
public:
    /// It must not throw.
    using Task = std::function<void(const std::stop_token& stop)>;

    void post(Task task) {
        const std::scoped_lock lock{mutex};
        tasks.push_back(std::move(task));
        if (!thread.joinable()) {
            thread = std::jthread{[this](const std::stop_token& stop) { work(stop); }};
        }
        changed.notify_one();
    }

    [[nodiscard]] bool isBusy() const {
        const std::scoped_lock lock{mutex};
        return !tasks.empty();
    }

private:
    void work(const std::stop_token& stop) {
        std::unique_lock lock{mutex};
        while (changed.wait(lock, stop, [&] { return !tasks.empty(); }) && !stop.stop_requested()) {
            const Task& task = tasks.front(); // adding to a deque moves nothing
            lock.unlock();
            task(stop);
            lock.lock();
            tasks.pop_front();
        }
    }

    mutable std::mutex mutex;
    std::condition_variable_any changed;
    std::deque<Task> tasks; ///< the first is running
    std::jthread thread;
};

} // namespace graft::host
