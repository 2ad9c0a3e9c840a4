// The program that parses strangers' files, in a sandbox: see assets/decoding.hpp.
#include "audio/clip_jobs.hpp"
#include "platform/descriptor.hpp"
#include "platform/process/sandbox.hpp"
#include "plugins/archive.hpp"
#include "render/image_job.hpp"
#include "render/phrase_file.hpp"
#include "report/source_lines.hpp"
#include "session/level_job.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>

namespace graft::host {
namespace {

struct ReceivedMessage {
    DecoderMessage kind;
    std::string bytes;
};

std::string receiveBytes(std::size_t count) {
    std::string bytes(count, '\0');
    if (!readAll(decoderChannel, bytes)) {
        std::_Exit(EXIT_SUCCESS); // the game has hung up
    }
    return bytes;
}

ReceivedMessage receiveMessage() {
    const auto header = wire::decode<DecoderHeader>(receiveBytes(sizeof(DecoderHeader)));
    return {header.kind, receiveBytes(header.size)};
}

void sendMessage(DecoderMessage kind, std::string_view bytes) {
    writeAll(decoderChannel, wire::encode(DecoderHeader{kind, bytes.size()}));
    writeAll(decoderChannel, bytes);
}

FileAnswer askForFile(const FileQuestion& question) {
    sendMessage(DecoderMessage::question, wire::encode(question));
    const ReceivedMessage answer = receiveMessage();
    if (answer.kind == DecoderMessage::error) {
        throw Error{answer.bytes};
    }
    return wire::decode<FileAnswer>(answer.bytes);
}

template <class Job> void serveIfAsked(ReceivedMessage& message, const auto&... arguments) {
    if (message.kind != Job::kind) {
        return;
    }
    const Job job = wire::decode<Job>(std::exchange(message.bytes, {}));
    try {
        sendMessage(DecoderMessage::result, wire::encode(job.run(arguments...)));
    } catch (const std::bad_alloc&) {
        sendMessage(DecoderMessage::error,
                    fmt::format("{}: cannot be decoded within the limit of {} MiB of memory",
                                job.name, decoderMemoryLimit / mebibyte));
    } catch (const std::exception& error) {
        sendMessage(DecoderMessage::error, error.what());
    }
}

[[noreturn]] void serveGame(int gameProcess) {
    if (!dieWithParent(gameProcess)) {
        std::_Exit(EXIT_FAILURE);
    }
#ifdef GRAFT_SANITIZE
    sendMessage(DecoderMessage::greeting, "the sanitizers need all of the system's calls");
#else
    sendMessage(DecoderMessage::greeting, Sandbox{Sandbox::Kind::decoder}.seal());
#endif
    while (true) {
        ReceivedMessage message = receiveMessage();
        serveIfAsked<ArchiveJob>(message);
        serveIfAsked<ImageJob>(message);
        serveIfAsked<LevelJob>(message, askForFile);
        serveIfAsked<PhrasesJob>(message);
        serveIfAsked<ScoreJob>(message);
        serveIfAsked<RecordingJob>(message);
        serveIfAsked<SourceLinesJob>(message);
    }
}

} // namespace
} // namespace graft::host

// NOLINTNEXTLINE(bugprone-exception-escape): the game reports the crash
int main(int count, char** words) {
    if (count != 2) {
        static_cast<void>(std::fputs("This is a part of Graft. Run graft instead.\n", stderr));
        return 2;
    }
    graft::host::serveGame(static_cast<int>(std::strtol(words[1], nullptr, 10)));
}
