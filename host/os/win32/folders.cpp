#include "os/folders.hpp"

#include "os/win32/program_files.hpp"

#include <knownfolders.h>
#include <shlobj.h>

namespace graft::host {
namespace {

fs::path gameFolderIn(REFKNOWNFOLDERID known) {
    wchar_t* found = nullptr;
    const HRESULT result = ::SHGetKnownFolderPath(known, KF_FLAG_DONT_VERIFY, nullptr, &found);
    fs::path folder = result == S_OK ? fs::path{found} / "Graft" : fs::path{};
    ::CoTaskMemFree(found);
    return folder;
}

} // namespace

Folders findFolders() {
    const fs::path chosen = environmentVariable(L"GRAFT_HOME");
    const fs::path home =
        chosen.empty() ? gameFolderIn(FOLDERID_RoamingAppData) : fs::absolute(chosen);
    return {thisProgram(),
            findShippedPlugins(),
            installed(GRAFT_ASSET_DIR),
            home.empty() ? home : home / "plugins",
            chosen.empty() ? gameFolderIn(FOLDERID_LocalAppData) : home / "state",
            home,
            home,
            installed(GRAFT_WORLD_PROGRAM)};
}

} // namespace graft::host
