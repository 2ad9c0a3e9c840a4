#include "os/crash_handler.hpp"

#include "os/common/crash_writer.hpp"
#include "os/win32/process/handover.hpp"
#include "os/win32/process/imports.hpp"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>

// Nothing here allocates: the heap may be the thing that broke.
namespace graft::host {
namespace {

// The calling thread's pseudo-handle would mean another thread in the watcher.
HANDLE worldThread = nullptr;

void noteFrameAt(DWORD64 address) {
    void* base = nullptr;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it comes from a register
    if (::RtlPcToFileHeader(reinterpret_cast<void*>(address), &base) == nullptr) {
        return;
    }
    static std::array<char, 4096> path;
    const DWORD length = ::GetModuleFileNameA(static_cast<HMODULE>(base), path.data(), sizeof path);
    crash::noteFrame(base == ::GetModuleHandleW(nullptr) ? "graft"
                                                         : std::string_view{path.data(), length},
                     address - reinterpret_cast<DWORD64>(base));
}

// If the stack is damaged this crashes too, and the frames so far are kept.
void noteStack(CONTEXT context) {
    for (std::size_t depth = 0; depth < CrashNote::deepestStack && (depth == 0 || context.Rip != 0);
         ++depth) {
        // A return address belongs to the line after its call.
        noteFrameAt(context.Rip - (depth == 0 ? 0 : 1));
        DWORD64 base = 0;
        if (RUNTIME_FUNCTION* function = ::RtlLookupFunctionEntry(context.Rip, &base, nullptr)) {
            void* handlerData = nullptr;
            DWORD64 frame = 0;
            ::RtlVirtualUnwind(UNW_FLAG_NHANDLER, base, context.Rip, function, &context,
                               &handlerData, &frame, nullptr);
        } else { // a function that calls none has only its return address on the stack
            context.Rip = *reinterpret_cast<const DWORD64*>(context.Rsp); // NOLINT(*-int-to-ptr)
            context.Rsp += sizeof(DWORD64);
        }
    }
}

[[noreturn]] void dieAt(const CONTEXT& context, Fault::Kind kind, crash::Cause cause) {
    if (crash::noteCause(kind, cause)) {
        crash::noteCulprit();
        noteStack(context);
    }
    while (true) {
        ::TerminateProcess(::GetCurrentProcess(), EXIT_FAILURE);
    }
}

// Empty for an exception that is no crash, such as one of C++.
std::string_view causeOf(const EXCEPTION_RECORD& record) {
    constexpr DWORD heapCorruption = 0xc0000374;
    switch (record.ExceptionCode) {
    case EXCEPTION_ACCESS_VIOLATION:
    case EXCEPTION_IN_PAGE_ERROR:
        return record.ExceptionInformation[1] < (1U << 16U) ? "it used a null pointer"
                                                            : "it used a bad pointer";
    case EXCEPTION_STACK_OVERFLOW:
        return "it overflowed the stack";
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
    case EXCEPTION_INT_OVERFLOW:
        return "it divided by zero";
    case EXCEPTION_ILLEGAL_INSTRUCTION:
    case EXCEPTION_PRIV_INSTRUCTION:
    case EXCEPTION_BREAKPOINT:
        return "it ran an illegal instruction";
    case heapCorruption:
        return "it damaged the heap";
    default:
        return {};
    }
}

LONG WINAPI onException(EXCEPTION_POINTERS* exception) {
    if (const std::string_view cause = causeOf(*exception->ExceptionRecord); !cause.empty()) {
        dieAt(*exception->ContextRecord, Fault::Kind::corruption, {cause});
    }
    return EXCEPTION_CONTINUE_SEARCH;
}

DWORD WINAPI awaitInterruption(void* /*unused*/) {
    ::WaitForSingleObject(handover::givenHandle(handover::Argument::interruptEvent), INFINITE);
    CONTEXT context{};
    context.ContextFlags = CONTEXT_FULL;
    ::SuspendThread(worldThread);
    ::GetThreadContext(worldThread, &context);
    dieAt(context, Fault::Kind::corruption, {"it was told to quit"});
}

/// The end of what has been printed.
class RecentText {
public:
    void add(std::string_view text) {
        for (const char c : text) {
            if (size == letters.size()) {
                size = std::copy(letters.begin() + size / 2, letters.end(), letters.begin()) -
                       letters.begin();
            }
            letters[size++] = c;
        }
    }

    /// The rest of the line after the last `start`.
    [[nodiscard]] std::optional<std::string_view> after(std::string_view start) const {
        std::string_view text{letters.data(), size};
        const std::size_t found = text.rfind(start);
        if (found == std::string_view::npos) {
            return std::nullopt;
        }
        text.remove_prefix(found + start.size());
        return text.substr(0, text.find_first_of("\r\n"));
    }

private:
    std::array<char, 2048> letters{};
    std::size_t size = 0;
} recentText;

BOOL WINAPI writeMarked(HANDLE file, const void* bytes, DWORD size, DWORD* written,
                        OVERLAPPED* background) {
    if (file == ::GetStdHandle(STD_OUTPUT_HANDLE) || file == ::GetStdHandle(STD_ERROR_HANDLE)) {
        crash::Digits digits{};
        writeAll(file, crash::markOfRunningPlugin(digits));
        recentText.add({static_cast<const char*>(bytes), size});
    }
    return ::WriteFile(file, bytes, size, written, background);
}

// A plugin's own C++ library ends an escaped exception by printing it, and aborting.
void onAbort(int /*signal*/) {
    const auto thrown = recentText.after("terminate called after throwing an instance of ");
    const auto what = recentText.after("  what():  ");
    if (thrown == "'std::bad_alloc'") {
        dieOf(crash::outOfMemory);
    }
    if (thrown) {
        crash::die(Fault::Kind::direct,
                   {crash::escapedException, what ? ": " : "", what.value_or("")});
    }
    if (recentText.after("terminate called without")) {
        dieOf("it called std::terminate");
    }
    crash::die(Fault::Kind::corruption, {"it aborted"});
}

void WINAPI onExit(UINT status) {
    crash::dieOfExit(static_cast<int>(status));
}

BOOL WINAPI onTerminate(HANDLE process, UINT status) {
    if (process == ::GetCurrentProcess()) {
        onExit(status);
    }
    return ::TerminateProcess(process, status);
}

// For a library that is the C library.
void watchRuntime(HMODULE library) {
    if (auto* handle = functionIn<decltype(std::signal)>(library, "signal")) {
        handle(SIGABRT, onAbort);
    }
    if (auto* setMode = functionIn<decltype(::_setmode)>(library, "_setmode")) {
        setMode(1, _O_BINARY);
        setMode(2, _O_BINARY);
    }
    // Unbuffered, text is written while the plugin that printed it still runs.
    auto* streamAt = functionIn<std::FILE*(unsigned)>(library, "__acrt_iob_func");
    auto* setBuffer = functionIn<decltype(std::setvbuf)>(library, "setvbuf");
    if (streamAt != nullptr && setBuffer != nullptr) {
        setBuffer(streamAt(1), nullptr, _IONBF, 0);
        setBuffer(streamAt(2), nullptr, _IONBF, 0);
    }
}

// For the handler of a stack overflow.
void keepSpareStack() {
    constexpr ULONG spare = 1U << 17U;
    ULONG asked = spare;
    ::SetThreadStackGuarantee(&asked);
    // Wine commits the whole stack, and leaves its guard page at the very end. Windows has not
    // committed this page, so there the call fails and changes nothing.
    MEMORY_BASIC_INFORMATION stack{};
    ::VirtualQuery(&stack, &stack, sizeof stack);
    DWORD before = 0;
    ::VirtualProtect(static_cast<char*>(stack.AllocationBase) + spare, 1,
                     PAGE_READWRITE | PAGE_GUARD, &before);
}

} // namespace

void catchCrashes(CrashNote& note, NameCulprit nameCulprit) {
    crash::prepareNote(note, nameCulprit);
    static_cast<void>(std::setvbuf(stdout, nullptr, _IONBF, 0));
    static_cast<void>(std::setvbuf(stderr, nullptr, _IONBF, 0));
    keepSpareStack();
    ::AddVectoredExceptionHandler(1, onException);
    ::DuplicateHandle(::GetCurrentProcess(), ::GetCurrentThread(), ::GetCurrentProcess(),
                      &worldThread, 0, FALSE, DUPLICATE_SAME_ACCESS);
    ::CloseHandle(::CreateThread(nullptr, 0, awaitInterruption, nullptr, 0, nullptr));
}

void watchEndsAndPrints(HMODULE library) {
    watchRuntime(library);
    hookImports(
        library,
        {{"WriteFile", writeMarked}, {"ExitProcess", onExit}, {"TerminateProcess", onTerminate}});
}

void crash::die(Fault::Kind kind, Cause cause) {
    CONTEXT context{};
    ::RtlCaptureContext(&context);
    dieAt(context, kind, cause);
}

} // namespace graft::host
