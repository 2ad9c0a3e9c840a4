#include "os/stop_request.hpp"

#include <unistd.h>

#include <atomic>
#include <chrono>
#include <csignal>

namespace graft::host {
namespace {

using SignalClock = std::chrono::steady_clock;

std::atomic<int> stopSignal = 0;
std::atomic<SignalClock::time_point> stopAskedAt;

void endBy(int number) {
    static_cast<void>(std::signal(number, SIG_DFL));
    static_cast<void>(std::raise(number));
}

// One request often comes twice: `timeout` signals its child and then its group, and both the
// shell and the kernel tell of a closed terminal.
void onStopSignal(int number) {
    constexpr unsigned secondsToClose = 20;
    constexpr std::chrono::milliseconds echo{250};
    const SignalClock::time_point now = SignalClock::now();
    if (SignalClock::time_point first{}; stopAskedAt.compare_exchange_strong(first, now)) {
        stopSignal = number;
        ::alarm(secondsToClose);
    } else if (number != SIGHUP && now - first > echo) {
        endBy(number);
    }
}

void handleSignal(int number, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    ::sigaction(number, &action, nullptr);
}

} // namespace

void catchStopRequests() {
    handleSignal(SIGINT, onStopSignal);
    handleSignal(SIGTERM, onStopSignal);
    struct sigaction hangUp {};
    if (::sigaction(SIGHUP, nullptr, &hangUp); hangUp.sa_handler != SIG_IGN) { // as under nohup
        handleSignal(SIGHUP, onStopSignal);
    }
    handleSignal(SIGPIPE, [](int) {}); // not SIG_IGN, which child processes would inherit
    handleSignal(SIGXFSZ, [](int) {}); // a limit on files' sizes is then like a full disk
}

bool isAskedToStop() {
    return stopSignal != 0;
}

void catchLogOff() {} // it comes as a signal

void endAsAsked() {
    endBy(stopSignal);
}

} // namespace graft::host
