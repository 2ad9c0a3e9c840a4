// Does all the work of catalogues on other threads, so that none of it holds up a frame.
#pragma once

#include "app/catalog/task_thread.hpp"
#include "catalog/search.hpp"
#include "session/observer.hpp"

#include <atomic>
#include <future>

namespace graft::host {

/// Work that the player waits for, and may cancel.
template <class Result> class CatalogJob {
public:
    [[nodiscard]] bool isDone() const {
        return outcome.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    }
    /// Once it is done. Throws what the work threw, which is Stopped after a cancel.
    [[nodiscard]] const Result& result() const { return outcome.get(); }

    std::shared_future<Result> outcome;
    std::stop_source stop;
    std::atomic<std::uint64_t> bytesDone = 0;
    std::atomic<std::uint64_t> bytesInAll = 0; ///< 0 if it is not known
};

template <class Result> using CatalogJobPtr = std::shared_ptr<CatalogJob<Result>>;

class CatalogService {
public:
    using Plan = std::function<ModChange(const ChangePlanner& planner)>;
    /// It gives any catalogues that it has fetched.
    using Work = std::function<Catalogs(const Folders& folders, const Transfer& transfer)>;

    CatalogService(const Folders& gameFolders, Observer& messages)
        : folders(gameFolders), observer(messages) {}

    /// Null until the first `rescan` is through.
    [[nodiscard]] std::shared_ptr<const ModDirectory> directory() const;
    /// Looks at the installed mods again. It contacts nobody.
    void rescan();
    /// Fetches the indexes, unless that is under way or was done less than `age` ago.
    void refresh(std::chrono::seconds age = {});
    [[nodiscard]] bool isRefreshing() const { return network.isBusy(); }
    [[nodiscard]] bool isBusy() const { return network.isBusy() || worker.isBusy(); }

    [[nodiscard]] CatalogJobPtr<ModChange> plan(Plan make);
    /// The directory is up to date by the time that it is done.
    [[nodiscard]] CatalogJobPtr<bool> perform(Work work);

private:
    template <class Result>
    [[nodiscard]] CatalogJobPtr<Result> start(std::function<Result(const Transfer&)> work);
    void post(TaskThread& thread, TaskThread::Task task);
    void rebuild(const Catalogs& fetched);

    const Folders& folders;
    Observer& observer;
    std::optional<std::chrono::steady_clock::time_point> refreshedAt;
    mutable std::mutex mutex;
    std::shared_ptr<const ModDirectory> latest;
    TaskThread worker;
    TaskThread network; ///< apart, so that a silent server delays no install; it posts to `worker`
};

} // namespace graft::host
