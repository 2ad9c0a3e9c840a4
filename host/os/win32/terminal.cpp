#include "os/terminal.hpp"

#include "os/stop_request.hpp"
#include "os/win32/api.hpp"

#include <boost/nowide/convert.hpp>
#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <cstdlib>

namespace graft::host {
namespace {

bool areErrorsUnseen = false;

HANDLE handleOf(std::FILE* stream) {
    const int number = ::_fileno(stream);
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return number < 0 ? INVALID_HANDLE_VALUE : reinterpret_cast<HANDLE>(::_get_osfhandle(number));
}

// False if what is written there is lost.
bool connectStream(std::FILE* stream, DWORD which, bool hasConsole) {
    DWORD mode = 0;
    const bool isRedirected = ::GetFileType(handleOf(stream)) != FILE_TYPE_UNKNOWN &&
                              ::GetConsoleMode(handleOf(stream), &mode) == 0;
    if (!isRedirected && std::freopen(hasConsole ? "CONOUT$" : "NUL", "w+b", stream) == nullptr) {
        return false;
    }
    ::_setmode(::_fileno(stream), _O_BINARY);
    ::SetStdHandle(which, handleOf(stream));
    return isRedirected || hasConsole;
}

} // namespace

// The game has no console of its own, so that a click on it opens only its window.
void connectToTerminal() {
    ::SetErrorMode(SEM_FAILCRITICALERRORS); // a library that will not load opens no dialog
    const bool hasConsole = ::AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    connectStream(stdout, STD_OUTPUT_HANDLE, hasConsole);
    areErrorsUnseen = !connectStream(stderr, STD_ERROR_HANDLE, hasConsole);
    static_cast<void>(std::setvbuf(stderr, nullptr, _IONBF, 0));
    if (hasConsole) {
        static const UINT before = ::GetConsoleOutputCP();
        ::SetConsoleOutputCP(CP_UTF8);
        static_cast<void>(std::atexit([] {
            static_cast<void>(std::fflush(nullptr));
            ::SetConsoleOutputCP(before);
        }));
    }
}

void showFatalError(const std::string& text) {
    static_cast<void>(std::fputs(("graft: " + text + '\n').c_str(), stderr));
    if (areErrorsUnseen) {
        ::MessageBoxW(nullptr, boost::nowide::widen(text).c_str(), L"Graft", MB_ICONERROR);
    }
}

bool showsErrorsOnTerminal() {
    DWORD mode = 0;
    HANDLE errors = ::GetStdHandle(STD_ERROR_HANDLE);
    return ::GetConsoleMode(errors, &mode) != 0 &&
           ::SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool isInteractive() {
    DWORD mode = 0;
    return ::GetConsoleMode(::GetStdHandle(STD_INPUT_HANDLE), &mode) != 0 &&
           ::GetConsoleMode(::GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

std::optional<std::string> readAnswer() {
    constexpr std::size_t longest = 1000;
    std::string line;
    DWORD count = 0;
    // Ctrl+C ends the read.
    for (char letter = 0;
         letter != '\n' && line.size() < longest &&
         ::ReadFile(::GetStdHandle(STD_INPUT_HANDLE), &letter, 1, &count, nullptr) != 0 &&
         count == 1;) {
        line += letter;
    }
    throwIfAskedToStop();
    return line.empty() ? std::nullopt : std::optional{line};
}

} // namespace graft::host
