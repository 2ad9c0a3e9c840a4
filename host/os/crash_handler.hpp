// A world process's last words, and the labels on what its plugins print.
#pragma once

#include "os/crash_note.hpp"

namespace graft::host {

/// Fills in the note's type and object. It runs in the middle of a crash, and may itself crash.
using NameCulprit = void (*)(CrashNote& note);

/// From now on any end of this process fills in `note`, and so does `ConfinedProcess::interrupt`.
/// What a plugin prints is passed on to the game after a printMark.
void catchCrashes(CrashNote& note, NameCulprit nameCulprit);

/// Those in the note; null before `catchCrashes`.
[[nodiscard]] CallStack* notedCalls();

[[noreturn]] void dieOf(std::string_view cause);

} // namespace graft::host
