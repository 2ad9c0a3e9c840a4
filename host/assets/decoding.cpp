#include "assets/decoding.hpp"

#include "base/text.hpp"
#include "os/confined_process.hpp"
#include "os/folders.hpp"
#include "os/thread_end.hpp"
#include "os/trust.hpp"

#include <fmt/format.h>

#include <array>
#include <chrono>
#include <utility>

namespace graft::host {
namespace {

/// The process is of no more use.
struct DecoderLost : Error {
    using Error::Error;
};

fs::path& decoderProgram() {
    static fs::path program = findDecoderProgram();
    return program;
}

/// It ends with the thread that started it.
class DecoderProcess {
public:
    DecoderProcess() : process(decoderProgram(), {}), gap(printable(exchange({}, {}).second)) {}

    /// Why its sandbox could not be proven; empty if it was.
    [[nodiscard]] const std::string& sandboxGap() const { return gap; }

    /// Gives a result or an error.
    std::pair<DecoderMessage, std::string> run(DecoderMessage kind, std::string_view job,
                                               const DecoderCall& call) {
        polls = 0;
        auto reply = exchange(framed(kind, job), call.stop);
        while (reply.first == DecoderMessage::question && call.answer) {
            reply = exchange(answerTo(reply.second, call), call.stop);
        }
        if (reply.first != DecoderMessage::result && reply.first != DecoderMessage::error) {
            throw wire::Malformed{};
        }
        return reply;
    }

private:
    static std::string framed(DecoderMessage kind, std::string_view bytes) {
        return wire::encode(DecoderHeader{kind, bytes.size()}).append(bytes);
    }

    static std::string answerTo(std::string_view question, const DecoderCall& call) {
        try {
            return framed(DecoderMessage::result, call.answer(question));
        } catch (const Error& error) {
            return framed(DecoderMessage::error, error.what());
        }
    }

    std::pair<DecoderMessage, std::string> exchange(std::string_view unsent,
                                                    const std::stop_token& stop) {
        std::string bytes;
        while (bytes.size() < sizeof(DecoderHeader)) {
            pump(unsent, bytes, stop);
        }
        const auto header = wire::Reader{bytes}.next<DecoderHeader>();
        wire::Reader::require(header.size <= DecoderHeader::largest);
        bytes.erase(0, sizeof header);
        bytes.reserve(header.size);
        while (bytes.size() < header.size) {
            pump(unsent, bytes, stop);
        }
        return {header.kind, std::move(bytes)};
    }

    void pump(std::string_view& unsent, std::string& received, const std::stop_token& stop) {
        using namespace std::chrono_literals;
        constexpr auto interval = 20ms;
        constexpr auto longestJob = 60s;
        if (stop.stop_requested()) {
            throw DecodingStopped{};
        }
        process.send(unsent);
        if (!process.receive(received, !unsent.empty(), interval)) {
            throw DecoderLost{"the decoder crashed: " + process.end()};
        }
        // Counted in polls, so that a machine that sleeps in the middle of a job loses nothing.
        if (const Time now = Time::clock::now(); now - lastPoll >= interval) {
            lastPoll = now;
            if (++polls > longestJob / interval) {
                throw DecoderLost{fmt::format("it takes over {} seconds", longestJob.count())};
            }
        }
    }

    using Time = std::chrono::steady_clock::time_point;

    ConfinedProcess process;
    Time lastPoll;
    int polls = 0;
    std::string gap; ///< last, since it is the first thing that the process says
};

// Mods share a world, and so may share a decoder. Each thread has its own, and another for the
// files that are no stranger's, such as the installed fonts.
std::unique_ptr<DecoderProcess>& keptDecoder(bool isForMods) {
    thread_local std::array<std::unique_ptr<DecoderProcess>*, 2> both{};
    std::unique_ptr<DecoderProcess>*& own = both[isForMods ? 1 : 0];
    if (own == nullptr) {
        auto made = std::make_shared<std::unique_ptr<DecoderProcess>>();
        keepUntilThreadEnds(made);
        own = made.get();
    }
    return *own;
}

} // namespace

void useDecoderProgram(const fs::path& program) {
    decoderProgram() = program;
}

std::string callDecoder(Origin origin, DecoderMessage kind, std::string_view job,
                        const std::string& name, const DecoderCall& call) {
    const bool isMods = origin == Origin::mod;
    const bool isKept = origin != Origin::player;
    std::unique_ptr<DecoderProcess>& kept = keptDecoder(isMods);
    // It is taken out while in use, so that one that is left in the middle of a job is ended.
    std::unique_ptr<DecoderProcess> process = isKept ? std::move(kept) : nullptr;
    std::pair<DecoderMessage, std::string> reply;
    try {
        if (!process) {
            process = std::make_unique<DecoderProcess>();
        }
        if (isMods && !process->sandboxGap().empty() && !areModsTrusted()) {
            throw Error{name + ": " + untrustedReason(process->sandboxGap())};
        }
        reply = process->run(kind, job, call);
    } catch (const DecoderLost& lost) {
        throw Error{fmt::format("{}: cannot be decoded: {}", name, lost.what())};
    }
    if (isKept) {
        kept = std::move(process);
    }
    if (reply.first == DecoderMessage::error) {
        throw Error{printable(reply.second, 4000)};
    }
    return std::move(reply.second);
}

} // namespace graft::host
