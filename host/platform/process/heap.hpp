// How this process's memory is managed.
#pragma once

namespace graft::host {

/// Keeps large freed blocks for reuse. Each keyframe would otherwise have the kernel map and clear
/// its pages anew, which costs more than filling them.
void keepFreedMemory();

} // namespace graft::host
