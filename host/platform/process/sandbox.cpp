#include "platform/process/sandbox.hpp"

#include "platform/descriptor.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <memory>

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

void limit(int resource, rlim_t most) {
    const rlimit limits{most, most};
    ::setrlimit(static_cast<__rlimit_resource_t>(resource), &limits);
}

bool confineToSystemLibraries() {
    const long version =
        ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    landlock_ruleset_attr rights{};
    // Every right of Landlock's first version. Those added since concern calls that are filtered.
    rights.handled_access_fs = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1U) - 1;
    const Descriptor ruleset{version < 1 ? -1
                                         : static_cast<int>(::syscall(SYS_landlock_create_ruleset,
                                                                      &rights, sizeof rights, 0))};
    if (!ruleset.isOpen()) {
        return false;
    }
    for (const char* path :
         {"/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/etc/ld.so.cache"}) {
        const Descriptor place{::open(path, O_PATH | O_CLOEXEC)};
        const landlock_path_beneath_attr rule{LANDLOCK_ACCESS_FS_READ_FILE, place.get()};
        if (place.isOpen()) {
            ::syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
        }
    }
    return ::syscall(SYS_landlock_restrict_self, ruleset.get(), 0) == 0;
}

bool filterSystemCalls() {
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
    filter.add(SCMP_ACT_TRAP, {"write", "writev"}, {argumentIs(0, STDOUT_FILENO)});
    filter.add(SCMP_ACT_TRAP, {"write", "writev"}, {argumentIs(0, STDERR_FILENO)});
    filter.add(SCMP_ACT_TRAP, {"exit", "exit_group"});
    // What the dynamic loader needs, until closeSandbox.
    filter.add(allow, {"openat"}, {argumentIs(2, O_RDONLY | O_CLOEXEC)});
    filter.add(allow, {"fstat", "newfstatat", "pread64", "seccomp"});
    return filter.load();
}

} // namespace

bool dieWithParent(int parent) {
    return ::prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && ::getppid() == parent;
}

std::string enterSandbox() {
    ::prctl(PR_SET_NAME, "graft-world");
    ::clearenv(); // NOLINT(concurrency-mt-unsafe): there is one thread
    [[maybe_unused]] const int moved = ::chdir("/");
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_STACK, rlim_t{8} << 20U);
    limit(RLIMIT_AS, worldMemoryLimit);
    ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    const bool hasLandlock = confineToSystemLibraries();
    if (!filterSystemCalls()) {
        return hasLandlock ? "this kernel has no seccomp filters: plugins can use the network, "
                             "signal your programs and empty your files"
                           : "this kernel has neither seccomp filters nor Landlock: plugins can do "
                             "anything that you can";
    }
    return hasLandlock ? ""
                       : "this kernel has no Landlock: plugins can read your files while they load";
}

void closeSandbox() {
    Filter filter{SCMP_ACT_ALLOW};
    filter.add(SCMP_ACT_ERRNO(EPERM), {"openat", "newfstatat", "seccomp"});
    filter.load();
}

} // namespace graft::host
