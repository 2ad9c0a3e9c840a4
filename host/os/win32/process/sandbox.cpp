// The game has confined this process before its first instruction: see app_container.hpp. What is
// left is to prove it.
#include "os/sandbox.hpp"

#include "os/win32/process/handover.hpp"
#include "os/win32/process/imports.hpp"
#include "os/win32/process/probe.hpp"
#include "os/win32/program_files.hpp"

#include <boost/nowide/convert.hpp>
#include <psapi.h>

#include <vector>

namespace graft::host {
namespace {

void watchLibrary(HMODULE library) {
    watchEndsAndPrints(library);
    countMemoryOf(library);
}

} // namespace

Sandbox::Sandbox(Kind kind) : isWorld(kind == Kind::world) {
    // Nothing beside a plugin, or in the current folder, is taken for one of the system's.
    isWhole = ::SetDefaultDllDirectories(LOAD_LIBRARY_SEARCH_SYSTEM32) != 0;
}

std::string Sandbox::loadSystemLibrary(const std::string& name) {
    if (name.find_first_of("/\\:") != std::string::npos) {
        return name + ": a plugin may link only to the system's libraries, by their names";
    }
    if (::LoadLibraryExW(boost::nowide::widen(name).c_str(), nullptr,
                         LOAD_LIBRARY_SEARCH_SYSTEM32) != nullptr) {
        return {};
    }
    const DWORD cause = ::GetLastError();
    return cause == ERROR_MOD_NOT_FOUND
               ? "it needs " + name +
                     ", which is not part of Windows; ask its author to link that in statically"
               : "it needs " + name + ", which a plugin cannot use: " + meaningOfError(cause);
}

// They can be opened already. The C libraries that they share are watched before they first run.
void Sandbox::lendLibraries(std::size_t /*count*/) {
    for (const wchar_t* name : {L"msvcrt.dll", L"ucrtbase.dll"}) {
        if (HMODULE runtime = ::GetModuleHandleW(name)) {
            watchLibrary(runtime);
        }
    }
}

void Sandbox::takeBackLibraries() {
    DWORD size = 0;
    ::K32EnumProcessModules(::GetCurrentProcess(), nullptr, 0, &size);
    std::vector<HMODULE> loaded(size / sizeof(HMODULE));
    ::K32EnumProcessModules(::GetCurrentProcess(), loaded.data(), size, &size);
    for (HMODULE library : loaded) {
        if (::GetProcAddress(library, "graft_plugin_entry") != nullptr) {
            watchLibrary(library);
        }
    }
}

std::string Sandbox::seal() const {
    if (!isWhole) {
        return "this system would load libraries from any folder";
    }
    return probeConfinement(
        environmentVariable(handover::probeFile),
        static_cast<std::uint16_t>(handover::given(handover::Argument::probePort)));
}

} // namespace graft::host
