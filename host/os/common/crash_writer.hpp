// Fills in the CrashNote, for each system's crash handler. Nothing here allocates: the heap may be
// the thing that broke.
#pragma once

#include "os/crash_handler.hpp"

#include <initializer_list>

namespace graft::host::crash {

/// The pieces of one sentence.
using Cause = std::initializer_list<std::string_view>;
using Digits = std::array<char, 16>;

inline constexpr std::string_view outOfMemory = "it ran out of memory";
inline constexpr std::string_view escapedException = "it let an exception escape";

/// It also catches the exceptions that nothing else does.
void prepareNote(CrashNote& note, NameCulprit nameCulprit);

/// False if the process is dying already. Otherwise the stack comes next, and then the culprit.
[[nodiscard]] bool noteCause(Fault::Kind kind, Cause cause);
void noteFrame(std::string_view modulePath, std::uint64_t offset);
void noteCulprit();

/// Notes all three for the calling thread, and ends the process. Each system defines it.
[[noreturn]] void die(Fault::Kind kind, Cause cause);
[[noreturn]] void dieOfExit(int status);

/// What goes before a plugin's printing. It lies in `room`.
[[nodiscard]] std::string_view markOfRunningPlugin(Digits& room);

} // namespace graft::host::crash
