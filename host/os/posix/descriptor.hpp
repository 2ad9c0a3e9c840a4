// Calls on file descriptors.
#pragma once

#include "os/system_handle.hpp"

#include <string>
#include <string_view>

namespace graft::host {

using Descriptor = SystemHandle;

/// Not open, with `errno` set, if there is no such file.
[[nodiscard]] Descriptor openToRun(const std::string& program);

/// Leads to what the process that uses the path has open under that number.
[[nodiscard]] std::string pathOfDescriptor(int descriptor);

/// False, with `errno` set, if it could not write everything.
bool writeAll(int descriptor, std::string_view bytes);

/// Fills all of `bytes`. False if the input ends first.
bool readAll(int descriptor, std::string& bytes);

/// Throws an Error of `what`, followed by what `errno` means.
[[noreturn]] void throwSystemError(const std::string& what);

} // namespace graft::host
