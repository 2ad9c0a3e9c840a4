#include "fairness/playthrough.hpp"

#include "input/script.hpp"
#include "levels/level_aliases.hpp"
#include "mods/plugin_folders.hpp"
#include "mods/plugin_set.hpp"
#include "worker/server.hpp"
#include "world/extensions/settings.hpp"
#include "world/objects/populate.hpp"
#include "world/scenes/shot.hpp"

#include <algorithm>

namespace graft::host::fairness {
namespace {

struct ShippedGame {
    ShippedGame() {
        useDecoderProgram(GRAFT_BUILD_DIR "/lib/graft/graft-decoder");
        const PluginFolders folders{{{GRAFT_BUILD_DIR "/lib/graft/plugins", true}}};
        plugins = PluginSet{folders.plugins()}.loadPlan().loadOrder;
        std::vector<Library> libraries;
        libraries.reserve(plugins.size());
        for (const PluginPtr& plugin : plugins) {
            libraries.push_back({plugin->manifest.name, plugin->path.string()});
        }
        server.load(libraries);
        runtime = &Runtime::active();
    }

    std::vector<PluginPtr> plugins;
    CallStack calls;
    Server server{calls};
    Runtime* runtime = nullptr;
};

} // namespace

Playthrough::Playthrough(const std::string& name, std::string_view script) {
    static const ShippedGame shipped;
    const SearchOrder order{
        {"left", "right", "up", "down", "jump", "cancel", "dash", "retry", "grab"}, {}};
    level = withAliases(*LevelLoader{GRAFT_SOURCE_DIR "/assets"}.open(name), shipped.plugins);
    world = std::make_unique<World>(*shipped.runtime, level);
    beginSettings(*world, {});
    populate(*world);
    searching::SearchWorld& playing =
        *(played = std::make_unique<searching::SearchWorld>(*world, order));
    const Script parsed = Script::parse(script, name);
    auto outcome = searching::SearchWorld::Outcome::playing;
    while (outcome == searching::SearchWorld::Outcome::playing && route.size() < parsed.length()) {
        Buttons held = 0;
        for (const Action& action : parsed.at(route.size())) {
            held |= Buttons{1} << (std::ranges::find(order.actions, action.name) -
                                   order.actions.begin());
        }
        states.push_back(playing.save());
        moments.push_back(now());
        route.push_back(held);
        outcome = playing.step(held);
    }
    moments.push_back(now());
    if (outcome != searching::SearchWorld::Outcome::won) {
        throw Error{name + ": the script does not finish it without a death"};
    }
}

void Playthrough::goTo(std::size_t tick) {
    game().load(states.at(tick));
}

Playthrough::Moment Playthrough::now() const {
    return {played->motion(), visibleArea(*world, true), played->flag(idOf("coins")),
            world->levelState.checkpoint};
}

} // namespace graft::host::fairness
