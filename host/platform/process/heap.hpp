// How this process's memory is managed.
#pragma once

#include <string>
#include <string_view>

namespace graft::host {

/// Keeps large freed blocks for reuse. Each keyframe would otherwise have the kernel map and clear
/// its pages anew, which costs more than filling them.
void keepFreedMemory();

/// For a new process's environment: its heap is then in huge pages, where the kernel has them.
/// Handles reach objects in no order, and with small pages each would miss the address cache too.
[[nodiscard]] std::string hugePagesSetting();

/// In huge pages where they fit, which take the kernel far less time to map.
[[nodiscard]] std::string copyOfLarge(std::string_view bytes);

} // namespace graft::host
