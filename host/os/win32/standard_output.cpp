#include "os/standard_output.hpp"

#include "os/win32/api.hpp"

#include <io.h>

#include <cstdio>

namespace graft::host {

StandardOutput::StandardOutput() {
    HANDLE copy = nullptr;
    ::DuplicateHandle(::GetCurrentProcess(), ::GetStdHandle(STD_OUTPUT_HANDLE),
                      ::GetCurrentProcess(), &copy, 0, FALSE, DUPLICATE_SAME_ACCESS);
    original = owned(copy);
    ::_dup2(::_fileno(stderr), ::_fileno(stdout));
    ::SetStdHandle(STD_OUTPUT_HANDLE, ::GetStdHandle(STD_ERROR_HANDLE));
    static_cast<void>(std::setvbuf(stdout, nullptr, _IONBF, 0));
}

void StandardOutput::write(std::string_view bytes) const {
    if (!writeAll(raw(original), bytes)) {
        throwSystemError("standard output cannot be written");
    }
}

} // namespace graft::host
