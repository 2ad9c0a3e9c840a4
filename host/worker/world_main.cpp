// The program of a world process. It links no library that only the game needs, since a reload or a
// recovery waits for several to start.
#include "base/wire.hpp"
#include "os/crash_handler.hpp"
#include "os/heap.hpp"
#include "os/parent_process.hpp"
#include "os/sandbox.hpp"
#include "os/shared_memory.hpp"
#include "os/trust.hpp"
#include "worker/server.hpp"

#include <algorithm>

namespace graft::host {
namespace {

const Server* theServer = nullptr;

void nameCulprit(CrashNote& note) {
    const CallStack& calls = note.calls;
    if (calls.depth == 0 || calls.depth > CallStack::deepest) {
        return;
    }
    const CallFrame& frame = calls.frames[calls.depth - 1];
    if (frame.type != nullptr) {
        frame.type->name.copy(note.type.data(), note.type.size() - 1);
        note.object = theServer->idOf(frame.object);
    }
}

/// The world's end of the channel. A request is followed by its answer.
class RequestChannel {
public:
    template <class Message> Message receive() {
        envelope = receiveBytes();
        return wire::decode<Message>(bytes);
    }

    /// Between a request and its answer.
    Answer ask(const Question& question) {
        const std::string asked = wire::encode(question);
        parent::send(wire::encode(Envelope{questionToken(envelope.token), asked.size()}) + asked);
        receiveBytes();
        return wire::decode<Answer>(bytes);
    }

    [[nodiscard]] std::span<char> room() const { return replyBuffer.bytes(); }

    /// After the snapshot that is in the reply buffer, if there is one.
    template <class Message> void answer(const Message& reply, std::size_t snapshotSize = 0) {
        envelope.snapshotSize = snapshotSize;
        envelope.size = snapshotSize + wire::encode(reply, room().subspan(snapshotSize));
        parent::send(wire::encode(envelope));
        if (envelope.size > replyBufferSize) {
            std::string whole{room().data(), snapshotSize};
            whole.resize(envelope.size);
            wire::encode(reply, std::span{whole}.subspan(snapshotSize));
            parent::send(whole);
        }
    }

private:
    Envelope receiveBytes() {
        bytes.resize(sizeof(Envelope));
        fill();
        const auto received = wire::decode<Envelope>(bytes);
        bytes.resize(received.size);
        fill();
        return received;
    }

    void fill() {
        if (!parent::receive(bytes)) {
            dieOf("it closed the channel to the game");
        }
    }

    SharedMemory replyBuffer{parent::takeMemory(replyBufferMemory), replyBufferSize};
    Envelope envelope;
    std::string bytes;
};

// A plugin's code runs as soon as its library loads, so the sandbox is sealed and proven first.
LoadReply loadConfined(Server& server, const std::vector<Library>& libraries) {
    Sandbox sandbox{Sandbox::Kind::world};
    LoadReply reply{std::vector<PluginSummary>(libraries.size()), {}};
    for (std::size_t i = 0; i < libraries.size(); ++i) {
        for (const std::string& name : libraries[i].needs) {
            if (const std::string failure = sandbox.loadSystemLibrary(name); !failure.empty()) {
                reply.plugins[i].refusal = "it cannot be loaded: " + failure;
            }
        }
    }
    sandbox.lendLibraries(static_cast<std::size_t>(std::ranges::count_if(
        libraries, [](const Library& library) { return !library.path.empty(); })));
    const std::string gap = sandbox.seal();
    for (std::size_t i = 0; i < libraries.size(); ++i) {
        if (!gap.empty() && !libraries[i].isTrusted && !libraries[i].path.empty()) {
            reply.plugins[i].refusal = "it " + untrustedReason(gap);
        }
    }
    // The game starts another world without those that are refused.
    if (std::ranges::all_of(reply.plugins,
                            [](const PluginSummary& plugin) { return plugin.refusal.empty(); })) {
        reply = server.load(libraries);
    }
    sandbox.takeBackLibraries();
    reply.sandboxGap = gap;
    return reply;
}

// Runs until the game closes the channel or ends this process.
[[noreturn]] void serveRequests() {
    keepFreedMemory();
    const SharedMemory shared{parent::takeMemory(crashNoteMemory), sizeof(CrashNote)};
    CrashNote& note = *::new (shared.bytes().data()) CrashNote{};
    Server server{note.calls, dieOf};
    theServer = &server;
    catchCrashes(note, nameCulprit);
    RequestChannel channel;
    server.connect([&](const Question& question) { return channel.ask(question); });
    channel.answer(loadConfined(server, channel.receive<std::vector<Library>>()));
    while (true) {
        const Reply reply = server.run(channel.receive<RequestList>(), channel.room());
        channel.answer(reply, server.bytesInReplyBuffer());
    }
}

} // namespace
} // namespace graft::host

// An exception from a static initializer, or from a callback whose noexcept g++ 12 has lost, must
// find no handler: it is then reported with its stack.
// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int count, char** words) {
    graft::host::parent::connect(count, words);
    graft::host::serveRequests();
}
