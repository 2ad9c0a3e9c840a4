// How this process's memory is managed.
#pragma once

#include <string>
#include <string_view>

namespace graft::host {

/// Keeps large freed blocks for reuse. Each keyframe would otherwise have the kernel map and clear
/// its pages anew, which costs more than filling them.
void keepFreedMemory();

/// Copies one large text after another. For the kernel to map new memory takes several times as
/// long as the copy, so that is done beforehand, for a text of the last one's size.
class LargeCopier {
public:
    /// Call it while waiting for something else. It does a part of the work, or all that is left.
    void prepare(bool isDue);
    [[nodiscard]] std::string copy(std::string_view bytes);

private:
    std::string spare;
    std::size_t expected = 0;
    std::size_t mapped = 0; ///< of the spare's whole huge pages, in bytes
};

} // namespace graft::host
