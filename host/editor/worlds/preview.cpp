#include "editor/worlds/preview.hpp"

#include "base/text.hpp"
#include "media/text/translations.hpp"
#include "session/atlas_cache.hpp"

namespace graft::host::editor {
namespace {

/// For one thread. A plugin that fails is left out, and its things are drawn as placeholders.
class PreviewWorld {
public:
    PreviewWorld(WorldSetup chosen, const std::stop_token& stop)
        : setup(std::move(chosen)), link(setup.link(stop)) {}

    PreviewResult draw(const PreviewRequest& request) {
        // The property that it failed at may have been put right.
        if (!failures.empty() && wire::encode(request.level->level.prefabs) != failedPrefabs) {
            plugins = PluginSet{setup.plugins};
            failures.clear();
            world.reset();
        }
        while (true) {
            try {
                return tryToDraw(request);
            } catch (const Fault& fault) {
                world.reset();
                failedPrefabs = wire::encode(request.level->level.prefabs);
                failures.push_back(describe(fault));
                const PluginPtr culprit = findPlugin(plugins.loadPlan().loadOrder, fault.plugin);
                if (!culprit) {
                    throw Error{failures.back()};
                }
                plugins.mark(culprit, LoadState::quarantined, fault.cause);
            }
        }
    }

    WorldSetup setup;
    SilentObserver observer;
    AtlasCache atlasCache{setup.assets, observer};

private:
    PreviewResult tryToDraw(const PreviewRequest& request) {
        if (!world) {
            world.emplace(plugins, link);
        }
        const RequestList list{requests::Draw{ViewOverride{request.area, true, true}},
                               requests::ListPlaced{request.area}};
        const bool isNew = world->level() != request.level;
        Reply reply = isNew ? world->play({request.level, {}, list}) : world->run(list);
        static_cast<void>(world->takePrinted());
        if (!reply.error.empty()) {
            world.reset();
            throw Error{reply.error};
        }
        if (isNew) {
            warnings = failures;
        }
        warnings.insert(warnings.end(), reply.warnings.begin(), reply.warnings.end());
        atlasCache.update(*world);
        PreviewResult result{request.level, reply.take<requests::Draw>(), atlasCache.atlas(),
                             reply.take<requests::ListPlaced>().objects, warnings};
        std::erase_if(result.places, [&](const PlacedObject& object) {
            return object.prefab >= request.level->level.prefabs.size() ||
                   !request.area.grown(1e6).contains(object.placedAt) ||
                   !request.area.grown(1e6).contains(Rect{object.box}.center());
        });
        return result;
    }

    LinkOptions link;
    PluginSet plugins{setup.plugins};
    std::optional<Connection> world;
    std::vector<std::string> warnings;
    std::vector<std::string> failures;
    std::string failedPrefabs;
};

} // namespace

std::string describe(const Fault& fault) {
    const std::string& culprit = fault.type.empty() ? fault.plugin : fault.type;
    return tr("{plugin} failed: {cause}",
              {{"plugin", culprit.empty() ? tr("A plugin") : printable(culprit)},
               {"cause", printable(fault.cause)}});
}

Preview::Preview() : thread([this](const std::stop_token& stop) { work(stop); }) {}

std::shared_ptr<const PreviewResult> Preview::show(PreviewRequest request,
                                                   std::chrono::steady_clock::duration patience) {
    std::unique_lock lock{mutex};
    if (request != wanted) {
        wanted = std::move(request);
        changed.notify_all();
    }
    changed.wait_for(lock, patience, [&] { return answered == wanted; });
    return latest;
}

void Preview::work(const std::stop_token& stop) {
    constexpr std::chrono::milliseconds imageCheck{100};
    std::optional<PreviewWorld> world;
    while (!stop.stop_requested()) {
        std::unique_lock lock{mutex};
        const bool isAsked =
            changed.wait_for(lock, stop, imageCheck, [&] { return answered != wanted; });
        const PreviewRequest request = wanted;
        lock.unlock();
        auto result = std::make_shared<PreviewResult>();
        try {
            if (!isAsked && !(world && world->atlasCache.poll())) {
                continue;
            }
            if (!world || world->setup != request.setup) {
                world.emplace(request.setup, stop);
            }
            *result = world->draw(request);
        } catch (const Stopped&) {
            return;
        } catch (const std::exception& error) {
            result->warnings = {error.what()};
        }
        lock.lock();
        latest = std::move(result);
        answered = request;
        changed.notify_all();
    }
}

} // namespace graft::host::editor
