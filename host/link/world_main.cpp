// The program of a world process. It links no library that only the shell needs, since a reload or
// a recovery waits for several to start.
#include "base/wire.hpp"
#include "link/server.hpp"
#include "platform/process/crash_handler.hpp"
#include "platform/process/heap.hpp"
#include "platform/process/memory_file.hpp"
#include "platform/process/sandbox.hpp"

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

// Answers one request.
template <class Request, class Answer> void serve(const Answer& answer) {
    std::string bytes(sizeof(Envelope), '\0');
    const auto receive = [&] {
        if (!readAll(descriptors::channel, bytes)) {
            dieOf("it closed the channel to the game");
        }
    };
    receive();
    auto envelope = wire::decode<Envelope>(bytes);
    bytes.resize(envelope.size);
    receive();
    Request request;
    decode(bytes, request);
    auto reply = answer(request);
    std::string snapshot;
    if constexpr (std::is_same_v<Request, RunRequest>) {
        snapshot.swap(reply.snapshot);
    }
    bytes = encode(reply);
    envelope.size = snapshot.size() + bytes.size();
    envelope.snapshotSize = snapshot.size();
    if (snapshot.empty()) {
        writeAll(descriptors::channel, wire::encode(envelope).append(bytes));
    } else {
        writeAll(descriptors::channel, wire::encode(envelope));
        writeAll(descriptors::channel, snapshot);
        writeAll(descriptors::channel, bytes);
    }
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
    // Static initializers run while a library loads, so the sandbox comes first.
    const std::string gap = enterSandbox();
    serve<std::vector<Library>>([&](const std::vector<Library>& libraries) {
        LoadReply reply = server.load(libraries);
        reply.sandboxGap = gap;
        for (std::size_t i = 0; i < libraries.size(); ++i) {
            const Descriptor closed{descriptors::firstLibrary + static_cast<int>(i)};
        }
        closeSandbox();
        return reply;
    });
    while (true) {
        serve<RunRequest>([&](const RunRequest& request) { return server.run(request); });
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
