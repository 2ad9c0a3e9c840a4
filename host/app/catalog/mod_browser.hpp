// What the screens for finding and changing mods share. It outlives them.
#pragma once

#include "app/catalog/catalog_pictures.hpp"
#include "app/catalog/catalog_service.hpp"
#include "app/game_state.hpp"
#include "app/plugin_switches.hpp"
#include "backend/window/window.hpp"

namespace graft::host {

/// What the screen `modChange` is opened for. It has either a plan or work.
struct ModTask {
    std::string heading;
    CatalogJobPtr<ModChange> plan{};
    CatalogJobPtr<bool> work{};
    bool isOffer = false; ///< the player has not chosen its mods
};

class ModBrowser {
public:
    ModBrowser(const GameServices& services, ScreenContext& shared, Window& gameWindow)
        : folders(services.folders), observer(services.observer), window(gameWindow),
          switches(services.settings, services.sessionThread), service(folders, observer),
          pictures(folders), context(shared) {}

    /// Call it in each frame of a screen that shows the directory. It also asks the catalogues for
    /// news, if it has not done so lately.
    void keepUpToDate();

    // Each of these opens the screen `modChange`.
    void install(const ModRequest& request);
    /// Every mod, if `names` is empty.
    void update(const std::vector<std::string>& names);
    void revert(const std::string& name);
    void remove(const std::string& name);
    void importList(const std::vector<ModRequest>& list);
    void add(const CatalogId& id);
    void perform(const std::string& heading, CatalogService::Work work);

    /// Call it in each frame of play. It offers each mod that a level lacks, once in a run.
    void offerMissingMods();

    const Folders& folders;
    Observer& observer;
    Window& window;
    PluginSwitches switches;
    CatalogService service;
    CatalogPictures pictures;

    std::string query;
    ModFilter filter;
    /// The one that the screen `listing` tells of. It keeps its directory alive.
    std::shared_ptr<const ModListing> chosen;
    ModTask task;
    bool hasTaskSucceeded = false;

private:
    void open(ModTask next);

    ScreenContext& context;
    std::optional<std::vector<PluginPtr>> scannedFor;
    LevelPtr checkedLevel;
    std::set<std::string> offered;
    CatalogJobPtr<ModChange> offer;
};

/// For `StateId::browse` and those that follow it.
[[nodiscard]] std::unique_ptr<GameState> makeCatalogScreen(StateId id, ScreenContext& context,
                                                           ModBrowser& browser);

} // namespace graft::host
