#include "os/crash_handler.hpp"

#include "os/common/crash_writer.hpp"
#include "os/posix/handover.hpp"
#include "os/posix/trapped_calls.hpp"

#include <dlfcn.h>
#include <execinfo.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <ucontext.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>

// Nothing here allocates: the heap may be the thing that broke.
namespace graft::host {
namespace {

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

void noteStack(std::uintptr_t faultingInstruction) {
    std::array<void*, CrashNote::deepestStack> addresses{};
    const int count = ::backtrace(addresses.data(), addresses.size());
    for (int i = 0; i < count; ++i) {
        Dl_info place{};
        if (::dladdr(addresses[i], &place) != 0) {
            const auto address = reinterpret_cast<std::uintptr_t>(addresses[i]);
            const std::string_view path = place.dli_fname;
            // A return address belongs to the line after its call.
            crash::noteFrame(path == program_invocation_name ? "graft" : path,
                             address - reinterpret_cast<std::uintptr_t>(place.dli_fbase) -
                                 (address == faultingInstruction ? 0 : 1));
        }
    }
}

[[noreturn]] void dieAt(std::uintptr_t faultingInstruction, Fault::Kind kind, crash::Cause cause) {
    if (crash::noteCause(kind, cause)) {
        noteStack(faultingInstruction);
        crash::noteCulprit();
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
    dieAt(registers.instruction, Fault::Kind::corruption, {cause});
}

long print(int call, const Registers& registers) {
    crash::Digits digits{};
    const std::string_view mark = crash::markOfRunningPlugin(digits);
    ::syscall(SYS_write, handover::output, mark.data(), mark.size());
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
    crash::dieOfExit(static_cast<int>(registers.arguments[0]));
}

void handle(int signal, void (*handler)(int, siginfo_t*, void*)) {
    struct sigaction action {};
    action.sa_sigaction = handler;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
    ::sigaction(signal, &action, nullptr);
}

} // namespace

void catchCrashes(CrashNote& note, NameCulprit nameCulprit) {
    crash::prepareNote(note, nameCulprit);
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
}

void crash::die(Fault::Kind kind, Cause cause) {
    dieAt(0, kind, cause);
}

} // namespace graft::host
