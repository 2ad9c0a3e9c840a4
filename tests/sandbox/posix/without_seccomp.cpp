// without_seccomp ERRNO PROGRAM [ARGUMENT...]
// Runs a program as on a kernel that answers each request for a filter with this error. With 0 the
// request seems to succeed, and does nothing.
#include <seccomp.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <cstdlib>

int main(int count, char** words) {
    if (count < 3) {
        return EXIT_FAILURE;
    }
    const auto refusal = SCMP_ACT_ERRNO(static_cast<unsigned>(std::strtol(words[1], nullptr, 10)));
    const scmp_arg_cmp setsFilter{0, SCMP_CMP_EQ, PR_SET_SECCOMP, 0};
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    seccomp_rule_add(filter, refusal, SCMP_SYS(seccomp), 0);
    seccomp_rule_add_array(filter, refusal, SCMP_SYS(prctl), 1, &setsFilter);
    if (seccomp_load(filter) == 0) {
        ::execv(words[2], words + 2);
    }
    return EXIT_FAILURE;
}
