#include "os/heap.hpp"

namespace graft::host {

// The system's heap has no setting for either of these.

void keepFreedMemory() {}

void LargeCopier::prepare(bool /*isDue*/) {}

std::string LargeCopier::copy(std::string_view bytes) {
    return std::string{bytes};
}

} // namespace graft::host
