#include "os/confined_process.hpp"

#include "os/folders.hpp"
#include "os/sandbox.hpp"
#include "os/win32/process/app_container.hpp"
#include "os/win32/process/channel.hpp"
#include "os/win32/process/handover.hpp"
#include "os/win32/process/probe.hpp"
#include "os/win32/program_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace graft::host {
namespace {

SystemHandle newEvent() {
    return owned(::CreateEventW(nullptr, TRUE, FALSE, nullptr));
}

void confineJob(HANDLE job, std::size_t memory) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_ACTIVE_PROCESS |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                              JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    limits.BasicLimitInformation.ActiveProcessLimit = 1;
    limits.ProcessMemoryLimit = memory;
    limitJob(job, limits);
}

// Windows starts no process without the first, and none in a container without the second.
std::wstring leastEnvironment(const fs::path& probeFile) {
    std::wstring variables = std::wstring{handover::probeFile} + L'=' + probeFile.native() + L'\0';
    for (const wchar_t* name : {L"LOCALAPPDATA", L"SystemRoot"}) {
        variables += std::wstring{name} + L'=' + environmentVariable(name) + L'\0';
    }
    return variables;
}

} // namespace

struct ConfinedProcess::Impl {
    Impl() = default;
    Impl(const Impl&) = delete;
    Impl& operator=(const Impl&) = delete;
    ~Impl() { child.kill(); }

    // False, with the last error set, if it did not get as far as its own code.
    bool start(const fs::path& program, const Handover& given,
               std::vector<ProcessAttribute> attributes) {
        std::vector<SystemHandle> copies;
        Child::Options options{program, {program.filename().string()}};
        const auto lend = [&](const SystemHandle& handle, DWORD access) {
            options.handles.push_back(raw(copies.emplace_back(inheritable(raw(handle), access))));
            return std::to_string(copies.back().get());
        };
        options.words.push_back(lend(channel.theirs, 0));
        options.words.push_back(lend(started, EVENT_MODIFY_STATE));
        options.words.push_back(lend(interruption, SYNCHRONIZE));
        options.words.push_back(std::to_string(probe.port()));
        for (const SharedMemory* memory : given.memories) {
            options.words.push_back(lend(memory->handle(), FILE_MAP_READ | FILE_MAP_WRITE));
        }
        options.words.resize(1 + handover::argumentCount, "-1");
        for (std::size_t stream = 1; output && stream < options.streams.size(); ++stream) {
            lend(output->theirs, 0);
            options.streams[stream] = options.handles.back();
        }
        options.environment = leastEnvironment(probe.file());
        options.folder = environmentVariable(L"SystemRoot") + L"\\System32";
        options.flags = DETACHED_PROCESS;
        options.attributes = std::move(attributes);
        confineJob(child.job(), given.runsPlugins ? worldMemoryLimit : decoderMemoryLimit);
        return child.start(std::move(options)) && hasReachedMain();
    }

    [[nodiscard]] bool hasReachedMain() const {
        constexpr DWORD longestStart = 10'000; // after which it is the caller's to find hung
        const std::array events{raw(started), child.process()};
        const bool hasEnded =
            ::WaitForMultipleObjects(2, events.data(), FALSE, longestStart) == WAIT_OBJECT_0 + 1;
        ::SetLastError(ERROR_DLL_INIT_FAILED);
        return !hasEnded;
    }

    // False if there was nothing to read.
    bool readOutput() {
        constexpr std::size_t mostKept = 1U << 18U;
        const std::size_t before = printed.size();
        if (output && !output->receive(printed)) {
            output.reset();
        }
        const bool hasRead = printed.size() > before;
        printed.resize(std::min(printed.size(), mostKept));
        return hasRead;
    }

    ProbeTargets probe;
    Channel channel;
    std::optional<Channel> output;
    std::string printed;
    SystemHandle started = newEvent();
    SystemHandle interruption = newEvent();
    Child child;
};

ConfinedProcess::ConfinedProcess(const fs::path& program, const Handover& given)
    : impl(std::make_unique<Impl>()) {
    if (given.runsPlugins) {
        impl->output.emplace();
    }
    bool isStarted = false;
    if (AppContainer* container = AppContainer::get()) {
        container->share(program);
        for (std::size_t i = 0; i < given.libraries.size(); ++i) {
            container->share(given.libraries[i]->handedPath(i));
        }
        isStarted = impl->start(program, given, container->attributes());
    }
    // Outside a container it fails its own proof, and so runs only what the player trusts.
    if (!isStarted) {
        impl->child = Child{};
        if (!impl->start(program, given, {})) {
            const DWORD cause = ::GetLastError();
            throwSystemError("cannot start " + program.string(), cause);
        }
    }
    impl->channel.theirs = SystemHandle{};
    if (impl->output) {
        impl->output->theirs = SystemHandle{};
    }
}

ConfinedProcess::~ConfinedProcess() = default;

void ConfinedProcess::send(std::string_view& unsent) const {
    impl->channel.send(unsent);
}

bool ConfinedProcess::receive(std::string& into, bool hasUnsent,
                              std::chrono::milliseconds patience) {
    const std::array<Channel*, 2> both{&impl->channel, impl->output ? &*impl->output : nullptr};
    Channel::waitFor(std::span{both}.first(impl->output ? 2 : 1), hasUnsent,
                     static_cast<DWORD>(patience.count()));
    impl->readOutput();
    return impl->channel.receive(into);
}

std::string ConfinedProcess::takeOutput() {
    for (int reads = 0; reads < 16 && impl->readOutput(); ++reads) {
    }
    return std::exchange(impl->printed, {});
}

// Windows does not say whether the debugger has stopped it.
bool ConfinedProcess::isSuspended() const {
    BOOL isDebugged = FALSE;
    return ::CheckRemoteDebuggerPresent(impl->child.process(), &isDebugged) != 0 && isDebugged != 0;
}

void ConfinedProcess::interrupt() const {
    ::SetEvent(raw(impl->interruption));
}

std::string ConfinedProcess::end() {
    impl->child.kill();
    const DWORD status = impl->child.wait(0).value_or(EXIT_FAILURE);
    return status < 256 ? fmt::format("its process exited with status {}", status)
                        : fmt::format("its process was ended with status {:#x}", status);
}

// A running program's file cannot be replaced, so an upgrade waits for the game to close.
fs::path findDecoderProgram() {
    return installed(GRAFT_DECODER_PROGRAM);
}

} // namespace graft::host
