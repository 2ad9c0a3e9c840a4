#include "app/session_thread.hpp"

namespace graft::host {

SessionThread::SessionThread(Session& played, AtlasCache& pictures, LiveReload watcher,
                             WaitMonitor& waits)
    : session(played), atlasCache(pictures), reload(std::move(watcher)), monitor(waits) {
    publish({});
    thread = std::thread{[this] { work(); }};
}

SessionThread::~SessionThread() {
    monitor.cancel(true);
    {
        const std::scoped_lock lock{mutex};
        isStopping = true;
    }
    changed.notify_all();
    thread.join();
}

void SessionThread::post(Task task) {
    {
        const std::scoped_lock lock{mutex};
        tasks.push_back(std::move(task));
    }
    changed.notify_all();
}

bool SessionThread::wait(std::chrono::steady_clock::duration timeout) {
    std::unique_lock lock{mutex};
    return changed.wait_for(lock, timeout, [&] { return tasks.empty(); });
}

std::shared_ptr<const SessionView> SessionThread::view() {
    const std::scoped_lock lock{mutex};
    if (error) {
        std::rethrow_exception(std::exchange(error, nullptr));
    }
    return latest;
}

Cues SessionThread::takeCues() {
    const std::scoped_lock lock{mutex};
    return std::exchange(cues, {});
}

void SessionThread::finish(const Task& task) {
    constexpr std::chrono::milliseconds timeout{250};
    monitor.cancel(!wait(timeout));
    post([&](Session& finished) {
        monitor.cancel(false);
        isFinishing = true;
        if (netGame) {
            netGame->leave(finished);
        }
        task(finished);
    });
    while (!wait(timeout)) {
    }
    static_cast<void>(view());
}

void SessionThread::work() {
    using Time = std::chrono::steady_clock;
    Time::time_point nextPoll = Time::now();
    std::unique_lock lock{mutex};
    while (!isStopping) {
        changed.wait_until(lock, nextPoll, [&] { return isStopping || !tasks.empty(); });
        if (!isStopping && !tasks.empty()) {
            const Task& task = tasks.front(); // adding to a deque moves nothing
            lock.unlock();
            attempt([&] {
                task(session);
                return !isFinishing;
            });
            lock.lock();
            tasks.pop_front();
            changed.notify_all();
        }
        if (Time::now() >= nextPoll) {
            lock.unlock();
            attempt([&] { return !isFinishing && reload.poll(session, atlasCache); });
            lock.lock();
            nextPoll = Time::now() + LiveReload::pollInterval;
        }
    }
}

// `job` says whether there is anything new to show.
void SessionThread::attempt(const std::function<bool()>& job) {
    try {
        if (job()) {
            publish({});
        }
    } catch (const WorldLost& lost) {
        session.supervisor.abandon();
        publish(lost.what());
    } catch (const WaitMonitor::Cancelled&) { // NOLINT(bugprone-empty-catch)
        // The game is closing.
    } catch (...) {
        const std::scoped_lock lock{mutex};
        error = std::current_exception();
    }
}

void SessionThread::publish(std::string failure) {
    auto next = std::make_shared<SessionView>();
    Supervisor& supervisor = session.supervisor;
    Predictor* prediction = netGame ? netGame->prediction() : nullptr;
    if (supervisor.level()) {
        const Connection& connection =
            prediction != nullptr ? *prediction->connection() : supervisor.connect();
        atlasCache.update(connection);
        next->connection = connection.serial();
        next->actions = connection.actions();
        // Only this thread changes `latest`.
        next->declarations = latest && latest->connection == next->connection
                                 ? latest->declarations
                                 : std::make_shared<const Declarations>(declarationsOf(connection));
    }
    next->settingValues = supervisor.settingValues();
    next->level = supervisor.level();
    next->frame = supervisor.frame();
    next->atlas = atlasCache.atlas();
    next->loadPlan = supervisor.pluginSet().loadPlan();
    next->music = supervisor.music();
    next->tick = supervisor.tick();
    next->levelTime = supervisor.levelTime();
    next->updates = session.updates();
    next->isFinished = supervisor.isFinished();
    next->lostEssential = supervisor.lostEssential();
    next->failure = std::move(failure);
    next->players = supervisor.players();
    Cues fresh = supervisor.takeCues();
    if (netGame) {
        next->online = netGame->status();
        fresh.freezeSeconds = 0; // the others' clocks would run on
    }
    if (prediction != nullptr && next->level) {
        next->frame = prediction->frame();
        next->tick = prediction->tick();
        fresh = prediction->takeCues();
    }
    const std::scoped_lock lock{mutex};
    cues.sounds.insert(cues.sounds.end(), fresh.sounds.begin(), fresh.sounds.end());
    cues.freezeSeconds = std::max(cues.freezeSeconds, fresh.freezeSeconds);
    if (!next->level && next->failure.empty() && latest) {
        next->failure = latest->failure; // the window may not have seen it yet
    }
    latest = std::move(next);
}

} // namespace graft::host
