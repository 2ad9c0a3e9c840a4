#include "app/racing/racing.hpp"

namespace graft::host {

Racing::Racing(const GameServices& gameServices, const LaunchOptions& launch)
    : services(gameServices), named(launch.ghosts.begin(), launch.ghosts.end()),
      isUnattended(launch.isUnattended()) {}

RacePlan Racing::planFor(const SessionView& view) const {
    RacePlan plan{view.level, view.loadPlan.loadOrder, named, {}, {}};
    if (services.settings.get().racesGhosts && !isUnattended) {
        plan.ownFolder = services.saves.runsFolder();
        plan.friendsFolder =
            services.folders.saves.empty() ? "" : services.folders.saves / ghostFolderName;
    }
    return plan;
}

void Racing::draw(DisplayList& list, const SessionView& view, bool isInPlay, double lead) {
    std::erase_if(stopping, [](const std::unique_ptr<Race>& old) { return old->isIdle(); });
    RacePlan plan = isInPlay ? planFor(view) : RacePlan{};
    if (race && race->plan != plan) {
        race->stop();
        stopping.push_back(std::exchange(race, nullptr));
    }
    if (!plan.level) {
        return;
    }
    if (!race) {
        race = std::make_unique<Race>(std::move(plan), services.folders,
                                      services.autosaver.bestRuns, notes, services.observer);
    }
    // In a dialog or a rewind there is nothing between two ticks to show.
    if (std::exchange(lastTick, view.tick) != view.tick) {
        isClockRunning = view.levelTime > std::exchange(lastTime, view.levelTime);
    }
    race->draw(list, view.levelTime, isClockRunning ? lead : 0);
}

} // namespace graft::host
