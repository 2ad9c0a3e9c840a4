#include "session/link/link.hpp"

#include "base/text.hpp"
#include "base/wire.hpp"
#include "os/confined_process.hpp"
#include "os/crash_note.hpp"
#include "os/heap.hpp"
#include "session/answerer.hpp"
#include "session/library_of.hpp"
#include "session/link/hang_watch.hpp"

#include <algorithm>
#include <charconv>

namespace graft::host {
namespace {

using Time = std::chrono::steady_clock;
constexpr std::chrono::milliseconds pollInterval{20};
constexpr std::uint64_t latestTick = std::uint64_t{1} << 56U; // so that sums of ticks cannot wrap

template <std::size_t Size> std::string noted(const std::array<char, Size>& text) {
    return printable({text.data(), ::strnlen(text.data(), Size)});
}

bool isAnswerTo(const Request& request, const RequestResult& result, const WorldStatus& status) {
    if (request.index() != result.index()) {
        return false;
    }
    if (const auto* snapshot = std::get_if<requests::TakeSnapshot::Result>(&result)) {
        return !snapshot->bytes.empty();
    }
    const auto* asked = std::get_if<requests::Advance>(&request);
    if (asked == nullptr) {
        return true;
    }
    const auto& [ticksRun, hashes, nextLevel] = std::get<requests::Advance::Result>(result);
    const bool mayHaveStopped = ticksRun > 0 && ((asked->stopsAtFinish && status.finished) ||
                                                 (asked->stopsAtDoor && !nextLevel.empty()));
    return (ticksRun == asked->inputs.size() ||
            (mayHaveStopped && ticksRun < asked->inputs.size())) &&
           hashes.size() == (asked->hashes ? ticksRun : 0);
}

class ProcessLink final : public Link {
public:
    ProcessLink(const std::vector<PluginPtr>& plugins, LinkOptions linkOptions)
        : options(std::move(linkOptions)), answerer(plugins) {
        ConfinedProcess::Handover handover{{&noteMemory, &replyBuffer}, {}, true};
        for (const PluginPtr& plugin : plugins) {
            if (!plugin->hasLibrary) {
                libraries.push_back(libraryOf(*plugin, {}));
                continue;
            }
            libraries.push_back(
                libraryOf(*plugin, plugin->copy.handedPath(handover.libraries.size())));
            handover.libraries.push_back(&plugin->copy);
        }
        process.emplace(options.program, handover);
    }

    LoadReply load() override {
        auto reply = ask<LoadReply>(libraries, false);
        answerer.endLoading();
        if (reply.plugins.size() != libraries.size()) {
            throwGarbage();
        }
        return reply;
    }

    Reply run(const RequestList& list) override {
        auto reply = ask<Reply>(list, std::ranges::any_of(list, isA<requests::TakeSnapshot>));
        const auto answers = [&](const Request& request, const RequestResult& result) {
            return isAnswerTo(request, result, reply.status);
        };
        const bool isSound =
            reply.error.empty()
                ? std::ranges::equal(list, reply.results, answers) && reply.status.tick < latestTick
                : !list.empty() && isA<requests::Start>(list.front());
        if (!isSound) {
            throwGarbage();
        }
        return reply;
    }

    std::vector<Printed> takePrinted() override {
        const std::string printed = process->takeOutput();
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
        return pieces;
    }

private:
    template <class Answer, class Question>
    Answer ask(const Question& request, bool wantsSnapshot) {
        const ReceivedReply received = exchange(wire::encode(request), wantsSnapshot);
        const Envelope envelope = received.envelope.value_or(Envelope{});
        // The world could change the reply buffer even now, but decoding reads each byte just once.
        const std::string_view bytes =
            envelope.size > replyBufferSize
                ? received.bytes
                : std::string_view{replyBuffer.bytes().data(), envelope.size};
        Answer reply;
        try {
            reply = wire::decode<Answer>(bytes.substr(envelope.snapshotSize));
        } catch (const wire::Malformed&) {
            throwGarbage();
        }
        if constexpr (std::is_same_v<Answer, Reply>) {
            auto* snapshot = reply.template find<requests::TakeSnapshot>();
            if (snapshot != nullptr && envelope.snapshotSize > 0) {
                snapshot->bytes = snapshots.copy(bytes.substr(0, envelope.snapshotSize));
            }
        }
        return reply;
    }

    struct ReceivedReply {
        std::optional<Envelope> envelope;
        std::string bytes; ///< after the envelope, once that has come
    };

    ReceivedReply exchange(const std::string& request, bool wantsSnapshot) {
        const Envelope envelope{++token, request.size()};
        std::string message = wire::encode(envelope) + request;
        std::string_view unsent = message;
        ReceivedReply reply;
        HangWatch watch{options.hangLimit, options.loadLimit};
        Time::time_point lastPoll = Time::now();
        do {
            process->send(unsent);
            snapshots.prepare(wantsSnapshot);
            if (!process->receive(reply.bytes, !unsent.empty(), pollInterval)) {
                throw endWithFault();
            }
            if (const std::optional<Question> question = takeQuestion(reply, unsent.empty())) {
                const std::string answer = wire::encode(answerer.answer(*question));
                message = wire::encode(Envelope{questionToken(token), answer.size()}) + answer;
                unsent = message;
            }
            // The time that answers take counts too, or a loop of questions would never be a hang.
            // One slow answer is a long gap, of which the watch counts little.
            if (const Time::time_point now = Time::now(); now - lastPoll >= pollInterval) {
                sample(watch, now - std::exchange(lastPoll, now));
            }
        } while (!isWhole(reply));
        return reply;
    }

    [[nodiscard]] bool startsWithQuestion(const ReceivedReply& reply) const {
        return !reply.envelope && reply.bytes.size() >= sizeof(Envelope) &&
               wire::Reader{reply.bytes}.next<Envelope>().token == questionToken(token);
    }

    // A sound world reads all that it is sent before it asks, and then waits for the answer.
    std::optional<Question> takeQuestion(ReceivedReply& reply, bool hasReadAll) {
        if (!startsWithQuestion(reply)) {
            return std::nullopt;
        }
        const std::uint64_t size = wire::Reader{reply.bytes}.next<Envelope>().size;
        const std::size_t arrived = reply.bytes.size() - sizeof(Envelope);
        if (size > largestQuestion || arrived > size || !hasReadAll) {
            throwGarbage();
        }
        if (arrived < size) {
            return std::nullopt;
        }
        try {
            return wire::decode<Question>(std::exchange(reply.bytes, {}).substr(sizeof(Envelope)));
        } catch (const wire::Malformed&) {
            throwGarbage();
        }
    }

    bool isWhole(ReceivedReply& reply) {
        auto& [envelope, bytes] = reply;
        if (!envelope && bytes.size() >= sizeof(Envelope) && !startsWithQuestion(reply)) {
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
        const std::size_t expected = envelope->size > replyBufferSize ? envelope->size : 0;
        if (bytes.size() > expected) {
            throwGarbage();
        }
        bytes.reserve(expected);
        return bytes.size() == expected;
    }

    void sample(HangWatch& watch, Time::duration elapsed) {
        const CallStack calls = copyOfNote().calls;
        const bool isStopped = process->isSuspended();
        if (options.whileWaiting) {
            options.whileWaiting(isStopped ? "" : runningAt(calls, calls.depth));
        }
        const auto stuck = watch.sample(calls, isStopped ? Time::duration{} : elapsed);
        if (!stuck) {
            return;
        }
        // Give it a moment to note where it is.
        process->interrupt();
        std::string ignored;
        for (const auto end = Time::now() + 10 * pollInterval;
             Time::now() < end && process->receive(ignored, false, pollInterval);) {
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
        process->end();
        Fault fault;
        fault.kind = Fault::Kind::corruption;
        fault.cause = "it sent the game garbage";
        fault.ticksDone = copyOfNote().calls.ticksDone;
        throw fault; // NOLINT(misc-throw-by-value-catch-by-reference)
    }

    Fault endWithFault() {
        const std::string ending = process->end();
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
            fault.printed += piece.plugin == fault.plugin ? piece.text : "";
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

    [[nodiscard]] std::string moduleName(const std::string& file) const {
        for (const Library& library : libraries) {
            if (!library.path.empty() && fs::path{library.path}.filename().string() == file) {
                return library.name + libraryExtension();
            }
        }
        return file;
    }

    // The world may be writing to it, so each decision is made on one copy.
    [[nodiscard]] CrashNote copyOfNote() const {
        return *reinterpret_cast<const CrashNote*>(noteMemory.bytes().data());
    }

    LinkOptions options;
    Answerer answerer;
    std::vector<Library> libraries;
    SharedMemory noteMemory{sizeof(CrashNote)};
    SharedMemory replyBuffer{replyBufferSize};
    LargeCopier snapshots;
    std::uint64_t token = 0x6772'6166'7400'0000;
    std::optional<ConfinedProcess> process;
};

} // namespace

std::unique_ptr<Link> linkToProcess(const std::vector<PluginPtr>& plugins,
                                    const LinkOptions& options) {
    return std::make_unique<ProcessLink>(plugins, options);
}

} // namespace graft::host
