// A world process's last words, and the labels on what its plugins print.
#pragma once

#include "platform/process/crash_note.hpp"

namespace graft::host {

/// Fills in the note's type and object. It runs in a signal handler, and may itself crash.
using NameCulprit = void (*)(CrashNote& note);

/// From now on any end of this process fills in `note`. So does SIGQUIT, for a hang.
/// What the sandbox traps of standard output and error is passed to `output`, with a printMark.
void catchCrashes(CrashNote& note, int output, NameCulprit nameCulprit);

/// Those in the note; null before `catchCrashes`.
[[nodiscard]] CallStack* notedCalls();

[[noreturn]] void dieOf(std::string_view cause);

} // namespace graft::host
