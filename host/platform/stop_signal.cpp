#include "platform/stop_signal.hpp"

#include <atomic>
#include <csignal>

namespace graft::host {
namespace {

std::atomic<bool> stopAsked = false;

} // namespace

void catchStopSignals() {
    struct sigaction action {};
    action.sa_handler = [](int) { stopAsked = true; };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    ::sigaction(SIGINT, &action, nullptr);
    ::sigaction(SIGTERM, &action, nullptr);
}

bool isAskedToStop() {
    return stopAsked;
}

} // namespace graft::host
