#include "editor/proof_keeper.hpp"

namespace graft::host::editor {

void ProofKeeper::start(Subject subject, ProofOrder order, GridCell levelShift,
                        const Folders& folders) {
    job.reset();
    searches = order.patience > 0;
    attempts = subject == proved ? attempts : 0;
    order.seed = attempts;
    order.patience <<= std::min<std::uint64_t>(attempts, 8);
    attempts += searches ? 1 : 0;
    ownRun = order.scripts.empty() ? ownRun : order.scripts.front();
    std::vector<std::string> known = shown->scripts();
    for (std::string& script : storedProofs(folders, subject.file)) {
        known.push_back(std::move(script));
    }
    for (std::string& script : known) {
        if (std::ranges::count(order.scripts, script) == 0) {
            order.scripts.push_back(std::move(script));
        }
    }
    if (!searches && order.scripts.empty()) {
        return;
    }
    proved = std::move(subject);
    gems = order.gems;
    shift = levelShift;
    chosen = 0;
    failure.clear();
    job = std::make_unique<BackgroundJob<Proof>>(
        [asked = std::move(order)](const std::stop_token& stop, const auto& publish) {
            static_cast<void>(prove(asked, stop, publish));
        });
    shown = job->latest();
}

void ProofKeeper::cancel() {
    if (job) {
        job->cancel();
    }
}

void ProofKeeper::update(const Subject& now, const Folders& folders) {
    hasBeenEdited = now != proved;
    if (!job) {
        return;
    }
    if (hasBeenEdited) {
        job->cancel();
    }
    const bool isOver = !job->isRunning();
    shown = job->latest();
    if (isOver) {
        failure = std::exchange(job, nullptr)->error();
        storeProofs(folders, proved.file, shown->scripts());
    }
}

void ProofKeeper::forget() {
    *this = {};
}

} // namespace graft::host::editor
