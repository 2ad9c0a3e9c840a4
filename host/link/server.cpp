#include "link/server.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/wire.hpp"
#include "link/stopwatch.hpp"
#include "world/capture.hpp"
#include "world/drawing.hpp"
#include "world/edits.hpp"
#include "world/inspect.hpp"
#include "world/lineage.hpp"
#include "world/populate.hpp"
#include "world/registration.hpp"
#include "world/restore.hpp"
#include "world/saved.hpp"
#include "world/tick.hpp"

#include <boost/core/demangle.hpp>
#include <boost/dll/shared_library.hpp>

namespace graft::host {
namespace {

constexpr const char* entrySymbol = "graft_plugin_entry";

// The loader's message names the private copy, and a symbol as the linker spells it.
std::string loaderComplaint(std::string message, const std::string& path) {
    if (message.starts_with(path + ": ")) {
        message.erase(0, path.size() + 2);
    }
    constexpr std::string_view undefined = "undefined symbol: ";
    if (message.starts_with(undefined)) {
        return std::string{undefined} + boost::core::demangle(message.c_str() + undefined.size());
    }
    return message.substr(0, message.find(" (required by " + path));
}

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
    for (const auto& type : runtime.catalog.types()) {
        reply.plugins[type->plugin].types.push_back(summaryOf(*type));
    }
    return reply;
}

PluginSummary Server::loadOne(std::uint32_t plugin, const std::string& path) {
    namespace dll = boost::dll;
    dll::shared_library& library = loaded->emplace_back();
    PluginSummary summary;
    runtime.call({plugin, Callback::staticInitializer}, [&] {
        // Lazy binding would let a missing symbol end the process in the middle of play.
        std::error_code failure;
        library.load(path, dll::load_mode::rtld_now | dll::load_mode::rtld_local, failure);
        if (failure) {
            const char* cause = ::dlerror(); // NOLINT(concurrency-mt-unsafe): it is per thread
            summary.refusal = "it cannot be loaded: " +
                              loaderComplaint(cause != nullptr ? cause : failure.message(), path);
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

RunReply Server::run(const RunRequest& request, std::span<char> tray) {
    RunReply reply;
    calls.ticksDone = 0;
    trayUsed = 0;
    try {
        if (request.beginning) {
            begin(request);
            reply.missingTypes = missingTypes(*world);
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
        std::optional<Stopwatch> stopwatch;
        if (request.wants.times || request.wants.busiest) {
            stopwatch.emplace(runtime);
        }
        runTicks(request, reply);
        describeState(request, reply);
        if (request.wants.snapshot) {
            takeSnapshot(tray, reply);
        }
        if (request.wants.times) {
            reply.times = stopwatch->times();
        }
        if (request.wants.busiest) {
            reply.busiest = pluginsBehind(*world, stopwatch->busiest());
        }
    }
    if (world && request.search) {
        if (request.beginning || !search) {
            search.emplace(world, *request.search);
        }
        reply.search = search->advance(*request.search);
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

void Server::begin(const RunRequest& request) {
    const Beginning& beginning = *request.beginning;
    const Slot* player = world ? world->registry.find(world->camera.target) : nullptr;
    const bool keepsPlayer = beginning.keepsPlayer && player != nullptr;
    const graft_body before = keepsPlayer ? player->body() : graft_body{};
    world.reset();
    runtime.influence = {};
    if (request.level) {
        level = *request.level;
    }
    world = std::make_unique<World>(runtime, level);
    if (!beginning.snapshot.empty()) {
        restore(*world, decodeSnapshot(beginning.snapshot));
        for (const std::string& plugin : request.quarantined) {
            discardOffspring(*world, plugin, request.discardsOffspring ? 0 : crowdSize);
            discardSwarms(*world, plugin);
        }
        return;
    }
    world->clock.seed = beginning.seed;
    world->clock.tick = beginning.tick;
    setProgress(*world, beginning.progress);
    populate(*world, beginning.setup);
    if (keepsPlayer) {
        keepPlayerAt(*world, before);
    }
}

void Server::runTicks(const RunRequest& request, RunReply& reply) {
    const Wants& wants = request.wants;
    for (const Input& input : request.inputs) {
        tick(*world, input);
        if (wants.render && wants.frame) {
            render(*world, frame);
        } else if (wants.render) {
            rehearse(*world);
        }
        if (wants.hashes) {
            reply.hashes.push_back(contentHash(captureEncoded(*world)));
        }
        calls.ticksDone = ++reply.ticksRun;
        reply.nextLevel = world->nextLevel;
        if ((wants.stopAtFinish && world->clock.finished) ||
            (wants.stopAtDoor && !reply.nextLevel.empty())) {
            break;
        }
    }
    if (request.progress) {
        setProgress(*world, *request.progress);
    }
    try {
        if (request.edit) {
            applyEdit(*world, *request.edit);
        }
    } catch (const Error& error) {
        reply.editRefusal = error.what();
    }
}

void Server::takeSnapshot(std::span<char> tray, RunReply& reply) {
    trayUsed = tray.empty() ? 0 : captureEncoded(*world, tray);
    if (trayUsed == 0 || trayUsed > tray.size()) {
        trayUsed = 0;
        reply.snapshot = captureEncoded(*world);
    }
}

void Server::describeState(const RunRequest& request, RunReply& reply) {
    const Wants& wants = request.wants;
    reply.tick = world->clock.tick;
    reply.finished = world->clock.finished;
    reply.cues = std::exchange(world->cues, {});
    reply.music = world->music.value_or(AudioName{{}, level.music});
    reply.checkpoint = world->clock.checkpoint;
    reply.player = playerStatusOf(*world);
    reply.progress = progressOf(*world);
    if (wants.frame) {
        if (!wants.render || request.inputs.empty()) {
            render(*world, frame, wants.portrait);
        }
        reply.frame = std::exchange(frame, {});
        frame.draws.reserve(reply.frame.draws.size());
    }
    if (wants.hashes && request.inputs.empty()) {
        reply.hashes.push_back(contentHash(captureEncoded(*world)));
    }
    if (wants.view) {
        reply.view = inspect(*world);
    }
    if (wants.survey) {
        reply.survey = survey(*world, *wants.survey);
    }
}

} // namespace graft::host
