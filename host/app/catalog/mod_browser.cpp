#include "app/catalog/mod_browser.hpp"

#include "app/catalog/screens.hpp"
#include "catalog/index_file.hpp"
#include "catalog/missing_mods.hpp"
#include "catalog/mod_list.hpp"
#include "mods/needed_plugins.hpp"

namespace graft::host {

void ModBrowser::keepUpToDate() {
    const LoadPlan& loadPlan = context.presentation.view().loadPlan;
    std::vector<PluginPtr> found;
    for (const auto* list : {&loadPlan.all, &loadPlan.switchedOff, &loadPlan.ignored}) {
        std::ranges::transform(*list, std::back_inserter(found), &PluginStatus::file);
    }
    if (std::exchange(scannedFor, found) != found) {
        service.rescan();
    }
    service.refresh(std::chrono::minutes{10});
}

void ModBrowser::open(ModTask next) {
    task = std::move(next);
    hasTaskSucceeded = false;
    context.navigator.open(StateId::modChange);
}

void ModBrowser::install(const ModRequest& request) {
    open({tr("Install"),
          service.plan([=](const ChangePlanner& planner) { return planner.install({request}); })});
}

void ModBrowser::update(const std::vector<std::string>& names) {
    open({tr("Update"),
          service.plan([=](const ChangePlanner& planner) { return planner.update(names); })});
}

void ModBrowser::revert(const std::string& name) {
    open({tr("Go back"),
          service.plan([name, records = CatalogRecords{folders}](const ChangePlanner& planner) {
              return planner.revert(name, records);
          })});
}

void ModBrowser::remove(const std::string& name) {
    open({tr("Remove"),
          service.plan([=](const ChangePlanner& planner) { return planner.remove(name); })});
}

void ModBrowser::importList(const std::vector<ModRequest>& list) {
    open({.heading = tr("Install"),
          .plan =
              service.plan([=](const ChangePlanner& planner) { return planImport(planner, list); }),
          .isOffer = true});
}

void ModBrowser::add(const CatalogId& id) {
    perform(tr("Add a catalogue"), [id](const Folders& gameFolders, const Transfer& transfer) {
        return Catalogs{addCatalog(gameFolders, id, transfer)};
    });
}

void ModBrowser::perform(const std::string& heading, CatalogService::Work work) {
    open({.heading = heading, .work = service.perform(std::move(work))});
}

void ModBrowser::offerMissingMods() {
    const SessionView& view = context.presentation.view();
    if (view.level && std::exchange(checkedLevel, view.level) != view.level) {
        std::vector<Dependency> missing = pluginsPlacedIn(view.level->level);
        std::erase_if(missing, [&](const Dependency& plugin) {
            return findPlugin(view.loadPlan.loadOrder, plugin.name) ||
                   !offered.insert(plugin.name).second;
        });
        offer = missing.empty() ? nullptr : service.plan([=](const ChangePlanner& planner) {
            return planner.install(findProviders(planner, missing));
        });
    }
    if (!offer || !offer->isDone() || context.navigator.hasChange()) {
        return;
    }
    try {
        if (const auto done = std::exchange(offer, nullptr); !done->result().isEmpty()) {
            open({.heading = tr("This level needs a mod"), .plan = done, .isOffer = true});
        }
    } catch (const std::exception& error) {
        observer.notice(Severity::warning, plainLine(error.what()));
    }
}

std::unique_ptr<GameState> makeCatalogScreen(StateId id, ScreenContext& context,
                                             ModBrowser& browser) {
    switch (id) {
    case StateId::listing:
        return makeListingScreen(context, browser);
    case StateId::modFilter:
        return makeFilterScreen(context, browser);
    case StateId::modSearch:
        return makeSearchScreen(context, browser);
    case StateId::catalogs:
        return makeCatalogsScreen(context, browser);
    case StateId::addCatalog:
        return makeAddCatalogScreen(context, browser);
    case StateId::modChange:
        return makeModChangeScreen(context, browser);
    default:
        return makeBrowseScreen(context, browser);
    }
}

} // namespace graft::host
