#include "app/screen_context.hpp"

namespace graft::host {
namespace {

// Menus work without a backdrop, so only a lost world is worth telling of.
bool tryToVisit(Session& session, Autosaver& autosaver, const std::function<LevelPtr()>& find) {
    try {
        autosaver.visit(session, find());
        return true;
    } catch (const WorldLost&) {
        throw;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

void ScreenContext::goHome(StateId state) {
    launch = {.isRecorded = launch.isRecorded,
              .ignoresFocus = launch.ignoresFocus,
              .isUnpaced = launch.isUnpaced};
    transition = {
        [&saver = autosaver, &levels = loader,
         scene = folders.assets / "ui/title.toml"](Session& session) {
            if (!tryToVisit(session, saver, [&] { return levels.open(scene.string()); })) {
                saver.keep(session);
                session.supervisor.abandon();
            }
            return TransitionResult{};
        },
        state};
}

void ScreenContext::playLevel(std::function<LevelPtr(const LevelLoader& loader)> find) {
    transition = {
        [&saver = autosaver, &levels = loader, level = std::move(find)](Session& session) {
            saver.start(session, level(levels));
            return TransitionResult{};
        },
        StateId::play};
}

void ScreenContext::restartLevel() {
    const LevelPtr level = view->level;
    if (!level) {
        goHome();
    } else if (transitionResult.playground) {
        transition = {[&saver = autosaver, level, same = transitionResult](Session& session) {
                          saver.visit(session, level);
                          return same;
                      },
                      StateId::play};
    } else {
        playLevel([level](const LevelLoader&) { return LevelPtr{level}; });
    }
}

void ScreenContext::continueGame() {
    transition = {[&saver = autosaver](Session& session) {
                      TransitionResult result{saver.resume(session)};
                      result.isAtCheckpoint = session.supervisor.checkpoint() != 0;
                      return result;
                  },
                  StateId::play};
}

void ScreenContext::tryPlugin(const std::string& name) {
    transition = {[&saver = autosaver, assets = folders.assets, name](Session& session) {
                      Playground made = makePlayground(assets, session.supervisor.connect(), name);
                      saver.visit(session, made.level);
                      return TransitionResult{.playground = std::move(made.labels)};
                  },
                  StateId::play};
}

void ScreenContext::showBackdrop(const LevelPtr& level) {
    sessionThread.post([&saver = autosaver, level](Session& session) {
        tryToVisit(session, saver, [&] { return level; });
    });
}

void ScreenContext::switchPlugin(const std::string& name, bool isOn) {
    changeSettings([&](Settings& changed) {
        if (isOn) {
            changed.pluginsOff.erase(name);
        } else {
            changed.pluginsOff.insert(name);
        }
    });
    sessionThread.post([name, isOn](Session& session) {
        PluginSet pluginSet = session.supervisor.pluginSet();
        pluginSet.switchPlugin(name, isOn);
        session.supervisor.replacePlugins(std::move(pluginSet), 0);
    });
}

void ScreenContext::useShippedOnly(bool isSo) {
    changeSettings([&](Settings& changed) { changed.usesShippedOnly = isSo; });
    sessionThread.post([isSo](Session& session) {
        PluginSet pluginSet = session.supervisor.pluginSet();
        pluginSet.useShippedOnly(isSo);
        session.supervisor.replacePlugins(std::move(pluginSet), 0);
    });
}

void ScreenContext::changeSettings(const std::function<void(Settings& settings)>& edit) {
    Settings changed = settings.get();
    edit(changed);
    settings.set(std::move(changed));
}

void ScreenContext::playSound(const char* name) {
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
