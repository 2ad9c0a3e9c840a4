#include "os/desktop.hpp"

#include "base/error.hpp"
#include "os/tool.hpp"

namespace graft::host {

void showFolder(const fs::path& folder) {
    if (folder.empty()) {
        throw Error{"the folder cannot be found, since HOME is not set"};
    }
    std::error_code error;
    if (fs::create_directories(folder, error); error) {
        throw Error{folder.string() + ": cannot be made: " + error.message()};
    }
    if (findOnPath("xdg-open").empty()) {
        throw Error{folder.string() + ": xdg-open is not installed"};
    }
    // In the background, since xdg-open may last as long as the file manager does.
    static_cast<void>(
        runTool({"sh", "-c", R"(xdg-open "$1" >/dev/null 2>&1 &)", "sh", folder.string()}));
}

} // namespace graft::host
