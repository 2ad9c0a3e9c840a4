#include "support/system.hpp"

#include "os/win32/api.hpp"

#include <malloc.h>

#include <algorithm>
#include <cwctype>
#include <map>
#include <system_error>

namespace graft::host {
namespace {

// As the C runtime reads it back.
std::wstring quotedArgument(const std::string& word) {
    if (!word.empty() && word.find_first_of(" \t\n\"") == std::string::npos) {
        return fs::path{word}.wstring(); // cmd.exe wants its options bare
    }
    std::wstring quoted = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t letter : fs::path{word}.wstring()) {
        quoted.append(letter == L'"' ? backslashes + 1 : 0, L'\\').push_back(letter);
        backslashes = letter == L'\\' ? backslashes + 1 : 0;
    }
    return quoted.append(backslashes, L'\\') + L'"';
}

/// This process's own, with `changes` of the form NAME=VALUE.
std::wstring environmentWith(const std::vector<std::string>& changes) {
    std::map<std::wstring, std::wstring> variables;
    const auto set = [&](const std::wstring& entry) {
        std::wstring name = entry.substr(0, entry.find(L'=', 1));
        std::ranges::transform(name, name.begin(), std::towupper);
        variables[name] = entry;
    };
    wchar_t* const own = ::GetEnvironmentStringsW();
    for (const wchar_t* entry = own; *entry != L'\0'; entry += std::wcslen(entry) + 1) {
        set(entry);
    }
    ::FreeEnvironmentStringsW(own);
    for (const std::string& change : changes) {
        set(fs::path{change}.wstring());
    }
    std::wstring block;
    for (const auto& variable : variables) {
        block += variable.second + L'\0';
    }
    return block;
}

HANDLE openForChild(const fs::path& file, DWORD access, DWORD disposition) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return ::CreateFileW(file.c_str(), access,
                         FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inherited,
                         disposition, 0, nullptr);
}

} // namespace

int runInFolder(const fs::path& folder, const std::vector<std::string>& command) {
    std::vector<std::string> settings{"GRAFT_HOME=" + (folder / "GRAFT_HOME").string()};
    std::wstring line;
    for (const std::string& word : command) {
        if (line.empty() && word.find('=') < word.find_first_of("/\\")) {
            settings.push_back(word);
        } else {
            line += (line.empty() ? L"" : L" ") + quotedArgument(word);
        }
    }
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = openForChild("NUL", GENERIC_READ, OPEN_EXISTING);
    startup.hStdOutput = openForChild(folder / ".out", GENERIC_WRITE, CREATE_ALWAYS);
    startup.hStdError = openForChild(folder / ".errors", GENERIC_WRITE, CREATE_ALWAYS);
    PROCESS_INFORMATION child{};
    const bool hasStarted =
        ::CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_UNICODE_ENVIRONMENT,
                         environmentWith(settings).data(), folder.c_str(), &startup, &child) != 0;
    const auto failure = static_cast<int>(::GetLastError());
    for (HANDLE file : {startup.hStdInput, startup.hStdOutput, startup.hStdError}) {
        ::CloseHandle(file);
    }
    if (!hasStarted) {
        throw std::system_error{failure, std::system_category(), fs::path{line}.string()};
    }
    DWORD status = 0;
    ::WaitForSingleObject(child.hProcess, INFINITE);
    ::GetExitCodeProcess(child.hProcess, &status);
    ::CloseHandle(child.hThread);
    ::CloseHandle(child.hProcess);
    return status <= 255 ? static_cast<int>(status) : -1;
}

Resources resourcesInUse() {
    Resources found{};
    for (_HEAPINFO block{}; ::_heapwalk(&block) == _HEAPOK;) {
        found.heap += block._useflag == _USEDENTRY ? block._size : 0;
    }
    // Wine's GetProcessHandleCount always gives 0.
    for (LONG number = 4; number < 0x8000; number += 4) {
        DWORD flags = 0;
        found.handles += ::GetHandleInformation(LongToHandle(number), &flags) != 0 ? 1 : 0;
    }
    MEMORY_BASIC_INFORMATION region{};
    for (const char* at = nullptr; ::VirtualQuery(at, &region, sizeof region) != 0;
         at = static_cast<const char*>(region.BaseAddress) + region.RegionSize) {
        found.mappings += region.State != MEM_FREE && region.Type != MEM_PRIVATE ? 1 : 0;
    }
    return found;
}

} // namespace graft::host
