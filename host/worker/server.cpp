#include "worker/server.hpp"

#include "base/error.hpp"
#include "base/wire.hpp"
#include "os/library.hpp"
#include "world/api/registration.hpp"
#include "world/draw/drawing.hpp"
#include "world/extensions/settings.hpp"
#include "world/inspect/inspect.hpp"
#include "world/inspect/type_art.hpp"
#include "world/objects/lineage.hpp"
#include "world/objects/populate.hpp"
#include "world/objects/type_rules.hpp"
#include "world/players/roster.hpp"
#include "world/scenes/controls.hpp"
#include "world/snapshot/capture.hpp"
#include "world/snapshot/restore.hpp"
#include "world/snapshot/saved.hpp"
#include "world/tick.hpp"

#include <algorithm>
#include <boost/dll/shared_library.hpp>

namespace graft::host {
namespace {

constexpr const char* entrySymbol = "graft_plugin_entry";

TypeSummary summaryOf(const TypeInfo& type) {
    TypeSummary summary{type.name,        type.help,
                        type.table.kind,  type.has(GRAFT_TYPE_ESSENTIAL),
                        type.defaultSize, {}};
    for (const Field& field : type.fields) {
        if (field.propertyBit != 0) {
            summary.properties.push_back({field.name, field.help, expectation(field.shape),
                                          field.shape, field.defaultValue});
        }
    }
    summary.base = type.base != nullptr ? type.base->name : "";
    return summary;
}

} // namespace

struct Server::Libraries : std::vector<boost::dll::shared_library> {};

Server::Server(CallStack& stack, Runtime::FatalHandler onFault)
    : calls(stack), loaded(std::make_unique<Libraries>()), runtime(stack, onFault) {}

Server::~Server() = default;

LoadReply Server::load(const std::vector<Library>& libraries) {
    LoadReply reply;
    for (const Library& library : libraries) {
        runtime.plugins.push_back(library.name);
        reply.plugins.push_back(
            loadOne(static_cast<std::uint32_t>(reply.plugins.size()), library.path));
    }
    applyTypeRules(runtime, libraries, reply);
    for (const auto& type : runtime.catalog.types()) {
        reply.plugins[type->owner].types.push_back(summaryOf(*type));
    }
    for (const DeclaredSetting& setting : runtime.settings) {
        reply.plugins[setting.plugin].settings.push_back(setting.info);
    }
    return reply;
}

PluginSummary Server::loadOne(std::uint32_t plugin, const std::string& path) {
    if (path.empty()) {
        return {};
    }
    namespace dll = boost::dll;
    dll::shared_library& library = loaded->emplace_back();
    PluginSummary summary;
    runtime.call({plugin, Callback::staticInitializer}, [&] {
        // Lazy binding would let a missing symbol end the process in the middle of play.
        std::error_code failure;
        library.load(path, dll::load_mode::rtld_now | dll::load_mode::rtld_local, failure);
        if (failure) {
            summary.refusal = "it cannot be loaded: " + loadFailureOf(path, failure);
        }
    });
    if (!summary.refusal.empty()) {
        return summary;
    }
    const graft_plugin entry =
        library.has(entrySymbol) && library.get<graft_plugin>(entrySymbol).size != 0
            ? received(&library.get<graft_plugin>(entrySymbol))
            : graft_plugin{};
    try {
        if (entry.register_types == nullptr) {
            throw Error{"it is not a plugin: it does not export graft_plugin_entry"};
        }
        summary.actions = Registration::run(runtime, plugin, entry);
    } catch (const Error& error) {
        summary.refusal = error.what();
    }
    return summary;
}

Reply Server::run(const RequestList& list, std::span<char> replyBuffer) {
    Reply reply;
    calls.ticksDone = 0;
    runtime.shell.forgetLayouts();
    snapshotRoom = replyBuffer;
    replyBufferUsed = 0;
    try {
        if (const auto* start =
                list.empty() ? nullptr : std::get_if<requests::Start>(list.data())) {
            startWorld(*start);
        }
    } catch (const Error& error) {
        reply.error = error.what();
    } catch (const wire::Malformed&) {
        reply.error = "the snapshot is damaged, or belongs to another level";
    }
    if (!reply.error.empty()) {
        world.reset();
    }
    if (world) {
        if (std::ranges::any_of(list, isA<requests::Profile>)) {
            stopwatch.emplace(runtime);
        }
        reply.results.reserve(list.size());
        for (const Request& request : list) {
            std::visit([&](const auto& asked) { reply.results.emplace_back(serve(asked)); },
                       request);
        }
        stopwatch.reset();
        reply.status = status();
    }
    const std::vector<ImageRequest>& images = runtime.images.requests();
    reply.newImages.assign(images.begin() + static_cast<std::ptrdiff_t>(imagesSent), images.end());
    imagesSent = images.size();
    reply.warnings = runtime.takeWarnings();
    return reply;
}

std::uint64_t Server::idOf(graft_handle handle) const {
    return runtime.world != nullptr ? runtime.world->registry.idOf(handle) : 0;
}

void Server::startWorld(const requests::Start& request) {
    const StartState& startState = request.state;
    const Slot* player = world ? world->registry.find(world->camera.target) : nullptr;
    const bool keepsPlayer = startState.keepsPlayer && player != nullptr;
    const graft_body before = keepsPlayer ? player->body() : graft_body{};
    search.reset();
    runtime.influence = {};
    if (request.savedTick) {
        const WorldImage* image = world ? ring.find(*request.savedTick) : nullptr;
        if (image == nullptr) {
            throw Error{"the world has not kept that tick"};
        }
        loadImage(*world, *image, startState.settings);
        return;
    }
    ring.forgetFrom(0);
    world.reset();
    if (request.level) {
        level = *request.level;
    }
    if (level.isDraft) {
        runtime.forgetWarnings();
    }
    world = std::make_unique<World>(runtime, level);
    beginSettings(*world, startState.settings);
    if (!startState.snapshot.empty()) {
        restore(*world, decodeSnapshot(startState.snapshot));
        for (const std::string& plugin : request.quarantined) {
            discardDescendants(*world, plugin, request.discardsOffspring ? 0 : crowdSize);
            discardExcessPlaceholders(*world, plugin);
        }
        return;
    }
    world->levelState.seed = startState.seed;
    world->levelState.tick = startState.tick;
    world->scene.pausedTicks = std::min(startState.pausedTicks, startState.tick);
    setProgress(*world, startState.progress);
    populate(*world, startState.setup);
    if (keepsPlayer) {
        keepPlayerAt(*world, before);
    }
    seatPlayers(*world, startState.players);
}

WorldStatus Server::status() {
    const LevelState& state = world->levelState;
    return {state.tick,
            state.finished,
            std::exchange(world->cues, {}),
            world->music.value_or(AudioName{{}, level.music}),
            state.checkpoint,
            playerStatusOf(*world),
            progressOf(*world),
            savedStateAtStart(*world),
            world->scene.pausedTicks,
            areControlsTaken(*world),
            !world->nextLevel.empty(),
            ring.ticks(),
            playersOf(*world)};
}

// The world has been started already, since that can fail.
requests::Start::Result Server::serve(const requests::Start& request) {
    return {missingTypes(*world), !hasSettings(*world, request.state.settings)};
}

requests::Advance::Result Server::serve(const requests::Advance& request) {
    requests::Advance::Result result;
    if (request.savesEvery == 0) {
        ring.release();
    }
    for (const Input& input : request.inputs) {
        tick(*world, input);
        ring.forgetFrom(world->levelState.tick); // they may have come of other inputs
        if (request.renders) {
            renderAndDiscard(*world);
        }
        if (request.hashes) {
            result.hashes.push_back(stateHash(*world));
        }
        if (request.savesEvery != 0 &&
            (request.inputs.size() - result.ticksRun - 1) % request.savesEvery == 0) {
            ring.save(*world);
        }
        calls.ticksDone = ++result.ticksRun;
        result.nextLevel = world->nextLevel;
        if ((request.stopsAtFinish && world->levelState.finished) ||
            (request.stopsAtDoor && !result.nextLevel.empty())) {
            break;
        }
    }
    return result;
}

requests::SetProgress::Result Server::serve(const requests::SetProgress& request) {
    const Progress before = progressOf(*world);
    if (request.keepsSavedState) {
        setLastingProgress(*world, request.progress);
    } else {
        setProgress(*world, request.progress);
    }
    const bool hasChanged = progressOf(*world) != before;
    if (hasChanged) {
        ring.forgetFrom(world->levelState.tick);
    }
    return {hasChanged};
}

requests::ApplyEdit::Result Server::serve(const requests::ApplyEdit& request) {
    ring.forgetFrom(world->levelState.tick);
    try {
        applyEdit(*world, request.edit);
        return {};
    } catch (const Error& error) {
        return {error.what()};
    }
}

Frame Server::serve(const requests::Draw& request) {
    Frame frame;
    frame.draws.reserve(lastDrawCount);
    render(*world, frame, request.view);
    lastDrawCount = frame.draws.size();
    return frame;
}

requests::TakeSnapshot::Result Server::serve(const requests::TakeSnapshot& /*request*/) {
    requests::TakeSnapshot::Result overflow;
    replyBufferUsed = captureEncoded(*world, snapshotRoom, overflow.bytes);
    return overflow;
}

requests::Hash::Result Server::serve(const requests::Hash& /*request*/) {
    return {stateHash(*world)};
}

WorldView Server::serve(const requests::ListObjects& /*request*/) {
    return inspect(*world);
}

Inspection Server::serve(const requests::Inspect& request) {
    return inspection(*world, request.chosen);
}

requests::ListPlaced::Result Server::serve(const requests::ListPlaced& request) {
    return {placedObjects(*world, request.area)};
}

TypeArt Server::serve(const requests::ListArt& request) {
    return artOf(runtime, request.type);
}

requests::Profile::Result Server::serve(const requests::Profile& request) {
    return {stopwatch->times(), request.namesBusiest ? pluginsBehind(*world, stopwatch->busiest())
                                                     : std::vector<std::string>{}};
}

SearchReport Server::serve(const requests::Solve& request) {
    if (!search) {
        search.emplace(*world, request.order);
    }
    return search->advance(request.order);
}

} // namespace graft::host
