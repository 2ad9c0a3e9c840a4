#include "link/link.hpp"

#include "base/text.hpp"
#include "base/wire.hpp"
#include "link/hang_watch.hpp"
#include "platform/process/child.hpp"
#include "platform/process/crash_note.hpp"
#include "platform/process/heap.hpp"
#include "platform/process/memory_file.hpp"
#include "platform/process/trust.hpp"

#include <fmt/format.h>

#include <charconv>

namespace graft::host {
namespace {

using Time = std::chrono::steady_clock;
constexpr std::chrono::milliseconds lookInterval{20};
constexpr std::uint64_t latestTick = std::uint64_t{1} << 56U; // so that sums of ticks cannot wrap

template <std::size_t Size> std::string noted(const std::array<char, Size>& text) {
    return printable({text.data(), ::strnlen(text.data(), Size)});
}

class ProcessLink final : public Link {
public:
    ProcessLink(const std::vector<PluginPtr>& plugins, LinkOptions linkOptions)
        : options(std::move(linkOptions)) {
        const int out = output.theirs.get();
        const Descriptor program = openToRun(options.program.string());
        if (!program.isOpen()) {
            throwSystemError("cannot start " + options.program.string());
        }
        std::vector<int> handed{
            -1, out, out, channel.theirs.get(), out, noteFile.get(), trayFile.get(), program.get()};
        for (const PluginPtr& plugin : plugins) {
            libraries.push_back({plugin->manifest.name,
                                 pathOfDescriptor(static_cast<int>(handed.size())),
                                 plugin->needs.libraries, plugin->isShipped || areModsTrusted()});
            handed.push_back(plugin->copy.get());
        }
        child.emplace(
            std::vector{pathOfDescriptor(descriptors::program), std::to_string(thisProcess())},
            handed, std::vector{hugePagesSetting()});
        channel.theirs = Descriptor{};
        output.theirs = Descriptor{};
    }

    LoadReply load() override {
        auto reply = ask<LoadReply>(libraries, false);
        if (reply.plugins.size() != libraries.size()) {
            throwGarbage();
        }
        return reply;
    }

    RunReply run(const RunRequest& request) override {
        auto reply = ask<RunReply>(request, request.wants.snapshot);
        const std::size_t asked = request.inputs.size();
        const bool stoppedEarly =
            reply.ticksRun > 0 && ((request.wants.stopAtFinish && reply.finished) ||
                                   (request.wants.stopAtDoor && !reply.nextLevel.empty()));
        const bool isWhole =
            (reply.ticksRun == asked || (stoppedEarly && reply.ticksRun < asked)) &&
            reply.hashes.size() == (request.wants.hashes ? std::max(reply.ticksRun, 1U) : 0) &&
            reply.snapshot.empty() != request.wants.snapshot && reply.tick < latestTick;
        if (reply.error.empty() ? !isWhole : !request.beginning) {
            throwGarbage();
        }
        return reply;
    }

    std::vector<Printed> takePrinted() override {
        std::vector<Printed> pieces;
        for (const std::string_view piece : split(printed, printMark)) {
            std::size_t index = libraries.size();
            const char* colon = std::from_chars(piece.begin(), piece.end(), index).ptr;
            const bool isMarked = colon != piece.end() && *colon == ':';
            const std::string name = isMarked ? pluginAt(index) : "";
            if (pieces.empty() || pieces.back().plugin != name) {
                pieces.push_back({name, {}});
            }
            pieces.back().text.append(isMarked ? colon + 1 : piece.begin(), piece.end());
        }
        std::erase_if(pieces, [](const Printed& piece) { return piece.text.empty(); });
        printed.clear();
        return pieces;
    }

private:
    template <class Reply, class Request> Reply ask(const Request& request, bool wantsSnapshot) {
        const Arrival arrival = exchange(encode(request), wantsSnapshot);
        const Envelope envelope = arrival.envelope.value_or(Envelope{});
        // The world could change the tray even now, but decoding reads each byte just once.
        const std::string_view bytes =
            envelope.size > traySize
                ? arrival.bytes
                : std::string_view{static_cast<const char*>(tray.get()), envelope.size};
        Reply reply;
        try {
            decode(bytes.substr(envelope.snapshotSize), reply);
        } catch (const wire::Malformed&) {
            throwGarbage();
        }
        if constexpr (std::is_same_v<Reply, RunReply>) {
            if (envelope.snapshotSize > 0) {
                reply.snapshot = snapshots.copy(bytes.substr(0, envelope.snapshotSize));
            }
        }
        return reply;
    }

    struct Arrival {
        std::optional<Envelope> envelope;
        std::string bytes; ///< after the envelope, once that has come
    };

    Arrival exchange(const std::string& request, bool wantsSnapshot) {
        const Envelope envelope{++token, request.size()};
        const std::string message = wire::encode(envelope) + request;
        std::string_view unsent = message;
        Arrival reply;
        HangWatch watch{options.hangLimit, options.loadLimit};
        Time::time_point lastLook = Time::now();
        do {
            channel.send(unsent);
            snapshots.prepare(wantsSnapshot);
            if (!pump(reply.bytes, !unsent.empty())) {
                throw endWithFault();
            }
            if (const Time::time_point now = Time::now(); now - lastLook >= lookInterval) {
                look(watch, now - std::exchange(lastLook, now));
            }
        } while (!isWhole(reply));
        drainOutput();
        return reply;
    }

    // False once the world has gone.
    bool pump(std::string& reply, bool wantsRoom) {
        const std::array<const Channel*, 2> both{&channel, &output};
        waitFor(std::span{both}.first(isOutputOpen ? 2 : 1), wantsRoom,
                static_cast<int>(lookInterval.count()));
        readOutput();
        return channel.receive(reply);
    }

    // False if there was nothing to read.
    bool readOutput() {
        constexpr std::size_t mostKept = 1U << 18U;
        const std::size_t before = printed.size();
        isOutputOpen = isOutputOpen && output.receive(printed);
        const bool hasRead = printed.size() > before;
        printed.resize(std::min(printed.size(), mostKept));
        return hasRead;
    }

    void drainOutput() {
        for (int reads = 0; reads < 16 && readOutput(); ++reads) {
        }
    }

    bool isWhole(Arrival& reply) {
        auto& [envelope, bytes] = reply;
        if (!envelope && bytes.size() >= sizeof(Envelope)) {
            envelope = wire::Reader{bytes}.next<Envelope>();
            if (envelope->token != token || envelope->size > Envelope::largest ||
                envelope->snapshotSize > envelope->size) {
                throwGarbage();
            }
            bytes.erase(0, sizeof(Envelope));
        }
        if (!envelope) {
            return false;
        }
        const std::size_t expected = envelope->size > traySize ? envelope->size : 0;
        if (bytes.size() > expected) {
            throwGarbage();
        }
        bytes.reserve(expected);
        return bytes.size() == expected;
    }

    void look(HangWatch& watch, Time::duration elapsed) {
        const CallStack calls = copyOfNote().calls;
        const bool isStopped = child->isStopped();
        if (options.whileWaiting) {
            options.whileWaiting(isStopped ? "" : runningAt(calls, calls.depth));
        }
        const auto stuck = watch.look(calls, isStopped ? Time::duration{} : elapsed);
        if (!stuck) {
            return;
        }
        // Give it a moment to note where it is.
        child->askToQuit();
        std::string ignored;
        for (const auto end = Time::now() + 10 * lookInterval;
             Time::now() < end && pump(ignored, false);) {
        }
        Fault fault = endWithFault();
        if (copyOfNote().calls.depth != *stuck) {
            fault.type.clear();
            fault.object = 0;
        }
        fault.kind = Fault::Kind::hang;
        fault.cause = "it hung, looping or waiting without end";
        blameFrame(fault, calls, *stuck);
        throw fault; // NOLINT(misc-throw-by-value-catch-by-reference)
    }

    // Whoever wrote it has returned by now, so this is left to a search among the plugins.
    [[noreturn]] void throwGarbage() {
        child->end();
        Fault fault;
        fault.kind = Fault::Kind::corruption;
        fault.cause = "it sent the game garbage";
        fault.ticksDone = copyOfNote().calls.ticksDone;
        throw fault; // NOLINT(misc-throw-by-value-catch-by-reference)
    }

    Fault endWithFault() {
        const std::string ending = child->end();
        drainOutput();
        const CrashNote note = copyOfNote();
        Fault fault;
        fault.cause = noted(note.cause);
        const bool isDirect = !fault.cause.empty() && note.kind == Fault::Kind::direct;
        fault.kind = isDirect ? Fault::Kind::direct : Fault::Kind::corruption;
        fault.cause = fault.cause.empty() ? ending : fault.cause;
        fault.type = noted(note.type);
        fault.object = note.object;
        fault.ticksDone = note.calls.ticksDone;
        blameFrame(fault, note.calls, note.calls.depth);
        for (std::size_t i = 0; i < std::min<std::size_t>(note.stackDepth, note.stack.size());
             ++i) {
            fault.stack.push_back({moduleName(noted(note.stack[i].module)), note.stack[i].offset});
        }
        for (const Printed& piece : takePrinted()) {
            fault.lastWords += piece.plugin == fault.plugin ? piece.text : "";
        }
        return fault;
    }

    void blameFrame(Fault& fault, const CallStack& calls, std::uint32_t depth) const {
        fault.plugin = runningAt(calls, depth);
        fault.suspects = calls.suspectsAt(depth);
        fault.callback = fault.plugin.empty() ? "" : nameOf(calls.frames[depth - 1].callback);
    }

    [[nodiscard]] std::string runningAt(const CallStack& calls, std::uint32_t depth) const {
        return depth > 0 && depth <= CallStack::deepest ? pluginAt(calls.frames[depth - 1].plugin)
                                                        : "";
    }

    [[nodiscard]] std::string pluginAt(std::size_t index) const {
        return index < libraries.size() ? libraries[index].name : "";
    }

    [[nodiscard]] std::string moduleName(const std::string& path) const {
        for (const Library& library : libraries) {
            if (library.path == path) {
                return library.name + ".so";
            }
        }
        return path == pathOfDescriptor(descriptors::program) ? "graft"
                                                              : fs::path{path}.filename().string();
    }

    // The world may be writing to it, so each decision is made on one copy.
    [[nodiscard]] CrashNote copyOfNote() const {
        return *static_cast<const CrashNote*>(noteMemory.get());
    }

    LinkOptions options;
    std::vector<Library> libraries;
    Channel channel;
    Channel output;
    bool isOutputOpen = true;
    std::string printed;
    Descriptor noteFile = sharedMemory(sizeof(CrashNote));
    Mapping noteMemory{noteFile.get(), sizeof(CrashNote)};
    Descriptor trayFile = sharedMemory(traySize);
    Mapping tray{trayFile.get(), traySize};
    LargeCopier snapshots;
    std::uint64_t token = 0x6772'6166'7400'0000;
    std::optional<Child> child;
};

} // namespace

std::unique_ptr<Link> linkToProcess(const std::vector<PluginPtr>& plugins,
                                    const LinkOptions& options) {
    return std::make_unique<ProcessLink>(plugins, options);
}

} // namespace graft::host
