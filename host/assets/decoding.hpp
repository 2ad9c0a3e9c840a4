// Strangers' files are parsed in a sandboxed program, `graft-decoder`, which gives back plain data.
//
// A job is a plain struct with a `name` for messages, a static `kind`, a `Result` and a `run()`.
#pragma once

#include "base/error.hpp"
#include "base/wire.hpp"
#include "os/files.hpp"

#include <functional>
#include <stop_token>
#include <string>
#include <string_view>

namespace graft::host {

/// Where a file is from, which decides where it is decoded.
enum class Origin {
    game,   ///< in this process, or else in the thread's decoder for the game's and the system's
            ///< files
    player, ///< in a decoder of its own, which no mod has had a chance to take over
    mod     ///< in the thread's decoder for mods; if that has no sandbox, only with consent
};

/// What a message between the game and a decoder holds.
enum class DecoderMessage : std::uint64_t {
    // Jobs.
    archive,
    image,
    level,
    phrases,
    score,
    recording,
    sourceLines,
    glyph,
    modFile,
    sheet,
    replay,
    levelSource,
    proof,
    catalogIndex,
    // From the decoder: first why its sandbox could not be proven, then for each job any number of
    // questions, and a result or an error.
    greeting,
    question,
    // From either side, in answer to a job or a question.
    result,
    error
};

struct DecoderHeader {
    static constexpr std::uint64_t largest = std::uint64_t{1} << 30U;

    DecoderMessage kind{};
    std::uint64_t size = 0;
};

struct DecoderCall {
    /// For a job that needs more files. It may throw an Error, which the job then meets.
    std::function<std::string(std::string_view question)> answer{};
    std::stop_token stop{};
};

/// The job was broken off, as its `stop` asked.
struct DecodingStopped : std::exception {};

/// For a program that is not installed beside the decoder, such as a test.
void useDecoderProgram(const fs::path& program);

/// Throws the job's Error, or one that starts with `name` if the decoder crashes or hangs.
[[nodiscard]] std::string callDecoder(Origin origin, DecoderMessage kind, std::string_view job,
                                      const std::string& name, const DecoderCall& call);

/// For a result that makes no sense: whoever takes over a decoder can send anything.
[[noreturn]] inline void throwDecoderGarbage(const std::string& name) {
    throw Error{name + ": cannot be decoded: the decoder sent garbage"};
}

/// For a job whose library the game does not link, and so even for the game's own files.
template <class Job>
[[nodiscard]] typename Job::Result runInDecoder(Origin origin, const Job& job,
                                                const DecoderCall& call = {}) {
    try {
        using Result = typename Job::Result;
        return wire::decode<Result>(
            callDecoder(origin, Job::kind, wire::encode(job), job.name, call));
    } catch (const wire::Malformed&) {
        throwDecoderGarbage(job.name);
    }
}

template <class Job> [[nodiscard]] typename Job::Result runJob(Origin origin, const Job& job) {
    return origin == Origin::game ? job.run() : runInDecoder(origin, job);
}

} // namespace graft::host
