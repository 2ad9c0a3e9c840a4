#include "os/desktop.hpp"

#include "base/error.hpp"
#include "os/win32/api.hpp"

#include <shellapi.h>

namespace graft::host {

void showFolder(const fs::path& folder) {
    if (folder.empty()) {
        throw Error{"the folder cannot be found, since this user has no profile"};
    }
    std::error_code error;
    if (fs::create_directories(folder, error); error) {
        throw Error{folder.string() + ": cannot be made: " + error.message()};
    }
    SHELLEXECUTEINFOW request{};
    request.cbSize = sizeof request;
    request.fMask = SEE_MASK_FLAG_NO_UI | SEE_MASK_CLASSNAME;
    request.lpClass = L"folder"; // or a program of the same name beside it could be run
    request.lpFile = folder.c_str();
    request.nShow = SW_SHOWNORMAL;
    if (::ShellExecuteExW(&request) == 0) {
        const DWORD cause = ::GetLastError();
        throwSystemError(folder.string() + ": cannot be opened", cause);
    }
}

} // namespace graft::host
