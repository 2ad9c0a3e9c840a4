#include "shell/stage.hpp"

namespace graft::host {
namespace {

// Menus work without a backdrop, so only a lost world is worth telling of.
bool tryToVisit(Session& session, Career& career, const std::function<LevelPtr()>& find) {
    try {
        career.visit(session, find());
        return true;
    } catch (const WorldLost&) {
        throw;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

void Stage::goHome(StateId state) {
    errand = {.isRecorded = errand.isRecorded,
              .ignoresFocus = errand.ignoresFocus,
              .isUnpaced = errand.isUnpaced};
    journey = {[&keeper = career, &levels = shelf,
                scene = folders.assets / "ui/title.toml"](Session& session) {
                   if (!tryToVisit(session, keeper, [&] { return levels.open(scene.string()); })) {
                       keeper.keep(session);
                       session.world.abandon();
                   }
                   return Arrival{};
               },
               state};
}

void Stage::playLevel(std::function<LevelPtr(const LevelShelf& shelf)> find) {
    journey = {[&keeper = career, &levels = shelf, level = std::move(find)](Session& session) {
                   keeper.start(session, level(levels));
                   return Arrival{};
               },
               StateId::play};
}

void Stage::restartLevel() {
    const LevelPtr level = view->level;
    if (!level) {
        goHome();
    } else if (arrival.playground) {
        journey = {[&keeper = career, level, same = arrival](Session& session) {
                       keeper.visit(session, level);
                       return same;
                   },
                   StateId::play};
    } else {
        playLevel([level](const LevelShelf&) { return LevelPtr{level}; });
    }
}

void Stage::continueGame() {
    journey = {[&keeper = career](Session& session) {
                   Arrival result{keeper.resume(session)};
                   result.isAtCheckpoint = session.world.checkpoint() != 0;
                   return result;
               },
               StateId::play};
}

void Stage::tryPlugin(const std::string& name) {
    journey = {[&keeper = career, assets = folders.assets, name](Session& session) {
                   Playground made = makePlayground(assets, session.world.connect(), name);
                   keeper.visit(session, made.level);
                   return Arrival{.playground = std::move(made.exhibits)};
               },
               StateId::play};
}

void Stage::showBackdrop(const LevelPtr& level) {
    engine.post([&keeper = career, level](Session& session) {
        tryToVisit(session, keeper, [&] { return level; });
    });
}

void Stage::switchPlugin(const std::string& name, bool isOn) {
    changeSettings([&](Settings& changed) {
        if (isOn) {
            changed.pluginsOff.erase(name);
        } else {
            changed.pluginsOff.insert(name);
        }
    });
    engine.post([name, isOn](Session& session) {
        Roster roster = session.world.roster();
        roster.switchPlugin(name, isOn);
        session.world.impose(std::move(roster), 0);
    });
}

void Stage::useShippedOnly(bool isSo) {
    changeSettings([&](Settings& changed) { changed.usesShippedOnly = isSo; });
    engine.post([isSo](Session& session) {
        Roster roster = session.world.roster();
        roster.useShippedOnly(isSo);
        session.world.impose(std::move(roster), 0);
    });
}

void Stage::changeSettings(const std::function<void(Settings& settings)>& edit) {
    Settings changed = settings.get();
    edit(changed);
    settings.set(std::move(changed));
}

void Stage::playSound(const char* name) {
    if (name != nullptr) {
        sounds.emplace_back(name);
    }
}

std::vector<AssetFolder> textFolders(const Folders& folders,
                                     const std::vector<PluginPtr>& plugins) {
    std::vector<AssetFolder> places{{folders.assets, Origin::game}};
    for (const PluginPtr& plugin : plugins) {
        if (std::ranges::count(places, plugin->folder(), &AssetFolder::path) == 0) {
            places.push_back(plugin->files);
        }
    }
    return places;
}

} // namespace graft::host
