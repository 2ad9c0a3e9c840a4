#include "os/win32/api.hpp"

#include "base/error.hpp"

#include <algorithm>
#include <system_error>

namespace graft::host {

SystemHandle::~SystemHandle() {
    if (isOpen()) {
        const DWORD before = ::GetLastError();
        ::CloseHandle(raw(*this));
        ::SetLastError(before);
    }
}

bool writeAll(HANDLE file, std::string_view bytes) {
    constexpr std::size_t mostAtOnce = 1U << 24U;
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        const auto size = static_cast<DWORD>(std::min(bytes.size(), mostAtOnce));
        if (::WriteFile(file, bytes.data(), size, &written, nullptr) == 0) {
            return false;
        }
    }
    return true;
}

std::string meaningOfError(DWORD code) {
    if (code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION) {
        return "another program is using it";
    }
    const std::error_code error{static_cast<int>(code), std::system_category()};
    return error.default_error_condition().message();
}

void throwSystemError(const std::string& what, DWORD code) {
    throw Error{what + ": " + meaningOfError(code)};
}

} // namespace graft::host
