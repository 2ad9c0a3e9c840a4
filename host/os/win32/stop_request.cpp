#include "os/stop_request.hpp"

#include "os/win32/api.hpp"

#include <atomic>
#include <cstdlib>
#include <mutex>
#include <thread>

namespace graft::host {
namespace {

std::atomic<bool> isStopAsked = false;

// Windows ends the process as soon as the handler of a log-off or of a closed console returns, so
// the handler waits here while the main thread saves and ends it.
[[noreturn]] void askToStopAndWait() {
    constexpr DWORD millisecondsToClose = 20'000;
    isStopAsked = true;
    ::Sleep(millisecondsToClose);
    std::_Exit(static_cast<int>(STATUS_CONTROL_C_EXIT));
}

// Each event has a thread of its own.
BOOL WINAPI onConsoleEvent(DWORD event) {
    if (isStopAsked && (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT)) {
        return FALSE;
    }
    askToStopAndWait();
}

LRESULT CALLBACK onSessionMessage(HWND window, UINT message, WPARAM first, LPARAM second) {
    if (message == WM_ENDSESSION && first != FALSE) {
        askToStopAndWait();
    }
    if (message == WM_CLOSE) { // as `taskkill` sends to every window of a program
        isStopAsked = true;
        return 0;
    }
    return ::DefWindowProcW(window, message, first, second);
}

// Only top-level windows hear of a log-off. The game's own cannot wait for the main thread.
void runHiddenWindow() {
    WNDCLASSW kind{};
    kind.lpfnWndProc = onSessionMessage;
    kind.hInstance = ::GetModuleHandleW(nullptr);
    kind.lpszClassName = L"GraftLogOff";
    ::RegisterClassW(&kind);
    ::CreateWindowExW(0, kind.lpszClassName, L"", 0, 0, 0, 0, 0, nullptr, nullptr, kind.hInstance,
                      nullptr);
    for (MSG message{}; ::GetMessageW(&message, nullptr, 0, 0) > 0;) {
        ::DispatchMessageW(&message);
    }
}

} // namespace

void catchStopRequests() {
    ::SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

void catchLogOff() {
    static std::once_flag once;
    std::call_once(once, [] { std::thread{runHiddenWindow}.detach(); });
}

bool isAskedToStop() {
    return isStopAsked;
}

void endAsAsked() {
    std::exit(static_cast<int>(STATUS_CONTROL_C_EXIT)); // NOLINT(concurrency-mt-unsafe)
}

} // namespace graft::host
