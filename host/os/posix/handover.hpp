// The descriptors that a ConfinedProcess starts with.
#pragma once

namespace graft::host::handover {

inline constexpr int channel = 3;
/// Standard output and error lead here too, but a write to those is trapped.
inline constexpr int output = 4;
inline constexpr int program = 5;
inline constexpr int firstMemory = 6;
inline constexpr int firstLibrary = 8;

} // namespace graft::host::handover
