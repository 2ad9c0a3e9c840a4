// The program of a world process. It links no library that only the shell needs, since a reload or
// a recovery waits for several to start.
#include "base/wire.hpp"
#include "link/server.hpp"
#include "platform/process/crash_handler.hpp"
#include "platform/process/heap.hpp"
#include "platform/process/memory_file.hpp"
#include "platform/process/sandbox.hpp"
#include "platform/process/trust.hpp"

#include <algorithm>

#include <cstdio>
#include <cstdlib>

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
class Line {
public:
    template <class Request> Request receive() {
        bytes.resize(sizeof(Envelope));
        fill();
        envelope = wire::decode<Envelope>(bytes);
        bytes.resize(envelope.size);
        fill();
        Request request;
        decode(bytes, request);
        return request;
    }

    [[nodiscard]] std::span<char> room() const {
        return {static_cast<char*>(tray.get()), traySize};
    }

    /// After the snapshot that is on the tray, if there is one.
    template <class Reply> void answer(const Reply& reply, std::size_t snapshotSize = 0) {
        envelope.snapshotSize = snapshotSize;
        envelope.size = snapshotSize + encode(reply, room().subspan(snapshotSize));
        writeAll(descriptors::channel, wire::encode(envelope));
        if (envelope.size > traySize) {
            std::string whole{room().data(), snapshotSize};
            whole.resize(envelope.size);
            encode(reply, std::span{whole}.subspan(snapshotSize));
            writeAll(descriptors::channel, whole);
        }
    }

private:
    void fill() {
        if (!readAll(descriptors::channel, bytes)) {
            dieOf("it closed the channel to the game");
        }
    }

    Mapping tray{Descriptor{descriptors::tray}.get(), traySize};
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
    sandbox.lendLibraries(descriptors::firstLibrary, libraries.size());
    const std::string gap = sandbox.seal();
    for (std::size_t i = 0; i < libraries.size(); ++i) {
        if (!gap.empty() && !libraries[i].isTrusted) {
            reply.plugins[i].refusal = "it " + untrustedReason(gap);
        }
    }
    // The shell starts another world without those that are refused.
    if (std::ranges::all_of(reply.plugins,
                            [](const PluginSummary& plugin) { return plugin.refusal.empty(); })) {
        reply = server.load(libraries);
    }
    for (std::size_t i = 0; i < libraries.size(); ++i) {
        const Descriptor closed{descriptors::firstLibrary + static_cast<int>(i)};
    }
    reply.sandboxGap = gap;
    return reply;
}

// Until the shell hangs up, or ends this process.
[[noreturn]] void serveShell(int shellProcess) {
    if (!dieWithParent(shellProcess)) {
        std::_Exit(EXIT_FAILURE);
    }
    keepFreedMemory();
    static_cast<void>(Descriptor{descriptors::program});
    const Mapping shared{Descriptor{descriptors::crashNote}.get(), sizeof(CrashNote)};
    CrashNote& note = *::new (shared.get()) CrashNote{};
    Server server{note.calls, dieOf};
    theServer = &server;
    catchCrashes(note, descriptors::output, nameCulprit);
    Line line;
    line.answer(loadConfined(server, line.receive<std::vector<Library>>()));
    while (true) {
        const RunReply reply = server.run(line.receive<RunRequest>(), line.room());
        line.answer(reply, server.bytesOnTray());
    }
}

} // namespace
} // namespace graft::host

// An exception from a static initializer, or from a callback whose noexcept g++ 12 has lost, must
// find no handler: it is then reported with its stack.
// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int count, char** words) {
    if (count != 2) {
        static_cast<void>(std::fputs("This is a part of Graft. Run graft instead.\n", stderr));
        return 2;
    }
    graft::host::serveShell(static_cast<int>(std::strtol(words[1], nullptr, 10)));
}
