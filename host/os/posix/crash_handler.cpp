#include "os/crash_handler.hpp"

#include "os/posix/handover.hpp"
#include "os/posix/trapped_calls.hpp"

#include <cxxabi.h>
#include <dlfcn.h>
#include <execinfo.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <new>

// Nothing here allocates: the heap may be the thing that broke.
namespace graft::host {
namespace {

struct Setting {
    CrashNote* note = nullptr;
    NameCulprit nameCulprit = nullptr;
} setting;

struct Registers {
    std::uintptr_t instruction;
    std::uintptr_t stack;
    std::array<std::uintptr_t, 3> arguments; // of a system call
};

#if defined(__x86_64__)
Registers registersOf(const mcontext_t& context) {
    const auto read = [&](int name) { return static_cast<std::uintptr_t>(context.gregs[name]); };
    return {read(REG_RIP), read(REG_RSP), {read(REG_RDI), read(REG_RSI), read(REG_RDX)}};
}
void setResult(mcontext_t& context, long result) {
    context.gregs[REG_RAX] = result;
}
#else
Registers registersOf(const mcontext_t& context) {
    return {context.pc, context.sp, {context.regs[0], context.regs[1], context.regs[2]}};
}
void setResult(mcontext_t& context, long result) {
    context.regs[0] = static_cast<unsigned long long>(result);
}
#endif

template <std::size_t Size> void append(std::array<char, Size>& text, std::string_view more) {
    const std::size_t used = ::strnlen(text.data(), Size - 1);
    text[used + more.copy(text.data() + used, Size - 1 - used)] = '\0';
}

void noteStack(CrashNote& note, std::uintptr_t faultingInstruction) {
    std::array<void*, std::tuple_size_v<decltype(note.stack)>> addresses{};
    const int count = ::backtrace(addresses.data(), addresses.size());
    note.stackDepth = 0;
    for (int i = 0; i < count; ++i) {
        Dl_info place{};
        if (::dladdr(addresses[i], &place) != 0) {
            const auto address = reinterpret_cast<std::uintptr_t>(addresses[i]);
            CrashNote::Address& frame = note.stack[note.stackDepth++];
            frame.module[0] = '\0';
            append(frame.module, place.dli_fname);
            // A return address belongs to the line after its call.
            frame.offset = address - reinterpret_cast<std::uintptr_t>(place.dli_fbase) -
                           (address == faultingInstruction ? 0 : 1);
        }
    }
}

[[noreturn]] void die(Fault::Kind kind, std::initializer_list<std::string_view> cause,
                      std::uintptr_t faultingInstruction = 0) {
    static volatile std::sig_atomic_t isDying = 0;
    if (isDying == 0) {
        isDying = 1;
        CrashNote& note = *setting.note;
        note.kind = kind;
        note.cause[0] = '\0';
        for (const std::string_view part : cause) {
            append(note.cause, part);
        }
        noteStack(note, faultingInstruction);
        setting.nameCulprit(note);
    }
    while (true) {
        ::kill(::getpid(), SIGKILL);
    }
}

std::string_view badAccess(std::uintptr_t address, std::uintptr_t stack, int code) {
    constexpr std::uintptr_t near = 1U << 16U;
    if (address < near && code != SI_KERNEL) {
        return "it used a null pointer";
    }
    return address + near > stack && address < stack + 16 * near ? "it overflowed the stack"
                                                                 : "it used a bad pointer";
}

void onFatalSignal(int signal, siginfo_t* info, void* context) {
    const Registers registers = registersOf(static_cast<ucontext_t*>(context)->uc_mcontext);
    const auto address = reinterpret_cast<std::uintptr_t>(info->si_addr);
    std::string_view cause = "it ran an illegal instruction";
    if (signal == SIGSEGV || signal == SIGBUS) {
        cause = badAccess(address, registers.stack, info->si_code);
    } else if (signal == SIGABRT) {
        cause = "it aborted";
    } else if (signal == SIGFPE) {
        cause = "it divided by zero";
    } else if (signal == SIGQUIT) {
        cause = "it was told to quit";
    }
    die(Fault::Kind::corruption, {cause}, registers.instruction);
}

long print(int call, const Registers& registers) {
    const CallStack& calls = setting.note->calls;
    std::array<char, 16> mark{printMark};
    char* end = mark.data() + 1;
    if (calls.depth > 0 && calls.depth <= CallStack::deepest) {
        end = std::to_chars(end, &mark.back(), calls.frames[calls.depth - 1].plugin).ptr;
    }
    *end++ = ':';
    ::syscall(SYS_write, handover::output, mark.data(), end - mark.data());
    const long result =
        ::syscall(call, handover::output, registers.arguments[1], registers.arguments[2]);
    return result < 0 ? -errno : result;
}

void onTrappedCall(int /*signal*/, siginfo_t* info, void* context) {
    mcontext_t& machine = static_cast<ucontext_t*>(context)->uc_mcontext;
    const Registers registers = registersOf(machine);
    if (const int call = info->si_syscall; call != SYS_exit && call != SYS_exit_group) {
        const int before = errno;
        const bool isPrint = call == SYS_write || call == SYS_writev;
        setResult(machine,
                  isPrint ? print(call, registers) : answerFileCall(call, registers.arguments));
        errno = before;
        return;
    }
    std::array<char, 16> status{};
    std::to_chars(status.begin(), &status.back(), static_cast<int>(registers.arguments[0]));
    die(Fault::Kind::direct, {"it called exit(", status.data(), ")"});
}

[[noreturn]] void onEscapedException() {
    if (abi::__cxa_current_exception_type() == nullptr) {
        dieOf("it called std::terminate");
    }
    try {
        throw;
    } catch (const std::bad_alloc&) {
        dieOf("it ran out of memory");
    } catch (const std::exception& escaped) {
        die(Fault::Kind::direct, {"it let an exception escape: ", escaped.what()});
    } catch (...) {
        dieOf("it let an exception escape");
    }
}

void handle(int signal, void (*handler)(int, siginfo_t*, void*)) {
    struct sigaction action {};
    action.sa_sigaction = handler;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
    ::sigaction(signal, &action, nullptr);
}

} // namespace

void catchCrashes(CrashNote& note, NameCulprit nameCulprit) {
    setting = {&note, nameCulprit};
    // The first backtrace opens a library, which the sandbox will not allow.
    std::array<void*, 1> first{};
    ::backtrace(first.data(), first.size());
    // Unbuffered, text is written while the plugin that printed it still runs.
    static_cast<void>(std::setvbuf(stdout, nullptr, _IONBF, 0));

    static std::array<char, 1U << 18U> spareStack;
    const stack_t spare{spareStack.data(), 0, spareStack.size()};
    ::sigaltstack(&spare, nullptr);
    for (const int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP, SIGQUIT}) {
        handle(signal, onFatalSignal);
    }
    handle(SIGSYS, onTrappedCall);
    std::set_terminate(onEscapedException);
}

CallStack* notedCalls() {
    return setting.note != nullptr ? &setting.note->calls : nullptr;
}

void dieOf(std::string_view cause) {
    die(Fault::Kind::direct, {cause});
}

} // namespace graft::host
