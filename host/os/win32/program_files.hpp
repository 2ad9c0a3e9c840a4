// Where this program is installed.
#pragma once

#include "os/files.hpp"
#include "os/win32/api.hpp"

namespace graft::host {

[[nodiscard]] inline fs::path thisProgram() {
    std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
    path.resize(::GetModuleFileNameW(nullptr, path.data(), UNICODE_STRING_MAX_CHARS));
    return path;
}

/// `name` is relative to the game's prefix.
[[nodiscard]] inline fs::path installed(const fs::path& name) {
    return (thisProgram().parent_path().parent_path() / name).make_preferred();
}

/// Empty if it is not set.
[[nodiscard]] inline std::wstring environmentVariable(const wchar_t* name) {
    std::wstring value(UNICODE_STRING_MAX_CHARS, L'\0');
    value.resize(::GetEnvironmentVariableW(name, value.data(), UNICODE_STRING_MAX_CHARS));
    return value;
}

} // namespace graft::host
