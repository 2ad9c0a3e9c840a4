#include "os/sandbox.hpp"

#include "os/posix/descriptor.hpp"
#include "os/posix/handover.hpp"
#include "os/posix/trapped_calls.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <memory>
#include <utility>
#include <vector>

namespace graft::host {
namespace {

class Filter {
public:
    explicit Filter(std::uint32_t otherwise) : context(seccomp_init(otherwise), seccomp_release) {}

    // A call that this architecture lacks is skipped.
    void add(std::uint32_t action, std::initializer_list<const char*> calls,
             std::initializer_list<scmp_arg_cmp> conditions = {}) {
        for (const char* call : calls) {
            const int number = seccomp_syscall_resolve_name(call);
            if (number >= 0 && seccomp_rule_add_array(context.get(), action, number,
                                                      static_cast<unsigned>(conditions.size()),
                                                      conditions.begin()) != 0) {
                isWhole = false;
            }
        }
    }

    bool load() {
        // No new privileges is set already, and prctl is denied by the time of the second filter.
        return isWhole && seccomp_attr_set(context.get(), SCMP_FLTATR_CTL_NNP, 0) == 0 &&
               seccomp_load(context.get()) == 0;
    }

private:
    std::unique_ptr<void, void (*)(void*)> context;
    bool isWhole = true;
};

scmp_arg_cmp argumentIs(unsigned index, scmp_datum_t value) {
    return {index, SCMP_CMP_EQ, value, 0};
}

struct LentLibrary {
    std::string path;
    int descriptor = -1;
};

std::vector<LentLibrary> lentLibraries;

bool limit(int resource, rlim_t most) {
    const auto which = static_cast<__rlimit_resource_t>(resource);
    rlimit limits{};
    ::getrlimit(which, &limits);
    limits.rlim_cur = limits.rlim_max = std::min(most, limits.rlim_max);
    return ::setrlimit(which, &limits) == 0;
}

bool filterSystemCalls(bool isWorld) {
    constexpr std::uint32_t allow = SCMP_ACT_ALLOW;
    Filter filter{SCMP_ACT_ERRNO(EPERM)};
    filter.add(allow, {"brk", "mmap", "mprotect", "mremap", "munmap", "futex", "sched_yield"});
    filter.add(allow, {"madvise"}, {argumentIs(2, MADV_DONTNEED)});
    filter.add(allow, {"madvise"}, {argumentIs(2, MADV_HUGEPAGE)});
    filter.add(allow, {"read", "readv", "close", "getpid", "gettid", "getrandom"});
    filter.add(allow, {"clock_gettime", "clock_getres", "gettimeofday", "time"});
    filter.add(allow, {"nanosleep", "clock_nanosleep", "pause", "poll", "ppoll", "select",
                       "pselect6", "restart_syscall"});
    filter.add(allow, {"rt_sigreturn", "rt_sigprocmask"});
    // Not SIGSTOP or its kin: a stopped world is taken to be in a debugger, and is waited for.
    const scmp_arg_cmp toItself = argumentIs(0, static_cast<scmp_datum_t>(::getpid()));
    filter.add(allow, {"kill"}, {toItself, {1, SCMP_CMP_LE, SIGTERM, 0}});
    filter.add(allow, {"tgkill"}, {toItself, {2, SCMP_CMP_LE, SIGTERM, 0}});
    filter.add(allow, {"write", "writev"}, {{0, SCMP_CMP_GT, STDERR_FILENO, 0}});
    const std::uint32_t watched = isWorld ? SCMP_ACT_TRAP : allow;
    filter.add(watched, {"write", "writev"}, {argumentIs(0, STDOUT_FILENO)});
    filter.add(watched, {"write", "writev"}, {argumentIs(0, STDERR_FILENO)});
    filter.add(watched, {"exit", "exit_group"});

    // For the dynamic loader. `seal` takes away those that take a path.
    filter.add(allow, {"openat"}, {argumentIs(2, O_RDONLY | O_CLOEXEC)});
    filter.add(allow, {"fstat", "newfstatat", "pread64", "seccomp"});
    return filter.load();
}

bool reachesOutside() {
    struct stat status {};
    return Descriptor{::open("/", O_RDONLY | O_CLOEXEC)}.isOpen() || ::stat("/", &status) == 0 ||
           Descriptor{::socket(AF_UNIX, SOCK_STREAM, 0)}.isOpen();
}

} // namespace

Sandbox::Sandbox(Kind kind) : isWorld(kind == Kind::world) {
    ::prctl(PR_SET_NAME, isWorld ? "graft-world" : "graft-decoder");
    ::clearenv(); // NOLINT(concurrency-mt-unsafe): there is one thread
    isWhole = ::chdir("/") == 0 && limit(RLIMIT_CORE, 0) && limit(RLIMIT_STACK, rlim_t{8} << 20U) &&
              limit(RLIMIT_AS, isWorld ? worldMemoryLimit : decoderMemoryLimit) &&
              ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && filterSystemCalls(isWorld);
}

std::string Sandbox::loadSystemLibrary(const std::string& name) {
    // A path would tell the plugin's author whether the player has that file.
    if (name.find('/') != std::string::npos) {
        return name + ": a plugin may link only to the system's libraries, by their names";
    }
    return ::dlopen(name.c_str(), RTLD_LAZY | RTLD_LOCAL) != nullptr ? "" : ::dlerror();
}

void Sandbox::lendLibraries(std::size_t count) {
    for (int handed = handover::firstLibrary; lentLibraries.size() < count; ++handed) {
        // Opened anew, since other worlds share the position of the one that was handed over.
        std::string path = pathOfDescriptor(handed);
        const int own = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
        lentLibraries.push_back({std::move(path), own});
    }
}

void Sandbox::takeBackLibraries() {
    int handed = handover::firstLibrary;
    for (const LentLibrary& library : std::exchange(lentLibraries, {})) {
        ::close(handed++);
        const Descriptor unused{library.descriptor};
    }
}

std::string Sandbox::seal() const {
    Filter filter{SCMP_ACT_ALLOW};
    // A filter cannot see whether newfstatat's path is empty, which makes it mere fstat.
    filter.add(isWorld ? SCMP_ACT_TRAP : SCMP_ACT_ERRNO(EPERM), {"openat", "newfstatat"});
    filter.add(SCMP_ACT_ERRNO(EPERM), {"seccomp"});
    if (!isWhole || !filter.load()) {
        return "the kernel refuses seccomp filters";
    }
    return reachesOutside() ? "the kernel does not enforce seccomp filters" : "";
}

long answerFileCall(int call, const std::array<std::uintptr_t, 3>& arguments) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it comes from a register
    const std::string_view path = reinterpret_cast<const char*>(arguments[1]);
    if (call == SYS_newfstatat && path.empty()) {
        return ::syscall(SYS_fstat, arguments[0], arguments[2]) == 0 ? 0 : -errno;
    }
    for (LentLibrary& library : lentLibraries) {
        if (call == SYS_openat && library.path == path && library.descriptor >= 0) {
            return std::exchange(library.descriptor, -1);
        }
    }
    return -EPERM;
}

} // namespace graft::host
