// The program that parses strangers' files, in a sandbox: see assets/decoding.hpp.
#include "assets/sheet_job.hpp"
#include "input/script.hpp"
#include "levels/level_job.hpp"
#include "levels/level_source.hpp"
#include "media/audio/clip_jobs.hpp"
#include "media/images/image_job.hpp"
#include "media/text/glyph_job.hpp"
#include "media/text/phrase_file.hpp"
#include "mods/archive.hpp"
#include "mods/catalog_index.hpp"
#include "mods/mod_file.hpp"
#include "mods/source_lines.hpp"
#include "os/parent_process.hpp"
#include "os/sandbox.hpp"
#include "session/replay/recording.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace graft::host {
namespace {

struct ReceivedMessage {
    DecoderMessage kind;
    std::string bytes;
};

std::string receiveBytes(std::size_t count) {
    std::string bytes(count, '\0');
    if (!parent::receive(bytes)) {
        std::_Exit(EXIT_SUCCESS); // the game has hung up
    }
    return bytes;
}

ReceivedMessage receiveMessage() {
    const auto header = wire::decode<DecoderHeader>(receiveBytes(sizeof(DecoderHeader)));
    return {header.kind, receiveBytes(header.size)};
}

void sendMessage(DecoderMessage kind, std::string_view bytes) {
    parent::send(wire::encode(DecoderHeader{kind, bytes.size()}));
    parent::send(bytes);
}

std::string askGame(std::string_view question) {
    sendMessage(DecoderMessage::question, question);
    ReceivedMessage answer = receiveMessage();
    if (answer.kind == DecoderMessage::error) {
        throw Error{answer.bytes};
    }
    return std::move(answer.bytes);
}

FileAnswer askForFile(const FileQuestion& question) {
    return wire::decode<FileAnswer>(askGame(wire::encode(question)));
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

[[noreturn]] void serveJobs() {
#ifdef GRAFT_SANITIZE
    sendMessage(DecoderMessage::greeting, "the sanitizers need all of the system's calls");
#else
    sendMessage(DecoderMessage::greeting, Sandbox{Sandbox::Kind::decoder}.seal());
#endif
    while (true) {
        ReceivedMessage message = receiveMessage();
        serveIfAsked<ArchiveJob>(message);
        serveIfAsked<ModFileJob>(message);
        serveIfAsked<SheetJob>(message);
        serveIfAsked<ImageJob>(message);
        serveIfAsked<LevelJob>(message, askForFile);
        serveIfAsked<LevelSourceJob>(message);
        serveIfAsked<ProofJob>(message);
        serveIfAsked<GlyphJob>(message, [] { return askGame({}); });
        serveIfAsked<PhrasesJob>(message);
        serveIfAsked<ScoreJob>(message);
        serveIfAsked<RecordingJob>(message);
        serveIfAsked<ReplayJob>(message);
        serveIfAsked<CatalogIndexJob>(message);
        serveIfAsked<SourceLinesJob>(message);
    }
}

} // namespace
} // namespace graft::host

// NOLINTNEXTLINE(bugprone-exception-escape): the game reports the crash
int main(int count, char** words) {
    graft::host::parent::connect(count, words);
    graft::host::serveJobs();
}
