#include "app/catalog/catalog_service.hpp"

#include "catalog/index_file.hpp"
#include "os/stop_request.hpp"

namespace graft::host {

std::shared_ptr<const ModDirectory> CatalogService::directory() const {
    const std::scoped_lock lock{mutex};
    return latest;
}

void CatalogService::post(TaskThread& thread, TaskThread::Task task) {
    thread.post([this, run = std::move(task)](const std::stop_token& stop) {
        try {
            run(stop);
        } catch (const Stopped&) { // NOLINT(bugprone-empty-catch): the game is closing
        } catch (const std::exception& error) {
            observer.notice(Severity::warning, plainLine(error.what()));
        }
    });
}

// The list on the disk decides which there are, since one may have come or gone during a fetch.
void CatalogService::rebuild(const Catalogs& fetched) {
    const std::shared_ptr<const ModDirectory> before = directory();
    const Catalogs known = before ? before->catalogs : loadCatalogs(folders);
    Catalogs catalogs;
    for (const PinnedCatalog& pinned : CatalogRecords{folders}.catalogs()) {
        const ModCatalog* fresh = findCatalog(fetched, pinned.id);
        const ModCatalog* old = findCatalog(known, pinned.id);
        if (fresh == nullptr && old == nullptr) {
            continue;
        }
        catalogs.push_back(fresh != nullptr ? *fresh : *old);
        // A slow fetch may end after a later one, and a frame would have to free a large index.
        if (old != nullptr && old->index->serial >= catalogs.back().index->serial &&
            !old->index->releases.empty()) {
            catalogs.back().index = old->index;
        }
    }
    catalogs.push_back(known.back()); // the examples
    auto next = std::make_shared<const ModDirectory>(std::move(catalogs), takeInventory(folders));
    const std::scoped_lock lock{mutex};
    latest = std::move(next);
}

void CatalogService::rescan() {
    post(worker, [this](const std::stop_token&) { rebuild({}); });
}

void CatalogService::refresh(std::chrono::seconds age) {
    const auto now = std::chrono::steady_clock::now();
    if (isRefreshing() || (refreshedAt && now - *refreshedAt < age)) {
        return;
    }
    refreshedAt = now;
    post(network, [this](const std::stop_token& stop) {
        if (CatalogRecords{folders}.catalogs().empty()) {
            return;
        }
        // The list that is kept comes first, since reading two large ones at once slows both.
        while (!directory() && worker.isBusy() && !stop.stop_requested()) {
            std::this_thread::sleep_for(std::chrono::milliseconds{10});
        }
        Catalogs catalogs = refreshCatalogs(folders, {stop});
        for (const ModCatalog& catalog : catalogs) {
            if (!catalog.problem.empty()) {
                observer.notice(Severity::warning, catalog.problem);
            }
        }
        post(worker,
             [this, fetched = std::move(catalogs)](const std::stop_token&) { rebuild(fetched); });
    });
}

template <class Result>
CatalogJobPtr<Result> CatalogService::start(std::function<Result(const Transfer&)> work) {
    auto job = std::make_shared<CatalogJob<Result>>();
    auto task = std::make_shared<std::packaged_task<Result(const Transfer&)>>(std::move(work));
    job->outcome = task->get_future();
    worker.post([job, task](const std::stop_token& closing) {
        const std::stop_callback passOn{closing, [&] { job->stop.request_stop(); }};
        (*task)({job->stop.get_token(), [&](std::uint64_t done, std::uint64_t total) {
                     job->bytesDone = done;
                     job->bytesInAll = total;
                 }});
    });
    return job;
}

CatalogJobPtr<ModChange> CatalogService::plan(Plan make) {
    return start<ModChange>([this, makePlan = std::move(make)](const Transfer&) {
        const std::shared_ptr<const ModDirectory> known = directory();
        return makePlan({takeInventory(folders), known ? known->catalogs : loadCatalogs(folders)});
    });
}

CatalogJobPtr<bool> CatalogService::perform(Work work) {
    return start<bool>([this, doWork = std::move(work)](const Transfer& transfer) {
        const Catalogs fetched = doWork(folders, transfer);
        try {
            rebuild(fetched);
        } catch (const Error& error) { // the work itself is done
            observer.notice(Severity::warning, plainLine(error.what()));
        }
        return true;
    });
}

} // namespace graft::host
