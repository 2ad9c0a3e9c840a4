// graft.com, which a shell finds before graft.exe. A shell does not wait for a program that has no
// console of its own, so this one runs graft.exe and waits in its place.
#include <windows.h>

#include <cstdio>
#include <cwchar>
#include <iterator>

namespace {

// The game gets the same events, and closes in its own time.
BOOL WINAPI leaveToGame(DWORD event) {
    if (event == CTRL_CLOSE_EVENT) {
        ::Sleep(INFINITE); // this process ends as soon as the handler returns
    }
    return TRUE;
}

} // namespace

int main() {
    static wchar_t game[UNICODE_STRING_MAX_CHARS]; // NOLINT(*-c-arrays)
    constexpr wchar_t extension[] = L"exe";        // NOLINT(*-c-arrays)
    const DWORD length = ::GetModuleFileNameW(nullptr, game, UNICODE_STRING_MAX_CHARS);
    std::wmemcpy(game + length + 1 - std::size(extension), extension, std::size(extension));

    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = ::GetStdHandle(STD_INPUT_HANDLE);
    start.hStdOutput = ::GetStdHandle(STD_OUTPUT_HANDLE);
    start.hStdError = ::GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION started{};
    ::SetConsoleCtrlHandler(leaveToGame, TRUE);
    if (::CreateProcessW(game, ::GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                         &start, &started) == 0) {
        static_cast<void>(std::fputs("graft: cannot start graft.exe, which belongs beside "
                                     "graft.com\n",
                                     stderr));
        return 1;
    }
    DWORD status = 1;
    ::WaitForSingleObject(started.hProcess, INFINITE);
    ::GetExitCodeProcess(started.hProcess, &status);
    return static_cast<int>(status);
}
